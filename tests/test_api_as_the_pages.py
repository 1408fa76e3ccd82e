"""Where the API could quietly differ from the pages: which seat acts, what is offered, and what is kept."""

import base64
import json
import os
from pathlib import Path

from campaigning import ApiCampaign, ApiTournament, entrant, seated
from serving import REN, SORA, ApiDuel, Server
from test_campaign_api import bearer

import iaijutsu

WORKBOOK = Path(__file__).parent / "cases" / "rosters" / "court.xlsx"


def with_both_seats(server, **terms):
    """Its token `both` is one player's."""
    duel, player = ApiDuel(server, **terms), server.http.post("/api/players").json()["token"]
    for token in duel.tokens.values():
        server.http.post("/api/me/links", json={"token": token}, headers=bearer(player)).raise_for_status()
    duel.tokens["both"] = player
    return duel


def test_the_seat_in_the_address_is_the_one_that_moves(sqlite_server):
    duel = with_both_seats(sqlite_server)
    assert "Send only one" in duel.send("POST", "/moves?seat=b", "both", move="forfeit", seat="a").json()["detail"]
    assert duel.send("POST", "/moves?seat=b", "a", move="forfeit").status_code == 403
    assert duel.send("POST", "/moves?seat=b", "both", move="forfeit").json()["result"]["winner"] == "a"
    again = duel.send("POST", "/rematch?seat=b", "both").json()["id"]
    assert seated(sqlite_server, again).view()["sides"]["a"]["name"] == "Sora"


def test_the_seat_in_the_address_is_the_one_that_speaks(sqlite_server):
    duel = with_both_seats(sqlite_server, comments=True)
    duel.play("a assess; b assess")
    own = [duel.send("GET", "/secrets", seat).json() for seat in "ab"]
    assert own[0] != own[1] and own == [duel.send("GET", f"/secrets?seat={seat}", "both").json() for seat in "ab"]
    duel.send("POST", "/reveal?seat=b", "both", secret="skill-iaijutsu")
    assert "Sora" in duel.prose()[0] and "Ren" not in duel.prose()[0]
    duel.send("POST", "/comments?seat=b", "both", say="Well fought.")
    assert [each["name"] for each in duel.send("GET", "/comments").json()["comments"]] == ["Sora"]
    for seat in "ab":
        duel.send("POST", "/posts", seat, say=f"From {seat}.")
    duel.send("DELETE", "/posts?seat=b", "both")
    assert duel.prose()[1:] == ["From a."]


def test_the_seat_in_the_address_is_the_one_that_is_followed_or_filled(sqlite_server):
    duel = ApiDuel(sqlite_server, game_master=True, accept=False)
    assert duel.send("POST", "/accept?seat=a", invite=duel.invites["b"], sheet=SORA).status_code == 403
    duel.send("POST", "/accept?seat=b", "gm", sheet=SORA).raise_for_status()
    assert duel.view()["sides"]["b"]["name"] == "Sora"
    duel.accept("a", REN)
    path = f"/api/duels/{duel.id}/events?seat=b"
    with sqlite_server.visitor().stream("GET", path, headers=bearer(duel.tokens["gm"])) as stream:
        assert next(json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))["reader"] == "b"


def test_nothing_is_offered_out_of_turn_that_would_be_refused(sqlite_server):
    cup = ApiTournament(sqlite_server, "ABCD")
    duel = cup.duel_of("A")
    rulings = {each["stem"].split()[0] for each in duel.view("gm")["asides"]}
    assert "modifier" in rulings and rulings.isdisjoint({"approve", "npc", "reissue"})
    cup.lose("A")
    assert not duel.view("a")["asides"]
    assert duel.view()["setting"] == {"kind": "tournament", "id": cup.id, "name": "The Cup", "scene": None}
    alone = ApiDuel(sqlite_server).play("a forfeit")
    assert [each["move"] for each in alone["asides"]] == ["open"] and alone["setting"] is None


def test_a_typed_total_states_the_limits_that_it_is_held_to(sqlite_server):
    duel = ApiDuel(sqlite_server, a={"name": "Ren", "traits": {"awareness": 3}}, dice="typed")
    duel.play("a assess; b assess")
    (field,) = next(each for each in duel.view("a")["prompt"]["choices"] if each["stem"] == "total")["fields"]
    assert (field["least"], field["most"]) == (3, 30)
    assert "3k3 totals at least 3" in duel.move("a", "total 2").text and "at most 30" in duel.move("a", "total 31").text
    duel.play("a total 30")


