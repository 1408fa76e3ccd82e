"""Contests. Their tokens are those of their campaign."""

from itertools import islice
from typing import Annotated, Any

from fastapi import Query, Response

from ...contests import ready_made
from ...contests.moves import Choice
from ...errors import ContestError
from ...narration.contest_turns import turn_heading
from ...narration.contests import made_in_words
from ...server.actor import Actor
from ...server.campaigns.seen import see_as_game_master
from ...server.contests import directing, playing
from ...server.contests.seen import Prompt, SeenContest, see_contest, see_to_rewrite
from ...server.tokens import new_id
from ...sheets.strength import strength
from ..downloads import standings_file
from . import contest_bodies as bodies
from .common import RETURNS_TEXT, Calling, api_router
from .paging import Paging

router = api_router("/api")
Acting = Annotated[str, Query(description="The id of the entrant whose prompt and orders to show.")]


def _prompt(seen: SeenContest, prompt: Prompt) -> bodies.ContestPrompt:
    turn = prompt.turn
    dice = [
        bodies.Way(
            roll=str(name),
            pool=str(each.pool),
            **{key: getattr(each, key) for key in ("most_raises", "most_void", "luck", "emphases")},
            use=[field.name for field in each.techniques],
        )
        for name, each in zip(turn.dice, prompt.offers, strict=False)
    ]
    return bodies.ContestPrompt(
        id=turn.number,
        character=seen.entrants[prompt.entrant].id,
        label=turn_heading(turn),
        against=turn.roll.against,
        dice=dice,
        targets=[bodies.Aim(name=each.name, tn=tn, points=each.points) for tn, each in turn.targets],
        key_hash=prompt.key_hash,
    )


def _reply(actor: Actor, id: str, character: str | None = "") -> bodies.ContestView:
    seen = see_contest(actor, id, character or "")
    view, unstarted = (
        seen.view,
        [{"entrant": at, "name": e.name, "place": 1, "points": 0} for at, e in enumerate(seen.entrants)],
    )
    rows: list[dict[str, Any]] = view.standings() if view else unstarted
    return bodies.ContestView.model_validate(
        {
            "id": seen.id,
            "campaign": seen.campaign_id,
            "name": seen.contest.name,
            "contest": seen.text,
            "stage": seen.stage,
            "events": [each.name for each in seen.contest.event],
            "event": view.opened if view and not view.over else None,
            "awaits_judging": bool(view and view.awaits_judging),
            "deadline": seen.deadline,
            "waiting": [view.names[at] for at in view.waiting] if view else [],
            "standings": [row | {"character": seen.entrants[row["entrant"]].id} for row in rows],
            "adjustments": view.adjustments() if view else [],
            "prompt": seen.prompt and _prompt(seen, seen.prompt),
            "orders": None if seen.acting is None else seen.entrants[seen.acting].orders,
            "tournament": seen.duels and seen.duels.id,
            "champion": seen.duels and seen.duels.champion,
        }
    )


def _written(body: bodies.ContestBody, usual: directing.Chosen) -> tuple[str, directing.Chosen]:
    text = ready_made().get(body.contest.strip().lower(), body.contest)
    if body.entrants is None:
        return text, usual
    chosen = {e.character: None if e.computer is None else bool(strength(e.computer)) for e in body.entrants}
    if len(chosen) < len(body.entrants):
        raise ContestError("A character is listed twice among the entrants.")
    return text, chosen


@router.get("/contests/ready-made")
def ready_made_contests() -> dict[str, str]:
    """The TOML of each, by its name."""
    return ready_made()


@router.post("/campaigns/{id}/contests")
def hold_a_contest(actor: Calling, id: str, body: bodies.ContestBody) -> bodies.Created:
    roster = dict.fromkeys(each.id for each in see_as_game_master(actor, id).active)
    directing.hold(actor, id, contest_id := new_id(), *_written(body, roster))
    return bodies.Created(id=contest_id)


@router.get("/contests/{id}")
def view_a_contest(actor: Calling, id: str, character: Acting = "") -> bodies.ContestView:
    return _reply(actor, id, character)


@router.put("/contests/{id}")
def change_a_contest(actor: Calling, id: str, body: bodies.ContestBody) -> bodies.ContestView:
    """Before it starts. Without `entrants`, they stay as they are."""
    directing.rewrite(actor, id, *_written(body, see_to_rewrite(actor, id)[2]))
    return _reply(actor, id)


