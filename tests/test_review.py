import re
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from play import finished_duel, played
from serving import ApiDuel

import iaijutsu
from iaijutsu.narration.orders import the
from iaijutsu.narration.review import course, lessons, review_method, review_rows
from iaijutsu.narration.review_steps import steps_in_words
from iaijutsu.narration.story import story
from iaijutsu.narration.voice import Voice
from iaijutsu.rules import RULESETS
from iaijutsu.server.settings import Settings
from iaijutsu.server.storage.database import Database
from iaijutsu.strategy.playout import Chances
from iaijutsu.strategy.review import Review, ReviewedMove, review
from iaijutsu.web.app import create_app
from iaijutsu.web.pages import waiting

REN = {"name": "Ren", "traits": {"agility": 4}, "skills": {"iaijutsu": 5}}
SORA = REN | {"name": "Sora"}
ASSESSED = "a assess; b assess; a total 15; b total 9"
STOOD = f"{ASSESSED}; a stand first=a; b stand"


def told(moves, reader="a", stakes="practice"):
    view = played(REN, SORA, "hachigoku", stakes, moves, "a open; b open").view(reader)
    return lessons(review(view), Voice(view))


def test_a_review_finds_the_choice_that_cost_most():
    duel = played(REN, SORA, "hachigoku", "practice", STOOD, "a call; b strike; b total 20")
    with pytest.raises(iaijutsu.IaijutsuError, match="opened"):
        review(duel.view("a"))
    found = review(duel.view("gm"))
    assert (found.exact, found.slip.move, found.slip.better, found.steps[-1].chances.b) == (True, "a call", "focus", 1)
    assert found.steps[-2].chances.b == pytest.approx(iaijutsu.odds("5k4").chance(5))


def test_it_says_in_everyday_words_what_would_have_been_better():
    ending, mine, theirs = told(f"{STOOD}; a call; b strike void; b total 20")
    assert ending == "Sora wins, with the first hit."
    assert re.fullmatch(
        r"When the number to reach \(the TN\) stood at 5, you chose “Call the Strike”\. “Focus” would have been "
        r"better: you would have (won|lost) about \d+ times in 100, instead of \d+\.",
        mine,
    )
    assert theirs == "No other choice would have given Sora a noticeably better chance."


@pytest.mark.parametrize(
    ("rules", "moves", "said"),
    [
        (
            "l5r3",
            "a stand trait=agility first=a; b stand trait=void; a call; b strike; b total 20",
            r"You chose “Stand”\. It would have been better to make Sora focus with \w+ \(2\) instead of Agility \(4\)",
        ),
        (
            "l5r4",
            "a stand; b stand void; a total 10; b total 20; b strike; b total 40",
            r"You chose “Stand”\. It would have been better to add a Void Point: you would",
        ),
    ],
)
def test_for_the_same_button_it_says_what_to_set_differently(rules, moves, said):
    view = played(REN, SORA, rules, "practice", ASSESSED, moves, "a open; b open").view("a")
    assert re.match(said, lessons(review(view), Voice(view))[1])


def test_a_slow_review_shows_that_it_is_working_and_then_its_answer(tmp_path, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE", 0)
    with TestClient(create_app(Database(tmp_path / "duels.db"), Settings())) as http:
        duel = ApiDuel(SimpleNamespace(http=http), "hachigoku", open=True)
        assert http.get(f"/duels/{duel.id}/review").status_code == 422
        duel.finish()
        assert re.search("reviewed</h1>.*<progress.*step by step", http.get(f"/duels/{duel.id}/review").text, re.S)


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        (f"{STOOD}; a focus; b focus; a forfeit", "Sora wins by forfeit."),
        ("a forfeit", "Sora wins by forfeit."),
        (f"{ASSESSED}; a concede; b stand; b accept", "Sora wins by Ren’s concession."),
        (f"{ASSESSED}; b stand; a concede; b accept", "Sora wins by Ren’s concession."),
    ],
)
def test_a_duel_that_was_given_up_is_told_as_it_ended(moves, ending):
    said = told(moves)
    chance = re.fullmatch(rf"{ending} When you chose to stop, you would still have won about (\d+) times .*", said[0])
    assert 20 < int(chance[1]) < 60 and "dice" not in said[1]


