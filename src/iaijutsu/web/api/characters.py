"""A campaign's roster and ledgers."""

from typing import Any, Literal

from pydantic import Base64Bytes, BaseModel, Field

from ...errors import SheetError
from ...narration.dice_table import own_dice
from ...narration.ledger import line_in_words
from ...narration.sheet import roster_notes
from ...server import searches
from ...server.actor import Actor
from ...server.campaigns import ledger, roster, seen
from ...sheets.files import given_sheet
from ...sheets.reader import homebrew_in
from ...sheets.roster import Entry
from ...sheets.strength import strength
from . import bodies
from .common import Calling, api_router
from .paging import Paged, Paging
from .sheets import reading_of

router = api_router("/api/campaigns/{id}")


class CharacterBody(BaseModel):
    id: str
    name: str
    player: str
    computer: str = Field(description="Its strength; empty for a person.")
    active: bool = Field(description="Approved, and not retired.")
    retired: bool
    mine: bool
    busy_in: str | None = Field(description="The id of the duel that they are in.")
    sheet: dict[str, Any] | None = Field(description="This and the rest are only for their player and game masters.")
    offer: dict[str, Any] | None = Field(description="A sheet that waits for approval.")
    returned: str | None = Field(description="Why the offer was returned.")
    mark: str = Field(description="Names this very offer, for its review.")


class Added(bodies.Entered):
    id: str


class RosterText(bodies.Request):
    roster: str | None = Field(None, description="CSV, cells pasted from a spreadsheet, or stat blocks.")
    workbook: Base64Bytes | None = Field(None, description="In place of `roster`: an .xlsx, .xls or .ods, in base64.")
    only_check: bool = Field(False, description="Read it, and add nobody.")


class AddedRoster(BaseModel):
    characters: list[Added] = Field(description="After a check, each has an empty `id`.")
    refused: list[str] = Field(description="Each row that could not be read, and why.")
    notes: list[str]


class NewSheet(bodies.Request):
    sheet: bodies.SheetBody


class OfferReview(bodies.Review):
    mark: str


class Changes(bodies.Request):
    player: str | None = None
    computer: bool | str | None = None
    retired: bool | None = Field(None, description="One who has never fought is deleted.")


class LedgerEntry(bodies.Request):
    what: Literal["wounds", "void", "honor", "glory", "favor", "romance"]
    amount: int
    why: str
    whom: str = ""
    seen: int | None = Field(None, description="The last line's `number`. With it, a repeat is harmless.")


class LedgerLine(BaseModel):
    number: int
    day: int
    what: str
    amount: int
    whom: str
    why: str
    duel_id: str | None
    text: str


class Ledger(Paged):
    lines: list[LedgerLine] = Field(description="The latest first.")
    favors: dict[str, int]


def character_body(character: seen.Character) -> CharacterBody:
    sheets = {
        name: sheet and sheet.as_dict() for name, sheet in (("sheet", character.sheet), ("offer", character.offer))
    }
    return CharacterBody.model_validate(character._asdict() | sheets)


def _reply(actor: Actor, id: str, character: str) -> CharacterBody:
    return character_body(seen.see_character(actor, id, character).character)


@router.post("/characters")
def add_a_character(actor: Calling, id: str, body: bodies.Entrant) -> Added:
    """From a game master it needs no approval. With the sign-up token, or a player's, it is an offer."""
    campaign = seen.see_to_offer(actor, id)
    sheet = given_sheet(body.sheet, *homebrew_in(campaign.every_term))
    added = roster.add_character(actor, id, Entry(sheet, body.player or "", strength(body.computer)))
    return Added(**added._asdict(), reading=reading_of(campaign.ruleset, sheet, campaign.every_term))


@router.post("/roster")
def add_a_roster(actor: Calling, id: str, body: RosterText) -> AddedRoster:
    campaign = seen.see_as_game_master(actor, id)
    if (body.roster is None) == (body.workbook is None):
        raise SheetError("Send either a “roster” as text or a “workbook” in base64.")
    text, how = (body.roster or "", "") if body.workbook is None else searches.open_workbook(actor, body.workbook)
    entries, notes, refused = read = searches.read_roster(actor, text, *homebrew_in(campaign.every_term))
    remarks, added = (
        roster.remarks_on(actor, id, entries),
        [roster.Added("", each.sheet.name, None) for each in entries],
    )
    if not body.only_check:
        added = roster.add_roster(actor, id, entries, roster_notes(read, campaign.ruleset, campaign.every_term))
    characters = [
        Added(**each._asdict(), reading=reading_of(campaign.ruleset, entry.sheet, campaign.every_term))
        for each, entry in zip(added, entries, strict=True)
    ]
    return AddedRoster(characters=characters, refused=list(refused), notes=[*filter(None, [how]), *notes, *remarks])


@router.delete("/roster/notes", status_code=204)
def clear_the_notes_on_a_roster(actor: Calling, id: str) -> None:
    roster.clear_notes(actor, id)


@router.get("/characters/{character}")
def view_a_character(actor: Calling, id: str, character: str) -> CharacterBody:
    return _reply(actor, id, character)


@router.get("/characters/{character}/dice")
def view_a_characters_dice(actor: Calling, id: str, character: str) -> dict[str, bodies.DiceBody]:
    """In the campaign's usual duel: of the `sheet` and of any `offer`, as far as the caller may see them."""
    campaign, shown = seen.see_campaign(actor, id), seen.see_character(actor, id, character).character
    sheets = {"sheet": shown.sheet, "offer": shown.offer}
    found = {name: own_dice(campaign.ruleset, each, campaign.every_term) for name, each in sheets.items() if each}
    return {name: bodies.DiceBody(**dice.as_dict()) for name, dice in found.items()}


@router.patch("/characters/{character}", status_code=204)
def hand_over_or_retire(actor: Calling, id: str, character: str, body: Changes) -> None:
    """Another player gets another link. What is left out stays as it is."""
    now = seen.see_character(actor, id, character).character
    computer = now.computer if body.computer is None else strength(body.computer)
    roster.hand_over(actor, id, character, now.player if body.player is None else body.player, computer)
    if body.retired is not None:
        roster.retire(actor, id, character, body.retired)


@router.put("/characters/{character}/sheet")
def change_a_sheet(actor: Calling, id: str, character: str, body: NewSheet) -> CharacterBody:
    """A game master's change counts at once. A player's is an offer."""
    sheet = given_sheet(body.sheet, *homebrew_in(seen.see_campaign(actor, id).every_term))
    roster.change_sheet(actor, id, character, sheet)
    return _reply(actor, id, character)


@router.post("/characters/{character}/review")
def review_an_offer(actor: Calling, id: str, character: str, body: OfferReview) -> CharacterBody:
    roster.review_sheet(actor, id, character, body.mark, body.approve, body.note)
    return _reply(actor, id, character)


@router.get("/characters/{character}/ledger")
def read_a_ledger(actor: Calling, id: str, character: str, window: Paging) -> Ledger:
    lines = seen.see_ledger(actor, id, character)
    shown, more = window.of(lines)
    said = [LedgerLine(**each._asdict(), text=line_in_words(each.what, each.amount, each.whom)) for each in shown]
    return Ledger(lines=said, favors=ledger.favors(lines), next=more)


@router.post("/characters/{character}/ledger")
def write_in_a_ledger(actor: Calling, id: str, character: str, body: LedgerEntry) -> CharacterBody:
    ledger.amend(actor, id, character, ledger.Line(body.what, body.amount, body.why, body.whom), body.seen)
    return _reply(actor, id, character)