@router.delete("/contests/{id}", status_code=204)
def call_a_contest_off(actor: Calling, id: str) -> None:
    """Before it starts."""
    directing.call_off(actor, id)


@router.post("/contests/{id}/start")
def start_a_contest(actor: Calling, id: str) -> bodies.ContestView:
    """Sent twice, it acts once."""
    directing.start(actor, id)
    return _reply(actor, id)


@router.post("/contests/{id}/rolls")
def declare_a_contest_roll(actor: Calling, id: str, body: bodies.ContestRoll) -> bodies.ContestView:
    """One against a TN is rolled at once, and a contested one when all have declared. Sent twice, it acts once."""
    playing.declare(actor, id, body.character, body.prompt, Choice(body.dice, body.target, body.declared), body.seed)
    return _reply(actor, id, body.character)


@router.get("/contests/{id}/rolls")
def list_a_contests_rolls(
    actor: Calling,
    id: str,
    window: Paging,
    event: Annotated[int | None, Query(ge=1)] = None,
    character: str = "",
) -> bodies.ContestRolls:
    """In the order that they were made."""
    seen = see_contest(actor, id, prompted=False)
    entrant = seen.place_of(character) if character else None
    found = seen.view.rolls(None if event is None else event - 1, entrant, window.offset) if seen.view else ()
    rolls = [each | {"text": made_in_words(each)} for each in islice(found, window.limit + 1)]
    return bodies.ContestRolls(rolls=rolls[: window.limit], next=window.after(window.offset + len(rolls)))


@router.get("/contests/{id}/rolls/{number}")
def view_a_contest_roll(actor: Calling, id: str, number: int) -> dict[str, Any]:
    return see_contest(actor, id, prompted=False).roll(number)


@router.get("/contests/{id}/rolls/{number}/proof")
def proof_of_a_contest_roll(actor: Calling, id: str, number: int) -> dict[str, Any]:
    """Saved to a file, it can be checked with `iaijutsu verify`."""
    return see_contest(actor, id, prompted=False).proof_of_roll(number)


@router.get("/contests/{id}/events/{number}")
def view_an_event(actor: Calling, id: str, number: int) -> bodies.EventView:
    seen = see_contest(actor, id, prompted=False)
    name, begun = seen.event(number).name, seen.view and number <= seen.view.opened
    return bodies.EventView(name=name, lines=seen.started().event(number - 1) if begun else [])


@router.put("/contests/{id}/orders")
def leave_contest_orders(actor: Calling, id: str, body: bodies.ContestOrders) -> bodies.ContestView:
    playing.leave_orders(actor, id, body.character, body.orders)
    return _reply(actor, id, body.character)


@router.post("/contests/{id}/withdraw")
def withdraw_from_a_contest(actor: Calling, id: str, body: bodies.ForCharacter) -> bodies.ContestView:
    playing.withdraw(actor, id, body.character)
    return _reply(actor, id)


@router.post("/contests/{id}/hurry")
def stop_waiting_for_an_event(actor: Calling, id: str, body: bodies.EventBody) -> bodies.ContestView:
    """Orders make every roll that is still owed in it."""
    directing.hurry(actor, id, body.event - 1)
    return _reply(actor, id)


@router.post("/contests/{id}/close")
def close_a_judged_event(actor: Calling, id: str, body: bodies.EventBody) -> bodies.ContestView:
    directing.close_event(actor, id, body.event - 1)
    return _reply(actor, id)


@router.post("/contests/{id}/adjustments")
def adjust_a_contests_points(actor: Calling, id: str, body: bodies.AdjustmentBody) -> bodies.ContestView:
    directing.adjust(actor, id, body.character, body.points, body.why, body.event)
    return _reply(actor, id)


@router.post("/contests/{id}/duels")
def seed_the_duels(actor: Calling, id: str, body: bodies.DuelsBody) -> bodies.ContestView:
    """Starts a tournament among the qualifiers. Sent twice, it acts once."""
    directing.hold_duels(actor, id, body.model_dump(), body.rested)
    return _reply(actor, id)


@router.get("/contests/{id}/export", response_class=Response, responses=RETURNS_TEXT)
def export_the_standings(actor: Calling, id: str, format: str = "markdown") -> Response:
    """As `text`, `bbcode` or `markdown`."""
    return standings_file(actor, id, format)
