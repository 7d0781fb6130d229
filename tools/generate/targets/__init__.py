"""Every module here defines `files()`: the text of each file it generates, by path."""

import importlib
import pkgutil
from pathlib import Path


def all_files() -> dict[Path, str]:
    generated: dict[Path, str] = {}
    for module in pkgutil.iter_modules(__path__):
        generated |= importlib.import_module(f"{__name__}.{module.name}").files()
    return generated
