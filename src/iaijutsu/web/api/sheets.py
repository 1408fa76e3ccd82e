"""Reading a sheet without entering it anywhere."""

from ... import rules
from ...engine.ruleset import Ruleset
from ...engine.terms import Terms
from ...narration.dice_table import own_dice
from ...narration.differences import doubts_as_json
from ...sheets import Sheet
from ...sheets.files import given_sheet
from ...sheets.reader import homebrew_in
from ...sheets.writing import write_stat_block
from . import bodies
from .common import Calling, api_router

router = api_router("/api/sheets")


def reading_of(ruleset: Ruleset, sheet: Sheet | None, terms: Terms) -> bodies.Reading | None:
    """Only of a sheet that came in another format than ours. It takes time, so is not for inside a write."""
    return bodies.Reading(**doubts_as_json(ruleset, sheet, terms)) if sheet and sheet.source else None


@router.post("")
def check_a_sheet(actor: Calling, body: bodies.SheetCheck) -> bodies.CheckedSheet:
    """Nothing is stored. Correct the `sheet` that comes back, and send that to a duel."""
    actor.spend("searches")
    ruleset = rules.find(body.rules)
    terms = ruleset.read_terms(body.terms or {})
    sheet = given_sheet(body.sheet, *homebrew_in(terms))
    return bodies.CheckedSheet(
        **own_dice(ruleset, sheet, terms).as_dict(),
        sheet=sheet.as_dict(),
        reading=bodies.Reading(**doubts_as_json(ruleset, sheet, terms)),
        lines={key: line.number for key, line in sheet.reading.lines.items() if line.number},
        bbcode=write_stat_block(sheet, "bbcode"),
        markdown=write_stat_block(sheet, "markdown"),
    )
