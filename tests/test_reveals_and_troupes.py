"""A duelist reveals a secret of their own, and a troupe's members have seats."""

import random
import re

import pytest
from campaigning import box, send, text_of
from receivers import Hooks, eventually
from rolling import api_court, browser
from serving import REN, SORA, ApiDuel, Server

from iaijutsu import Duel
from iaijutsu.narration.revealing import own_secrets, revealed_in_words
from iaijutsu.revealing import reveals, secrets_in
from iaijutsu.rules import RULESETS
from iaijutsu.server.tokens import new_id
from iaijutsu.verify import verify

LEAD = REN | {"troupe": [{"name": "Kin", "traits": {"void": 1}}, {"name": "Aya", "traits": {"void": 3}}]}


def texts(duel, seat=None):
    return [event["text"] for event in duel.view(seat)["events"] if event["kind"] == "post"]


def test_the_table_tells_just_the_fact_that_was_chosen(server):
    duel = ApiDuel(server)
    duel.play("a assess raises=2; b assess")
    prompt, pool = duel.view("a")["prompt"], duel.view("a")["rolls"][0]["pool"]
    assert not any(name.startswith("roll-2") for name in duel.send("GET", "/secrets", "a").json())
    assert duel.send("POST", "/reveal", "a", secret="roll-2-pool").status_code == 422
    for secret in ("roll-1-raises", "roll-1-pool", "skill-iaijutsu", "skill-iaijutsu"):
        duel.send("POST", "/reveal", "a", secret=secret).raise_for_status()
    assert [text.lower() for text in texts(duel)] == [
        f"ren reveals that {fact}. the table vouches for it."
        for fact in (
            "they made 2 raises on roll 1 (assessment)",
            f"their pool on roll 1 (assessment) was {pool}",
            "their iaijutsu is 5",
        )
    ]
    assert duel.view("a")["prompt"] == prompt and "pool" not in duel.view("b")["rolls"][0]


@pytest.mark.parametrize("name", ["Reflexes", "insight rank", "Void Ring", "real iaijutsu"])
def test_a_skill_that_is_named_like_something_else_cannot_be_revealed(name):
    view = Duel(REN | {"skills": {"iaijutsu": 5, name: 9}}, SORA, "l5r4", "skill").view("a")
    facts = [each.fact for each in secrets_in(view).values()]
    assert "that their Iaijutsu is 5" in facts and not any("9" in each for each in facts)


def test_a_revealed_line_is_the_tables_and_stays(sqlite_server):
    duel = ApiDuel(sqlite_server, game_master=True)
    told = duel.send("POST", "/reveal", "a", secret="trait-void").json()["events"][-1]
    duel.send("POST", "/posts", "a", say=told["text"].replace("2", "9"))
    story = duel.send("GET", "/export").text
    assert "\n  Ren reveals that their Void is 2" in story and "\n| Ren reveals that their Void is 9" in story
    assert duel.send("PUT", f"/posts/{told['id']}", "a", say="Not so").status_code == 404
    duel.send("DELETE", "/posts", "a")
    duel.finish()
    assert texts(duel) == [told["text"]]
    assert not any(verify(duel.send("GET", "/record", seat).text).fault for seat in ("a", "gm"))
    replayed = Duel.loads(duel.send("GET", "/record", "gm").text).view()
    assert [each["vouched"] for each in replayed.events if each["kind"] == "post"] == [True]


def test_verify_checks_each_revealed_secret_as_far_as_the_copy_can(sqlite_server):
    duel = ApiDuel(sqlite_server, "l5r4", b=SORA | {"name": "Ren"}, game_master=True)
    duel.send("POST", "/reveal", "a", secret="void-points")
    duel.play("a assess void; b assess")
    for seat, secret in (("a", "void-points"), ("a", "roll-1-pool"), ("a", "trait-void"), ("b", "skill-iaijutsu")):
        duel.send("POST", "/reveal", seat, secret=secret).raise_for_status()
    duel.finish()
    whole, own = (duel.send("GET", "/record", seat).text for seat in ("gm", "a"))
    assert "5 revealed secrets, against the duel as it then stood." in verify(whole).checked
    assert "2 secrets that Ren (a) revealed." in verify(own).checked
    assert sum(" reveals " in line for line in verify(own).unchecked) == 3
    for record, true, false in (
        (whole, "have 2 Void Points", "have 1 Void Point"),
        (whole, "Iaijutsu is 4", "Iaijutsu is 5"),
        (whole, "vouched = true", 'vouched = true\nauthor = "Kin"'),
        (own, "Void is 2", "Void is 3"),
        (own, ") was 9k4", ") was 8k4"),
    ):
        assert true in record and "does not bear out" in verify(record.replace(true, false, 1)).fault