def test_a_loss_on_time_is_told_as_one():
    view = played(
        REN, SORA, "hachigoku", "practice", STOOD, "a forfeit by=clock", clock="1h", on_timeout="forfeit"
    ).view("gm")
    found = review(view)
    assert "When time ran out for Ren, Ren would still have won" in lessons(found, Voice(view))[0]
    assert steps_in_words(found, Voice(view))[-1].text == "Time ran out for Ren: “Forfeit”."


def test_a_duel_that_both_left_is_told_as_one():
    duel = played(REN, SORA, "hachigoku", "practice", ASSESSED, "a abandon by=clock", clock="1h", on_timeout="forfeit")
    assert steps_in_words(review(view := duel.view("gm")), Voice(view))[-1].text == "Both ran out of time."


def test_its_table_has_each_button_and_roll_as_the_duel_had_them_and_adds_up():
    moves = "a stand; b stand void; a total 10; b total 20; b strike; b total 40"
    voice = Voice(view := played(REN, SORA, "l5r4", "practice", ASSESSED, moves, "a open; b open").view("a"))
    heading, *rows = review_rows(steps := steps_in_words(review(view), voice), voice)
    assert heading == ["Step", "Ren wins", "Sora wins", "Neither"]
    assert [row[0] for row in rows] == [
        "1. After the Assessment",
        "2. Ren chose “Stand”. Sora chose “Stand” with a Void Point.",
        "3. Ren rolls to focus: 10. Sora rolls to focus: 20.",
        "4. Sora chose “Strike”.",
        "5. Sora rolls 40: a hit.",
    ]
    assert all(abs(sum(int(cell.strip("<>%")) for cell in row[1:]) - 100) <= 2 for row in rows)
    assert re.fullmatch(
        r"After the Assessment, with good play, you would have won about \d+ times in 100, and Sora \d+\. .*kharmic.*"
        r"took Sora’s chance from \d+ to \d+\. It was this: Ren rolls to focus: 10\. Sora rolls to focus: 20\.",
        course(steps, voice),
    )


@pytest.mark.parametrize("rules", RULESETS)
def test_its_steps_tell_every_roll_of_any_duel_in_the_storys_words(rules):
    for seed in range(15):
        voice = Voice(view := finished_duel(seed, rules).view("gm"))
        ends = [ReviewedMove(number, "", Chances(0, 0, 1)) for number in (0, len(view.moves))]
        told = steps_in_words(Review(True, ends, {}, None, "", None), voice)[1].text
        assert all(line.text in told for line in story(view) if line.kind == "roll") and "=" not in told


def test_one_who_never_had_a_chance_is_not_told_that_the_dice_decided():
    voice = Voice(played(REN, SORA, "hachigoku", "practice", f"{STOOD}; a call; b strike; b total 40").view("gm"))
    for chance, blames in ((0.4, True), (0.02, False)):
        found = Review(True, [ReviewedMove(4, "", Chances(chance, 1 - chance))], {}, None, "hit", "b")
        assert ("The dice decided it" in lessons(found, voice)[1]) == blames


@pytest.mark.parametrize("rules", RULESETS)
def test_a_stage_is_named_with_one_article(rules):
    assert not re.match("the (the|an?) ", the(Voice(finished_duel(0, rules).view("gm")), "assessment"), re.I)


def test_a_review_that_is_not_exact_gives_its_margin():
    moves = "a call; b strike; b total 20; b total 60; a endure"
    found = review(played(REN, SORA, "hachigoku", "death", STOOD, moves).view("gm"))
    assert not found.exact and re.search(r"within [0-9.]+ points", review_method(found))
