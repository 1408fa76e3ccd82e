"""How a route is run: in a thread, and by itself unless it turns out to be slow.

Python runs one thread at a time, and changes over at each call to the database. Requests that overlap take far longer
than they would one after another, and one that holds the write lock keeps everyone waiting meanwhile.
"""

import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import APIRouter
from fastapi.routing import APIRoute

ALONE_SECONDS = 0.02

_THREADS = ThreadPoolExecutor(40)


def _in_a_thread(work: Callable[..., Any]) -> Callable[..., Any]:
    async def run(**arguments: Any) -> Any:
        running = _THREADS.submit(work, **arguments)
        try:
            running.exception(ALONE_SECONDS)  # this holds up the event loop on purpose
        except TimeoutError:
            return await asyncio.wrap_future(running)
        return running.result()

    # What FastAPI reads. With `functools.wraps` it would look through to a plain function.
    vars(run)["__signature__"], run.__name__, run.__doc__ = inspect.signature(work), work.__name__, work.__doc__
    return run


class _Route(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint if inspect.iscoroutinefunction(endpoint) else _in_a_thread(endpoint), **options)


def new_router(prefix: str = "", refusals: dict[int | str, dict[str, Any]] | None = None) -> APIRouter:
    """Only the API describes its `refusals`, and only it is in the OpenAPI schema."""
    return APIRouter(prefix=prefix, route_class=_Route, responses=refusals, include_in_schema=bool(refusals))