@pytest.mark.parametrize("rules", RULESETS)
def test_only_a_duelists_own_rolls_can_be_revealed_in_every_kind_of_duel(rules):
    duel, rng = Duel(REN, SORA, rules), random.Random(1)
    while duel.roll(rng) or not duel.result:
        if duel.waiting:
            duel.play(f"{duel.waiting[0]} {duel.view(duel.waiting[0]).prompt.moves[0]}")
    view = duel.view("a")
    own = {f"roll-{roll['number']}-pool" for roll in view.rolls if roll["seat"] == "a" and "number" in roll}
    assert {name for name in own_secrets(view) if name.endswith("pool")} == own
    for told, known in zip(own_secrets(view).values(), secrets_in(view).values(), strict=True):
        assert reveals(revealed_in_words(view, told), "Ren", known.fact)
    assert own_secrets(duel.view("public")) == own_secrets(duel.view("gm")) == {}


def troupe_duel(server):
    duel = ApiDuel(server, "shiken", a=LEAD, game_master=True)
    for role, token in duel.send("POST", "/links", "a").json().items():
        if role.startswith("troupe"):
            duel.tokens["member"] = token
            duel.tokens[duel.view("member")["troupe"][0]["name"]] = token
    duel.play("a stand first=a; b stand")
    return duel


def test_a_member_spends_their_own_focuses_and_sees_no_sheet(server):
    duel = troupe_duel(server)
    own = duel.view("Kin")
    assert own.pop("troupe") == [{"seat": "a", "name": "Kin", "focuses_left": 1, "may_focus": True}]
    assert own == duel.view() and duel.move("Kin", "call").status_code == 401
    for _ in range(2):
        duel.send("POST", "/troupe/focus", "Kin", after=0, say="Kin grinds the ink.").raise_for_status()
    assert texts(duel) == ["Kin grinds the ink.", "Kin gives a refinement of their own to Ren’s troupe."]
    assert (duel.view()["tn"], duel.view("a")["sides"]["a"]["focuses_left"]) == (10, 2 + 3)
    assert duel.send("POST", "/troupe/focus", "Aya", after=1).status_code == 409
    duel.play("b focus")
    assert "nothing left to give" in duel.send("POST", "/troupe/focus", "Kin", after=1).json()["detail"]
    assert duel.send("POST", "/troupe/focus", "Aya", after=0).status_code == 409
    duel.send("POST", "/troupe/focus", "Aya", after=1).raise_for_status()
    duel.finish()
    assert not any(verify(duel.send("GET", "/record", seat).text).fault for seat in ("a", "gm"))


def test_a_members_posts_are_their_own(sqlite_server):
    duel = troupe_duel(sqlite_server)
    post = duel.send("POST", "/troupe/posts", "Kin", say="Kin bows.").json()["events"][-1]["id"]
    assert duel.send("POST", "/troupe/posts", "Kin", say="Hello.", name="Aya").status_code == 403
    assert [duel.send("PUT", f"/posts/{post}", who, say="Low.").status_code for who in ("a", "Aya")] == [404, 404]
    duel.send("DELETE", "/posts", "a")
    duel.send("PUT", f"/posts/{post}", "Kin", say="Kin bows low.").raise_for_status()
    for format in ("text", "bbcode", "markdown", "html"):
        assert "Kin, of Ren’s troupe (edited)" in duel.send("GET", f"/export?format={format}").text


def test_in_a_campaign_a_member_is_played_by_whoever_plays_that_name(sqlite_server):
    game = api_court(sqlite_server, (LEAD, SORA, {"name": "kin"}), rules="shiken")
    duel = game.duel(game("POST", "/duels", "gm", a=game.ids["Ren"], b=game.ids["Sora"])["id"])
    duel.play("a stand first=a; b stand")
    assert "You are Kin , of Ren’s troupe" in text_of(browser(game, "kin").get(f"/duels/{duel.id}"))
    game("POST", f"/api/duels/{duel.id}/troupe/focus", "kin", after=0)
    assert game.send("POST", f"/api/duels/{duel.id}/troupe/posts", "Sora", say="Boo.").status_code == 401
    file = game.send("GET", "/export", "gm").content
    copy = sqlite_server.http.post("/api/campaigns/import", content=file).json()
    again = sqlite_server.http.get(f"/api/campaigns/{copy['home']['id']}/duels").json()["duels"][0]["id"]
    assert "\n  Kin gives a refinement" in sqlite_server.http.get(f"/api/duels/{again}/export").text


def test_a_member_is_told_of_their_sides_turn_and_keeps_their_seat_in_a_rematch(tmp_path):
    hooks = Hooks()
    with Server(tmp_path / "duels.db", "--webhook-host", f"{hooks.url}/") as server:
        duel, lead, kin = ApiDuel(server, "shiken", a=SORA, b=LEAD), server.visitor(), server.visitor()
        links = duel.send("POST", "/links", "b").json()
        lead.get(f"/join/{duel.tokens['b']}"), kin.get(f"/join/{links['troupe-b-' + new_id('Kin')]}")
        send(kin, f"/duels/{duel.id}", do="notices", webhook=f"{hooks.url}/kin")
        assert box(kin.get(f"/duels/{duel.id}"), "webhook") == f"{hooks.url}/kin"
        duel.play("a stand; b stand first=b")
        eventually(lambda: "Ren’s troupe may give a refinement" in hooks.text("/kin"))
        duel.finish()
        again = send(lead, f"/duels/{duel.id}", do="rematch").partition("#")[0]
        eventually(lambda: "offers a rematch" in hooks.text("/kin"))
        assert len(hooks.heard["/kin"]) >= 3 and f'href="{again}#now"' in kin.get(f"/duels/{duel.id}").text
        assert "You are Kin" in text_of(page := kin.get(again)) and box(page, "webhook") == f"{hooks.url}/kin"
        send(kin, again, do="links")
        assert "Your private link, as Kin" in kin.get(again).text
    hooks.stop()


