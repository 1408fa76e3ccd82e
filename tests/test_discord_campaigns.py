"""A campaign that is played in a Discord channel."""

import re

import pytest
from discording import Club, begin, called_in, finish, items, labels, move, moves_of, text_of, wait_for
from serving import REN


def founded(club, *names, **options):
    """Its channel, its game master and its players, each with an approved character of their own name."""
    gm, *players = club.people("gm", *names)
    gm.command(channel := club.discord.channel(), "campaign new", name="Winter *Court*", **options)
    for each in players:
        each.bring(channel, REN | {"name": each.name.title(), "skills": {"iaijutsu": 5, "courtier": 4}})
        each.press("Join"), each.press("Join as")
        gm.open(channel), gm.choose(each.name.title()), gm.press("Approve")
    club.settle()
    return channel, gm, *players


def test_a_player_joins_with_no_link_and_a_game_master_approves(club):
    channel, gm, a = founded(club, "aki")
    (b,) = club.people("bo")
    assert "No campaign is played" in b.command(club.discord.channel(), "join")
    b.command(channel, "join")
    assert "waits for a game master" in b.press("Join as Aosagi")
    club.settle()
    assert channel.messages[-1].pinged == (gm.id,) and "Aosagi" not in text_of(channel)
    assert "Aosagi" not in a.open(channel) + " ".join(items(a.screen))
    gm.open(channel)
    assert "**Strike**" in gm.choose("Aosagi")
    gm.press("Return it"), gm.type("Bring your own.")
    assert "Bring your own." in b.open(channel) and channel.messages[-1].pinged == (b.id,)
    assert "Bring your own" not in text_of(channel)
    b.press("Join with"), b.press("Send a new sheet"), gm.open(channel), gm.choose("Aosagi"), gm.press("Approve")
    assert "Aki, Aosagi" in b.command(channel, "campaign show")


def test_only_those_who_may_can_tie_untie_give_or_start(club):
    channel, gm, a = founded(club, "aki")
    for name, options in {
        "campaign untie": {},
        "campaign give": {"character": "Aki", "player": a},
        "tournament": {"name": "Mine"},
    }.items():
        assert "Only a game master" in a.command(channel, name, **options)
    assert "played here already" in a.command(channel, "campaign new", name="Rival")
    elsewhere = club.discord.channel()
    assert "manage channels" in gm.command(elsewhere, "campaign tie", whole_server=True)
    gm.manages = True
    gm.command(elsewhere, "campaign tie", whole_server=True)
    assert "Winter" in a.command(club.discord.channel(), "campaign show")
    a.manages = True
    assert "no longer played" in a.command(elsewhere, "campaign untie")
    assert "No campaign is played" in a.command(elsewhere, "campaign show")


def test_a_character_is_given_to_another_player_who_duels_with_them(club):
    channel, gm, a, b = founded(club, "aki", "bo", stakes="skill", clock="2d")
    (c,) = club.people("chie")
    assert "now plays **Bo**" in gm.command(channel, "campaign give", character="bo", player=c)
    assert "Aki against Bo" in a.command(channel, "duel", rival=c)
    a.press("Challenge as Aki")
    (thread,) = club.threads(channel)
    assert set(thread.messages[-1].pinged) == {b.id, c.id}
    c.open(thread), c.press("Accept as Bo"), club.settle()
    assert re.search(r"The clock runs out <t:\d+:R>", thread.messages[-1].content)
    a.open(thread), a.choose("Ask to pause the clock"), club.settle()
    assert "asks to stop the clock" in thread.messages[-1].content and c.id in thread.messages[-1].pinged
    gm.open(thread), gm.choose("Look as Aki"), gm.press("Assess")
    assert club.rows("moves", text="a assess by=gm") and move(c, thread)


