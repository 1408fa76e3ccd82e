from pathlib import Path
from typing import Annotated

import typer

from ..engine.duelist import Duelist
from ..rules import DEFAULT, find
from ..sheets import RINGS
from ..sheets.files import load_sheet
from ..text import titled
from .common import AsJson, Rules, emit, naming, say


def sheet(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="TOML, JSON, a stat block, or an l5rcm or Foundry file.", readable=False),
    ],
    rules: Rules = DEFAULT,
    as_json: AsJson = False,
) -> None:
    """Check a sheet, and show what was read and what was assumed."""
    from ..narration.sheet import sheet_in_words

    edition = find(rules).edition
    with naming(file):
        read = load_sheet(file)
    duelist, rings = Duelist(read, edition), {ring: read.ring(ring) for ring in RINGS}
    level = duelist.wound_level(read.wounds)
    if as_json:
        derived = {
            "rings": rings,
            "void_points": read.void_points,
            "wounds": read.wounds,
            "wound_level": level,
            "insight": duelist.insight,
            "insight_rank": duelist.insight_rank,
            "assumed": read.assumed,
            "not_understood": read.unread,
            "not_modelled": duelist.not_modelled(),
        }
        emit({"skills": {}, "emphases": {}} | read.as_dict() | derived)
        return
    rows = [
        *sheet_in_words(read.as_dict()),
        ("Rings", ", ".join(f"{titled(ring)} {rank}" for ring, rank in rings.items())),
        ("Insight", f"{duelist.insight}, Rank {duelist.insight_rank}"),
        ("Void Points", str(read.void_points)),
        ("Wounds", f"{read.wounds} ({titled(level)})"),
        *(("Not modelled", note) for note in duelist.not_modelled()),
        *(("Not read", line) for line in read.unread),
        *(("Assumed", note) for note in read.assumed),
    ]
    say("\n".join([read.name, *(f"  {heading:<13}{text}" for heading, text in rows)]))
