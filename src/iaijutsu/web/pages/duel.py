"""The duel's page. Its one address serves every reader and takes every form, so it is always safe to share."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from ...engine.moves import DUELISTS, other
from ...errors import IaijutsuError, IllegalMove
from ...hall import access
from ...hall.errors import NotFound
from ...hall.players import Player
from ...hall.scene import Scene, scene
from ...hall.table import looking_at, sitting_at
from ...narration import choices, sheet, story, terms
from ...narration.voice import Voice
from ...rules.phases.game_master import NOTES
from ..api import record_file
from ..refusals import status_of
from ..visit import Visit, Visiting
from .actions import AskFirst, act, sheet_form

router = APIRouter()
Wish = Annotated[str | None, Query(alias="as")]


@router.api_route("/duels/{duel_id}", methods=["GET", "HEAD"])
def show(visit: Visiting, duel_id: str, wish: Wish = None) -> Response:
    return _page(visit, duel_id, wish)


@router.post("/duels/{duel_id}")
def answer(visit: Visiting, duel_id: str, wish: Wish = None) -> Response:
    seat = visit.said("as") or wish
    if visit.said("do") == "refresh" or visit.said("back"):
        return _page(visit, duel_id, seat)
    try:
        with sitting_at(visit.database, duel_id) as table:
            done = act(visit, table, Player(table.connection, visit.token), seat)
    except AskFirst as question:
        return visit.page("confirm.html", duel_id=duel_id, question=question.question, yes=question.yes)
    except NotFound:
        raise
    except IaijutsuError as problem:
        why = problem.why if isinstance(problem, IllegalMove) else str(problem)
        return _page(visit, duel_id, seat, status_of(problem), why)
    if visit.said("say").strip() and not done.took_prose and done.duel_id == duel_id:
        return _page(visit, duel_id, seat)  # a redirect would drop the draft where there is no script to keep it
    return visit.redirect(f"/duels/{done.duel_id}#{done.anchor}", sent=done.took_prose)


@router.get("/duels/{duel_id}/record")
def record(visit: Visiting, duel_id: str, wish: Wish = None) -> Response:
    with looking_at(visit.database, duel_id) as table:
        return record_file(table, scene(table, Player(table.connection, visit.token), wish).view.reader)


def _scene(visit: Visit, duel_id: str, wish: str | None) -> Scene:
    with looking_at(visit.database, duel_id) as table:
        seen = scene(table, Player(table.connection, visit.token), wish)
    if not seen.links_missing:
        return seen
    with sitting_at(visit.database, duel_id) as table:
        player = Player(table.connection, visit.token)
        access.keep_links(table, player)
        return scene(table, player, wish)


def _page(visit: Visit, duel_id: str, wish: str | None, status: int = 200, error: str = "") -> Response:
    seen = _scene(visit, duel_id, wish)
    view, voice, form = seen.view, Voice(seen.view), visit.form
    if seen.returned_note is not None and not form:
        form = sheet_form(seen).filled(seen.characters[0])
    return visit.page(
        "duel.html",
        status,
        error=error,
        form=form,
        scene=seen,
        view=view,
        voice=voice,
        duelists=DUELISTS,
        other=other,
        title=story.title(view),
        state_of_play=story.state_of_play(view),
        lines=list(story.story(view)),
        choices=choices.choices(view),
        asides=[choice for choice in choices.asides(view) if choice.key not in NOTES],
        terms=terms.terms_in_words(view),
        sheet_rows=sheet.sheet_in_words,
        learned=lambda facts: story.learned(voice, facts),
        sheet_form=sheet_form(seen),
        only_here=visit.request.url.hostname in ("localhost", "127.0.0.1", "::1"),
    )