def test_a_game_master_makes_each_kind_of_ruling_once(club):
    channel, gm, a, b = founded(club, "aki", "bo", stakes="skill")
    a.command(channel, "duel", rival=b), a.press("Challenge as")
    b.open(thread := club.threads(channel)[0]), b.press("Accept as")
    gm.open(thread)
    assert "Modifier: +5" in gm.choose("Add a modifier")
    gm.double_click("Add a modifier")
    gm.open(thread), gm.choose(amend := next(each for each in items(gm.screen) if "Honor" in each))
    gm.press("Type")
    assert ": -2" in gm.type("-2", "3")
    gm.press(amend)
    assert "cannot be undone" in gm.choose("Interference: stop the duel")
    gm.press("Interference")
    assert moves_of(club, thread) == ["gm modifier seat=a bonus=+5", "gm amend seat=a honor=-2 glory=3", "gm interfere"]


@pytest.mark.parametrize("form", ["knockout", "round-robin"])
def test_a_tournament_is_paired_fought_and_won(empty_database, form):
    with Club(empty_database) as club:
        channel, gm, *players = founded(club, "aki", "bo", "chie", "dai")
        gm.command(channel, "tournament", name="Topaz", format=form, clock="1d", rules="hachigoku")
        gm.press("Start with 4 entrants")
        first = club.threads(channel)
        pairings = next(each for each in channel.messages if "Topaz" in each.content)
        assert len(first) == 2 and set(pairings.pinged) == {each.id for each in players}
        assert re.search(r"Waiting for\*\*\n\w+, until <t:", gm.command(channel, "standings"))
        finish(first[0], *players)
        while fighting := [each for each in club.threads(channel) if not called_in(each)[1]]:
            loser = next(each for each in players if each.id in called_in(fighting[0])[0])
            loser.open(fighting[0]), loser.choose("Forfeit"), loser.press("Forfeit")
        told, rounds = text_of(channel), 2 if form == "knockout" else 3
        # A draw may be fought again.
        assert len(club.threads(channel)) == len(club.rows("duels")) >= (3 if form == "knockout" else 6)
        assert told.count(": the results") == rounds and told.count("is the champion") == 1
        assert told.count("**Standings**") == (0 if form == "knockout" else 3)
        champion = re.search(r"(\w+) is the champion", players[0].command(channel, "standings"))[1]
        assert [each.name.title() for each in players if each.id in channel.messages[-1].pinged] == [champion]
        assert not club.discord.faults


def test_a_roll_from_a_sheet_shows_the_pool_only_to_its_player(club):
    channel, gm, a = founded(club, "aki", rules="l5r4")
    assert "7k3" in a.command(channel, "roll", roll="Courtier", purpose="To sway @here", tn=15)
    a.choose("Raises: 1")
    form = a.screen
    rows = form.rows
    assert "7k3" in a.press("Roll")
    form.rows = rows
    a.press("Roll", form), club.settle()
    (made,) = (each.content for each in channel.messages if "To sway" in each.content)
    assert "against TN 20" in made and "7k3" not in made and "@here" not in made
    a.command(channel, "roll", roll="5k2+1"), gm.command(channel, "roll", roll="9k9", purpose="Ambush", secret=True)
    assert "Only a game master" in a.command(channel, "roll", roll="3k3", secret=True)
    assert "Did you mean" in a.command(channel, "roll", roll="Courtir")
    club.settle()
    assert "5k2+1" in text_of(channel) and "Ambush" not in text_of(channel)


def test_a_double_click_that_spends_the_last_void_rolls_once(club):
    channel, _, a = founded(club, "aki", rules="l5r4")
    for purpose in ("First", "Last"):
        a.command(channel, "roll", roll="Courtier", purpose=purpose)
        a.choose("Void Points, for +1k1 each: 1")
        form, rows = a.screen, a.screen.rows
        assert "8k4" in (made := a.press("Roll"))
    form.rows = rows
    assert a.press("Roll", form) == made
    assert len(club.rows("campaign_rolls", label="Last")) == 1


