"""Opens the database, brings it up to date, and hands out transactions."""

import sqlite3
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, create_engine, event, select
from sqlalchemy.exc import DBAPIError

from ..text import printable
from .errors import StorageError
from .schema import duels

_SQLITE_URL = "sqlite:///"


def default_path() -> Path:
    return platformdirs.user_data_path("iaijutsu", appauthor=False) / "iaijutsu.db"


class Database:
    def __init__(self, where: str | Path) -> None:
        if "://" in str(where) and not str(where).startswith(_SQLITE_URL):
            raise StorageError("The database must be an SQLite file: give a path, or a URL that starts sqlite:///.")
        self.path = Path(str(where).removeprefix(_SQLITE_URL)).expanduser().absolute()
        self.on_change: Callable[[], None] = lambda: None
        # SQLite makes rival writers poll, which is unfair under load. Within a process they queue here.
        self._writer = threading.Lock()
        self._engine = create_engine(URL.create("sqlite", database=str(self.path)), pool_size=8, max_overflow=40)
        event.listen(self._engine, "connect", _prepare)
        cannot = f"The database {printable(str(self.path))} cannot be opened"
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # it holds every secret
            self._migrate()
        except OSError as problem:
            raise StorageError(f"{cannot}: {problem.strerror}.") from None
        except DBAPIError as problem:
            raise StorageError(f"{cannot}: {problem.orig}.") from None
        except CommandError:
            raise StorageError(f"{cannot}: a newer version of Iaijutsu wrote it.") from None

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        with self.writing() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One writer at a time, from the first read. When this returns, the change is on the disk."""
        with self._writer, self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
        self.on_change()

    def revisions(self, ids: Collection[str]) -> dict[str, int]:
        with self.reading() as connection:
            rows = connection.execute(select(duels.c.id, duels.c.revision).where(duels.c.id.in_(ids)))
            return {row.id: row.revision for row in rows}

    def close(self) -> None:
        self._engine.dispose()


def _prepare(connection: sqlite3.Connection, record: object) -> None:
    connection.isolation_level = None  # the driver would begin a transaction only at the first write
    for pragma in ("busy_timeout = 15000", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
