"""A player's private view of a duel: how they stand, what they know, and a button for each choice."""

from collections.abc import Iterator

from ..engine.moves import DUELISTS, GM, PUBLIC
from ..engine.view import View
from ..narration import advice
from ..narration.chances import usual_chances
from ..narration.choices import Choice, asides, choices
from ..narration.discord_text import DISCORD, LONGEST_MESSAGE, escape, length, told
from ..narration.story import learned, state_of_play, story, title
from ..narration.voice import Voice
from ..server.discord.drafts import see_draft
from ..server.discord.threads import SeenThread, see_thread
from ..server.duels.seen import SeenDuel, see_duel
from ..server.tokens import derived
from ..text import titled
from . import forms
from .asking import Asked, to
from .screens import BUTTONS_IN_A_ROW, OPTIONS, ROWS, Button, Item, Menu, Row, Screen, bold, in_runs

LATEST_LINES = 8
MOST_BUTTONS = 2 * BUTTONS_IN_A_ROW  # any more choices are reached through “Adjust”


def look(asked: Asked, duel_id: str, seat: str = "") -> SeenDuel:
    return see_duel(asked.actor, duel_id, seat or None, or_own=True)


def prompt_of(seen: SeenDuel, choice: Choice) -> str | None:
    if seen.view.prompt and choice.option in seen.view.prompt.options:
        return seen.view.prompt.id
    return seen.next_ruling or None


def mark(asked: Asked, seen: SeenDuel, choice: Choice) -> str:
    """Names this choice at this step, to this player alone. Nobody else can tell which it is."""
    return derived(asked.actor.player_token, f"{seen.id} {prompt_of(seen, choice)} {choice.key} {choice.move()}")[:12]


def back(seen: SeenDuel, draft_id: str = "", label: str = "Back") -> Button:
    return Button(label, to("duel", seen.id, seen.view.reader, draft_id))


def kept_lines(asked: Asked, draft_id: str) -> str:
    return str(see_draft(asked.actor, draft_id)["say"]) if draft_id else ""


def own_view(asked: Asked, seen: SeenDuel, note: str = "", draft_id: str = "") -> Screen:
    """With a draft, its lines go with whichever move is pressed. Each screen that leads back here carries it."""
    view, thread, offered = seen.view, see_thread(asked.actor, seen.id), choices(seen.view)
    head = [*[bold(note)] * bool(note), _heading(seen), *_where(asked, thread)]
    if view.reader == PUBLIC and seen.troupe:
        return _as_member(asked, seen, thread, head)
    if view.reader == PUBLIC:
        return Screen([*head, "You hold no seat in this duel, so there is nothing here for you to do."])
    odds = usual_chances(view, offered)
    tail = [
        "\n".join(_standing(seen)),
        *(_explained(each, odds) for each in offered),
        *forms.quoted_lines({"say": kept_lines(asked, draft_id)}),
    ]
    if view.prompt and view.prompt.secret:
        tail.append("*Each of you chooses in secret.*")
    here = seen.id, view.reader
    buttons = [
        Button(each.label, to("go", *here, mark(asked, seen, each), draft_id), "plain" if at else "main")
        for at, each in enumerate(offered[:MOST_BUTTONS])
    ]
    rows: list[Row] = [*in_runs(buttons, BUTTONS_IN_A_ROW)]
    adjustable = [each for at, each in enumerate(offered) if each.questions or at >= MOST_BUTTONS]
    if items := [Item(each.label, mark(asked, seen, each), _topics(each)) for each in adjustable]:
        rows.append(Menu("Adjust a move first…", to("adjust", *here, draft_id), items[:OPTIONS]))
    rows.append(list(_beside(seen, draft_id))[:BUTTONS_IN_A_ROW])
    rows.append(Menu("More…", to("more", *here, draft_id), list(_more(asked, seen, thread))[:OPTIONS]))
    latest = _latest(view, LONGEST_MESSAGE - length("\n\n".join([*head, *tail, ""])))
    waits = bool(view.waiting) and view.reader not in view.waiting
    return Screen([*head, *latest, *filter(None, tail)], rows, duel_id=seen.id, waits=waits)


