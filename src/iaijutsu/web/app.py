"""Puts the web table together."""

import json
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import anyio.to_thread
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from ..server import scheduler
from ..server.settings import Settings
from ..server.storage.database import Database
from ..server.subscribers import new_server
from . import assets, live, refusals, turns
from .api import away, campaigns, characters, contests, duels, events, players, reference, sheets, tournaments, troupes
from .api import comments as comments_api
from .api import notices as notices_api
from .api import odds as odds_api
from .api import roller as roller_api
from .api import rolls as rolls_api
from .api import scenes as scenes_api
from .api import verify as verify_api
from .middleware import Safeguards
from .pages import (
    calls,
    campaign,
    catalogue,
    challenge,
    contest,
    contest_editor,
    duel,
    home,
    manual,
    notices,
    odds,
    posts,
    review,
    roller,
    rolls,
    roster,
    scenes,
    solve,
    tournament,
    verify,
)
from .paths import PATHS

WORKER_VARIABLE = "IAIJUTSU_WORKER"
_API = (
    comments_api,
    notices_api,
    odds_api,
    roller_api,
    rolls_api,
    scenes_api,
    troupes,
    campaigns,
    characters,
    events,
    players,
    reference,
    sheets,
    duels,
    away,
    tournaments,
    contests,
    verify_api,
)
_PAGES = (  # tried in this order, so the busiest come first
    duel,
    home,
    challenge,
    posts,
    campaign,
    roster,
    tournament,
    contest_editor,
    contest,
    manual,
    notices,
    catalogue,
    odds,
    solve,
    review,
    roller,
    rolls,
    calls,
    scenes,
    verify,
    live,
)
ROUTES = [route for each in (*_PAGES, *_API) for route in each.router.routes]
turns.meter(ROUTES)


def create_app(database: Database, settings: Settings) -> FastAPI:
    server = new_server(database, settings, PATHS)
    watcher = live.Watcher(server)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        anyio.to_thread.current_default_thread_limiter().total_tokens = turns.THREADS
        async with watcher.running():
            with scheduler.running(server):
                yield
        server.close()

    # FastAPI's own documentation pages load their scripts from a CDN, so only the schema is served.
    app = FastAPI(
        title="Iaijutsu",
        summary="An unofficial referee for Legend of the Five Rings and Hachigoku duels.",
        version=version("iaijutsu"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # a trace would hold private links
    )
    app.state.server, app.state.watcher, app.state.turns = server, watcher, turns.Turns()
    app.router.routes += ROUTES  # `include_router` would build each of them a second time
    app.mount(assets.ADDRESS, StaticFiles(directory=assets.FOLDER))
    refusals.install(app)
    app.add_middleware(Safeguards, settings)
    return app


def from_environment() -> FastAPI:
    """For worker processes, which are told the database and the settings this way."""
    where, settings = json.loads(os.environ[WORKER_VARIABLE])
    return create_app(Database(where), Settings(**settings))
