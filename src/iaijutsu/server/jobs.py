"""Does the jobs that transactions leave. Each step is a transaction of its own, so other writers get their turn."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable

from sqlalchemy import bindparam, select, update

from .actor import Actor, Server
from .errors import Busy, NotFound, StorageError
from .storage.schema import jobs
from .transaction import LEASE, Job, writing

_LOG = logging.getLogger("iaijutsu")
_DUE = (jobs.c.kind == bindparam("of")) & (jobs.c.due <= bindparam("now"))
_FIRST = select(jobs.c.kind, jobs.c.about).where(_DUE).order_by(jobs.c.due).limit(1)


def do(server: Server, first: Iterable[Job], go_on: Callable[[], bool] = lambda: True) -> None:
    """These, and those that follow from them. One that fails stays stored, and is tried again."""
    waiting = deque(first)
    while waiting and go_on():
        job = waiting.popleft()
        try:
            try:
                done = server.job_steps[job.kind](server, job.about)
                waiting += [each for each in done.next_jobs if each not in waiting]
            except NotFound:  # what it was about has been removed
                with writing(Actor(server), job.about) as transaction:
                    transaction.finish(job)
        except (StorageError, Busy):
            pass
        except Exception:  # the change that left it is saved, so its asker must not be told that it failed
            _LOG.exception("A job failed, and will be tried again.")


def claim(server: Server, kind: str) -> Job | None:
    """The job of that kind that was due first, which no other scheduler will take for a while."""
    asked = {"of": kind, "now": time.time()}
    while True:
        with server.database.reading() as connection:
            row = connection.execute(_FIRST, asked).first()
        if not row:
            return None
        with server.database.writing(row.about) as connection:
            lease = update(jobs).where(_DUE).filter_by(**row._asdict()).values(due=time.time() + LEASE)
            if connection.execute(lease, asked).rowcount:
                return Job(*row)
