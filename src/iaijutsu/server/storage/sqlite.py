"""One file, with one writer at a time."""

import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError, OperationalError

from ...text import printable

PATIENCE = 15  # seconds that a writer waits for its turn


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.path, self.name = path, printable(str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # it holds every secret
        # No connection may create it. If it had been moved away, SQLite would delete its log, with the latest moves.
        address = URL.create("sqlite", database=f"file:{quote(bytes(path), '')}", query={"uri": "true", "mode": "rw"})
        self.engine, self._readers = (
            create_engine(address, pool_size=size, max_overflow=-1, pool_use_lifo=True, hide_parameters=True)
            for size in (1, 8)
        )
        event.listen(self.engine, "connect", _prepare)
        event.listen(self._readers, "connect", _prepare_to_read)
        for each in (self.engine, self._readers):
            event.listen(each, "do_connect", self._check_file)
        self._turn, self._file = threading.Lock(), path.stat()

    def _check_file(self, *_: object) -> None:
        """SQLite would go on writing to one that has been deleted, and would apply its log to one put in its place."""
        if not os.path.samestat(self.path.stat(), self._file):
            raise OSError("another file has taken its place. Put the first back, or restart the server")

    def adopt(self, new: bool) -> None:
        """Once the file is known to be ours. SQLite does not wait for another that is doing the same."""
        give_up = time.monotonic() + PATIENCE
        while True:
            try:
                with self.engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except OperationalError as problem:
                if "locked" not in str(problem.orig) or time.monotonic() > give_up:
                    raise
                time.sleep(0.05)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._readers.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self, about: str) -> Iterator[Connection]:
        """SQLite makes rival writers sleep and try again, so those of one process wait at a lock instead."""
        if not self._turn.acquire(timeout=PATIENCE):
            raise TimeoutError
        try:
            self._check_file()
            with self.engine.connect() as connection:
                try:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                    yield connection
                    connection.commit()
                except DBAPIError:
                    connection.invalidate()  # a commit that fails can leave its transaction open
                    raise
        finally:
            self._turn.release()

    def start_afresh(self) -> None:
        """The files that SQLite made beside a read-only database are read-only too, and stay so.

        One open connection keeps the whole process read-only. So the pools are emptied and not replaced: a connection
        that is in use then comes back to where the next try will close it.
        """
        self._readers.pool.dispose()
        self.engine.pool.dispose()
        for beside in ("-wal", "-shm"):
            with suppress(OSError):
                shutil.copymode(self.path, f"{self.path}{beside}")

    def close(self) -> None:
        self._readers.dispose()
        self.engine.dispose()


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


def _prepare_to_read(connection: sqlite3.Connection, record: object) -> None:
    _prepare(connection, record)
    connection.execute("PRAGMA query_only = ON")