def test_dice_are_rolled_in_any_channel(club):
    (a,), channel = club.people("aki"), club.discord.channel()
    said = a.command(channel, "roll", roll="2#3k2", tn=5)
    assert "give dice" in a.command(channel, "roll", roll="Courtier")
    club.settle()
    assert text_of(channel) == f"<@{a.id}> rolls.\n{said}" and re.findall(r"aki, roll (\d)", said) == ["1", "2"]


def test_a_roll_that_cannot_be_posted_in_a_thread_says_what_to_mend(club):
    a, b = club.people("aki", "bo")
    thread = begin(club, a, b)
    thread.parent.denied = {"send", "create threads"}
    assert "I lack" not in a.command(thread, "roll", roll="3k2") + a.command(thread, "practice")
    club.settle()
    thread.parent.denied = {"send in threads"}
    assert "I lack Send Messages in Threads in" in a.command(thread, "roll", roll="3k2")


def test_a_call_mentions_those_asked_and_a_contested_one_stays_sealed(club):
    channel, gm, a, b, c = founded(club, "aki", "bo", "chie", rules="l5r4")
    gm.command(channel, "call", roll="Etiquette", purpose="Bow", tn=37, secret_tn=True)
    gm.choose("Aki", "Bo"), gm.press("Call for it"), club.settle()
    call = channel.messages[-1]
    assert set(call.pinged) == {a.id, b.id}
    c.press("Roll", call)
    assert not any(each.startswith("Roll for") for each in labels(c.screen))
    a.press("Roll", call), a.press("Roll for Aki")
    gm.press("Roll", call), gm.press("Close it"), club.settle()
    assert "closed without Bo" in text_of(channel) and not any(
        "TN 37" in each for each in (text_of(channel), *(text for text, _ in a.seen))
    )
    a.command(channel, "call", roll="Courtier", purpose="Debate", contested=True)
    a.choose("Aki", "Chie"), a.press("Call for it")
    assert "sealed" in a.press("Roll for Aki")
    club.settle()
    call = channel.messages[-1]
    assert "calls for a contested roll" in call.content
    c.press("Roll", call), c.press("Roll for Chie"), club.settle()
    assert text_of(channel).count("Debate. Courtier/Awareness:") == 2 and "wins" in channel.messages[-1].content


def test_a_game_master_can_answer_a_call_for_another(club):
    channel, gm, a, _ = founded(club, "aki", "bo", rules="l5r4")
    gm.command(channel, "call", roll="Etiquette", purpose="Bow", tn=5)
    gm.choose("Aki", "Bo"), gm.press("Call for it"), club.settle()
    a.press("Roll", call := channel.messages[-1]), a.press("Roll for Aki")
    assert not any(each.startswith("For ") for each in labels(a.screen))
    gm.press("Roll", call), gm.press("For Bo"), gm.press("Roll for Bo"), club.settle()
    assert text_of(channel).count("Bow. Etiquette/Awareness:") == 2 and "Rolled by the game master" in text_of(channel)


def test_a_game_master_who_also_plays_can_answer_a_challenge(club):
    channel, gm, a = founded(club, "aki")
    gm.command(channel, "join"), gm.press("Join as Aosagi")
    a.command(channel, "duel", rival=gm), a.press("Challenge as Aki")
    (thread,) = club.threads(channel)
    assert thread.messages[-1].pinged == (gm.id,)
    gm.open(thread), gm.press("Answer for Aosagi")
    assert "Your move." in gm.press("Accept as Aosagi")


def test_a_contest_calls_its_entrants_and_posts_no_pool(club):
    channel, gm, a, b = founded(club, "aki", "bo", rules="l5r4")
    assert "Only a game master" in a.command(channel, "contest", start="poetry")
    gm.command(channel, "contest", start="poetry"), gm.press("Start with 2"), club.settle()
    assert set(channel.messages[-1].pinged) == {a.id, b.id}
    a.open(channel), a.choose("Roll with: Meditation/Void")
    form, rows = a.screen, a.screen.rows
    assert "Meditation/Void (2k2)" in a.press("Roll for Aki")
    form.rows = rows
    assert "Writing" in a.press("Roll for Aki", form) and "Looking. Meditation" in a.said
    b.open(channel), b.press("Leave it to orders"), b.press("Yes")
    gm.command(channel, "contest"), gm.press("Stop waiting")
    assert "Event 2 of 3" in gm.press("Yes")
    while a.command(channel, "contest") and "Roll for Aki" in labels(a.screen):
        a.press("Roll for Aki")
    club.settle()
    assert channel.messages[-1].pinged == (gm.id,)
    gm.open(channel), gm.press("Close the event"), club.settle()
    told = text_of(channel)
    assert told.count(": the rolls") == 3 and re.search("(Aki|Bo) wins", channel.messages[-1].content)
    assert not re.search(r"\dk\d", told)


