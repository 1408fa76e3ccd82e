"""A fight too long to search, as a Markov chain in which both follow plain habits.

What comes of each node of its graph is a table over both sides' Void Points and wounds, so a whole blow is a few
operations on arrays. Its figures are close, and never exact.
"""

from collections.abc import Iterator
from functools import cache, partial

import numpy as np

from ..dice.odds import Chances
from ..engine.chance import falls, is_contest
from ..engine.events import SILENCE
from ..engine.foresight import Forecast
from ..engine.moves import DUELISTS, A, B
from ..engine.rolls import Rolling
from ..engine.ruleset import at_the_start
from ..engine.shapes import run_on, shape_of
from ..engine.state import Setup, State
from .graph import NEGLIGIBLE, Choice, Dice, End, Graph, NextRound, Node, Paid, Wound
from .wounds import Rows, after_spending, blow, by_void, damage_chances, spends_void

Table = np.ndarray  # at [winner, a's row, b's row]
SETTLED = 2e-3  # a round that changes no chance by more is the last to be counted


class Chain:
    def __init__(self, setup: Setup, fine: bool, rounds_gone: int = 0) -> None:
        self._rounds_gone = rounds_gone
        start = at_the_start(setup, SILENCE)
        self._rows = {seat: Rows.of(start, seat, fine) for seat in DUELISTS}
        self._graph = Graph(setup, self._rows)
        self._steady: dict[State, Table] = {}
        self._tables: dict[Node, Table] = {}
        self._end = cache(partial(_filled, tuple(rows.size for rows in self._rows.values())))

    def value(self, state: State) -> Forecast:
        a = b = 0.0
        for chance, reached in _past_the_dice(state):
            if isinstance(reached, State):
                reached = self._wins(self._graph.node(reached), reached)
            a, b = a + chance * reached.a, b + chance * reached.b
        return Forecast(a, b, False)

    def by_void(self, state: State) -> list[list[list[float]]]:
        """At [winner][a's Void Points][b's], with the wounds as they stand."""
        a, b = (by_void(rows, state.side(seat).wounds) for seat, rows in self._rows.items())
        wins: list[list[list[float]]] = (a @ self._table(self._graph.node(state)) @ b.T).tolist()
        return wins

    def moves(self, state: State) -> dict[str, str]:
        """The habit that each who must choose does best to follow. Empty if the chain has no choice here."""
        node, moves = self._graph.node(state), dict[str, str]()
        while isinstance(node, Choice) and (node.secret or not moves):
            seat, ways = node.seat, node.ways
            able = (at for at, (needs, _) in enumerate(ways) if needs <= state.side(seat).void_points)
            at = max(able, key=lambda at: self._wins(ways[at][1], state).edge(seat), default=0)
            moves[seat], node = node.moves[at], ways[at][1]
        return moves

    def _wins(self, node: Node, state: State) -> Forecast:
        a, b = (self._table(node) @ self._weights(state, B) @ self._weights(state, A)).tolist()
        return Forecast(a, b, False)

    def by_damage(self, state: State) -> tuple[np.ndarray, Chances, np.ndarray]:
        """For the damage roll that is due: each total, its chance, and each one's chance of winning after it."""
        node = self._graph.node(state)
        assert isinstance(node, Wound)
        seat, (totals, chances) = node.harm.seat, damage_chances(node.damage)
        side, rows = state.side(seat), self._rows[seat]
        taken = np.maximum(totals - node.harm.stopped, 0)
        spends = spends_void(node.harm, taken, rows.most - side.wounds, node.loses) & (side.void_points > 0)
        taken = np.maximum(taken - spends * node.harm.by_void, 0)
        weights = rows.at(side.void_points - spends, side.wounds + taken)
        a, b = (self._weights(state, each) for each in DUELISTS)
        unhurt, hurt = (weights @ (t @ b if seat == A else a @ t).T for t in map(self._table, (node.unhurt, node.hurt)))
        return totals, chances, np.where((taken > 0)[:, None], hurt, unhurt)

    def _weights(self, state: State, seat: str) -> Chances:
        rows, side = self._rows[seat], state.side(seat)
        weights: Chances = by_void(rows, side.wounds)[min(side.void_points, rows.voids - 1)]
        return weights

    def _table(self, node: Node) -> Table:
        return self._work_out(node, None, self._tables)

    def _from_round(self, shape: State) -> Table:
        """What lingers from earlier is followed for this round, and then taken to have passed."""
        after = self._graph.after(shape)
        settled = self._graph.after(shape_of(after.agenda[0].in_the_long_run(after), wounds=0))
        if settled not in self._steady:
            self._steady[settled] = self._repeated(settled)
        return self._steady[settled] if shape == settled else self._before(shape, self._steady[settled])

    def _before(self, shape: State, later: Table) -> Table:
        return self._work_out(self._graph.round(shape), later, {})

    def _repeated(self, shape: State) -> Table:
        table = self._end(Forecast.of(None))
        for _ in range(shape.agenda[0].repeats(shape.but(round=self._rounds_gone))):
            table, later = self._before(shape, table), table
            if np.abs(table - later).max() < SETTLED:
                break
        return table

    def _work_out(self, node: Node, later: Table | None, known: dict[Node, Table]) -> Table:
        """`later` stands for whatever round comes next, if it is given."""
        if (table := known.get(node)) is not None:
            return table
        if isinstance(node, End):
            table = self._end(node.forecast)
        elif isinstance(node, NextRound):
            table = self._from_round(node.shape) if later is None else later
        elif isinstance(node, Dice):
            table = _sum(chance * self._work_out(each, later, known) for chance, each in node.ways)
        elif isinstance(node, Paid):
            rows = after_spending(self._rows[node.seat], node.void)[0]
            table = self._work_out(node.then, later, known).take(rows, axis=1 + DUELISTS.index(node.seat))
        elif isinstance(node, Choice):
            ways = [(needs, self._work_out(each, later, known)) for needs, each in node.ways]
            table = _fallen(self._best(node.seat, ways))
        else:
            seat, unhurt, hurt = node.harm.seat, *(self._work_out(to, later, known) for to in (node.unhurt, node.hurt))
            spared, wounded = blow(self._rows[seat], node.damage, node.harm, node.loses)
            parts = [(spared + wounded, hurt)] if hurt is unhurt else [(spared, unhurt), (wounded, hurt)]
            table = _sum(moved @ to if seat == A else to @ moved.T for moved, to in parts)
        if not isinstance(node, Wound | Paid):  # few ways lead to each of those, and tables take room
            known[node] = table
        return table

    def _best(self, seat: str, ways: list[tuple[int, Table]]) -> Table:
        best, sign, across = ways[0][1], 1 if seat == A else -1, (-1, 1) if seat == A else (1, -1)
        for needs, table in ways[1:]:
            able = after_spending(self._rows[seat], needs)[1]
            better = sign * (table[0] - table[1] - best[0] + best[1]) > 0
            best = np.where(better & able.reshape(across), table, best)
        return best


def _past_the_dice(state: State) -> Iterator[tuple[float, State | Forecast]]:
    """A roll that is due counts the roller's wounds already, so a table must not count them again."""
    reached = run_on(state)
    roll = reached.agenda[0] if isinstance(reached, State) else None
    if isinstance(reached, State) and isinstance(roll, Rolling) and (roll.tn is not None or is_contest(reached)):
        for fall in falls(reached, NEGLIGIBLE * is_contest(reached)):
            yield from ((fall.chance * chance, each) for chance, each in _past_the_dice(fall.state))
    else:
        yield 1.0, reached


def _filled(sizes: tuple[int, ...], forecast: Forecast) -> Table:
    table = np.empty((2, *sizes), np.float32)
    table[0], table[1] = forecast.a, forecast.b
    return _fallen(table)


def _sum(tables: Iterator[Table]) -> Table:
    return sum(tables, next(tables))


def _fallen(table: Table) -> Table:
    """One who has fallen has lost, unless both have."""
    table = table.copy()
    table[:, -1, :], table[:, :, -1] = [[0], [1]], [[1], [0]]
    table[:, -1, -1] = 0
    return table
