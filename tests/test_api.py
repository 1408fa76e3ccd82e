import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import REN, SORA, ApiDuel, Server, every_row

import iaijutsu
from iaijutsu.rules import RULESETS

ASSESSED = "a assess; b assess; a total 15; b total 10"
FIRST_BLOOD = f"{ASSESSED}; a stand first=a; b stand; a focus; b call; a strike; a total 15; a total 9; b endure"


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("dice", ["server", "typed"])
def test_the_usual_moves_finish_a_duel(server, rules, dice):
    duel = ApiDuel(server, rules, RULESETS[rules].stakes[-1] if dice == "server" else "practice", dice=dice)
    assert duel.finish()["stage"] == "over"
    assert duel.send("GET", "/record").status_code == 200


def test_each_reader_gets_their_own_view_and_record(server):
    duel = ApiDuel(server)
    duel.play("a assess raises=1 void; b assess")
    assert [sorted(side.keys() & {"void_points", "sheet", "learned"}) for side in duel.view("b")["sides"].values()] == [
        [],
        ["learned", "sheet", "void_points"],
    ]
    assert ["pool" in roll for roll in duel.view("a")["rolls"]] == [True, False]
    assert duel.view()["prompt"] is None
    record = tomllib.loads(duel.send("GET", "/record", "b").text)
    assert (record["partial"], record["a"], record["b"]["armor"]) == (True, {"name": "Ren"}, "light")
    assert {move[0] for move in record["moves"]} == {"b"}


def test_an_opened_duel_gives_anyone_the_whole_record(server):
    duel = ApiDuel(server)
    result = duel.finish()["result"]
    duel.play("a open; b open")
    assert iaijutsu.Duel.loads(duel.send("GET", "/record").text).result._asdict() == result


def test_a_move_sent_twice_acts_once_and_another_for_its_prompt_is_refused(server):
    duel = ApiDuel(server)
    prompt = duel.view("a")["prompt"]["id"]
    duel.play("b assess")
    replies = [
        duel.move("a", move, prompt=prompt, say="Ren bows.")
        for move in ("assess void raises=1", "assess raises=1 void")
    ]
    assert [reply.status_code for reply in replies] == [200, 200] and replies[0].json() == replies[1].json()
    assert (duel.prose(), len(duel.view()["rolls"])) == (["Ren bows."], 2)
    assert duel.move("a", "assess", prompt=prompt, say="Lost?").status_code == 409
    assert duel.move("a", "concede", prompt="a99").status_code == 409
    assert duel.view("a") == replies[0].json()


def test_a_forfeit_needs_no_prompt_and_acts_once(server):
    duel = ApiDuel(server)
    duel.play("a assess")
    for _ in range(2):
        assert duel.move("a", "forfeit", say="Enough.").json()["result"] == {"winner": "b", "reason": "forfeit"}
    assert duel.prose() == ["Enough."]


def test_racing_moves_each_act_once_across_workers(empty_database):
    server = Server(empty_database, "--workers", "2")
    try:
        for _ in range(5):
            duel = ApiDuel(server)
            tries = [(seat, f"assess raises={raises}") for seat in "ab" for raises in (0, 1, 0, 1)]
            with ThreadPoolExecutor(8) as pool:
                sent = [
                    pool.submit(duel.send, "POST", "/moves", seat, prompt=f"{seat}1", move=move) for seat, move in tries
                ]
            assert sorted(each.result().status_code for each in sent) == [200] * 4 + [409] * 4
            assert (duel.view()["stage"], len(duel.view()["rolls"])) == ("stand", 2)
    finally:
        server.stop()


def test_an_acknowledged_move_outlives_a_killed_server(tmp_path):
    server = Server(tmp_path / "new folder" / "duels.db")
    try:
        duel = ApiDuel(server)
        seen = duel.play("a assess; b assess")
        server.restart()
        assert duel.view("b") == seen
    finally:
        server.stop()


def test_tokens_are_long_and_stored_only_as_hashes(server):
    duel = ApiDuel(server)
    stored = str(every_row(server.database))
    assert duel.id in stored
    for token in (*duel.tokens.values(), duel.invites["b"]):
        assert len(bytes.fromhex(token)) >= 16 and token not in stored


def test_a_move_forced_by_a_secret_is_asked_for_and_one_forced_in_public_is_not(server):
    spent = REN | {"void_points": 0}
    focused = f"{ASSESSED}; a stand first=a; b stand; a focus; b focus; a focus; b focus"
    sealed, opened = (ApiDuel(server, "hachigoku", a=spent, dice="typed", open=each) for each in (False, True))
    assert sealed.play(focused)["waiting"] == ["a"] and sealed.view("a")["prompt"]["moves"] == ["call"]
    assert opened.play(focused)["stage"] == "strike"
    refused = ApiDuel(server, "hachigoku", dice="typed").play(f"{ASSESSED}; a stand first=a; b concede; a refuse")
    assert refused["stage"] == "focus"


def test_the_loser_of_first_blood_yields_unless_they_asked_for_the_late_strike(server):
    assert ApiDuel(server, "hachigoku", "first-blood", dice="typed").play(FIRST_BLOOD)["result"]["winner"] == "a"
    asked = ApiDuel(server, "hachigoku", "first-blood", late_strike=True, dice="typed").play(FIRST_BLOOD)
    assert asked["prompt"]["moves"][:2] == ["yield", "strike"]


