"""A whole duel between two open sheets: its chances and its best play."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from ..dice.odds import Odds
from ..engine.chance import falls
from ..engine.foresight import Forecast
from ..engine.menu import answered
from ..engine.moves import DUELISTS, A, other
from ..engine.rolls import Rolling
from ..engine.ruleset import waiting
from ..engine.shapes import run_on
from ..engine.state import Ask, State
from .playout import Chances, Playouts, as_allowed
from .questions import Answers, answers
from .searched import Matchup as Matchup
from .searched import Searched
from .solver import Solver

DUELS = 800  # the most for each first mover
MARGIN = 0.01  # it stops simulating when it is within this
BATCH = 50


class Turn(NamedTuple):
    """A turn at which the TN may rise, reached by both raising it until then."""

    seat: str
    tn: int
    best: str
    chances: dict[str, Chances]  # for each verb, after its best move
    then: dict[str, float]  # how often to make each next move of their own, once they stop it rising


class Blow(NamedTuple):
    """A seat's best next move after the likeliest start that lets them act first, and its roll."""

    move: str
    odds: Odds
    free_raises: int  # that this start gave them


class Solution(NamedTuple):
    matchup: Matchup
    exact: bool  # or else `first` is simulated, and the rest is the search's estimate
    first: dict[str, Chances]
    traits: dict[str, str]  # for each seat, the Trait that it focuses with, where one is named
    turns: dict[str, list[Turn]]  # for each first mover
    declarations: dict[str, dict[str, float]]  # where there are no turns: how often each seat makes each first move
    blows: dict[str, Blow]
    edge_of_going_first: dict[str, float]
    answers: Answers
    done: float = 1.0  # less while it is still being worked out


def solutions(matchup: Matchup, worth: bool = True, duels: int = DUELS) -> Iterator[Solution]:
    """Ever better answers, so that long work can show its progress, and be dropped."""
    searched = Searched(matchup)
    solution = _described(matchup, searched)
    figures = iter(()) if solution.exact else _simulated(searched, duels)
    share = worth * (1.0 if solution.exact else 0.3)  # of the work, for the questions
    for first, _ in islice(figures, 1):
        yield (solution := solution._replace(first=first, done=0.0))
    for found, done in answers(searched) if worth else ():
        yield (solution := solution._replace(answers=found, done=0.99 * share * done))
    for first, done in figures:
        done = max(solution.done, 0.99 * (share + (1 - share) * done))
        yield (solution := solution._replace(first=first, done=done))
    yield solution._replace(done=1.0)


def solve(matchup: Matchup, worth: bool = True, duels: int = DUELS) -> Solution:
    *_, solution = solutions(matchup, worth, duels)
    return solution


def _simulated(searched: Searched, duels: int) -> Iterator[tuple[dict[str, Chances], float]]:
    """Each better figure, with how much of the work is done."""
    playouts, batch = Playouts(searched.solver), max(min(BATCH, duels), 2)
    runs = {start: playouts.closer_and_closer(start, batch) for start in dict.fromkeys(searched.starts.values())}
    found = {start: next(run) for start, run in runs.items()}

    def needs(chances: Chances) -> float:
        return min(max(chances.duels * ((chances.margin or 0) / MARGIN) ** 2, chances.duels), duels)

    while True:
        done = sum(each.duels for each in found.values()) / sum(map(needs, found.values()))
        yield {first: found[start] for first, start in searched.starts.items()}, min(done, 1.0)
        if not (rough := [start for start, each in found.items() if each.duels < needs(each)]):
            return
        found |= {start: next(runs[start]) for start in rough}


def _described(matchup: Matchup, searched: Searched) -> Solution:
    solver, start, values = searched.solver, searched.starts[A], searched.values
    by_turns = len(waiting(start)) == 1 and not isinstance(start.agenda[0], Rolling) and not solver.stops_at(start)
    declares = len(waiting(start)) == len(DUELISTS) and not solver.stops_at(start)
    return Solution(
        matchup,
        searched.value.exact,
        {seat: Chances.of(value) for seat, value in values.items()},
        {seat: start.side(seat).trait for seat in DUELISTS if start.side(seat).trait},
        {seat: list(_turns(state, solver)) for seat, state in searched.starts.items()} if by_turns else {},
        {seat: solver.game(start).policy(seat) for seat in DUELISTS} if declares else {},
        {seat: blow for seat in DUELISTS if declares and (blow := _first_blow(start, seat, solver))},
        {seat: values[seat].edge(seat) - values[other(seat)].edge(seat) for seat in DUELISTS},
        Answers({}, {}, {}, {}),
    )


def _after(state: State, moves: Mapping[str, str]) -> State | Forecast:
    return run_on(answered(state, {seat: as_allowed(state, seat, move) for seat, move in moves.items()}))


def _best(state: State, solver: Solver) -> dict[str, str]:
    policies = {seat: solver.game(state).policy(seat) for seat in waiting(state)}
    return {seat: max(policy, key=policy.__getitem__) for seat, policy in policies.items()}


def _turns(state: State, solver: Solver) -> Iterator[Turn]:
    stage = state.stage
    while True:
        (seat,) = waiting(state)
        worth = solver.game(state).worth(seat)
        ranked = sorted(worth, key=lambda move: -round(worth[move].edge(seat), 12))
        ends = {move: _when_lucky(_after(state, {seat: move})) for move in ranked}
        onward = [end for end in ends.values() if isinstance(end, State) and end.stage == stage]
        stops = next((end for end in ends.values() if end not in onward), None)
        chances = {move.split()[0]: Chances.of(worth[move]) for move in reversed(ranked)}
        yield Turn(seat, state.tn, ranked[0], chances, _next_move(stops, seat, solver))
        if not onward:
            return
        state = onward[0]


def _when_lucky(state: State | Forecast) -> State | Forecast:
    while isinstance(state, State) and isinstance(state.agenda[0], Rolling):
        state = run_on(falls(state)[-1].state)
    return state


def _next_move(state: State | Forecast | None, seat: str, solver: Solver) -> dict[str, float]:
    """Supposing that whatever the other does first fails, and does them no harm."""
    while isinstance(state, State) and isinstance(step := state.agenda[0], Ask):
        if isinstance(step, Rolling):
            state = run_on(falls(state)[0].state)
        elif solver.stops_at(state):
            break
        elif seat in waiting(state):
            return solver.game(state).policy(seat)
        else:
            state = _after(state, _best(state, solver))
    return {}


def _chooser(state: State) -> tuple[str, ...]:
    return waiting(state) if isinstance(state.agenda[0], Ask) else ()


def _first_blow(start: State, seat: str, solver: Solver) -> Blow | None:
    found: list[tuple[float, State | Forecast]] = [(1.0, _after(start, _best(start, solver)))]
    while found:
        chance, state = found.pop(max(range(len(found)), key=lambda at: found[at][0]))
        if isinstance(state, State) and isinstance(state.agenda[0], Rolling):
            found += [(chance * each.chance, run_on(each.state)) for each in falls(state, 1e-9)]
        elif isinstance(state, State) and not solver.stops_at(state) and _chooser(state) == (seat,):
            move = _best(state, solver)[seat]
            rolling = _after(state, {seat: move})
            if isinstance(rolling, State) and isinstance(roll := rolling.agenda[0], Rolling) and roll.tn_parts:
                return Blow(move, Odds(roll.pool(rolling)), state.side(seat).free_raises)
    return None
