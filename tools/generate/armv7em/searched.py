"""The committed results of the slow searches, so that generating is quick and repeatable."""

import hashlib
import json
import sys
from collections.abc import Callable
from pathlib import Path

from tools.errors import RungError

RESULTS = Path(__file__).with_name("searched.json")


class Searched:
    """Each result is filed under a digest of the problem that it solves."""

    def __init__(self, may_search: bool = False, afresh: bool = False) -> None:
        self._known: dict[str, str] = {} if afresh else json.loads(RESULTS.read_text())
        self._used: dict[str, str] = {}
        self._may_search = may_search

    def result(self, kind: str, problem: str, search: Callable[[], list[int]]) -> list[int]:
        key = f"{kind} {hashlib.sha256(problem.encode()).hexdigest()[:12]}"
        if key not in self._known:
            if not self._may_search:
                raise RungError("a UMAAL kernel has changed: run ./rung generate --search")
            print(f"rung: searching for {key}", file=sys.stderr)
            self._known[key] = " ".join(map(str, search()))
        self._used[key] = self._known[key]
        return [int(number) for number in self._known[key].split()]

    def save(self) -> None:
        """Keeps only the results that were asked for."""
        RESULTS.write_text(json.dumps(self._used, indent=0, sort_keys=True) + "\n")