@pytest.mark.parametrize(
    ("move", "more", "status", "cause"),
    [
        ("assess raises=9", {}, 422, "at most 5 raises on this roll. Allowed here: assess [raises=0..5]"),
        ("total 30", {}, 422, "not a move at this point"),
        ("assess", {"say": "x" * 10_001}, 422, "limit is 10,000"),
        ("assess", {"prompt": None}, 422, "id of the prompt"),
        ("assess", {"seat": "b"}, 403, "Only a game master"),
        ("assess by=gm", {}, 403, "Only a game master"),
        ("assess", {"sya": "Hm"}, 422, "sya"),
        ("assess", {"say": "x" * 1_100_000}, 413, "limit"),
    ],
    ids=range(8),
)
def test_a_refused_move_changes_nothing(server, move, more, status, cause):
    duel = ApiDuel(server)
    before = duel.view("a")
    reply = duel.move("a", move, **{"say": "Ren bows."} | more)
    assert (reply.status_code, duel.view("a")) == (status, before)
    assert cause in reply.json()["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "JSON object"),
        (b'{"rules": "l5r3"}', "challenger’s sheet"),
        (b'{"rules": "chess", "sheet": {"name": "Ren"}}', "Choose from l5r3"),
        (b'{"sheet": {"name": "\\ud800"}}', "control character"),
        (b'{"sheet": {"name": "Ren", "honor": NaN}}', "Honor must be"),
        (b'{"sheet": {"name": "Ren", "wounds": 99}}', "Dead"),
        (b'{"sheet": {"name": "Ren"}, "terms": {"dice": "loaded"}}', "server or typed"),
        (b'{"sheet": ' + b"[" * 50_000, "body"),
    ],
    ids=range(8),
)
def test_a_bad_challenge_gets_a_readable_detail(server, body, cause):
    reply = server.http.post("/api/duels", content=body, headers={"Content-Type": "application/json"})
    assert reply.is_client_error and cause in reply.json()["detail"]


def test_a_token_works_only_for_its_own_seat_and_duel(server):
    duel, other = ApiDuel(server), ApiDuel(server)
    duel.tokens |= {"other": other.tokens["a"], "invite": duel.invites["b"]}
    for seat in ("other", "invite"):
        assert duel.send("GET", "", seat).status_code == 401
    assert duel.send("POST", "/moves", prompt="a1", move="assess").status_code == 401
    assert duel.send("GET", "?seat=b", "a").status_code == 403
    assert duel.send("POST", "/seats/b/reissue", "a").status_code == 403
    assert server.http.get("/api/duels/nosuchduel").status_code == 404


def test_a_challenge_is_answered_once(server):
    duel = ApiDuel(server, accept=False, open=True)
    assert (duel.view()["stage"], duel.view()["waiting"]) == ("challenge", ["b"])
    assert "sheet" not in duel.view()["sides"]["a"]
    assert duel.send("POST", "/accept", invite=duel.tokens["a"], sheet=SORA).status_code == 403
    assert duel.accept("b", {"name": ""}).status_code == 422
    assert duel.accept("b", SORA, seed="anything").status_code == 200
    assert duel.accept("b", SORA).status_code == 409
    assert duel.send("POST", "/withdraw", "a").status_code == 409


@pytest.mark.parametrize("stage", ["withdrawn", "declined"])
def test_a_closed_challenge_cannot_be_accepted(server, stage):
    duel = ApiDuel(server, accept=False)
    closed = (
        duel.send("POST", "/withdraw", "a")
        if stage == "withdrawn"
        else duel.send("POST", "/decline", invite=duel.invites["b"])
    )
    assert closed.json()["stage"] == stage
    assert stage in duel.accept("b", SORA).json()["detail"]


def test_prose_is_posted_and_edited_by_its_author_alone(server):
    duel = ApiDuel(server)
    for _ in range(2):
        post = duel.send("POST", "/posts", "b", say="Sora wiats.", key="one").json()["events"][-1]
    assert duel.send("PUT", f"/posts/{post['id']}", "a", say="Sora flees.").status_code == 404
    assert duel.send("PUT", f"/posts/{post['id']}", "b", say="Sora waits.").json()["events"][-1]["edited"]
    assert (duel.prose(), duel.view()["waiting"]) == (["Sora waits."], ["a", "b"])


def test_openapi_describes_the_duel_routes(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    assert {f"/api/duels{path}" for path in ("", "/{id}", "/{id}/accept", "/{id}/moves", "/{id}/record")} < paths.keys()
    assert "ViewBody" in str(paths["/api/duels/{id}"]["get"]["responses"]["200"])


def test_views_have_the_shape_that_openapi_gives(server):
    from iaijutsu.web.api.bodies import ViewBody

    duel = ApiDuel(server)
    duel.play("a assess; b assess")
    assert ViewBody.model_validate(duel.view("a")).prompt.moves[0].startswith("stand")


def test_words_sent_again_with_a_sealed_move_stay_sealed(server):
    duel = ApiDuel(server)
    prompt = duel.play("b assess; a assess")["prompt"]["id"]
    for say in ("I concde.", "I concede."):
        duel.move("a", "concede", prompt=prompt, say=say).raise_for_status()
    assert (duel.prose("a"), duel.prose("b")) == (["I concde.", "I concede."], [])


def test_no_gesture_plays_itself_even_in_an_open_romance(server):
    duel = ApiDuel(server, "romance", dice="typed", open=True)
    assert duel.play("a advance; b return; a total 20; b total 9; a stand first=a")["prompt"]["moves"] == ["focus"]


def test_every_offered_roll_is_possible(server):
    assert ApiDuel(server, dice="typed").play("b assess; a assess")["prompt"]["moves"] == [
        "dice 5,5,5,5,5,5,5,5",
        "total 15",
    ]
