"""Someone who has read no rules can follow a duel from its page."""

import re
from pathlib import Path

import pytest
from browsing import accept, control, faults, in_step, issue, press, unfold, usual_move
from playwright.sync_api import expect
from serving import REN, ApiDuel

import iaijutsu

STORY = """[...document.querySelectorAll("#story .line")].map((line) => ({
  text: line.textContent, told: line.querySelector(".told")?.textContent, why: line.querySelector(".why")?.textContent,
  kept: [...line.querySelectorAll(".die.kept")].map((die) => die.firstChild.textContent), sum: line.querySelector(".sum")?.textContent,
  heading: line.localName == "h2" }))"""


def surprises(page, first_tn=5):
    """Reads the story as a newcomer would, with the last TN that the page showed. Fails on a surprise with no reason."""
    tn, found = None, 0
    for line in page.evaluate(STORY):
        if line["heading"] and line["text"] != "Strike":
            tn = first_tn if line["text"] == "Focus" else None
        if rises := re.search(r"The TN rises to (\d+)", line["text"]):
            tn = int(rises[1])
        told = line["told"] or ""
        if line["kept"]:
            kept, sign, flat, total = re.fullmatch(r"Kept: (\d+)(?: ([+−]) (\d+) = (-?\d+))?", line["sum"]).groups()
            assert sum(int(face) for die in line["kept"] for face in die.split("+")) == int(kept)
            assert not flat or int(kept) + int(flat) * (1 if sign == "+" else -1) == int(total)
            assert (total or kept) in told
        if not (result := re.search(r"(\d+)[:,] a (hit|success|miss|failure)", told)):
            continue
        total, success, why = int(result[1]), result[2] in ("hit", "success"), line["why"]
        assert why, line
        quoted = re.search(r"(?:TN of|TN from \d+ to|which makes) (-?\d+)", why)
        if quoted and success != (total >= int(quoted[1])):
            assert f"Something {'lowered' if success else 'raised'} the TN" in why, line
        if quoted and tn and success != (total >= tn):
            found += 1
            assert re.search("lowered the TN|less" if success else "raised the TN|plus", why), line
    return found


@pytest.mark.parametrize("rules", ["l5r3", "hachigoku", "l5r4"])
def test_no_roll_of_a_practice_duel_contradicts_its_numbers_without_a_reason(visitor, server, rules):
    player, watcher = visitor(), visitor()
    player.goto(server.url)
    control(player, "The duel").select_option(rules)
    press(player, "Practise now")
    expect(player.locator("#lesson")).to_contain_text("You are Aosagi.", use_inner_text=True)
    while usual_move(player):
        pass
    watcher.goto(player.url)
    for page in (player, watcher):
        surprises(page, None if rules == "l5r4" else 5)  # its Focus is one contested roll, with no TN
        expect(page.locator(".occasion .how")).to_contain_text(re.compile("rolled|too close|neither hit"))


def test_hits_under_the_shown_tn_have_their_reason_for_the_seat_that_knows_least(visitor, server):
    """The server rolls, so it plays until the page has shown three such rolls."""
    watcher, found = visitor(), 0
    for _ in range(60):
        duel = ApiDuel(server)
        for seat in "ab":
            duel.send("PUT", "/orders", seat, focus_until=40).raise_for_status()
        watcher.goto(f"{server.url}/duels/{duel.id}")
        if (found := found + surprises(watcher)) >= 3:
            return
    raise AssertionError("No roll differed from the TN that was shown.")


