"""What the API's routes share: the caller's token, and a view as a reply."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json

from ...engine.moves import PUBLIC
from ...narration.data import view_as_json
from ...narration.orders import orders_in_words
from ...server.actor import Actor
from ...server.duels.seen import see_duel
from ...server.duels.setting import Setting
from ..actors import admitted
from . import bodies

LATEST_POSTS = 10  # in the reply to a change, so that a long thread does not slow it
RETURNS_A_VIEW: dict[str, Any] = {"response_model": bodies.ViewBody}
RETURNS_TEXT: dict[int | str, dict[str, Any]] = {200: {"content": {"text/plain": {}, "text/html": {}}}}
Seat = Annotated[
    bodies.Duelist | None, Query(description="For a game master, or one who holds both: act as this duelist.")
]

_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": bodies.Refusal, "description": "A refusal. Nothing has changed."},
    503: {"model": bodies.Refusal, "description": "The database or the solver is not answering. Try again."},
}
_BEARER = HTTPBearer(
    scheme_name="HTTPBearer",
    description="The token of a seat, a campaign's link or a player. Without one, a request gets the public's view.",
    auto_error=False,
)


def api_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=prefix, responses=_REFUSALS)


async def _caller(request: Request, bearer: Annotated[Any, Depends(_BEARER)]) -> AsyncIterator[Actor]:
    # A header that cannot be read is a wrong token, not a wish for the public's view.
    token = bearer.credentials.strip() if bearer else "" if "authorization" in request.headers else None
    async with admitted(request) as actor:
        yield replace(actor, link=token, player_token=token or "")


Calling = Annotated[Actor, Depends(_caller, scope="function")]  # its turn ends before the reply is sent


async def _with_passphrase(
    actor: Calling, x_passphrase: Annotated[str, Header(description="If this server asks for one.")] = ""
) -> Actor:
    return actor.with_passphrase(x_passphrase.encode("latin-1").decode(errors="replace"))


WithPassphrase = Annotated[Actor, Depends(_with_passphrase)]


async def _creator(actor: WithPassphrase) -> Actor:
    actor.check_let_in()  # the use case checks too, but only after the sheets have been read
    return actor


Creating = Annotated[Actor, Depends(_creator)]


def json_reply(data: object) -> Response:
    return Response(to_json(data), media_type="application/json")


def view_reply(actor: Actor, duel_id: str, seat: str | None = None, posts: int | None = LATEST_POSTS) -> Response:
    return json_reply(view_body(actor, duel_id, seat, posts))


def _setting(setting: Setting) -> bodies.SettingBody:
    return bodies.SettingBody(**setting.place._asdict(), name=setting.name, scene=setting.scene and setting.scene[0])


def view_body(actor: Actor, duel_id: str, seat: str | None = None, posts: int | None = LATEST_POSTS) -> dict[str, Any]:
    seen = see_duel(actor, duel_id, seat, posts)
    shared: dict[str, Any] = {
        "id": seen.id,
        "proof": seen.proof,
        "clock": seen.clock,
        "earlier_posts": seen.has_earlier_posts,
    }
    note = {} if seen.returned_note is None else {"returned": seen.returned_note}
    shared |= {"rematch": seen.rematch, "setting": seen.setting and _setting(seen.setting)}
    troupe = {"troupe": [each._asdict() for each in seen.troupe]} if seen.troupe else {}
    orders, said = seen.orders and seen.orders.model_dump(), seen.orders and orders_in_words(seen.orders, seen.view)
    own = {"late_strike": seen.late_strike, "orders": orders, "orders_in_words": said}
    return shared | view_as_json(seen.view) | note | troupe | ({} if seen.view.reader == PUBLIC else own)
