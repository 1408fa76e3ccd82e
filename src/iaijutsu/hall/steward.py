"""The work that no request asks for: clocks and the outbox. Every process may run one."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from . import clocks, courier
from .computer import caught_up
from .database import Database
from .settings import Settings

TICK_SECONDS = 0.5
SENDERS = 8  # so that a receiver that hangs holds up only its own notices

_LOG = logging.getLogger("iaijutsu")


def _safely(work: Callable[..., None], *arguments: Any) -> None:
    try:
        work(*arguments)
    except Exception:  # whatever went wrong for one duel, the others' clocks must still run
        _LOG.exception("Background work failed, and will be tried again.")


def _strike(database: Database, duel_id: str) -> None:
    clocks.strike(database, duel_id)
    with caught_up(database, duel_id, lambda think, view: think(view)):  # nobody is there to prompt a computer
        pass


@contextmanager
def at_work(database: Database, settings: Settings) -> Iterator[None]:
    stop, senders = threading.Event(), list[threading.Thread]()

    def tick() -> None:
        for duel_id in clocks.due(database):
            _safely(_strike, database, duel_id)
        senders[:] = [sender for sender in senders if sender.is_alive()]
        for row in courier.claim(database, SENDERS - len(senders)):
            senders.append(
                threading.Thread(target=_safely, args=(courier.deliver, database, settings, row), daemon=True)
            )
            senders[-1].start()

    def run() -> None:
        while not stop.wait(TICK_SECONDS):
            _safely(tick)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        for sender in senders:  # one that is cut off would be sent again
            sender.join(1)
