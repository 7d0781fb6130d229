"""Matches what a user typed against the names that a command knows."""

from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase

from tools.errors import RungError


def choose(kind: str, patterns: Sequence[str] | None, known: Collection[str]) -> list[str]:
    """The known names that match, in their own order. No patterns means all of them."""
    for pattern in patterns or ():
        if not any(fnmatchcase(name, pattern) for name in known):
            raise RungError(f"no {kind} matches {pattern!r}; there are: {', '.join(known)}")
    return [name for name in known if any(fnmatchcase(name, p) for p in patterns or ["*"])]