@pytest.mark.parametrize("scripted", [True, False])
def test_terms_are_explained_in_a_tap_and_the_large_button_follows_each_adjustment(visitor, server, scripted):
    page = visitor(java_script_enabled=scripted)
    page.goto(server.url)
    press(page, "Practise now")
    button, help = page.locator("button.main"), page.locator("#help-assess")
    assess = f"Assess {page.locator('.duelist.b strong').inner_text()}"
    control(page, "Raises").select_option("4")
    control(page, "Spend a Void Point").check()
    if not scripted:
        expect(button).to_have_text(f"{assess} with your changes", use_inner_text=True)
        expect(help).to_have_text("Show what that does", use_inner_text=True)
        press(page, "Show what that does")
    chance = f"{iaijutsu.odds('8k4+4').chance(25):.0%}"
    expect(button).to_have_text(f"{assess} with 4 raises and a Void Point · {chance} to succeed", use_inner_text=True)
    expect(help).to_contain_text("TN 25 to learn 5 facts", use_inner_text=True)
    press(page, assess)
    expect(page.locator("#roll-1")).to_contain_text("which makes 25")
    for term, meaning in (
        ("TN", "Target Number"),
        ("raises", "adds 5"),
        ("8k4+4", "Roll 8 ten-sided dice, keep the best 4"),
    ):
        page.locator("#story").get_by_role("button", name=term, exact=True).first.click()
        expect(page.locator(":popover-open")).to_contain_text(meaning)
        page.get_by_role("button", name="Close").click()
        expect(page.locator(":popover-open")).to_have_count(0)


def test_the_large_button_is_on_a_phones_screen_though_questions_come_before_it(visitor, server):
    page = visitor()
    page.goto(server.url)
    press(page, "Practise now")
    usual_move(page)
    expect(page.get_by_role("button", name="Stand", exact=True).first).to_be_in_viewport(ratio=1)


def test_a_masters_adjustments_fit_a_phone_and_the_button_says_what_is_not_allowed(visitor, server):
    page = visitor()
    page.goto(f"{server.url}/challenge?rules=l5r4")
    unfold(page.locator("[value='ready:dragon-5']")).check()
    page.get_by_role("radio", name="To the death").check()
    unfold(page.locator("[name='term.skirmish']")).check()
    press(page, "Issue the challenge")
    other = visitor()
    accept(other, page.get_by_label("Invitation").first.input_value())
    in_step(page, other)
    while not page.locator("[data-choice=attack]").count():
        assert usual_move(other, page)
        in_step(page, other)
    page.locator("#adjust > summary").click()
    assert page.locator("#adjust").bounding_box()["height"] < 600
    for label in ("A feint", "A disarm", "Spare them", "Spend a Void Point on your guard"):
        control(page, label).check()
        assert page.locator("#adjust details[open]").bounding_box()["height"] < 600
    expect(page.locator("button.main")).to_contain_text("not allowed", use_inner_text=True)
    control(page, "A disarm").uncheck()
    for _ in range(2):
        expect(page.locator("button.main")).to_contain_text(
            "with a feint, mercy and a Void Point on your guard · about", use_inner_text=True
        )
        page.reload()


def test_typed_dice_are_asked_for_above_their_box_and_a_bad_number_is_refused_in_plain_words(visitor, server):
    duel, page = ApiDuel(server, "l5r4", "skill", a=REN | {"wounds": 11}, dice="typed"), visitor()
    duel.play("a assess; b assess; a total 15; b total 15; a stand; b stand; a total 35; b total 25; a strike")
    page.goto(f"{server.url}/join/{duel.tokens['a']}")
    asked, box = page.locator("#help-dice"), page.get_by_label("every face")
    expect(asked).to_contain_text("against Sora’s secret TN (+3 for wounds)")
    assert asked.bounding_box()["y"] < box.bounding_box()["y"]
    example = re.search(r"Like (.*?)\.", page.locator("#hint-dice-faces").inner_text())[1]
    for typed, refusal in (
        ("", "Fill in “The total” first."),
        ("lots", "“The total” must be a whole number, not “lots”."),
        ("−2", "“The total” must be a whole number from 6 to 9999"),
    ):
        control(page, "The total").fill(typed)
        press(page, "Enter this total")
        expect(page.get_by_role("alert")).to_contain_text(refusal)
    box.fill(example)
    press(page, "Enter these dice")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_home_page_leads_to_first_blood_against_the_computer(visitor, server):
    page = visitor()
    page.goto(server.url)
    unfold(page.get_by_role("link", name="challenge the computer", include_hidden=True)).click()
    page.get_by_role("radio", name="First blood").check()
    press(page, "Issue the challenge")
    expect(page.locator("#faceoff")).to_contain_text(re.compile("Aosagi.*computer.*Your move", re.S))
    expect(page.locator(".preamble")).to_contain_text("First blood")