def test_a_reissued_link_stops_the_notices_of_that_sides_troupe(tmp_path):
    hooks = Hooks()
    with Server(tmp_path / "duels.db", "--webhook-host", f"{hooks.url}/") as server:
        duel, kin = ApiDuel(server, "shiken", a=SORA, b=LEAD, game_master=True), server.visitor()
        role = "troupe-b-" + new_id("Kin")
        kin.get(f"/join/{duel.send('POST', '/links', 'b').json()[role]}")
        send(kin, f"/duels/{duel.id}", do="notices", webhook=f"{hooks.url}/kin")
        assert box(kin.get(f"/duels/{duel.id}"), "webhook") == f"{hooks.url}/kin"
        (gm := server.visitor()).get(f"/join/{duel.tokens['gm']}")
        send(gm, f"/duels/{duel.id}", do="reissue:b", sure="yes")
        (lead := server.visitor()).get(re.findall(r'value="[^"]*(/join/\w+)', gm.get(f"/duels/{duel.id}").text)[-1])
        (heir := server.visitor()).get(re.findall(r'value="[^"]*(/join/\w+)', lead.get(f"/duels/{duel.id}").text)[1])
        assert "You are Kin" in text_of(page := heir.get(f"/duels/{duel.id}")) and box(page, "webhook") == ""
    hooks.stop()


def test_an_address_that_a_lead_and_a_member_share_is_told_each_thing_once(tmp_path):
    hooks = Hooks()
    with Server(tmp_path / "duels.db", "--webhook-host", f"{hooks.url}/") as server:
        duel, kin = ApiDuel(server, "shiken", a=SORA, b=LEAD), server.visitor()
        kin.get(f"/join/{duel.send('POST', '/links', 'b').json()['troupe-b-' + new_id('Kin')]}")
        send(kin, f"/duels/{duel.id}", do="notices", webhook=f"{hooks.url}/all")
        duel.send("PUT", "/notices", "b", webhook=f"{hooks.url}/all").raise_for_status()
        duel.play("a forfeit")
        duel.send("POST", "/rematch", "a").raise_for_status()
        duel.send("PUT", "/story-webhook", "a", webhook=f"{hooks.url}/all").raise_for_status()  # it queues behind them
        eventually(lambda: hooks.heard["/all"] and hooks.heard["/all"][-1]["content"].startswith("**["))
    hooks.stop()
    assert ["offers a rematch" in each["content"] for each in hooks.heard["/all"][:-1]] == [False, True]


def test_watchers_comment_on_a_duel_where_its_terms_allow(server):
    duel = ApiDuel(server, comments=True)
    made = [duel.send("POST", "/comments", name="A crow", say="<b>Caw.</b>", key="once").json() for _ in range(2)]
    duel.send("POST", "/comments", "b", say="Hush, crow.")
    for name, say, why in (
        ("sora", "Hi", "someone who plays"),
        ("Crow", " ", "nothing"),
        ("Crow", "x" * 2001, "2,000"),
    ):
        assert why in duel.send("POST", "/comments", name=name, say=say).json()["detail"]
    said = [(each["name"], each["watcher"]) for each in duel.send("GET", "/comments").json()["comments"]]
    assert made[0] == made[1] and said == [("Sora", False), ("A crow", True)]
    assert "&lt;b&gt;Caw." in server.http.get(f"/duels/{duel.id}").text
    assert not any("Caw" in duel.send("GET", path, "a").text for path in ("", "/record", "/export"))
    duel.send("DELETE", f"/comments/{made[0]['id']}", "a").raise_for_status()
    assert "Caw" not in server.http.get(f"/duels/{duel.id}").text


def test_a_campaigns_file_carries_a_duels_comments(sqlite_server):
    game = api_court(sqlite_server, terms={"comments": True})
    duel = game.duel(game("POST", "/duels", "gm", a=game.ids["Ren"], b=game.ids["Sora"])["id"])
    duel.send("POST", "/comments", name="A crow", say="Caw.").raise_for_status()
    copy = sqlite_server.http.post("/api/campaigns/import", content=game.send("GET", "/export", "gm").content).json()
    again = sqlite_server.http.get(f"/api/campaigns/{copy['home']['id']}/duels").json()["duels"][0]["id"]
    assert sqlite_server.http.get(f"/api/duels/{again}/comments").json()["comments"][0]["text"] == "Caw."
