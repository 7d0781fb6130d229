"""`./rung generate`"""

from typing import Annotated

import typer

from tools.errors import RungError
from tools.generate.armv7em import files as armv7em
from tools.generate.targets import all_files
from tools.paths import ROOT

app = typer.Typer()


@app.callback(invoke_without_command=True)
def generate(
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; fail if a file is stale.")
    ] = False,
    search: Annotated[
        bool, typer.Option("--search", help="First schedule the UMAAL kernels that have changed.")
    ] = False,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="First schedule every UMAAL kernel again. Slow.")
    ] = False,
) -> None:
    """Write the generated assembly and tables."""
    if search or afresh:
        armv7em.search(afresh)
    stale = {
        path: text
        for path, text in all_files().items()
        if not path.exists() or path.read_text() != text
    }
    names = [str(path.relative_to(ROOT)) for path in stale]
    if check and stale:
        raise RungError(f"stale, so run ./rung generate: {', '.join(names)}")
    for path, text in stale.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    print("\n".join(f"wrote {name}" for name in names) or "Every generated file is current.")
