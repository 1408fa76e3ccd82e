"""The chance that a seat's next roll succeeds, from their `View` alone."""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import islice, tee
from typing import NamedTuple

from ..dice.odds import Odds
from ..engine.events import SILENCE
from ..engine.menu import Menu, answered
from ..engine.moves import DUELISTS
from ..engine.rolls import Rolling
from ..engine.ruleset import settle, turn_options, waiting
from ..engine.state import State
from ..engine.view import View
from ..rules.retracing import Guess
from .beliefs import Belief


class RollChance(NamedTuple):
    chance: float
    exact: bool  # or else it depends on what the reader cannot see


class PlainGuesses:
    """Every page that a duelist loads needs the first of them several times, so each is made once, when reached."""

    def __init__(self, view: View) -> None:
        self._unread = tee(self._made(view), 1)[0]

    @staticmethod
    def _made(view: View) -> Iterator[Guess]:
        """None for a game master, who has no rival."""
        if view.reader in DUELISTS:
            yield from Belief(view).plain_guesses()

    def __iter__(self) -> Iterator[Guess]:
        return copy(self._unread)


def roll_chances(view: View, moves: Iterable[str], guesses: PlainGuesses | None = None) -> dict[str, RollChance]:
    """For each of these moves that leads to a roll of the reader's own against a TN."""
    chances, guesses = {}, guesses or PlainGuesses(view)
    for move in dict.fromkeys(moves):
        rolls: list[tuple[float, float]] = []
        for guess in islice(guesses, 2):
            if not (found := _own_roll(guess.state, view.reader, move)) or found[0].tn is None:
                break
            roll, state = found
            once = Odds(roll.pool(state)).chance(found[0].tn)
            rerolled = roll.reroll_under or any(each.use[0] == view.reader for each in roll.rerolls)
            rolls.append((guess.weight, 1 - (1 - once) ** (2 if rerolled else 1)))
            if exact := guess.sure or not any(part.hidden for part in roll.tn_parts or ()):
                break
        if rolls:
            chances[move] = RollChance(sum(w * p for w, p in rolls) / sum(w for w, _ in rolls), exact)
    return chances


def known_tns(view: View, moves: Iterable[str], guesses: PlainGuesses | None = None) -> dict[str, int]:
    """For each of these moves that leads to a roll against a TN, the part of it that the reader may know."""
    guess = next(iter(guesses or PlainGuesses(view)), None)
    rolls = {move: roll[0] for move in moves if guess and (roll := _own_roll(guess.state, view.reader, move))}
    return {
        move: sum(part.amount for part in roll.tn_parts if not part.hidden)
        for move, roll in rolls.items()
        if roll.tn_parts is not None
    }


def _own_roll(state: State, seat: str, move: str) -> tuple[Rolling, State] | None:
    verb = move.partition(" ")[0]
    option = next((each for each in turn_options(state, seat) if each.verb == verb), None)
    if isinstance(state.agenda[0], Rolling) or not (option and option.allows(move)):
        return None
    theirs = {each: Menu(state, each).habit(spends=False, hinted=False) for each in waiting(state) if each != seat}
    state = settle(answered(state, {seat: option.read_move(move)} | theirs), SILENCE)
    for step in state.agenda:
        if not isinstance(step, Rolling):
            return None
        if step.seat == seat:
            return step, state
    return None
