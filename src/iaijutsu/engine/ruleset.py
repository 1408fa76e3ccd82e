"""A ruleset, and the pure functions that move a duel from one state to the next."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from ..errors import DiceError, IllegalMove, SheetError, TermsError
from ..sheets import Sheet
from ..text import listed, quoted, unknown
from .contents import Contents
from .duelist import Duelist, Edition
from .durations import seconds
from .events import EVERYONE, Log, private
from .moves import ABANDON, ABANDONED, CLOCK, DUELISTS, GM, ORDERS, Move, other
from .numbers import setting
from .options import Option
from .rolls import Rolling
from .stakes import STAKES
from .state import Ask, Auto, Plan, Result, Setup, Side, State
from .terms import FIRST_TABLE_TERMS, TABLE_TERMS, Term, Terms, Value, read_terms
from .using import fire


@dataclass(frozen=True, eq=False)
class Ruleset:
    name: str
    title: str
    about: str
    base: Edition
    compose: Callable[[Edition, Terms], Plan]
    contents: Callable[[Terms], Contents]
    version: int = 1
    stakes: tuple[str, ...] = STAKES
    own_terms: tuple[Term, ...] = ()
    voice: str = "sword"  # the words that it is told in
    skills: Callable[[Terms], tuple[str, ...]] = lambda terms: ("iaijutsu", "kenjutsu")  # its own comes first
    completed_by_us: bool = False  # the sources name this duel, but give no full rules
    troupes: bool = False
    bars: Callable[[Sheet, Sheet | None], str | None] = lambda sheet, rival: None  # why a sheet cannot enter

    @property
    def terms(self) -> tuple[Term, ...]:
        return (TABLE_TERMS if self.version > 1 else FIRST_TABLE_TERMS) + self.own_terms

    @property
    def edition(self) -> Edition:
        return self.plan(self.read_terms({})).edition

    def plan(self, terms: Terms) -> Plan:
        return _plan(self, tuple(terms.items()))

    def read_terms(self, given: object) -> Terms:
        return read_terms(self.terms, given)

    def changed_terms(self, terms: Terms) -> dict[str, Value]:
        return {term.name: terms[term.name] for term in self.terms if terms[term.name] != term.default}

    def read_stakes(self, given: object) -> str:
        stakes = str(given).strip().lower()
        if stakes in STAKES and stakes not in self.stakes:
            raise TermsError(f"Nobody is wounded in {self.name}, so its stakes are {listed(self.stakes)}.")
        if stakes not in self.stakes:
            raise TermsError(unknown("stakes", given, self.stakes))
        return stakes

    def seated(self, sheet: Sheet, terms: Terms) -> Sheet:
        """The sheet as a duel stores it: with its names resolved afresh, so that no later catalogue changes it."""
        sheet = replace(sheet, resolved=None) if sheet.resolved else sheet
        return replace(sheet, resolved=self.duelist(sheet, terms).resolved) if self.version > 1 else sheet

    def duelist(self, sheet: Sheet, terms: Terms | None = None) -> Duelist:
        terms = self.read_terms({}) if terms is None else terms
        return Duelist(sheet, self.plan(terms).edition, terms)

    def admit(self, sheet: Sheet, rival: Sheet | None = None, terms: Terms | None = None) -> Duelist:
        """Refuse a sheet that cannot enter this duel."""
        duelist = self.duelist(sheet, terms)
        if why := duelist.unfit():
            raise SheetError(why)
        if sheet.troupe and not self.troupes:
            raise SheetError(f"{sheet.name} brings a troupe, but {self.name} is one against one. Leave the troupe out.")
        if barred := self.bars(sheet, rival):
            raise SheetError(barred)
        return duelist

    def start(self, sheets: Mapping[str, Sheet], stakes: str, terms: Terms, log: Log) -> State:
        duelists = {seat: self.admit(sheets[seat], sheets[other(seat)], terms) for seat in DUELISTS}
        return self.start_between(duelists, stakes, terms, log)

    def start_between(self, duelists: Mapping[str, Duelist], stakes: str, terms: Terms, log: Log) -> State:
        return settle(at_the_start(Setup(self.plan(terms), stakes, terms, duelists), log), log)


def at_the_start(setup: Setup, log: Log) -> State:
    a, b = (Side(setup.duelists[seat].sheet.void_points, setup.duelists[seat].sheet.wounds) for seat in DUELISTS)
    state = State(setup, setup.plan.flow, a, b)
    for seat, duelist in setup.duelists.items():
        state = state.change(seat, kata=next(iter(duelist.kata), "")).note(seat, "first_attack")
        state = state.change(seat, **{name: max(setting(state, seat, name), 0) for name in ("rerolls", "unlucky")})
        state = fire(state, seat, "start", log)
    return state


@lru_cache(maxsize=256)
def _plan(ruleset: Ruleset, terms: tuple[tuple[str, Value], ...]) -> Plan:
    return ruleset.compose(ruleset.base, dict(terms))


def settle(state: State, log: Log) -> State:
    """Run every step that needs nobody."""
    while state.agenda and isinstance(step := state.agenda[0], Auto):
        state = step.run(state.pop(), log)
    return state


def asking(state: State) -> Ask | None:
    step = state.agenda[0] if state.agenda else None
    assert not isinstance(step, Auto)
    return step


def waiting(state: State) -> tuple[str, ...]:
    step = asking(state)
    return step.waiting(state) if step else ()


def is_unseen(step: Ask | None) -> bool:
    return isinstance(step, Rolling) and step.unseen


def turn_options(state: State, seat: str) -> tuple[Option, ...]:
    step = asking(state)
    return step.options(state, seat) if step and seat in step.waiting(state) else ()


def aside_options(state: State, seat: str) -> list[tuple[Ask, Option]]:
    asides = (*state.setup.plan.asides, *filter(None, [state.appeal]))
    return [(aside, option) for aside in asides for option in aside.options(state, seat)]


def allowed(state: State, seat: str) -> list[str]:
    """What this seat may do, in words that use only what it knows."""
    options = [*turn_options(state, seat), *(option for _, option in aside_options(state, seat))]
    return list(dict.fromkeys(usage for option in options for usage in option.usages()))


def apply(state: State, move: Move, log: Log) -> State:
    return answer(state, move, log)[0]


def answer(state: State, move: Move, log: Log) -> tuple[State, Option | None]:
    """The next position, and the option that the move took if it was made in turn."""
    try:
        after, taken = _answer(state, move, log)
        return settle(after, log), taken
    except (IllegalMove, DiceError) as problem:
        usages = allowed(state, move.seat)
        raise IllegalMove(str(problem), "; ".join(usages)) from None


def _tell_who_moved(state: State, move: Move, log: Log) -> None:
    if move.by in (CLOCK, ORDERS) and move.seat not in DUELISTS:
        raise IllegalMove("Only a duelist has a clock or standing orders.")
    if move.by == CLOCK and not seconds(state.setup.terms["clock"]):
        raise IllegalMove("This duel has no clock.")
    if move.by == ORDERS:
        log.tell(private(move.seat), "by-orders", seat=move.seat)
    elif move.by:
        log.tell(EVERYONE, "timed-out" if move.by == CLOCK else "moved-for", seat=move.seat)


def _answer(state: State, move: Move, log: Log) -> tuple[State, Option | None]:
    if (move.seat == GM or move.by == GM) and not state.setup.terms["game_master"]:
        raise IllegalMove("This duel has no game master.")
    _tell_who_moved(state, move, log)
    if (move.verb, move.words, move.by) == (ABANDON, (), CLOCK) and waiting(state) == DUELISTS:
        log.tell(EVERYONE, "timed-out", seat=other(move.seat))
        return state.but(struck=False).finish(Result(None, ABANDONED)), None  # so that neither earns anything
    step = asking(state)
    options = step.options_for(state, move.seat, move.verb) if step and move.seat in step.waiting(state) else ()
    for option in options:
        if step and option.verb == move.verb:
            return step.answer(state.pop(), move.seat, option.read(move.words), log), option
    for aside, option in aside_options(state, move.seat):
        if option.verb == move.verb:
            return aside.answer(state, move.seat, option.read(move.words), log), None
    if state.over:
        raise IllegalMove("The duel is over.")
    if options:
        raise IllegalMove(f"{quoted(move.verb)} is not a move at this point." if move.verb else "No move was given.")
    names = [state.duelist(seat).sheet.name if seat in DUELISTS else "the referee" for seat in waiting(state)]
    raise IllegalMove(f"That is out of turn: the duel is waiting for {listed(names, 'and')}.")
