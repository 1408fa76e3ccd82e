"""Best play with both sheets open, each side making P(win) − P(lose) as large as it can.

Most positions differ only in what is left to spend. So the rules are run once for each shape, to learn what every move
costs and where it leads, and the search itself is arithmetic. Where the rules say that too many positions follow, it
stops, and takes the chain's figure.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import product
from typing import NamedTuple

from ..engine.chance import falls
from ..engine.events import SILENCE
from ..engine.foresight import Forecast
from ..engine.menu import Menu, Moves, answered
from ..engine.moves import DUELISTS, A, B, other
from ..engine.options import Answer
from ..engine.rolls import Rolling
from ..engine.shapes import PLENTY, run_on, shape_of, stock_is_only_spent, stock_of, wounds_pile_up
from ..engine.state import Ask, Auto, Setup, State
from .chain import Chain
from .matrix import TINY, by_best_replies


class Breadth(NamedTuple):
    """How much a search tries."""

    moves: int  # at a choice of one seat's
    secret_moves: int  # for each seat, where both choose at once
    negligible: float  # a lead in a contest that is less likely is counted with its neighbor
    few: int  # where there are more than that, or a deeper wound is at stake
    whole: bool  # it goes through every round that it can
    heeds_marks: bool = True
    slack: float = -TINY  # a move that could add no more than this to an edge is not followed
    enough: float = 2  # with a move that gives this edge, it looks for no better


CAREFUL = Breadth(48, 24, 1e-14, few=8, whole=True)
CLOSE = CAREFUL._replace(negligible=1e-3, slack=2e-3)  # for a duel that could not be exact anyway
QUICK = Breadth(3, 4, 0.025, few=3, whole=False, slack=0.02, enough=0.98)
UNPRUNED = CAREFUL._replace(heeds_marks=False, slack=-2)

Node = tuple[int, ...]  # a shape's number, then its `Stock`
_ROUND, _FOCUSES, _VOID = 1, {A: 3, B: 5}, {A: 2, B: 4}  # places in a node
_GONE = -1_000_000
_NO_CHOICE = [("", Answer(""))]


class _Leads(NamedTuple):
    settled: Forecast  # from the branches that end the duel
    onward: list[tuple[float, int, int, int, int, int, int]]  # a chance, a shape, and changes to the rest of a node
    a_void: int  # what each must have to come this way
    b_void: int
    stays: bool  # it surely goes on with the same stage


class _Turn(NamedTuple):
    """A seat that has no choice to make has one nameless move."""

    state: State
    choosers: tuple[str, ...]
    a_moves: list[tuple[str, Answer]]
    b_moves: list[tuple[str, Answer]]
    whole: bool
    leads: dict[tuple[int, int], _Leads]  # of each pair of moves that has been asked for


class Game(NamedTuple):
    """One choice. Each field has a's and then b's."""

    moves: tuple[list[str], list[str]]
    values: tuple[list[Forecast], list[Forecast]]  # of each move, against the other's best play
    mixes: tuple[list[float], list[float]]
    exact: bool

    def worth(self, seat: str) -> dict[str, Forecast]:
        return dict(zip(self.moves[seat == B], self.values[seat == B], strict=True))

    def policy(self, seat: str) -> dict[str, float]:
        """How often to make each move."""
        shares = zip(self.moves[seat == B], self.mixes[seat == B], strict=True)
        return {move: share for move, share in shares if share > TINY}


def mixed(shares: Sequence[float], values: Sequence[Forecast]) -> Forecast:
    a = b = 0.0
    for share, value in zip(shares, values, strict=True):
        a, b = a + share * value.a, b + share * value.b
    return Forecast(a, b, all(value.exact for value in values))


class Solver:
    def __init__(self, setup: Setup, breadth: Breadth = CAREFUL, rounds_gone: int = 0) -> None:
        breadth = CLOSE if breadth == CAREFUL and wounds_pile_up(setup) else breadth
        self.setup, self.breadth, self._rounds_gone = setup, breadth, rounds_gone
        self._faithful = stock_is_only_spent(setup) and breadth.negligible <= CAREFUL.negligible
        self._numbers: dict[tuple[State, bool], int] = {}
        self._shapes: list[State] = []
        self._depends: list[
            int | None
        ] = []  # for each shape, the place of what its moves depend on; None past the search
        self._turns: dict[tuple[int, int], _Turn] = {}
        self._beyond: dict[int, list[list[list[float]]]] = {}
        self._values: dict[Node, Forecast] = {}

    @cached_property
    def chain(self) -> Chain:
        return Chain(self.setup, self.breadth.whole, self._rounds_gone)

    def stops_at(self, state: State) -> bool:
        step = state.agenda[0]
        if isinstance(step, Rolling):
            then, rest = state.agenda[1], state.pop()
            return step.each_die or (step.tn is None and bool(then.harm(rest)) and not then.cuts(rest))
        if step.too_wide(state) or self.breadth.whole:
            return step.too_wide(state)
        return step.counts_rounds or (state.struck and wounds_pile_up(self.setup))

    def value(self, state: State) -> Forecast:
        return self._worth(self._leads(state, state), (0, *stock_of(state)))

    def game(self, state: State) -> Game:
        """The choice that is due."""
        return self._game((self._number(state), *stock_of(state)))

    def moves(self, state: State, seat: str) -> tuple[Moves, bool]:
        """Those that it tries, and whether they are all that could help."""
        step, menu, breadth = state.agenda[0], Menu(state, seat), self.breadth
        assert isinstance(step, Ask)
        most = breadth.moves if len(step.waiting(state)) == 1 else breadth.secret_moves
        whole = menu.whole(most) if breadth.heeds_marks else menu.unpruned()
        few = breadth.few + wounds_pile_up(self.setup)
        return whole or menu.some_with_help(few + 2 * (most == breadth.secret_moves)), bool(whole)

    def _number(self, state: State) -> int:
        shape = shape_of(state)
        stops = self.stops_at(state)
        number = self._numbers.setdefault((shape, stops), len(self._shapes))
        if number == len(self._shapes):
            step = shape.agenda[0]
            waiting = step.waiting(shape) if isinstance(step, Ask) else ()
            self._shapes.append(shape)
            self._depends.append(None if stops else _FOCUSES.get(waiting[0], 3) if waiting else _ROUND)
        return number

    def _branches(self, state: State, chance: float, exact: bool) -> Iterator[tuple[float, State | Forecast, bool]]:
        reached = run_on(state)
        if isinstance(reached, Forecast) or not isinstance(reached.agenda[0], Rolling) or self.stops_at(reached):
            yield chance, reached, exact
            return
        for fall in falls(reached, self.breadth.negligible):
            yield from self._branches(fall.state, chance * fall.chance, exact and fall.exact)

    def _leads(self, before: State, after: State, choosers: tuple[str, ...] = ()) -> _Leads:
        a = b = 0.0
        onward, had, exact = [], stock_of(before), self._faithful
        for chance, end, faithful in self._branches(after, 1.0, True):
            exact &= faithful
            if isinstance(end, Forecast):
                a, b, exact = a + chance * end.a, b + chance * end.b, exact and end.exact
                continue
            changes = [now - then for now, then in zip(stock_of(end), had, strict=True)]
            rounds, a_void, a_left, b_void, b_left = changes
            a_left, b_left = a_left if end.a.allowance else _GONE, b_left if end.b.allowance else _GONE
            onward.append((chance, self._number(end), rounds, a_void, a_left, b_void, b_left))
        # A technique that waits for its moment is paid for later, perhaps with Void that has gone by then.
        exact &= not (after.a.armed or after.b.armed)
        a_needs = max([had.a_void - after.a.void_points, *(-each[3] for each in onward)]) * (A in choosers)
        b_needs = max([had.b_void - after.b.void_points, *(-each[5] for each in onward)]) * (B in choosers)
        stays = len(onward) == 1 and onward[0][0] == 1 and self._shapes[onward[0][1]].stage == before.stage
        return _Leads(Forecast(a, b, exact), onward, a_needs, b_needs, stays)

    def _turn(self, node: Node) -> _Turn:
        place = self._depends[node[0]] or _ROUND
        key = node[0], node[place] if place == _ROUND else min(node[place], PLENTY)
        if (turn := self._turns.get(key)) is None:
            turn = self._turns[key] = self._try_moves(self._shapes[node[0]], key[1])
        return turn

    def _try_moves(self, state: State, stock: int) -> _Turn:
        step = state.agenda[0]
        if isinstance(step, Auto):
            state = state.but(round=stock)
            only = self._leads(state, step.run(state.pop(), SILENCE))
            return _Turn(state, (), _NO_CHOICE, _NO_CHOICE, True, {(0, 0): only})
        waiting = step.waiting(state)
        if state.side(waiting[0]).allowance:
            state = state.change(waiting[0], allowance=(stock,))
        menus = {seat: self.moves(state, seat) for seat in waiting}
        a_moves, b_moves = (list(menus[seat][0].items()) if seat in menus else _NO_CHOICE for seat in DUELISTS)
        return _Turn(state, waiting, a_moves, b_moves, all(whole for _, whole in menus.values()), {})

    def _leads_of(self, turn: _Turn, row: int, column: int) -> _Leads:
        if (leads := turn.leads.get((row, column))) is None:
            given = {seat: (turn.a_moves[row] if seat == A else turn.b_moves[column])[1] for seat in turn.choosers}
            leads = turn.leads[row, column] = self._leads(turn.state, answered(turn.state, given), turn.choosers)
        return leads

    def _worth(self, leads: _Leads, node: Node, hoping: str = "") -> Forecast:
        """For a seat that is `hoping`, it is only the most that they could get."""
        (a, b, exact), values = leads.settled, self._values
        _, rounds, a_void, a_left, b_void, b_left = node
        for chance, shape, later, a_spent, a_used, b_spent, b_used in leads.onward:
            to = (
                shape,
                rounds + later,
                max(a_void + a_spent, 0),
                max(a_left + a_used, 0),
                max(b_void + b_spent, 0),
                max(b_left + b_used, 0),
            )
            if (known := values.get(to)) is None:
                known = (hoping and self._if_stopped(to, hoping)) or values.setdefault(to, self._best(to))
            a, b, exact = a + chance * known[0], b + chance * known[1], exact and known[2]
        return Forecast(a, b, exact)

    def _best(self, node: Node) -> Forecast:
        if self._depends[node[0]] is None:
            return self._by_the_chain(node)
        turn = self._turn(node)
        if len(turn.a_moves) > 1 and len(turn.b_moves) > 1:
            game = self._game(node)
            return mixed(game.mixes[0], game.values[0])._replace(exact=game.exact)
        return self._best_alone(turn, node, A if len(turn.a_moves) > 1 else B)

    def _best_alone(self, turn: _Turn, node: Node, seat: str) -> Forecast:
        """The common case, kept lean. Moves that go on with the stage are tried last, since they may not need to be."""
        sign, best, top, place, exact, later = 1 if seat == A else -1, None, -2.0, 0, turn.whole, []
        for at, leads in enumerate(self._affordable(turn, node)):
            if leads.stays:
                later.append((at, leads))
                continue
            value = self._worth(leads, node)
            exact &= value.exact
            if (gain := sign * (value.a - value.b)) > top + TINY:
                best, top, place = value, gain, at
            if top > self.breadth.enough:
                return value._replace(exact=False)
        for at, leads in later:
            value = self._worth(leads, node, hoping=seat if best else "")
            if value.edge(seat) > top + self.breadth.slack:
                value = self._worth(leads, node)
                if value.edge(seat) > top + (TINY if at > place else -TINY):  # of equals, the first is made
                    best, top, place = value, value.edge(seat), at
            exact &= value.exact
        best = best or self._worth(self._leads_of(turn, 0, 0), node)
        return best if best.exact == exact else best._replace(exact=False)

    def _affordable(self, turn: _Turn, node: Node) -> Iterator[_Leads]:
        for pair in product(range(len(turn.a_moves)), range(len(turn.b_moves))):
            leads = turn.leads.get(pair) or self._leads_of(turn, *pair)
            if leads.a_void <= node[2] and leads.b_void <= node[4]:
                yield leads

    def _if_stopped(self, node: Node, hoping: str) -> Forecast | None:
        """The other may have a move that ends the stage. This seat can then hope for no more than it leaves them."""
        if self._depends[node[0]] is None or (turn := self._turn(node)).choosers != (other(hoping),):
            return None
        return next((self._worth(each, node) for each in self._affordable(turn, node) if not each.stays), None)

    def _by_the_chain(self, node: Node) -> Forecast:
        if node[0] not in self._beyond:
            self._beyond[node[0]] = self.chain.by_void(self._shapes[node[0]])
        a, b = self._beyond[node[0]]
        row, column = min(node[_VOID[A]], len(a) - 1), min(node[_VOID[B]], len(a[0]) - 1)
        return Forecast(a[row][column], b[row][column], False)

    def _game(self, node: Node) -> Game:
        turn = self._turn(node)
        leads = partial(self._leads_of, turn)
        rows = [at for at in range(len(turn.a_moves)) if leads(at, 0).a_void <= node[_VOID[A]]] or [0]
        columns = [at for at in range(len(turn.b_moves)) if leads(0, at).b_void <= node[_VOID[B]]] or [0]
        value = cache(lambda row, column: self._worth(leads(rows[row], columns[column]), node))
        mixes = by_best_replies(len(rows), len(columns), lambda row, column: value(row, column).edge(A))
        own, theirs = ({at: share for at, share in enumerate(mix) if share} for mix in mixes)
        values = (
            [mixed([*theirs.values()], [value(row, at) for at in theirs]) for row in range(len(rows))],
            [mixed([*own.values()], [value(at, column) for at in own]) for column in range(len(columns))],
        )
        moves = [turn.a_moves[row][0] for row in rows], [turn.b_moves[column][0] for column in columns]
        return Game(moves, values, mixes, turn.whole and all(each.exact for side in values for each in side))
