"""Puts the web table together."""

import json
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from ..hall import steward
from ..hall.database import Database
from ..hall.settings import Settings
from . import api, api_away, live, refusals
from .guard import Guard
from .pages import challenge, duel, home, manual, odds, posts, review, roller, solve
from .thinker import Thinker

WORKER_VARIABLE = "IAIJUTSU_WORKER"


def create_app(database: Database, settings: Settings) -> FastAPI:
    watcher, thinker = live.Watcher(database), Thinker()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with watcher.running():
            with steward.at_work(database, settings):
                yield
        thinker.close()
        database.close()

    # FastAPI's own documentation pages load their scripts from a CDN, so only the schema is served.
    app = FastAPI(
        title="Iaijutsu",
        summary="An unofficial referee for Legend of the Five Rings and Hachigoku duels.",
        version=version("iaijutsu"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.database, app.state.watcher, app.state.thinker = database, watcher, thinker
    app.state.settings = settings
    app.include_router(api.router)
    app.include_router(api_away.router)
    for pages in (home, challenge, duel, posts, manual, odds, solve, review, roller, live):
        app.include_router(pages.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    refusals.install(app)
    app.add_middleware(Guard)
    return app


def from_environment() -> FastAPI:
    """For worker processes, which are told the database and the settings this way."""
    path, settings = json.loads(os.environ[WORKER_VARIABLE])
    return create_app(Database(path), Settings(**settings))
