"""`/healthz` says whether a move could be saved, and the server recovers by itself when the database does."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from receivers import eventually
from serving import COMMAND, WITHOUT_PRIVILEGE, ApiDuel, Server

from iaijutsu.server.errors import StorageError
from iaijutsu.server.storage.database import Database
from iaijutsu.server.storage.sqlite import copy_file


def health(server, status):
    return eventually(lambda: (reply := server.http.get("/healthz")).status_code == status and reply.text)


def assess(duel):
    return duel.send("POST", "/moves", "a", prompt="a1", move="assess")


@pytest.mark.skipif(WITHOUT_PRIVILEGE is None, reason="Root needs setpriv to be barred from a file.")
@pytest.mark.parametrize("stopped", ["cleanly", "outright"])
def test_a_file_that_is_read_only_and_then_writable(tmp_path, stopped):
    with Server(file := tmp_path / "duels.db", command=[*WITHOUT_PRIVILEGE, *COMMAND]) as server:
        duel = ApiDuel(server)
        server.stop(outright=stopped == "outright")
        for each in (files := list(tmp_path.iterdir())):
            each.chmod(0o400)
        server.start(healthy=False)  # a file that is already open stays writable
        assert "read-only" in health(server, 503) and "read-only" in assess(duel).text
        assert duel.view()["waiting"] == ["a", "b"] and file in files
        for each in files:
            each.chmod(0o600)
        assert health(server, 200) and assess(duel).json()["waiting"] == ["b"]


A_WRITE_FAILS_DURING_A_READ = """
import gc, pathlib, sys
from iaijutsu.server.errors import StorageError
from iaijutsu.server.errors import StorageError
from iaijutsu.server.storage.database import Database

def saves():
    try:
        with database.writing() as connection:
            return bool(connection.exec_driver_sql("DELETE FROM jobs"))
    except StorageError:
        return False

gc.disable()  # an idle server may never collect the reader's connection
database = Database(file := pathlib.Path(sys.argv[1]))
with database.reading() as connection:
    connection.exec_driver_sql("SELECT * FROM jobs").all()
    print(saves())
for each in file.parent.iterdir():
    each.chmod(0o600)
print(saves() or saves())
"""


@pytest.mark.skipif(WITHOUT_PRIVILEGE is None, reason="Root needs setpriv to be barred from a file.")
def test_a_read_that_was_under_way_does_not_keep_the_file_read_only(tmp_path):
    Server(file := tmp_path / "duels.db").stop(outright=True)
    for each in tmp_path.iterdir():
        each.chmod(0o400)
    command = [*WITHOUT_PRIVILEGE, sys.executable, "-c", A_WRITE_FAILS_DURING_A_READ, file]
    assert subprocess.check_output(command, text=True).split() == ["False", "True"]


def test_a_file_that_is_moved_away_takes_no_moves_until_it_is_back(tmp_path):
    with Server(file := tmp_path / "duels.db") as server:
        duel, away = ApiDuel(server), file.rename(tmp_path / "away")
        assert health(server, 503) and assess(duel).status_code == 503
        away.rename(file)
        assert health(server, 200) and assess(duel).json()["waiting"] == ["b"]


def test_a_file_that_is_replaced_takes_no_moves_until_it_is_back(tmp_path):
    with Server(file := tmp_path / "duels.db") as server:
        duel = ApiDuel(server)
        copy_file(file, older := tmp_path / "older")
        away = file.rename(tmp_path / "away")
        older.rename(file)
        assert assess(duel).status_code == 503 and health(server, 503)
        away.replace(file)
        assert health(server, 200) and assess(duel).json()["waiting"] == ["b"]


def test_a_new_reader_of_a_file_that_is_moved_away_destroys_nothing(tmp_path):
    add = "INSERT INTO players (id, created) VALUES (?, 0)"
    with closing(Database(file := tmp_path / "duels.db")) as database:
        with database.writing() as connection:
            connection.exec_driver_sql(add, ("saved",))
        away = file.rename(tmp_path / "away")
        with pytest.raises(StorageError), database.reading() as connection:
            connection.exec_driver_sql("SELECT * FROM players")
        with pytest.raises(StorageError), database.writing() as connection:
            connection.exec_driver_sql(add, ("refused",))
        away.rename(file)
        with closing(sqlite3.connect(file)) as another:
            assert another.execute("SELECT id FROM players").fetchall() == [("saved",)]


def test_a_check_that_has_only_just_begun_is_not_taken_for_a_stuck_one(tmp_path):
    with closing(Database(tmp_path / "duels.db")) as database, database._trying:
        assert database.check() is None


def test_a_check_that_is_stuck_is_reported_to_the_next_asker(tmp_path):
    def trouble():
        try:
            database.check()
        except StorageError as problem:
            return str(problem)

    with closing(Database(tmp_path / "duels.db")) as database, ThreadPoolExecutor() as pool:
        with database.writing():
            pool.submit(database.check)
            eventually(database._trying.locked)
            assert "not answering" in eventually(trouble)
        eventually(lambda: not trouble())


def test_a_postgresql_that_is_a_standby_for_a_while(postgres):
    name = (where := postgres.new_database()).rpartition("/")[2]
    with Server(where) as server, psycopg.connect(where.replace(name, "postgres"), autocommit=True) as admin:
        duel = ApiDuel(server)
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        admin.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])
        eventually(lambda: "read-only" in health(server, 503))
        assert assess(duel).status_code == 503
        admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        assert health(server, 200) and eventually(lambda: assess(duel).is_success)


@pytest.mark.parametrize("writers", ["moves", "links", "health"])
def test_48_writers_who_wait_for_the_database_hold_up_no_reader(server, writers):
    duel = ApiDuel(server)
    write = {
        "moves": lambda: assess(duel),
        "links": lambda: server.visitor().get(f"/join/{duel.tokens['a']}"),
        "health": lambda: server.http.get("/healthz"),
    }[writers]
    with closing(Database(server.database)) as database, ThreadPoolExecutor(48) as pool:
        with database.writing():
            waiting = [pool.submit(write) for _ in range(48)]
            assert all(duel.view()["waiting"] == ["a", "b"] for _ in range(30))
            assert writers == "health" or not any(each.done() for each in waiting)
        assert {each.result().status_code for each in waiting} <= {200, 303}
