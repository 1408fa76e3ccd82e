"""Tournaments. An entrant's token is their seat's in each of their duels."""

from typing import Annotated, Any

from fastapi import Query, Response
from pydantic import BaseModel, Field

from ...brackets.plan import read_plan
from ...errors import SheetError
from ...narration.bracket import bracket_as_json, match_as_json
from ...server import searches
from ...server.actor import Actor
from ...server.campaigns.seen import usual_duel
from ...server.errors import NotFound
from ...server.solver_pool import last
from ...server.tokens import new_id
from ...server.tournaments import directing, seen
from ...sheets.files import given_sheet
from ...sheets.reader import homebrew_in
from ...sheets.roster import Entry
from ...sheets.statblock import LONGEST
from ...sheets.strength import strength
from ...text import quoted
from ..downloads import bracket_file
from . import bodies
from .common import RETURNS_TEXT, Calling, Creating, api_router, json_reply
from .paging import Paged, Paging
from .sheets import reading_of

router = api_router("/api")
RETURNS_A_BRACKET: dict[str, Any] = {"response_model": bodies.BracketBody}


class Matches(Paged):
    matches: list[bodies.MatchBody]


class Estimate(BaseModel):
    chances: dict[str, float]
    margins: dict[str, float]
    duels: int = Field(description="How many were simulated.")


def _reply(actor: Actor, id: str, with_matches: bool = True) -> Response:
    campaign, bracket = seen.see_tournament(actor, id, None if with_matches else 0)
    said = bracket_as_json(bracket, with_matches) | {"campaign": campaign.id}
    if campaign.presides:
        delays = seen.delays(actor, id)[0]
        said["waiting_for"] = [{"name": each.name, "duel": each.duel_id, "seconds": each.seconds} for each in delays]
    return json_reply(said)


@router.post("/tournaments")
def proclaim_a_tournament(actor: Creating, body: bodies.TournamentBody) -> bodies.Proclaimed:
    plan, entries = read_plan(body.model_dump(exclude={"entrants"})), list[Entry]()
    plan.check_size(len(body.entrants))
    if texts := sum(len(each.sheet) for each in body.entrants if isinstance(each.sheet, str)):
        actor.spend("searches", 1 + texts // LONGEST)  # reading takes time
    for number, entrant in enumerate(body.entrants, 1):
        try:
            sheet = given_sheet(entrant.sheet, *homebrew_in(plan.every_term))
            plan.ruleset.admit(sheet, terms=plan.every_term)
            entries.append(Entry(sheet, entrant.player or "", strength(entrant.computer)))
        except SheetError as problem:
            raise SheetError(f"Entrant {number}: {problem}") from None
    token, added = directing.hold_alone(actor, tournament_id := new_id(), plan, entries)
    entrants = [
        bodies.Entered(name=each.name, token=each.token, reading=reading_of(plan.ruleset, entry.sheet, plan.every_term))
        for each, entry in zip(added, entries, strict=True)
    ]
    return bodies.Proclaimed(id=tournament_id, token=token, entrants=entrants)


@router.post("/tournaments/{id}/start", **RETURNS_A_BRACKET)
def start_a_tournament(actor: Calling, id: str, body: bodies.Start | None = None) -> Response:
    """With everyone on its roster, unless the entrants are given. Sent twice, it acts once."""
    given = body.entrants if body else None
    directing.start(actor, id, None if given is None else {each: seed for seed, each in enumerate(given, 1)})
    return _reply(actor, id)


@router.get("/tournaments/{id}", **RETURNS_A_BRACKET)
def view_a_tournament(actor: Calling, id: str, matches: bool = True) -> Response:
    """A large table has thousands of `matches`, which can be left out here and read a page at a time."""
    return _reply(actor, id, matches)


@router.get("/tournaments/{id}/matches", response_model=Matches)
def list_its_matches(
    actor: Calling, id: str, window: Paging, round: Annotated[int | None, Query(ge=1, le=1000)] = None
) -> Response:
    """In the order of their rounds."""
    view = seen.see_tournament(actor, id, round).bracket
    shown, following = window.of([match for match in view.matches if round in (None, match.round)])
    return json_reply({"matches": [match_as_json(view, match) for match in shown], "next": following})


@router.post("/tournaments/{id}/withdraw", **RETURNS_A_BRACKET)
def withdraw_an_entrant(actor: Calling, id: str, body: bodies.Withdrawal) -> Response:
    directing.withdraw(actor, id, _entrant(actor, id, body.name))
    return _reply(actor, id)


@router.get("/tournaments/{id}/chances")
def chances_of_the_title(actor: Calling, id: str) -> dict[str, float]:
    """For the game master only: an estimate for each entrant, by name."""
    return estimate_the_title(actor, id, closely=True).chances


@router.get("/tournaments/{id}/estimate")
def estimate_the_title(actor: Calling, id: str, closely: bool = False) -> Estimate:
    """The same chances with their margins. It is quick and rough, unless it is worked out `closely`."""
    title = searches.title_chances(actor, id, closely)
    found = last(title.progress, actor.has_left)
    return Estimate(chances=title.by_name(found.chances), margins=title.by_name(found.margins), duels=found.duels)


def _entrant(actor: Actor, id: str, name: str) -> str:
    roster = seen.see_tournament(actor, id, 0).campaign.roster
    if not (entrant := next((each for each in roster if each.name == name), None)):
        raise NotFound(f"There is no entrant called {quoted(name)}.")
    return entrant.id


@router.post("/campaigns/{id}/tournaments", **RETURNS_A_BRACKET)
def hold_a_tournament(actor: Calling, id: str, body: bodies.PlanBody) -> Response:
    """The rules, stakes and terms that are left out are the campaign's."""
    given = body.model_dump(exclude_unset=True, exclude_none=True)
    ruleset, stakes, terms = usual_duel(actor, id, given.get("rules"))
    plan = read_plan({"name": body.name, "rules": ruleset.name, "stakes": stakes, "terms": terms} | given)
    directing.hold(actor, id, tournament_id := new_id(), plan)
    return _reply(actor, tournament_id)


@router.put("/tournaments/{id}", **RETURNS_A_BRACKET)
def change_its_plan(actor: Calling, id: str, body: bodies.PlanBody) -> Response:
    """Before the start. What is left out stays as it is, unless it went with the old rules or format."""
    (campaign, old), given = seen.see_to_replan(actor, id), body.model_dump(exclude_unset=True, exclude_none=True)
    ruleset, stakes, terms = usual_duel(actor, campaign.id, given.get("rules", old.rules))
    kept = old._asdict() | ({} if ruleset.name == old.rules else {"stakes": stakes, "terms": terms})
    plan = read_plan(kept | {"draw": None, "rounds": None} | given)
    directing.replan(actor, id, read_plan(kept | given) if plan.format == old.format else plan)
    return _reply(actor, id)


@router.delete("/tournaments/{id}", status_code=204)
def call_it_off(actor: Calling, id: str) -> None:
    """Before the start. Its roster stays, as a campaign."""
    directing.call_off(actor, id)


@router.post("/tournaments/{id}/absence", **RETURNS_A_BRACKET)
def go_on_without_an_entrant(actor: Calling, id: str, body: bodies.Absence) -> Response:
    directing.go_on_without(actor, id, _entrant(actor, id, body.name), body.duel, body.forfeit)
    return _reply(actor, id)


@router.get("/tournaments/{id}/export", response_class=Response, responses=RETURNS_TEXT)
def export_the_bracket(actor: Calling, id: str, format: str = "markdown") -> Response:
    return bracket_file(actor, id, format)