@pytest.mark.parametrize("form", ["roll", "call", "contest"])
def test_void_that_has_run_out_stays_on_the_form_until_it_is_taken_off(club, form):
    channel, gm, a = founded(club, "aki", rules="l5r4")
    if form == "roll":
        a.command(channel, "roll", roll="Courtier", tn=15)
    elif form == "call":
        gm.command(channel, "call", roll="Courtier", purpose="Bow", tn=15), gm.press("Call for it"), a.open(channel)
    else:
        gm.command(channel, "contest", start="archery"), gm.press("Start with"), a.open(channel)
    a.choose("Void Points, for +1k1 each: 1")
    chosen = a.screen
    for _ in range(2):
        a.command(channel, "roll", roll="Etiquette"), a.choose("Void Points, for +1k1 each: 1"), a.press("Roll")
    assert "no Void Points left" in a.press("Roll", chosen)
    a.choose("Void Points, for +1k1 each: 0", message=chosen)
    if "Choose again" in a.said:
        assert "Take it off to roll" in a.said
        a.choose("Void Points (more than you can now spend): 0")
    assert "against TN" in a.press("Roll") and "Spent" not in a.said


def test_a_campaign_whose_channel_is_deleted_stops_and_goes_on_where_it_is_tied_again(club):
    channel, gm, a, b = founded(club, "aki", "bo")
    a.command(channel, "duel", rival=b), a.press("Challenge as"), b.open(thread := club.threads(channel)[0])
    del club.discord.channels[channel.id], club.discord.channels[thread.id]
    b.press("Accept as"), a.command(channel, "roll", roll="3k2")
    wait_for(lambda: "/campaign tie" in text_of(gm.direct) and "/duels" in text_of(a.direct))
    a.command(channel, "roll", roll="3k2"), club.settle()
    assert text_of(gm.direct).count("/campaign tie") == 1
    assert not any(club.rows("discord_posts", place_id=each.id) for each in club.rows("discord_places", stopped=True))
    gm.command(other := club.discord.channel(), "campaign tie")
    finish(club.threads(other)[0], a, b)


def test_a_troupes_member_is_called_and_plays_from_their_own_view(club):
    (a, b, kin), channel = club.people("aki", "bo", "kin"), club.discord.channel()
    a.bring(channel, REN | {"troupe": [{"name": "Kin", "traits": {"void": 1}}]})
    a.open(thread := begin(club, a, b, channel, rules="shiken"))
    link = re.search(r"For Kin’s player.*<(.*)>", a.choose("Open it in a browser"))[1]
    assert "You are Kin, of Ren’s troupe" in kin.command(thread, "link", link=link)
    kin.press("Post as Kin"), kin.type("Kin grinds the ink.")
    while kin.id not in called_in(thread)[0]:
        assert move(a, thread) or move(b, thread)
    kin.open(thread)
    form, rows = kin.screen, kin.screen.rows
    assert "left: 0" in kin.press("Give a")
    form.rows = rows
    kin.press("Give a", form), club.settle()
    assert "Kin grinds the ink." in text_of(thread) and text_of(thread).count("Kin gives a") == 1
    finish(thread, a, b)
    assert kin.id in called_in(thread)[0]
    a.open(thread), a.press("Rematch")
    assert "You are Kin" in kin.open(thread) and "Rematch" not in labels(kin.screen)