def test_changing_one_of_a_tournaments_settings_keeps_the_rest(sqlite_server):
    game = ApiCampaign(sqlite_server, rules="l5r4", stakes="first-blood")
    made = game("POST", "/tournaments", "gm", name="Cup", format="swiss", rounds=1, seeding="lot", stakes="death")

    def changed(**settings):
        bracket = game("PUT", f"/api/tournaments/{made['id']}", "gm", **settings)
        return tuple(bracket[name] for name in ("name", "rules", "stakes", "format", "seeding", "draw"))

    assert changed(name="Vase") == ("Vase", "l5r4", "death", "swiss", "lot", "split")
    assert changed(format="knockout") == ("Vase", "l5r4", "death", "knockout", "lot", "again")
    assert changed(rules="sumai") == ("Vase", "sumai", "skill", "knockout", "lot", "again")


def test_the_chances_of_the_title_come_with_margins(sqlite_server):
    found = ApiTournament(sqlite_server, ["A", entrant("B", armor="light")]).send("GET", "/estimate", "gm").json()
    assert found["duels"] and all(0 < found["margins"][name] < 0.2 < found["chances"][name] for name in "AB")


def test_a_sheets_dice_are_for_those_who_may_see_it(sqlite_server):
    checked = sqlite_server.http.post("/api/sheets", json={"sheet": REN}).json()
    assert checked["dice"]["assessment"].startswith("8k3")
    duel = ApiDuel(sqlite_server, game_master=True)
    seen = {seat: duel.send("GET", "/dice", seat).json() for seat in ("a", "gm", None)}
    assert [list(each) for each in seen.values()] == [["a"], ["a", "b"], []]
    assert seen["a"]["a"]["dice"] == checked["dice"]
    game = ApiCampaign(sqlite_server)
    seen = [game("GET", f"/characters/{game.ids['Ren']}/dice", by) for by in ("Ren", "gm", "Sora", None)]
    assert seen[0]["sheet"]["dice"]["assessment"].startswith("7k3") and seen[1:] == [seen[0], {}, {}]


def test_a_roster_may_be_a_workbook(sqlite_server):
    game, book = ApiCampaign(sqlite_server, names=()), base64.b64encode(WORKBOOK.read_bytes()).decode()
    assert len(game("POST", "/roster", "gm", workbook=book)["characters"]) == len(game("GET")["characters"]) == 4
    for wrong in ({}, {"workbook": book, "roster": "Name\nKin"}, {"workbook": "a"}, {"workbook": "AAAA"}):
        assert game.send("POST", "/roster", "gm", **wrong).status_code == 422


def test_every_saved_character_is_on_some_page(sqlite_server):
    headers = bearer(sqlite_server.http.post("/api/players").json()["token"])
    for number in range(201):
        sqlite_server.http.post("/api/me/characters", json={"sheet": {"name": f"N{number}"}}, headers=headers)
    pages = [sqlite_server.http.get(f"/api/me/characters?limit=200&offset={at}", headers=headers) for at in (0, 200)]
    assert [(len(each.json()["characters"]), each.json()["next"]) for each in pages] == [(200, 200), (1, None)]


def test_one_who_is_invited_becomes_a_player_without_the_passphrase(tmp_path):
    with Server(tmp_path / "duels.db", env=os.environ | {"IAIJUTSU_PASSPHRASE": "tsuru no koe"}) as server:
        server.http.headers["X-Passphrase"] = "tsuru no koe"
        duel, guest = ApiDuel(server), server.visitor()
        for body in (None, {}, {"token": ""}, {"token": "wrong"}, {"token": duel.invites["b"]}):  # the last is spent
            assert guest.post("/api/players", json=body).status_code in (401, 403, 404)
        headers = bearer(guest.post("/api/players", json={"token": duel.tokens["b"]}).json()["token"])
        assert [each["id"] for each in guest.get("/api/me/duels", headers=headers).json()["duels"]] == [duel.id]
        assert guest.post("/api/duels", json={"sheet": REN}, headers=headers).status_code == 403


def test_the_library_checks_a_rolls_proof_on_one_line(sqlite_server):
    game = ApiCampaign(sqlite_server)
    roll = game("POST", "/rolls", "Ren", roll="Iaijutsu/Reflexes", label="A kata")
    assert iaijutsu.verify(json.dumps(game("GET", f"/rolls/{roll['id']}/proof", "Ren"))).fault is None
