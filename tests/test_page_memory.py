"""What a request used is freed when it ends. Leaving it to the collector made the server pause more often."""

import gc
from types import SimpleNamespace

from fastapi.testclient import TestClient
from serving import ApiDuel

from iaijutsu.engine.view import View
from iaijutsu.server.duels.stored import StoredDuel
from iaijutsu.server.settings import Settings
from iaijutsu.server.storage.database import Database
from iaijutsu.strategy.garbage import collected_later
from iaijutsu.web.app import create_app


def in_memory():
    return {id(each): each for each in gc.get_objects() if type(each) in (View, StoredDuel)}


def test_a_move_and_its_page_leave_no_view_or_duel_behind(tmp_path):
    with TestClient(create_app(Database(tmp_path / "duels.db"), Settings())) as http:
        duel = ApiDuel(SimpleNamespace(http=http), "l5r4")
        duel.play("b assess")
        http.get(f"/join/{duel.tokens['a']}")
        with collected_later():
            before = in_memory()
            page = http.post(f"/duels/{duel.id}", data={"do": "move:move", "prompt": "a1", "move": "assess"})
            assert "Stand" in page.text and in_memory().keys() == before.keys()
