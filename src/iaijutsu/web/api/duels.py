"""Challenges, moves and prose."""

from dataclasses import replace
from typing import Annotated, Any, get_args

from fastapi import Query, Response

from ... import rules
from ...engine.moves import DUELISTS, GM, A, B
from ...engine.ruleset import Ruleset
from ...engine.terms import Terms
from ...errors import IllegalMove
from ...narration.dice_table import dice_in_view
from ...narration.export import FORMATS
from ...narration.orders import orders_of_an_entrant
from ...server import searches, status
from ...server.actor import Actor
from ...server.campaigns import duels as in_campaign
from ...server.duels import challenges, moves, posts, rematches, seen
from ...server.duels.seat import invitation
from ...server.duels.thread import POST_LIMIT
from ...server.tokens import new_id
from ...sheets import Sheet
from ...sheets.files import given_sheet
from ...sheets.reader import homebrew_in
from ...strategy.orders import Orders
from ..downloads import record_file, story_file
from . import bodies
from .common import RETURNS_A_VIEW, RETURNS_TEXT, Calling, Creating, Seat, api_router, view_reply
from .paging import Paged, Paging
from .sheets import reading_of

router = api_router()


class Posts(Paged):
    posts: list[dict[str, Any]]


def _as_stranger(actor: Actor) -> Actor:
    return replace(actor, link=None, player_token="")


def _said(orders: Orders | None, ruleset: Ruleset, stakes: str, terms: Terms, sheet: Sheet | None) -> list[str] | None:
    return (
        orders_of_an_entrant(orders, ruleset, ruleset.read_stakes(stakes), terms, sheet) if orders and sheet else None
    )


@router.post("/api/duels")
def issue_a_challenge(actor: Creating, body: bodies.Challenge) -> bodies.Issued:
    ruleset = rules.find(body.rules)
    terms = ruleset.read_terms(body.terms or {})
    sheet = None if body.sheet is None else given_sheet(body.sheet, *homebrew_in(terms))
    entrance = challenges.Entrance(sheet, say=body.say or "", late_strike=body.late_strike, orders=body.orders)
    issued = challenges.issue(actor, new_id(), ruleset, body.stakes, body.terms or {}, entrance)
    said = _said(body.orders, ruleset, body.stakes, terms, sheet)
    return _issued(issued, reading_of(ruleset, sheet, terms)).model_copy(update={"orders_in_words": said})


def _invites(tokens: dict[str, str]) -> dict[Any, str]:
    return {seat: tokens[invitation(seat)] for seat in DUELISTS if invitation(seat) in tokens}


def _issued(issued: challenges.Issued, reading: bodies.Reading | None = None) -> bodies.Issued:
    token, invites = issued.tokens.get(GM) or issued.tokens[A], _invites(issued.tokens)
    return bodies.Issued(id=issued.id, token=token, invite=invites.get(B), invites=invites, reading=reading)


@router.post("/api/practice")
def practise(actor: Creating, body: bodies.Practice) -> bodies.Issued:
    """Against the computer, with the player's latest character or a ready-made one."""
    return _issued(challenges.practise(actor, new_id(), rules.find(body.rules), body.computer))


@router.post("/api/duels/{id}/rematch")
def offer_a_rematch(actor: Calling, id: str, seat: Seat = None) -> bodies.Rematch:
    """Whoever asks first is the challenger. The other, asking later, gets the same duel's id and their invitation."""
    new, tokens = rematches.rematch(actor, id, seat)
    token, invites = tokens.get(GM) or tokens.get(A), _invites(tokens)
    return bodies.Rematch(id=new, token=token, invite=invites.get(B) or invites.get(A), invites=invites)


@router.post("/api/duels/{id}/accept")
def accept_a_challenge(actor: Calling, id: str, body: bodies.Acceptance, seat: Seat = None) -> bodies.Accepted:
    """A game master who sends their own token too takes the seat as an NPC. A returned sheet needs its seat's token."""
    shown = seen.see_duel(_as_stranger(actor), id)
    view, sheet = shown.view, None if body.sheet is None else given_sheet(body.sheet, *homebrew_in(shown.view.terms))
    entrance = challenges.Entrance(sheet, False, body.say or "", body.seed or "", body.late_strike, body.orders)
    ruleset = rules.find(view.rules, view.rules_version)
    if shown.setting and not sheet:
        said = _said(body.orders, ruleset, view.stakes, view.terms, in_campaign.sheet_to_answer_with(actor, id))
        in_campaign.answer(actor, id, entrance)
        return bodies.Accepted(token=actor.link or "", orders_in_words=said)
    token = challenges.accept(replace(actor, invitation=body.invite), id, seat, entrance)
    said = _said(body.orders, ruleset, view.stakes, view.terms, sheet)
    return bodies.Accepted(token=token, reading=reading_of(ruleset, sheet, view.terms), orders_in_words=said)


@router.post("/api/duels/{id}/decline", **RETURNS_A_VIEW)
def decline_a_challenge(actor: Calling, id: str, body: bodies.Declining, seat: Seat = None) -> Response:
    challenges.decline(replace(actor, invitation=body.invite), id, seat, body.say or "")
    return view_reply(_as_stranger(actor), id)


@router.post("/api/duels/{id}/withdraw", **RETURNS_A_VIEW)
def withdraw_a_challenge(actor: Calling, id: str) -> Response:
    challenges.withdraw(actor, id)
    return view_reply(actor, id)


