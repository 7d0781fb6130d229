"""Tables of plain text for the terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

Rows = Sequence[Sequence[str]]  # the header comes first


def show(title: str, rows: Rows) -> None:
    table = Table(title=Text(title), title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in rows[0]:
        table.add_column(Text(heading), overflow="fold")
    for row in rows[1:]:
        table.add_row(*map(Text, row))
    console = Console()
    if not console.is_terminal:
        console.width = 140  # a log is read by the line, so keep each row on one
    console.print(table)
