"""A review in everyday words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..engine.moves import CLOCK, DUELISTS, Move, other
from ..sheets.reader import read_stored_sheet
from ..strategy.playout import Chances
from ..strategy.review import Costliest, Review
from ..text import listed, percent, titled
from .choices import question_for
from .moves import Pressed, as_pressed, plain, pressed
from .odds import method
from .offers import setting
from .review_steps import Told
from .voice import Voice

WORTH_SAYING = 0.01  # in its maker's chance of winning less that of losing
_A_CHANCE = 0.15  # one who never had this much lost to a better, and not to the dice


def lessons(review: Review, voice: Voice) -> list[str]:
    """How it ended, then what each could have done better: the reader first."""
    seats = sorted(DUELISTS, key=lambda seat: seat != voice.view.reader)
    ending = voice.say("result", review.reason, review.winner)
    if review.given_up and (last := Move.parse(review.given_up.move)).seat in DUELISTS:
        when = (
            f"time ran out for {_who(voice, last.seat)}"
            if last.by == CLOCK
            else f"{_who(voice, last.seat)} chose to stop"
        )
        ending += f" When {when}, {_chances(voice, review.given_up.chances, last.seat)}."
    return [ending, *(_lesson(review, voice, seat) for seat in seats)]


def _who(voice: Voice, seat: str) -> str:
    return "you" if seat == voice.view.reader else voice.name(seat)


def _in_100(chance: float) -> int:
    return round(100 * chance)


def _chances(voice: Voice, chances: Chances, seat: str) -> str:
    times = _in_100(chances.wins(seat))
    return f"{_who(voice, seat)} would still {voice.word['have_won']} about {times} times in 100 by going on"


def _lesson(review: Review, voice: Voice, seat: str) -> str:
    worst, who = review.costliest.get(seat), _who(voice, seat)
    if not worst or worst.slip.cost < WORTH_SAYING:
        until = " up to then" if review.given_up else ""
        had_a_chance = max(step.chances.wins(seat) for step in review.steps) >= _A_CHANCE
        luck = " The dice decided it." * (review.winner == other(seat) and had_a_chance and not review.given_up)
        return f"No other choice{until} would have given {who} a noticeably better chance.{luck}"
    moves = plain(Move.parse(worst.slip.move)), worst.slip.better
    made, best = (pressed(worst.options, move) for move in moves)
    when = f"In round {worst.round}, " if worst.round else ""
    when = f"When the number to reach (the TN) stood at {worst.tn}, " if worst.tn else when
    if made.preset == best.preset and (changes := list(_changes(voice, seat, made, best))):
        chosen, better = made.label(voice, seat), f"It would have been better to {listed(changes, 'and')}"
    else:
        chosen, instead = (as_pressed(voice, seat, worst.options, move) for move in moves)
        better = f"{instead} would have been better"
    return f"{when}{'You' if who == 'you' and not when else who} chose {chosen}. {better}: {_gain(worst, voice, seat)}."


def _changes(voice: Voice, seat: str, made: Pressed, best: Pressed) -> Iterator[str]:
    """What to set differently beside the same button."""
    for field in made.option.shown:
        was, now = made.values[field.name], best.values[field.name]
        if was == now:
            continue
        question = question_for(voice, seat, made.option, field)
        old, new = ("" if each == field.blank else setting(voice, question, each) for each in (was, now))
        if field.name == "trait":
            traits = read_stored_sheet(voice.view.sides[other(seat)]["sheet"]).traits
            old, new = (f"{titled(str(each))} ({traits[str(each)]})" for each in (was, now))
        key = next(key for key in (field.name, f"any-{field.kind}", "any") if voice.has("better", key))
        yield voice.say("better", key, seat, old=old, new=new, name=question.label)


def _gain(worst: Costliest, voice: Voice, seat: str) -> str:
    who = _who(voice, seat)
    wins, loses = ([_in_100(each.wins(side)) for each in (worst.best, worst.made)] for side in (seat, other(seat)))
    # Or else it mostly turns losses into draws.
    if wins[0] != wins[1] and 2 * (wins[0] - wins[1]) >= loses[1] - loses[0]:
        return f"{who} would {voice.word['have_won']} about {wins[0]} times in 100, instead of {wins[1]}"
    return f"{who} would {voice.word['have_lost']} about {loses[0]} times in 100, instead of {loses[1]}"


def course(steps: Sequence[Told], voice: Voice) -> str:
    """Who was the likelier to win, and what changed that most."""
    seat, foe = sorted(DUELISTS, key=lambda seat: seat != voice.view.reader)
    first, word = steps[0].chances, voice.word
    said = [
        f"{steps[0].text}, with good play, {_who(voice, seat)} would {word['have_won']} about "
        f"{_in_100(first.wins(seat))} times in 100, and {voice.name(foe)} {_in_100(first.wins(foe))}."
    ]
    if _neither(first) >= WORTH_SAYING:
        said.append(voice.say("state", "neither"))
    turns = [
        (_in_100(was.chances.wins(side)), _in_100(now.chances.wins(side)), side, now.text)
        for side in (seat, foe)
        for was, now in pairwise(steps)
    ]
    before, after, side, text = max(turns, key=lambda turn: abs(turn[1] - turn[0]), default=(0, 0, seat, ""))
    if before != after:
        whose = "your" if side == voice.view.reader else f"{voice.name(side)}’s"
        said.append(f"The biggest turn took {whose} chance from {before} to {after}. It was this: {text}")
    return " ".join(said)


def _neither(chances: Chances) -> float:
    return max(1 - sum(map(chances.wins, DUELISTS)), 0)


def review_method(review: Review) -> str:
    how = method(*(step.chances for step in review.steps))
    earlier = " Choices from before step 1 are not judged." * bool(review.steps[0].number)
    return (
        "All of this is judged with both sheets open, so it may know more than the players or the sensei did. "
        f"The chances suppose good play from each point on, and are {how}.{earlier}"
    )


def review_rows(steps: Sequence[Told], voice: Voice) -> list[list[str]]:
    """A table, with its heading first. It has a column for no winner only if that may happen."""
    rows = [["Step", *(f"{voice.name(seat)} wins" for seat in DUELISTS), "Neither"]]
    for number, (text, chances) in enumerate(steps, 1):
        parts = *map(chances.wins, DUELISTS), round(_neither(chances), 9)
        rows.append([f"{number}. {text}", *(percent(part, 0, exact=not chances.duels) for part in parts)])
    return rows if any(_neither(each.chances) >= WORTH_SAYING for each in steps) else [row[:-1] for row in rows]


def review_as_json(review: Review, voice: Voice) -> dict[str, object]:
    return {
        "method": "exact" if review.exact else "simulated",
        "steps": [{"number": number, "move": move, **chances.as_dict()} for number, move, chances in review.steps],
        "slip": review.slip and review.slip._asdict(),
        "lessons": lessons(review, voice),
    }
