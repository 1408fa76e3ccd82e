"""The API for playing while away: orders, clocks, notices and seeds."""

from fastapi import Request, Response

from ...engine.moves import DUELISTS
from ...hall import clocks, notices, play
from ...hall.computer import caught_up
from ...hall.errors import NotYours
from ...hall.sitting import sitting_at
from ...strategy.orders import Orders
from ..thinker import Thinking
from ..visit import site_of
from . import bodies
from .common import RETURNS_A_VIEW, Bearer, Db, new_router, seat_of, view_reply

router = new_router("/api/duels/{id}")


@router.put("/orders", **RETURNS_A_VIEW)
def leave_standing_orders(database: Db, thinker: Thinking, id: str, body: Orders, token: Bearer) -> Response:
    with sitting_at(database, id) as table:
        play.give_orders(table, seat := seat_of(table, token), body)
    with caught_up(database, id, thinker.run) as table:
        return view_reply(table, seat)


@router.delete("/orders", **RETURNS_A_VIEW)
def cancel_standing_orders(database: Db, id: str, token: Bearer) -> Response:
    with sitting_at(database, id) as table:
        play.give_orders(table, seat := seat_of(table, token), None)
        return view_reply(table, seat)


@router.put("/pause", **RETURNS_A_VIEW)
def ask_for_a_pause(database: Db, id: str, body: bodies.Pause, token: Bearer) -> Response:
    """The clock stops when both ask, and starts again when either sends false."""
    with sitting_at(database, id) as table:
        clocks.ask_for_pause(table, seat := seat_of(table, token), body.pause)
        return view_reply(table, seat)


@router.put("/seed", **RETURNS_A_VIEW)
def add_a_seed(database: Db, id: str, body: bodies.SeedBody, token: Bearer) -> Response:
    with sitting_at(database, id) as table:
        if (seat := seat_of(table, token)) not in DUELISTS:
            raise NotYours("Only a duelist can add a seed.")
        table.add_seed(seat, body.seed)
        return view_reply(table, seat)


@router.put("/notices")
def ask_for_notices(request: Request, database: Db, id: str, body: bodies.Notices, token: Bearer) -> dict[str, str]:
    """Returns each address with its status. An empty one stops those notices."""
    with sitting_at(database, id) as table:
        seat, wishes = seat_of(table, token), notices.Wishes(**body.model_dump())
        notices.subscribe(table, seat, wishes, request.app.state.settings, site_of(request))
        return notices.of(table, seat)
