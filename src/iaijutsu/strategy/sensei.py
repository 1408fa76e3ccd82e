"""Advice in a live duel, from one seat's `View` alone.

Each move is searched against several guesses at the other sheet. Where both choose at once, each guess is taken to make
its own best reply, so the advice is a mix wherever a fixed move could be exploited.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..engine.foresight import Forecast, Tried
from ..engine.menu import Menu, Moves, answered
from ..engine.moves import A, Move, other
from ..engine.options import Answer, Option, Value
from ..engine.rolls import Keeping, Rolling
from ..engine.secret import InSecret
from ..engine.shapes import wounds_pile_up
from ..engine.state import Setup, State
from ..engine.view import View
from ..rules.retracing import Guess
from ..rules.starts import stages_to_go
from .beliefs import Belief, spanning
from .garbage import collected_later
from .matrix import TINY, against_any
from .playout import Chances
from .rolls import roll_chances as roll_chances
from .solver import QUICK, Solver, mixed


class Care(NamedTuple):
    """How hard it thinks. This is counted in work and not in time, so that the answer never varies."""

    guesses: int
    searched: int
    moves: int


MASTER, ADEPT = Care(guesses=12, searched=6, moves=28), Care(guesses=3, searched=1, moves=6)
SHORTLIST = 4  # the moves that are searched against every guess, after one or two have sorted them all
MOST_REPLIES = 12
LATE = 10  # from this round on, each is searched afresh with only the rounds that are left
_NOTICEABLE = 1e-4
# The search supposes plain habits after this move, so putting off a blow can look a little better in every round.
_PUT_OFF = 0.015  # off a move's edge, for each time that one like it was already made in place of the usual
_EDGES_VARY = 0.35  # the variance of a true edge, over the choices of many duels
# The variance of what every guess misses alike, by whether wounds pile up. Both were fitted to simulated duels.
_ALL_MISS = {False: 0.01, True: 0.04}


class Advice(NamedTuple):
    """All of it is an estimate."""

    chances: Chances
    moves: dict[str, Chances]  # the best first; none when the reader has no choice to make
    mix: dict[str, float]  # how often to make each
    ranks: dict[str, tuple[int, int]]  # what the other's probably are, of those not learned


@lru_cache(maxsize=32)
def solver_for(setup: Setup, rounds_gone: int = 0) -> Solver:
    """The next decision of a duel mostly searches the same guesses again."""
    return Solver(setup, QUICK, rounds_gone)


def _judge(state: State) -> Callable[[State], Forecast]:
    """Two stages before the duel proper, there are too many ways for it to begin to search each."""
    solver = solver_for(state.setup, state.round * (state.round >= LATE))
    return solver.chain.value if stages_to_go(state) > 1 else solver.value


@collected_later()
def advise(view: View, care: Care = MASTER) -> Advice | None:
    """None if no sheet that the sensei can think of fits what has happened."""
    belief = Belief(view)
    if not (guesses := belief.guesses(care.guesses)):
        return None
    ranks = belief.probable_ranks(guesses[0].state)
    searched = spanning(guesses, max(round(care.searched * _affordable(guesses[0])), 1))
    if not view.prompt or any(_rolls(option, searched[0].state) for option in view.prompt.options):
        values = [_judge(each.state)(each.state) for each in searched]
        value = mixed([each.weight for each in searched], values)
        return Advice(_tempered(value, _noise(searched, values)), {}, {}, ranks)
    made = Counter(move.verb for move in map(Move.parse, view.choices) if move.seat == view.reader)
    return Advice(*_Decision(view.reader, view.prompt.options, guesses, searched, made).advice(care.moves), ranks)


def _affordable(guess: Guess) -> float:
    """The share of the usual number of guesses that can be searched from here."""
    state = guess.state
    if wounds_pile_up(state.setup):
        return 1 if guess.blind else 1 / 2
    if guess.blind:  # what rests on unseen dice is quick, and needs more tries
        return 4
    much_to_come = stages_to_go(state) or isinstance(state.agenda[0], InSecret) or state.a.allowance
    return 2 / 3 if much_to_come else 1


def _noise(guesses: list[Guess], values: list[Forecast]) -> float:
    """The variance of a mean of these edges, had other guesses been drawn or the sheet been seen."""
    weights, edges = np.array([guess.weight for guess in guesses]), np.array([value.edge(A) for value in values])
    state, decided = guesses[0].state, abs(weights @ edges) > 1 - TINY
    unseen = 0 if state.opened or decided else _ALL_MISS[wounds_pile_up(state.setup)]
    return float(weights @ (edges - weights @ edges) ** 2 * (weights @ weights)) + unseen


def _tempered(value: Forecast, noise: float) -> Chances:
    """A few guesses that seem to favor one side are partly chance, so the figure is moved that far toward even."""
    lean = value.edge(A) / 2 * noise / (noise + _EDGES_VARY)
    return Chances.of(Forecast(value.a - lean, value.b + lean))


def _rolls(option: Option, state: State) -> bool:
    """Giving or keeping dice is no tactic."""
    return isinstance(state.agenda[0], Rolling | Keeping) or any(each.kind == "text" for each in option.fields)


class _Decision:
    def __init__(
        self, seat: str, options: Sequence[Option], guesses: list[Guess], searched: list[Guess], made: Counter[str]
    ) -> None:
        self.seat, self.searched, self.likeliest = seat, searched, max(searched, key=lambda guess: guess.weight).state
        self.menu = Menu(self.likeliest, seat, options, _voted(guesses, seat))
        # Past the search, each pair of secret moves would have a whole round of its own to work out.
        self._by_habit = wounds_pile_up(self.likeliest.setup) and self.likeliest.agenda[0].too_wide(self.likeliest)
        usual = self.menu.habit(spends=False, hinted=False).verb
        past_the_search = self.likeliest.agenda[0].too_wide(self.likeliest)
        self._put_off = {verb: _PUT_OFF * times for verb, times in made.items() if past_the_search and verb != usual}
        self._replies = {guess.state: self._replies_in(guess.state) for guess in searched}
        self._values: dict[tuple[State, Answer], list[Forecast]] = {}

    def advice(self, most: int) -> tuple[Chances, dict[str, Chances], dict[str, float]]:
        most = min(most, MOST_REPLIES) if self._by_habit and self._replies[self.likeliest] else most
        moves = self._shortlist(self.menu.whole(most) or self.menu.some(most))
        mix, worth = self._weighed(moves, self.searched)
        likeliest = moves[max(mix, key=mix.__getitem__)]
        noise = _noise(self.searched, [self._value(guess.state, likeliest)[0] for guess in self.searched])
        chances = _tempered(mixed(list(mix.values()), [worth[move] for move in mix]), noise)
        ranked = sorted(worth, key=lambda move: -mix.get(move, 0) - worth[move].edge(self.seat))
        # Knowledge changes no roll, so what to declare for it is a small game of its own.
        learning = {move: self._learning(moves[move]) or {move: 1.0} for move in ranked}
        mix = {each: mix[move] * share for move in ranked if move in mix for each, share in learning[move].items()}
        listed = {
            each: worth[move] for move in ranked for each in list(learning[move])[: None if move == ranked[0] else 1]
        }
        return chances, {move: _tempered(value, noise) for move, value in listed.items()}, mix

    def _shortlist(self, moves: Moves) -> Moves:
        if len(moves) <= SHORTLIST:
            return moves
        few = spanning(self.searched, 1 if wounds_pile_up(self.likeliest.setup) else 2)
        usual, edges = next(iter(moves)), {move: v.edge(self.seat) for move, v in self._weighed(moves, few)[1].items()}
        best, *others = sorted(moves, key=lambda move: -round(edges[move], 9))
        for helps in [move for move in others if edges[move] > edges[usual] + _NOTICEABLE][:SHORTLIST]:
            for both, answer in self.menu.merged(moves[usual], moves[best], moves[helps]).items():
                moves = moves | {both: answer}
                edges[both] = self._weighed({both: answer}, few)[1][both].edge(self.seat)
                best = both if edges[both] > edges[best] + _NOTICEABLE else best
        secret = any(len(replies) > 1 for replies in self._replies.values())  # a mix may need more of them
        kept = {usual, *sorted(moves, key=lambda move: -round(edges[move], 9))[: (SHORTLIST - 1) * (1 + secret)]}
        return {move: answer for move, answer in moves.items() if move in kept}

    def _weighed(self, moves: Moves, guesses: list[Guess]) -> tuple[dict[str, float], dict[str, Forecast]]:
        """How often to make each move, and what each is worth against the best replies to that."""
        tables = [[self._value(guess.state, answer) for answer in moves.values()] for guess in guesses]
        # Of equal chances, fewer wounds are better.
        costs = [
            1e-9 * self._after(self.likeliest, each, 0).side(self.seat).wounds + self._put_off.get(each.verb, 0)
            for each in moves.values()
        ]
        edges = [
            [[value.edge(self.seat) - cost for value in row] for row, cost in zip(table, costs, strict=True)]
            for table in tables
        ]
        weights = [guess.weight for guess in guesses]
        shares, replies = against_any(weights, edges)
        worth = {
            move: mixed(weights, [mixed(reply, table[at]) for reply, table in zip(replies, tables, strict=True)])
            for at, move in enumerate(moves)
        }
        return {move: share for move, share in zip(moves, shares, strict=True) if share > TINY}, worth

    def _replies_in(self, state: State) -> list[Answer]:
        if not isinstance(state.agenda[0], InSecret):
            return []
        menu = Menu(state, other(self.seat))
        if self._by_habit:
            return list(menu.habits(for_wounds=False).values())
        return list((menu.whole(MOST_REPLIES) or menu.some(SHORTLIST + 1)).values())

    def _after(self, state: State, answer: Answer, reply: int) -> State:
        return answered(
            state, {self.seat: answer} | {other(self.seat): r for r in self._replies[state][reply : reply + 1]}
        )

    def _value(self, state: State, answer: Answer) -> list[Forecast]:
        if (state, answer) not in self._values:
            afters = (self._after(state, answer, reply) for reply in range(len(self._replies[state]) or 1))
            self._values[state, answer] = list(map(_judge(state), afters))
        return self._values[state, answer]

    def _learning(self, answer: Answer) -> dict[str, float]:
        own, foe = self.menu.ways_to_learn(answer), other(self.seat)
        if len(own) < 2:
            return {}
        guesses, games = spanning(self.searched, 3), []
        for _, state, *_ in guesses:
            theirs = Menu(state, foe).ways_to_learn(self._replies[state][0])
            games.append(state.agenda[0].insight(state, self.seat, list(own.values()), list(theirs.values())))
        shares = dict(zip(own, against_any([guess.weight for guess in guesses], games)[0], strict=True))
        return {move: shares[move] for move in sorted(own, key=lambda move: -shares[move]) if shares[move] > TINY}


def _voted(guesses: list[Guess], seat: str) -> Tried:
    """What is best may hang on the other sheet, and only one move can be made: the two that most guesses favor."""
    votes: dict[str, dict[Value, float]] = {}
    for weight, state, *_ in guesses:
        for name, values in state.agenda[0].narrowed(state, seat).items():
            for value in values:
                votes.setdefault(name, {})[value] = votes.get(name, {}).get(value, 0) + weight / len(values)
    return {name: tuple(value for value, _ in Counter(each).most_common(2)) for name, each in votes.items()}
