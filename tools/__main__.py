"""The `./rung` command line."""

import importlib
import pkgutil
import sys

import typer

from tools import commands
from tools.errors import RungError


def main() -> None:
    app = typer.Typer(
        help="Build, measure and check Rung.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(lambda: None)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    # Some commands import slow scientific packages, so load only the one asked for.
    for name in set(names) & set(sys.argv[1:2]) or names:
        app.add_typer(importlib.import_module(f"{commands.__name__}.{name}").app, name=name)
    try:
        app(prog_name="./rung")
    except RungError as error:
        sys.exit(f"rung: {error}")


if __name__ == "__main__":
    main()
