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
    # A ruling changes a prompt's id, but it is the same turn.
    owed = {s: table.referee.prompt_id(s).partition(".")[0] if table.referee else "" for s in public.waiting}
    standing = {row.seat: row.prompt for row in table.connection.execute(select(turns).where(here))}
    for seat in standing.keys() - {seat for seat in owed if standing.get(seat) == owed[seat]}:
        table.connection.execute(delete(turns).where(here, turns.c.seat == seat))
    for seat in owed.keys() - {seat for seat in standing if standing[seat] == owed.get(seat)}:
        allowed = seconds(table.terms["clock"]) if table.referee and seat in table.people else None
        clock = _running(table, now, allowed) if allowed and not table.paused else {"paused_with": allowed}
        table.connection.execute(insert(turns).values(duel_id=table.id, seat=seat, prompt=owed[seat], **clock))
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
