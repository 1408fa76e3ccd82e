"""The duel's page. Its one address serves every reader and takes every form, so it is always safe to share."""

from functools import cache, partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from ...engine.moves import DUELISTS, other
from ...engine.view import View
from ...narration import advice, choices, sheet, story, terms
from ...narration.dice_table import dice_in_view
from ...narration.offers import Offer, offers
from ...narration.revealing import own_secrets
from ...narration.voice import Voice
from ...server import searches
from ...server.duels import away, comments
from ...server.duels import seen as looking
from ...server.duels.thread import POST_LIMIT
from ...text import titled
from ..downloads import record_file, story_file
from ..forms import Form
from ..forms.move import move_from
from ..forms.orders import orders_form
from ..forms.unsaved import unsaved
from ..visit import EITHER, Visit, Visiting
from .actions import act, sheet_form
from .answering import answered

router = APIRouter(include_in_schema=False)
Wish = Annotated[str | None, Query(alias="as")]
Posts = Annotated[int, Query(ge=0, le=POST_LIMIT)]
LATEST_POSTS, MORE_POSTS = 40, 200


@router.api_route("/duels/{duel_id}", methods=[*EITHER, "HEAD"])
def show(visit: Visiting, duel_id: str, wish: Wish = None, posts: Posts = LATEST_POSTS) -> Response:
    seat = visit.said("as") or wish

    def page() -> Response:
        return _page(visit, duel_id, seat, posts)

    def answer() -> Response:
        if visit.said("do") in ("refresh", "sensei"):
            return page()
        seen = looking.see_duel(visit.actor, duel_id, seat)
        done = act(visit, seen)
        if done.duel_id == duel_id and not done.page and (left := unsaved(visit.form, seen, done.took_prose)):
            visit.form = left
            return page()
        stay = f"?as={done.seat}" if done.seat else ""
        return visit.redirect(f"/duels/{done.duel_id}{done.page}{stay}#{done.anchor}", sent=done.duel_id == duel_id)

    return answered(visit, page, answer)


@router.get("/duels/{duel_id}/record")
def record(visit: Visiting, duel_id: str, wish: Wish = None) -> Response:
    return record_file(duel_id, looking.record(visit.actor, duel_id, wish))


@router.get("/duels/{duel_id}/export")
def written_out(visit: Visiting, duel_id: str, format: str = "text", latest: bool = False) -> Response:
    return story_file(visit.actor, duel_id, format, latest)


@router.post("/duels/{duel_id}/seed", status_code=204)
def add_seed(visit: Visiting, duel_id: str) -> None:
    away.add_seed(visit.actor, duel_id, visit.said("seed"), visit.said("as"))


def _offers(visit: Visit, view: View, offered: list[choices.Choice]) -> list[Offer]:
    turn = view.prompt.turn if view.prompt else ""
    moves = {each.key: move_from(visit.form, name) for each in offered if (name := f"{turn}/{each.key}") in visit.form}
    return offers(view, offered, moves)


def _sensei(visit: Visit, duel_id: str, view: View) -> dict[str, Any]:
    if not advice.may_advise(view):
        return {}
    if visit.said("do") != "sensei":
        visit.actor.server.solver.warm()
        return {"sensei": []}
    return {"sensei": advice.advice_in_words(view, searches.advise(visit.actor, duel_id, view.reader).advice)}


def _proof_rows(proof: dict[str, Any], voice: Voice) -> list[tuple[str, str]]:
    rows = [(titled(name), proof[name]) for name in ("fingerprint", "seal") if name in proof]
    for name, label in (("seeds", "Seed"), ("key_hashes", "Key hash"), ("sheet_hashes", "Sheet hash")):
        holders = {holder: voice.name(holder) if holder in DUELISTS else "unseen rolls" for holder in proof[name]}
        rows += [(f"{label}, {whose}", proof[name][holder] or "None") for holder, whose in holders.items()]
    return rows


def _page(visit: Visit, duel_id: str, wish: str | None, posts: int) -> Response:
    seen = looking.see_duel(visit.actor, duel_id, wish, posts, or_own=True)
    view, voice, form = seen.view, Voice(seen.view), visit.form
    offered = choices.choices(view)
    beside = comments.read_comments(visit.actor, duel_id, posts) if view.terms.get("comments") else None
    if seen.returned_note is not None and not form:
        ticked = [(box, "on") for box, on in (("late-strike", seen.late_strike), ("orders", seen.orders)) if on]
        form = Form([*sheet_form(seen).filled(seen.characters[0]).multi_items(), *ticked])
    return visit.page(
        "duel.html",
        posts=posts,
        more_posts=min(posts + MORE_POSTS, POST_LIMIT),
        form=form,
        orders_form=view.waiting
        and (view.reader in DUELISTS or seen.open_seats)
        and orders_form(view, seen.orders, visit.form),
        proof_rows=_proof_rows(seen.proof, voice),
        seen=seen,
        secrets=own_secrets(view),
        view=view,
        voice=voice,
        duelists=DUELISTS,
        other=other,
        title=story.title(view),
        state_of_play=story.state_of_play(view),
        comments=beside,
        rendered=visit.rendered([*story.prose_in(view), *(each.text for each in (beside.rows if beside else ()))]),
        lines=list(story.story(view)),
        choices=offered,
        offers=_offers(visit, view, offered),
        **_sensei(visit, duel_id, view),
        asides=choices.asides(view),
        terms=terms.terms_in_words(view),
        sheet_rows=sheet.sheet_in_words,
        dice_of=cache(partial(dice_in_view, view)),
        learned=lambda facts: story.learned(voice, facts),
        sheet_form=sheet_form(seen),
    )
