"""Who owes a move, and by when."""

import time

from sqlalchemy import bindparam, delete, insert, select, update

from ...engine.durations import seconds
from ..events import DuelChanged, DuelEnded, TurnBegan
from ..storage.schema import turns
from ..transaction import Transaction
from .stored import StoredDuel, load

_STANDING = select(turns.c.seat, turns.c.prompt).filter_by(duel_id=bindparam("duel"))
_END = delete(turns).filter_by(duel_id=bindparam("duel"), seat=bindparam("whose"))


def keep_up(transaction: Transaction, event: DuelChanged) -> None:
    """Ends the turns that were answered, and begins the new ones."""
    duel, now, connection = load(transaction, event.id), time.time(), transaction.connection
    if event.revision != duel.revision:  # it has changed again, and that event is still to come
        return
    owed = {seat: duel.referee.turn(seat) if duel.referee else "" for seat in event.public.waiting}
    standing = {row.seat: row.prompt for row in connection.execute(_STANDING, {"duel": duel.id})}
    for seat, _ in standing.items() - owed.items():
        connection.execute(_END, {"duel": duel.id, "whose": seat})
    for seat, turn in owed.items() - standing.items():
        allowed = seconds(duel.terms["clock"]) if duel.referee and seat in duel.people else None
        clock = _running(duel, now, allowed) if allowed and not duel.paused else _stopped(allowed)
        connection.execute(insert(turns), {"duel_id": duel.id, "seat": seat, "prompt": turn, "since": now} | clock)
        if seat != duel.mover:
            transaction.publish(TurnBegan(duel.id, event.public, seat, clock["deadline"]))


def notice_the_end(transaction: Transaction, event: DuelChanged) -> None:
    if not event.public.waiting and event.public.stage != event.stage_before:
        transaction.publish(DuelEnded(event.id, event.public))


def _running(duel: StoredDuel, now: float, left: float) -> dict[str, float | None]:
    warning = seconds(duel.terms["reminder"]) or (seconds(duel.terms["clock"]) or 0) / 4
    return {"deadline": now + left, "remind_at": now + left - warning if left > warning else None, "paused_with": None}


def _stopped(left: float | None) -> dict[str, float | None]:
    return {"deadline": None, "remind_at": None, "paused_with": left}


def deadlines(duel: StoredDuel) -> dict[str, float]:
    rows = duel.connection.execute(select(turns).where(turns.c.duel_id == duel.id, turns.c.deadline.is_not(None)))
    return {row.seat: row.deadline for row in rows}


def stop_or_start(duel: StoredDuel) -> None:
    now = time.time()
    for row in duel.connection.execute(select(turns).where(turns.c.duel_id == duel.id)).all():
        clock: dict[str, float | None] = {}
        if duel.paused and row.deadline is not None:
            clock = _stopped(max(row.deadline - now, 0))
        elif not duel.paused and row.paused_with is not None:
            clock = _running(duel, now, row.paused_with)
        if clock:
            duel.connection.execute(
                update(turns).where(turns.c.duel_id == duel.id, turns.c.seat == row.seat).values(clock)
            )
