import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from iaijutsu.hall.errors import StorageError
from iaijutsu.hall.storage.database import Database
from iaijutsu.hall.storage.schema import metadata


def test_the_migrations_make_the_schema_that_the_code_expects(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/100% new?.db")) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    assert (tmp_path / "100% new?.db").stat().st_size


def test_a_database_from_a_newer_version_is_refused(tmp_path):
    Database(tmp_path / "duels.db").close()
    with closing(sqlite3.connect(tmp_path / "duels.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StorageError, match="newer version"):
        Database(tmp_path / "duels.db")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("Dear Sora, " * 50)
    with pytest.raises(StorageError, match="not a database"):
        Database(tmp_path / "notes.txt")
    assert (tmp_path / "notes.txt").read_text() == "Dear Sora, " * 50
