import random
import tomllib

import pytest
from play import play_randomly, played, random_duel, random_sheet
from serving import REN, SORA, ApiDuel

import iaijutsu
from iaijutsu.rules import RULESETS
from iaijutsu.strategy.orders import ordered_move, read_orders

ASSESSED = "a assess ask=void raises=1; b assess; a total 15; b total 9"
STOOD = f"{ASSESSED}; a stand trait=void first=a; b stand trait=void"
SPENT = f"{STOOD}; a focus; a total 30; b focus; b total 30; a focus; a total 30; b focus; b total 30"  # TN 25
STRIKING = f"{STOOD}; a focus; a total 30; b call"
SKIRMISHING = f"{STRIKING}; a strike; a total 3; b hold; a total 30; b total 9"


@pytest.mark.parametrize(
    ("moves", "orders", "move"),
    [
        ("", {}, "assess"),
        (
            "",
            {"assess_raises": 9, "deny": 1, "ask": ["strength", "void"], "void_on": ["assessment"]},
            "assess raises=5 deny=1 void ask=void",
        ),
        ("", {"void_on": ["assessment"], "keep_void": 2}, "assess"),
        (ASSESSED, {"trait": "reflexes", "first": "them"}, "stand trait=reflexes first=b"),
        (ASSESSED.replace("void", "agility,reflexes"), {}, "stand trait=void first=a"),
        (ASSESSED, {"concede_if": {"void": 3}}, "concede"),
        (ASSESSED, {"concede_if": {"void": 4, "agility": 1}}, "stand trait=void first=a"),
        (f"{ASSESSED}; a stand trait=void first=a; b concede", {"accept": False}, "refuse"),
        (STOOD, {"focus_until": 5}, "call"),
        (STOOD, {"focus_until": 10, "boost_from": 5}, "focus boost"),
        (SPENT, {}, "call"),
        (SPENT, {"focus_until": 30}, "focus void=1"),
        (SPENT, {"focus_until": 30, "void_on": ["strike"]}, "call"),
        (SPENT, {"focus_until": 30, "boost_from": 0, "keep_void": 1}, "focus void=1"),
        (
            STRIKING,
            {"strike_raises": 9, "shot": 1, "spare": True, "void_on": ["damage"]},
            "strike damage=5 shot=1 spare void-damage=2",
        ),
        (STRIKING, {"flourish": True, "strike_raises": 1}, "strike flourish"),
        (STRIKING, {"call_back": True}, None),
        (SKIRMISHING, {"full_attack": True, "attack_raises": 1}, "attack full"),
        (f"{SKIRMISHING}; a attack; a total 3; b attack; b total 20; b total 12", {}, "endure void"),
        (
            f"{SKIRMISHING}; a attack; a total 3; b attack; b total 20; b total 12; a endure",
            {"forfeit_when": "grazed"},
            "forfeit",
        ),
    ],
)
def test_orders_make_the_move_that_they_say(moves, orders, move):
    duel = played(REN, SORA, "l5r3", "death", *filter(None, [moves]))
    assert (
        ordered_move(read_orders(orders | {"void_on": orders.get("void_on", ["focus", "wounds"])}), duel.view("a"))
        == move
    )


@pytest.mark.parametrize("rules", RULESETS)
def test_any_orders_give_legal_moves_to_the_end(rules):
    for seed in range(20):
        rng = random.Random(seed)
        numbers = {
            name: rng.randint(0, 5)
            for name in ("assess_raises", "deny", "strike_raises", "shot", "attack_raises")
            if rng.random() < 0.3
        }
        switches = {name: rng.random() < 0.4 for name in ("flourish", "spare", "full_attack")}
        voids = rng.sample(["assessment", "focus", "strike", "damage", "wounds"], 3)
        orders = read_orders(
            {"focus_until": rng.randint(0, 50), "boost_from": 15, "void_on": voids, **numbers, **switches}
        )
        duel = random_duel(rng, rules)
        while duel.roll(rng) or duel.waiting:
            duel.play(f"{duel.waiting[0]} {ordered_move(orders, duel.view(duel.waiting[0]))}")
        assert duel.result.reason not in ("forfeit", "conceded")


@pytest.mark.parametrize("rules", RULESETS)
def test_with_orders_on_both_sides_a_duel_ends_with_nobody_online(server, rules):
    duel = ApiDuel(server, rules, RULESETS[rules].stakes[-1], dice="typed" if len(rules) % 2 else "server")
    duel.send("PUT", "/orders", "a", focus_until=25).raise_for_status()
    assert duel.send("PUT", "/orders", "b", focus_until=25).json()["stage"] == "over"


def test_orders_are_private_changeable_and_leave_no_mark(server):
    duel = ApiDuel(server, "hachigoku", dice="typed")
    duel.play("a assess")
    before = duel.view("b"), server.http.get(f"/duels/{duel.id}").text.partition('name="key"')[0]
    duel.send("PUT", "/orders", "a", focus_until=99, lines={"focus": ["One.", "Two.", "Three."]}, call_back=True)
    assert (duel.view("b"), server.http.get(f"/duels/{duel.id}").text.partition('name="key"')[0]) == before
    assert duel.view("a")["orders"]["focus_until"] == 99
    duel.play("b assess; b total 2; b stand; b focus; b call")
    assert (duel.prose(), duel.view()["waiting"], duel.view()["stage"]) == (["One.", "Two."], ["a"], "strike")
    assert duel.send("DELETE", "/orders", "a").json()["orders"] is None
    assert tomllib.loads(duel.send("GET", "/record", "a").text)["moves"][2:] == [
        "a stand first=a",
        "a focus",
        "a focus",
    ]


def test_bad_orders_are_refused_with_their_cause(server):
    with pytest.raises(iaijutsu.IaijutsuError, match="Did you mean focus_until"):
        read_orders({"focus_till": 25})
    assert "focus_until" in ApiDuel(server).send("PUT", "/orders", "a", focus_until="high").json()["detail"]


@pytest.mark.parametrize("rules", RULESETS)
def test_the_form_offers_just_the_orders_that_a_ruleset_can_obey(rules):
    ruleset, seen, rng = RULESETS[rules], {}, random.Random(0)
    for _ in range(12):
        duel = iaijutsu.Duel(*(random_sheet(rng, name, rules) for name in "XY"), rules, ruleset.stakes[-1])
        for _ in play_randomly(duel, rng):
            for option in (option for seat in duel.waiting for option in duel.view(seat).prompt.options if option.ways):
                fields = {each.name: each.choices for each in option.fields if each.shown or each.name in option.ways[0].fixed}  # fmt: skip
                seen |= {option.verb: ()} | fields | {f"{option.verb} {name}": () for name in fields}
    spoken_of = {name for each in RULESETS.values() for name in each.asks}
    assert {name: () if name == "first" else seen[name] for name in spoken_of & seen.keys()} == ruleset.asks
    for name in ruleset.asks.keys() & {"ask", "trait", "element"}:
        for choice in ruleset.asks[name]:
            assert read_orders({name: [choice] if name == "ask" else choice})


def test_void_for_the_assessment_is_not_spent_on_a_prayer_too():
    orders, duel = read_orders({"void_on": ["assessment"]}), played(REN, SORA, "sumai", "skill")
    assert ordered_move(orders, duel.view("a")) == "pray"
