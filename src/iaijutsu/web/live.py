"""Live updates. A watcher is told only that the duel has changed, and then asks for its own page again."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, Request
from sqlalchemy.exc import OperationalError
from sse_starlette import EventSourceResponse
from starlette.concurrency import run_in_threadpool

from ..hall.database import Database
from ..hall.errors import NotFound

POLL_SECONDS = 0.5  # how soon a change made by another worker is noticed

router = APIRouter()


class Watcher:
    """One query serves everyone who is watching through this process."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._watched: Counter[str] = Counter()
        self._revisions: dict[str, int] = {}
        self._news: dict[str, asyncio.Event] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, wake = asyncio.get_running_loop(), asyncio.Event()

        def changed() -> None:
            loop.call_soon_threadsafe(wake.set)

        self._database.on_change = changed
        task = asyncio.create_task(self._poll(wake))
        try:
            yield
        finally:
            self._database.on_change = lambda: None
            task.cancel()

    async def _poll(self, wake: asyncio.Event) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(wake.wait(), POLL_SECONDS)
            wake.clear()
            if not self._watched:
                continue
            with suppress(OperationalError):
                before, self._revisions = (
                    self._revisions,
                    await run_in_threadpool(self._database.revisions, list(self._watched)),
                )
                for duel_id, revision in self._revisions.items():
                    if revision != before.get(duel_id) and duel_id in self._news:
                        self._news.pop(duel_id).set()

    async def follow(self, duel_id: str, revision: int) -> AsyncIterator[dict[str, int]]:
        self._watched[duel_id] += 1
        try:
            while True:
                yield {"data": revision, "retry": 1000}
                while self._revisions.get(duel_id, 0) <= revision:
                    await self._news.setdefault(duel_id, asyncio.Event()).wait()
                revision = self._revisions[duel_id]
        finally:
            self._watched[duel_id] -= 1
            if not self._watched[duel_id]:
                del self._watched[duel_id]
                self._news.pop(duel_id, None)


@router.get("/duels/{duel_id}/live")
def live(request: Request, duel_id: str) -> EventSourceResponse:
    revisions = request.app.state.database.revisions([duel_id])
    if not revisions:
        raise NotFound("There is no such duel.")
    return EventSourceResponse(request.app.state.watcher.follow(duel_id, revisions[duel_id]))
