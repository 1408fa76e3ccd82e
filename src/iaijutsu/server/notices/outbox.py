"""Notices that wait to be sent. Each address has a queue of its own, and waits for no other."""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from ...narration.notices import moment
from ..storage.database import Database
from ..storage.schema import outbox, receivers

WEBHOOK, EMAIL = "webhook", "email"
UNCONFIRMED, WORKING, GONE = "unconfirmed", "working", "gone"
TRIES = 12  # with waits that double from 2 s, a little over an hour
MOST_WAITING = 1_000  # for one address. Discord would take half an hour over as many

_SHOWN = receivers.c["kind", "site"]
_ANY = select(outbox.c.id).limit(1)


class Outcome(NamedTuple):
    """Of one try. With nothing set, it arrived."""

    trouble: str = ""  # a sentence for the address's owner
    again: bool = False  # only if it certainly did not arrive, so that none arrives twice
    gone: bool = False  # nothing more is to go to that address
    wait: float = 0  # before anything more goes there


def put(connection: Connection, receiver: Any, messages: Sequence[Mapping[str, object]]) -> bool:
    """Returns whether there was room."""
    if (connection.scalar(select(func.count()).where(outbox.c.address == receiver.address)) or 0) >= MOST_WAITING:
        left_out = f"More than {MOST_WAITING:,} messages were waiting to go there, so later ones were left out."
        connection.execute(update(receivers).where(receivers.c.id == receiver.id).values(trouble=_dated(left_out)))
        return False
    same = {"receiver_id": receiver.id, "address": receiver.address, "tries": 0, "due": time.time()}
    if messages:
        connection.execute(insert(outbox), [same | {"message": each} for each in messages])
    return True


def hand_over(connection: Connection, receiver_id: str, heir_id: str) -> None:
    """To another receiver at the same address."""
    connection.execute(update(outbox).filter_by(receiver_id=receiver_id).values(receiver_id=heir_id))


def claim(database: Database, kind: str, most: int, lease: float, busy: Collection[str] = ()) -> list[Any]:
    """The oldest for each address that is not `busy`. If it is not settled within `lease` seconds, it is sent again."""
    with database.reading() as connection:
        if connection.scalar(_ANY) is None:
            return []
    now, oldest = time.time(), select(func.min(outbox.c.id)).group_by(outbox.c.address)
    ready = outbox.c.id.in_(oldest), outbox.c.due <= now, receivers.c.quiet_until <= now
    query = select(outbox, *_SHOWN).join(receivers).where(*ready, receivers.c.kind == kind)
    query = query.where(outbox.c.address.not_in(busy)).order_by(outbox.c.tries, outbox.c.id).limit(most)
    with database.reading() as connection:
        if not connection.execute(query).first():
            return []
    with database.writing("outbox") as connection:
        rows = list(connection.execute(query))
        connection.execute(update(outbox).where(outbox.c.id.in_([row.id for row in rows])).values(due=now + lease))
    return rows


def settle(database: Database, row: Any, outcome: Outcome) -> None:
    now, this = time.time(), outbox.c.id == row.id
    again = outcome.again and row.tries + 1 < TRIES
    trouble = outcome.trouble
    if outcome.again and not again:
        trouble = f"{trouble} A notice was given up after {TRIES} tries.".strip()
    with database.writing("outbox") as connection:
        if outcome.gone:
            return stop(connection, row.address, trouble)
        alike = update(receivers).where(receivers.c.address == row.address, receivers.c.status != GONE)
        if trouble or outcome.wait:
            connection.execute(alike.values(trouble=_dated(trouble), quiet_until=now + outcome.wait))
        else:
            connection.execute(alike.where(receivers.c.trouble != "").values(trouble=""))
        if again:
            wait = outcome.wait or 2 ** (row.tries + 1)
            connection.execute(update(outbox).where(this).values(tries=row.tries + 1, due=now + wait))
        else:
            connection.execute(delete(outbox).where(this))
    return None


def stop(connection: Connection, address: str, why: str) -> None:
    """In every duel and campaign."""
    stopped = {"status": GONE, "trouble": _dated(why), "token": None}
    connection.execute(update(receivers).where(receivers.c.address == address).values(stopped))
    connection.execute(delete(outbox).where(outbox.c.address == address))


def _dated(trouble: str) -> str:
    return trouble and f"{trouble} That was at {moment(time.time())}."