def _as_member(asked: Asked, seen: SeenDuel, thread: SeenThread | None, head: list[str]) -> Screen:
    view, voice, said, rows = seen.view, Voice(seen.view), [], list[Row]()
    for at, member in enumerate(seen.troupe[: ROWS - 2]):
        left = f" {titled(voice.word['focuses'])} left: {member.focuses_left}." * bool(seen.started and view.waiting)
        said.append(escape(f"You are {member.name}, of {voice.name(member.seat)}’s troupe.{left}"))
        gives = to("member-focus", seen.id, at, view.sides[member.seat].get("focuses"))
        focus = [Button(f"Give a {voice.word['focus']}", gives, "main")] * member.may_focus
        rows.append([*focus, Button(f"Post as {member.name}", to("member-post", seen.id, at))])
    onward = (
        Button(f"Go to the {voice.word['rematch']}", to("duel", seen.rematch))
        if seen.rematch
        else back(seen, label="Look again")
    )
    rows += [[onward], Menu("More…", to("more", seen.id, PUBLIC, ""), list(_more(asked, seen, thread)))]
    return Screen([*head, *_latest(view, LONGEST_MESSAGE // 2), *said], rows)


def _whose(voice: Voice, seat: str) -> str:
    return "the game master" if seat == GM else voice.name(seat)


def _heading(seen: SeenDuel) -> str:
    view, voice = seen.view, Voice(seen.view)
    facts = [voice.say("stage", view.stage)] if seen.started and not view.result else []
    facts += [f"TN {view.tn}"] * bool(view.tn and facts) + [f"round {view.round}"] * bool(view.round and facts)
    whose = f" You are looking as {_whose(voice, view.reader)}." if len(seen.seats) > 1 else ""
    deadline = seen.clock and seen.clock["deadlines"].get(view.reader)
    clock = f" Your time runs out <t:{int(deadline)}:R>." if deadline else ""
    return f"{bold(title(view))}\n{escape(', '.join(facts) + '. ' * bool(facts) + state_of_play(view) + whose)}{clock}"


def _where(asked: Asked, thread: SeenThread | None) -> list[str]:
    if thread and thread.trouble:
        return [f"**I cannot post this duel’s story.** {escape(thread.trouble)} You can play on meanwhile."]
    if not thread or thread.channel_id == asked.here.channel_id:
        return []
    return [f"Its story is told in <#{thread.channel_id}>." if thread.channel_id else "Its thread is being opened."]


def _standing(seen: SeenDuel) -> Iterator[str]:
    view, voice = seen.view, Voice(seen.view)
    for seat in DUELISTS if view.reader == GM else [view.reader]:
        side = view.sides[seat]
        if "void_points" in side:
            wounds = f"{side['wounds']} ({titled(side['wound_level'])})" if side["wounds"] else "none"
            more = [f"{titled(side['stance'])} stance"] if side.get("stance") else []
            more += map(titled, (*side.get("statuses", ()), *side.get("running", ())))
            yield escape(
                ". ".join([f"{voice.name(seat)}: Void Points {side['void_points']}, wounds {wounds}", *more]) + "."
            )
        if side.get("learned") and view.reader != GM:
            yield escape(f"You have learned: {', '.join(learned(voice, side['learned']))}.")
        if side.get("declared"):
            yield "Your choice is sealed." if view.reader != GM else escape(f"{voice.name(seat)} has declared.")
    if seen.orders and view.waiting:
        yield "You have left standing orders."


def _explained(choice: Choice, odds: dict[str, str]) -> str:
    suggested = ((each, each.field.suggested) for each in choice.questions)
    preset = [forms.in_words(each, value) + "." for each, value in suggested if value and value != each.field.blank]
    return f"{bold(choice.label)}: {escape(' '.join(filter(None, [choice.help, *preset, odds.get(choice.move())])))}"


def _topics(choice: Choice) -> str:
    return ", ".join(dict.fromkeys(each.topic or each.label for each in choice.questions))


def _latest(view: View, room: int) -> list[str]:
    """The end of the story as this reader knows it, with their own dice, as far as there is room."""
    lines = [each for each in story(view) if each.kind not in ("post", "heading", "result")][-LATEST_LINES:]
    while lines and length("\n\n".join(told(view, lines))) > room:
        del lines[0]
    return told(view, lines)


def _beside(seen: SeenDuel, draft_id: str) -> Iterator[Button]:
    view, here = seen.view, (seen.id, seen.view.reader)
    if view.result and not seen.setting:
        yield Button("Rematch", to("rematch", *here), "main")
    if seen.open_seats and GM in seen.own_seats:
        yield Button(f"Answer for {seen.setting.challenged if seen.setting else 'a side'}", to("answer", seen.id))
    if seen.offered_seats and seen.reviewer in seen.own_seats:
        yield Button("Read the sheet", to("review", seen.id, seen.offered_seats[0]), "main")
    yield Button(
        "Change your lines" if draft_id else "Add lines" if view.prompt else "Post", to("lines", *here, draft_id)
    )
    if draft_id:
        yield Button("Post without moving", to("post", *here, draft_id))
    if advice.may_advise(view):
        yield Button("Ask the sensei", to("sensei", *here))
    if view.reader in DUELISTS and view.waiting:
        yield Button("Standing orders", to("orders", *here, draft_id))
    if not view.prompt and view.waiting:
        yield back(seen, draft_id, "Look again")


def _more(asked: Asked, seen: SeenDuel, thread: SeenThread | None) -> Iterator[Item]:
    view, voice = seen.view, Voice(seen.view)
    yield from (Item(each.label, mark(asked, seen, each), each.help) for each in asides(seen.view))
    if not seen.started and view.waiting and {seen.host, GM} & set(seen.own_seats):
        yield Item("Withdraw the challenge", "withdraw")
    if any("sheet" in side for side in view.sides.values()):
        yield Item("Sheets and dice", "dice", "All that you may know of them")
    yield Item("The terms", "terms")
    if seen.started:
        yield Item("The story so far", "story", "With your own dice and secrets")
    if seen.late_strike is not None and view.waiting:
        asking = "Stop being offered" if seen.late_strike else "Be offered"
        yield Item(f"{asking} a dishonorable strike after first blood", "on-time" if seen.late_strike else "late")
    if seen.clock and view.reader in DUELISTS:
        pause = Item("Ask to pause the clock", "pause", "It stops once you have both asked")
        yield Item("Let the clock run", "resume") if view.reader in seen.clock["asking_to_pause"] else pause
    if seen.wants_seed:
        yield Item("Add a seed of your own to the dice", "seed", "So that the server alone cannot have chosen them")
    yield Item("Open it in a browser", "browser", "You keep your seat here too")
    if not thread or thread.may_come_here:
        yield Item("Tell its story in this channel", "here")
    yield from (Item(f"Look as {_whose(voice, seat)}", f"as-{seat}") for seat in seen.seats if seat != view.reader)


def quote(lines: list[str]) -> str:
    return DISCORD.quote(escape("\n".join(lines)))
