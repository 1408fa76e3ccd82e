"""Server-sent events: what the caller may see, now and again after each public change."""

from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from functools import partial
from typing import Any

from fastapi import Request
from pydantic_core import to_json
from sse_starlette import EventSourceResponse

from ...errors import IaijutsuError
from ...server.actor import Actor
from ..live import changes_of
from ..turns import in_a_thread
from .campaigns import campaign_body
from .common import Calling, Seat, api_router, view_body

router = api_router("/api")
_A_STREAM: dict[str, Any] = {
    "response_class": EventSourceResponse,
    "responses": {200: {"content": {"text/event-stream": {}}}},
}


async def _stream(
    request: Request, actor: Actor, id: str, name: str, read: Callable[[Actor, str], object]
) -> EventSourceResponse:
    await in_a_thread(read, actor, id)  # so that a wrong token is refused with a status
    changes = await changes_of(request, actor, id)

    async def events() -> AsyncIterator[dict[str, Any]]:
        async with aclosing(changes):
            async for revision in changes:
                try:
                    async with request.app.state.turns.take(actor, "reads"):
                        data = await in_a_thread(read, actor, id)
                except IaijutsuError as problem:  # the token has been shut out, the thing removed, or a limit reached
                    yield {"event": "refusal", "data": to_json({"detail": str(problem)}).decode()}
                    return
                yield {"event": name, "id": str(revision), "data": to_json(data).decode()}

    return EventSourceResponse(events())


@router.get("/duels/{id}/events", **_A_STREAM)
async def follow_a_duel(request: Request, actor: Calling, id: str, seat: Seat = None) -> EventSourceResponse:
    """Each `view` event holds the caller's whole view, with the latest posts. A `refusal` event ends the stream."""
    return await _stream(request, actor, id, "view", partial(view_body, seat=seat))


@router.get("/campaigns/{id}/events", **_A_STREAM)
async def follow_a_campaign(request: Request, actor: Calling, id: str) -> EventSourceResponse:
    """Each `campaign` event holds the campaign as the caller may see it. Its brackets' changes count too."""
    return await _stream(request, actor, id, "campaign", campaign_body)
