"""Runs the web table on uvicorn."""

import json
import os
import socket
from collections.abc import Callable
from typing import Any

import uvicorn

from ..errors import IaijutsuError
from ..hall.database import Database
from ..hall.settings import Settings
from ..text import quoted
from .app import WORKER_VARIABLE, create_app

# An access log would hold private links. Live connections never end by themselves, so do not wait long for them.
_SETTINGS: dict[str, Any] = {"access_log": False, "log_level": "warning", "timeout_graceful_shutdown": 2}


def serve(
    database: Database, settings: Settings, host: str, port: int, workers: int, ready: Callable[[str], None]
) -> None:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as problem:
        why = str(getattr(problem, "strerror", problem)).partition(" (")[0]
        raise IaijutsuError(
            f"Cannot listen on {quoted(host)}, port {port}: {why}. Try another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms for an ACK
    port = listener.getsockname()[1]
    ready(f"http://{f'[{host}]' if ':' in host else host}:{port}")
    if workers == 1:
        uvicorn.Server(uvicorn.Config(create_app(database, settings), **_SETTINGS)).run([listener])
        return
    listener.close()
    database.close()
    os.environ[WORKER_VARIABLE] = json.dumps([str(database.path), vars(settings)])
    uvicorn.run("iaijutsu.web.app:from_environment", factory=True, host=host, port=port, workers=workers, **_SETTINGS)
