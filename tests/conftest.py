import pytest
from hypothesis import settings
from postgres import Postgres
from serving import Server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")

BOTH = ["sqlite", "postgres"]


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "duels.db") as running:
        yield running


@pytest.fixture(scope="session")
def postgres_server(postgres):
    with Server(postgres.new_database()) as running:
        yield running


@pytest.fixture(params=BOTH)
def server(request):
    return request.getfixturevalue(f"{request.param}_server")


@pytest.fixture(params=BOTH)
def empty_database(request, tmp_path):
    return tmp_path / "duels.db" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
