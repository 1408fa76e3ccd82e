from pathlib import Path
from typing import Annotated

import typer

from ..errors import SheetError
from ..sheets.roster import LONGEST, read_roster
from ..text import guess_text, read_bytes
from .common import AsJson, emit, naming, say


def roster(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, or cells from a spreadsheet.", readable=False)],
    as_json: AsJson = False,
) -> None:
    """Check a roster, and show what was read and what was assumed."""
    from ..narration.sheet import entry_in_words

    with naming(file):
        text, warning = guess_text(read_bytes(file, 2 * LONGEST, SheetError))
        entries, notes = read_roster(text)
    notes = [*filter(None, [warning]), *notes]
    if as_json:
        entrants = [
            {"sheet": each.sheet.as_dict(), "player": each.player, "computer": each.computer} for each in entries
        ]
        remarks = {
            each.sheet.name: {"assumed": each.sheet.assumed, "not_understood": each.sheet.unread} for each in entries
        }
        emit({"entrants": entrants, "notes": notes, "remarks": remarks})
        return
    for entry in entries:
        say("\n".join([entry.sheet.name, *(f"  {heading:<13}{text}" for heading, text in entry_in_words(entry))]))
    say("\n".join(notes))