def test_a_watcher_is_told_so_and_how_to_get_a_seat_back(visitor, server):
    duel, page = ApiDuel(server), visitor()
    page.goto(f"{server.url}/duels/{duel.id}")
    expect(page.locator("#turn")).to_contain_text("Watching")
    expect(page.get_by_label("You are watching")).to_contain_text("Open your private link")
    page.goto(f"{server.url}/join/{duel.tokens['a']}")
    expect(page.locator("main")).not_to_contain_text("atching")


def test_a_romance_page_has_no_duelists(visitor, server):
    a, b = visitor(), visitor()
    b.goto(issue(a, server.url, "romance"))
    foreign = re.compile(r"duel|strik|focus|rematch|challeng|fight|winner", re.I)

    def said(page):
        parts = page.locator("#faceoff, #story, #standing, #decision, #first-look, #now > h2, #meanings")
        return " ".join(
            parts.all_text_contents()
            + page.locator(".margin > details > summary, .margin > div > details > summary").all_text_contents()
        )

    assert not foreign.findall(said(b))
    accept(b, a.get_by_label("Invitation").first.input_value())
    while usual_move(a, b):
        in_step(a, b)
        assert not foreign.findall(said(a) + said(b))


@pytest.mark.parametrize("how", ["the browser’s setting", "a style"])
def test_with_large_text_no_word_of_a_header_is_broken(visitor, server, how):
    page = visitor()
    page.context.new_cdp_session(page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": 16 if how == "a style" else 32}}
    )
    page.goto(server.url)
    press(page, "Practise now")
    if how == "a style":
        page.evaluate("document.documentElement.style.fontSize = '200%'")
    lines = """(all) => all.map((each) => { const text = document.createRange(); text.selectNodeContents(each.lastChild); return text.getClientRects().length })"""
    assert set(page.locator("header a, .duelist strong").evaluate_all(lines)) == {1}
    assert not faults(page)


def test_the_odds_are_on_the_screen_once_asked_for(visitor, server):
    page = visitor(viewport={"width": 390, "height": 600})
    page.goto(f"{server.url}/odds")
    page.get_by_label("The TN").fill("\uff0b25")
    control(page, "rival").fill("6k3−2")
    press(page, "Work it out")
    expect(page.get_by_role("heading", name="to meet TN 25")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scripted", [True, False])
def test_back_and_practise_now_begins_a_new_duel_that_the_home_page_tells_apart(visitor, server, scripted):
    page = visitor(java_script_enabled=scripted)
    page.goto(server.url)
    key = page.locator("[name=key]").input_value()
    press(page, "Practise now")
    first = page.url
    press(page, "Forfeit")
    press(page, "Forfeit")
    page.get_by_text("Check the dice", exact=True).click()
    page.get_by_role("link", name="Check them now").click()
    expect(page.get_by_role("heading", name="It checks out.")).to_be_visible()
    while page.url.rstrip("/") != server.url:
        page.go_back()
    assert page.locator("[name=key]").input_value() == key
    press(page, "Practise now")
    assert page.url != first
    expect(page.locator("#turn")).to_contain_text("Your move.")
    page.goto(server.url)
    rows = page.get_by_role("region", name="Your duels").get_by_role("listitem")
    expect(rows).to_contain_text(["Your move. Assessment.", "wins by forfeit"])
    expect(rows.first).to_contain_text("Practice · Against the computer, as adept")


def test_duels_between_the_same_two_are_numbered_on_the_home_page(visitor, server):
    page = visitor()
    for duel in (ApiDuel(server), ApiDuel(server)):
        page.goto(f"{server.url}/join/{duel.tokens['a']}")
    page.goto(server.url)
    expect(page.get_by_role("region", name="Your duels").get_by_role("link")).to_have_text(
        ["Ren against Sora, no. 2", "Ren against Sora, no. 1"]
    )


def test_the_home_page_and_the_readme_claim_no_more_than_is_true(server):
    for text in (server.visitor().get("/").text, (Path(__file__).parents[2] / "README.md").read_text("utf-8")):
        assert not re.search("every rule|Nobody retypes", " ".join(text.split()))
