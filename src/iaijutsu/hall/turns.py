"""Who owes a move and by when. It is kept in step with the duel, and a new turn is what sends a notice."""

import time
from typing import TYPE_CHECKING

from sqlalchemy import delete, insert, select, update

from ..engine.moves import SEATS
from ..engine.terms import seconds
from ..engine.view import View
from ..narration.notices import notice
from . import notices
from .schema import turns

if TYPE_CHECKING:
    from .table import Table


def keep_up(table: "Table", public: View, ended: bool) -> None:
    here, now = turns.c.duel_id == table.id, time.time()
    owed = {seat: table.referee.turn(seat) if table.referee else "" for seat in public.waiting}
    standing = {row.seat: row.prompt for row in table.connection.execute(select(turns).where(here))}
    for seat, _ in standing.items() - owed.items():
        table.connection.execute(delete(turns).where(here, turns.c.seat == seat))
    for seat, turn in owed.items() - standing.items():
        allowed = seconds(table.terms["clock"]) if table.referee and seat in table.people else None
        clock = _running(table, now, allowed) if allowed and not table.paused else {"paused_with": allowed}
        table.connection.execute(insert(turns).values(duel_id=table.id, seat=seat, prompt=turn, **clock))
        if seat != table.mover:
            notices.queue(table, [seat], notice(public, "turn", seat, clock.get("deadline")))
    if ended:
        notices.queue(table, SEATS, notice(public, "result", ""))


def _running(table: "Table", now: float, left: float) -> dict[str, float | None]:
    warning = seconds(table.terms["reminder"]) or (seconds(table.terms["clock"]) or 0) / 4
    return {"deadline": now + left, "remind_at": now + left - warning if left > warning else None, "paused_with": None}


def deadlines(table: "Table") -> dict[str, float]:
    rows = table.connection.execute(select(turns).where(turns.c.duel_id == table.id, turns.c.deadline.is_not(None)))
    return {row.seat: row.deadline for row in rows}


def stop_or_start(table: "Table") -> None:
    now = time.time()
    for row in table.connection.execute(select(turns).where(turns.c.duel_id == table.id)).all():
        clock: dict[str, float | None] = {}
        if table.paused and row.deadline is not None:
            clock = {"deadline": None, "remind_at": None, "paused_with": max(row.deadline - now, 0)}
        elif not table.paused and row.paused_with is not None:
            clock = _running(table, now, row.paused_with)
        if clock:
            table.connection.execute(
                update(turns).where(turns.c.duel_id == table.id, turns.c.seat == row.seat).values(clock)
            )
