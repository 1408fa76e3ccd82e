"""One file, with one writer at a time."""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, text

from ...text import printable
from .prepared import Prepared

PATIENCE = 15  # seconds that a writer waits for its turn
_READ, _WRITE = Prepared(text("BEGIN")), Prepared(text("BEGIN IMMEDIATE"))


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.path, self.name = path, printable(str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # it holds every secret
        address = URL.create("sqlite", database=str(path))
        self.engine = create_engine(address, pool_size=8, max_overflow=40, pool_use_lifo=True, hide_parameters=True)
        event.listen(self.engine, "connect", _prepare)
        self._writer = threading.Lock()

    def adopt(self) -> None:
        """Once the file is known to be ours."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def begin_reading(self, connection: Connection) -> None:
        _READ.run(connection, {})

    def begin_writing(self, connection: Connection, about: str) -> None:
        _WRITE.run(connection, {})

    @contextmanager
    def queue(self) -> Iterator[None]:
        """SQLite makes rival writers sleep and try again, which is unfair under load. They wait in line here."""
        if not self._writer.acquire(timeout=PATIENCE):
            raise TimeoutError
        try:
            with open(f"{self.path}-lock", "ab", buffering=0) as line:
                if sys.platform != "win32":
                    import fcntl

                    fcntl.flock(line, fcntl.LOCK_EX)
                yield
        finally:
            self._writer.release()


def copy_file(source: Path, target: Path) -> None:
    """One moment of a database that may be in use, as a single file."""
    target.touch(mode=0o600)
    with closing(sqlite3.connect(source, timeout=PATIENCE)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode = DELETE")


def _prepare(connection: sqlite3.Connection, record: object) -> None:
    connection.isolation_level = None  # the driver would begin a transaction only at the first write
    for pragma in (f"busy_timeout = {PATIENCE}000", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
