"""One transaction: who asks, what it has loaded, and what it has published."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeVar

from sqlalchemy import Connection, delete, insert, select, union_all

from .actor import Actor
from .players import Player
from .storage import schema

T = TypeVar("T")

LEASE = 5  # seconds for which a job is left to whoever is doing it


class Job(NamedTuple):
    """Work that follows a change but is too slow for its transaction. It is stored, so a crash cannot lose it."""

    kind: str
    about: str


class Stored(Protocol):
    def save(self) -> None: ...


class Transaction:
    def __init__(self, actor: Actor, connection: Connection) -> None:
        self.actor, self.connection = actor, connection
        self.events: list[object] = []
        self.next_jobs: dict[Job, None] = {}
        self._unsaved: dict[Stored, None] = {}
        self._loaded: dict[tuple[object, str], Any] = {}
        self._heard = 0

    @cached_property
    def player(self) -> Player:
        return Player(self.connection, self.actor)

    def once(self, load: Callable[["Transaction", str], T], id: str) -> T:
        """Each thing is loaded once, so that a use case and its subscribers change the same copy."""
        if (load, id) not in self._loaded:
            self._loaded[load, id] = load(self, id)
        loaded: T = self._loaded[load, id]
        return loaded

    def close(self) -> None:
        """What was loaded refers back to this, so it would otherwise stay until garbage is collected."""
        self._loaded.clear()

    def exists(self, id: str) -> bool:
        """Whether this id is taken, as it is after the first of a double click."""
        tables = schema.duels, schema.campaigns, schema.tournaments, schema.contests
        return bool(self.connection.scalar(union_all(*(select(each.c.id).filter_by(id=id) for each in tables))))

    def will_save(self, changed: Stored) -> None:
        self._unsaved[changed] = None

    def publish(self, event: object) -> None:
        self.events.append(event)

    @property
    def unfinished(self) -> bool:
        return bool(self._unsaved) or self._heard < len(self.events)

    def save_and_publish(self) -> None:
        """A subscriber may change more, which is saved and published in its turn."""
        while self.unfinished:
            unsaved, self._unsaved = self._unsaved, {}
            for each in unsaved:
                each.save()
            if self._heard < len(self.events):
                event, self._heard = self.events[self._heard], self._heard + 1
                for subscriber in self.actor.server.subscribers.get(type(event), ()):
                    subscriber(self, event)

    def do_next(self, job: Job) -> None:
        """Whoever commits this transaction goes on to do it. If they fail to, the scheduler does."""
        self.schedule(job, time.time() + LEASE)
        self.next_jobs[job] = None

    def schedule(self, job: Job, due: float) -> None:
        """For the scheduler, which takes the one that was due first."""
        self.finish(job)
        self.connection.execute(insert(schema.jobs), job._asdict() | {"due": due})

    def finish(self, job: Job) -> None:
        self.connection.execute(delete(schema.jobs).filter_by(**job._asdict()))


@contextmanager
def reading(actor: Actor) -> Iterator[Transaction]:
    with actor.server.database.reading() as connection, closing(Transaction(actor, connection)) as transaction:
        yield transaction


@contextmanager
def writing(actor: Actor, about: str) -> Iterator[Transaction]:
    """Any error undoes the whole of it, with all that its subscribers did."""
    with actor.server.database.writing(about) as connection, closing(Transaction(actor, connection)) as transaction:
        yield transaction
        assert not transaction.unfinished, "save_and_publish() was not called"
    for listener in actor.server.listeners:
        listener(transaction.events)