@router.get("/api/duels/{id}", **RETURNS_A_VIEW)
def view_a_duel(
    actor: Calling,
    id: str,
    seat: Seat = None,
    posts: Annotated[int | None, Query(ge=0, le=POST_LIMIT, description="Only this many of the latest.")] = None,
) -> Response:
    return view_reply(actor, id, seat, posts)


@router.get("/api/duels/{id}/dice")
def view_the_duelists_dice(actor: Calling, id: str, seat: Seat = None) -> dict[bodies.Duelist, bodies.DiceBody]:
    """For each whose sheet the caller may see."""
    view = seen.see_duel(actor, id, seat).view
    found = {each: dice_in_view(view, each) for each in get_args(bodies.Duelist)}
    return {each: bodies.DiceBody(**dice.as_dict()) for each, dice in found.items() if dice}


@router.get("/api/duels/{id}/advice")
def ask_the_sensei(actor: Calling, id: str, seat: Seat = None) -> bodies.AdviceBody:
    """It reasons from this seat's view alone."""
    rolls, advice = searches.advise(actor, id, seat)
    return bodies.AdviceBody.model_validate(
        {
            "rolls": {move: chance._asdict() for move, chance in rolls.items()},
            "estimate": advice and advice.chances.as_dict(),
            "moves": {move: chances.as_dict() for move, chances in advice.moves.items()} if advice else {},
            "mix": advice.mix if advice else {},
            "ranks": advice.ranks if advice else {},
        }
    )


@router.post("/api/duels/{id}/moves", **RETURNS_A_VIEW)
def make_a_move(actor: Calling, id: str, body: bodies.MoveBody, seat: Seat = None) -> Response:
    """Sent twice, a move acts once. Another move for a used prompt is refused with 409."""
    if seat and body.seat and seat != body.seat:
        raise IllegalMove(f"The address says seat {seat}, and the body says seat {body.seat}. Send only one.")
    moved = moves.move(actor, id, body.prompt, body.move, body.say or "", seat or body.seat, body.seed or "")
    return view_reply(actor, id, moved)


@router.get("/api/duels/{id}/posts")
def list_the_posts(actor: Calling, id: str, window: Paging, seat: Seat = None) -> Posts:
    """The latest first, each as it stands among a view's `events`."""
    events = seen.see_duel(actor, id, seat, posts=None).view.events
    shown, following = window.of([dict(each) for each in reversed(events) if each["kind"] == "post"])
    return Posts(posts=shown, next=following)


@router.post("/api/duels/{id}/posts", **RETURNS_A_VIEW)
def post_without_moving(actor: Calling, id: str, body: bodies.PostBody, seat: Seat = None) -> Response:
    posts.post(actor, id, body.say, body.key, seat)
    return view_reply(actor, id, seat)


@router.put("/api/duels/{id}/posts/{post}", **RETURNS_A_VIEW)
def edit_a_post(actor: Calling, id: str, post: str, body: bodies.Edit) -> Response:
    posts.edit(actor, id, post, body.say)
    return view_reply(actor, id)


@router.delete("/api/duels/{id}/posts/{post}", **RETURNS_A_VIEW)
def erase_a_post(actor: Calling, id: str, post: str) -> Response:
    posts.erase(actor, id, post)
    return view_reply(actor, id)


@router.delete("/api/duels/{id}/posts", **RETURNS_A_VIEW)
def erase_all_ones_posts(actor: Calling, id: str, seat: Seat = None) -> Response:
    posts.erase_all(actor, id, seat=seat)
    return view_reply(actor, id, seat)


@router.post("/api/duels/{id}/seats/{seat}/review", **RETURNS_A_VIEW)
def review_a_sheet(actor: Calling, id: str, seat: bodies.Duelist, body: bodies.Review) -> Response:
    """By the game master. Where there is none, the challenger allows or returns a sheet that has homebrew."""
    challenges.review_sheet(actor, id, seat, body.approve, body.note)
    return view_reply(actor, id)


@router.post("/api/duels/{id}/seats/{seat}/reissue")
def reissue_a_link(actor: Calling, id: str, seat: bodies.Duelist) -> bodies.Token:
    """A new token for a seat, or a new invitation for an empty one. The old ones stop working."""
    return bodies.Token(token=challenges.reissue_link(actor, id, seat))


@router.get("/api/duels/{id}/record", response_class=Response, responses={200: {"content": {"application/toml": {}}}})
def download_the_record(actor: Calling, id: str, seat: Seat = None) -> Response:
    return record_file(id, seen.record(actor, id, seat))


@router.get("/api/duels/{id}/export", response_class=Response, responses=RETURNS_TEXT)
def export_the_story(
    actor: Calling, id: str, format: Annotated[str, Query(examples=list(FORMATS))] = "text", latest: bool = False
) -> Response:
    """Only what is public. `latest` keeps only the latest exchange."""
    return story_file(actor, id, format, latest)


@router.post("/api/duels/{id}/links")
def make_ones_links(actor: Calling, id: str) -> dict[str, str]:
    """A token for each of the caller's seats, and for each invitation that is theirs to send."""
    return challenges.make_links(actor, id)


@router.get("/healthz")
def health(actor: Calling) -> dict[str, str]:
    status.check_health(actor)
    return {"status": "ok"}
