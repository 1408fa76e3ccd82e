"""Focus as one contested roll, whose lead says who strikes first or that both strike at once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ...dice import Bonus
from ...engine.events import EVERYONE, Log, only
from ...engine.foresight import Cuts, Forecast, Tried
from ...engine.moves import DUELISTS, A, B, other
from ...engine.numbers import can_go_on, penalty, setting
from ...engine.options import Answer, Option, OptionDraft, Preset
from ...engine.secret import InSecret, SecretChoice
from ...engine.stakes import DEATH
from ...engine.state import Auto, Result, State, Step
from ...engine.terms import Term
from ...engine.using import fire
from .assess import Totals
from .blow import Blow, as_landed
from .damage import Bonuses
from .initiative import Initiative, in_order, needs_initiative
from .rounds import EndRound, both_begin
from .skill import SkillRoll, lead, offer_reroll_under
from .stand import AfterStand
from .strike import Strikes
from .techniques import declare, offer_techniques
from .void import offer_void, pay_for_roll
from .wounds import felled

EDGE = Term("edge_margin", 10, "The Assessment lead that gives an edge", house_rule=True, least=1, most=50)
MARGIN = Term("focus_margin", 5, "The Focus lead that strikes first", house_rule=True, least=1, most=20)
WIDEST_LEAD = 300  # with more, the free raises make any blow sure


def give_edge(state: State, totals: Totals, log: Log) -> State:
    """A far better assessment helps the Focus."""
    for seat in DUELISTS:
        if totals[seat] >= totals[other(seat)] + EDGE.number(state.setup.terms):
            log.tell(EVERYONE, "edge", seat=seat)
            state = state.change(seat, edge=True)
    return state


def edge_leads(state: State) -> tuple[int, ...]:
    return 1 - EDGE.number(state.setup.terms), EDGE.number(state.setup.terms)


def _margin(state: State, leader: str) -> int:
    return max(setting(state, leader, "focus-margin", MARGIN.number(state.setup.terms)), 1)


@dataclass(frozen=True, eq=False)
class ContestedFocus(AfterStand):
    roll: SkillRoll
    bonuses: Bonuses
    blow: Blow
    first_margin_counts: bool

    declares_in_public = False

    def offer(self, form: OptionDraft, state: State, seat: str) -> None:
        about = self.roll.planned(state, seat)
        offer_void(form, state, seat, about, "void-on-focus")
        offer_reroll_under(form, state, seat, self.roll.typical)
        self.roll.offer(form, state, seat)
        offer_techniques(form, state, seat, [about], "guard", contested=True)
        form.refuses["first"] = "Nobody chooses who goes first: the Focus roll decides."

    def begin(self, state: State, answers: Mapping[str, Answer], log: Log) -> State:
        state, paid = state.open_stage("focus", log), []
        for seat in DUELISTS:
            answer = answers[seat]
            state = declare(state, seat, answer, log)
            state, void = pay_for_roll(state, seat, answer, self.roll.about(state, seat, answer), log)
            paid.append((answer, void))
        state = state.then(_Rolls(self, tuple(paid)))
        # Rolled in the open, initiative would show that one of them has a technique that needs it.
        return state.then(Initiative(unseen=True)) if needs_initiative(state) else state


@dataclass(frozen=True, slots=True)
class _Rolls(Auto):
    """After initiative, since a technique may ask who is the quicker."""

    phase: ContestedFocus
    declared: tuple[tuple[Answer, Bonus], ...]  # each with what Void adds

    def run(self, state: State, log: Log) -> State:
        roll, rolls = self.phase.roll, []
        for seat, (answer, void) in zip(DUELISTS, self.declared, strict=True):
            dice = state.side(seat).edge and setting(state, seat, "edge-dice", 1)
            bonuses = *self.phase.bonuses(state, seat), Bonus(int(dice), int(dice), name="Better assessment"), void
            rolls.append(replace(roll.rolling(state, seat, answer, bonuses), contested=True))
        return state.then(*rolls, _Lead(self.phase))


@dataclass(frozen=True, slots=True)
class _Lead(Auto):
    phase: ContestedFocus

    def cuts(self, state: State) -> Cuts:
        level, state = penalty(state, A) - penalty(state, B), state.change_both(void_spent=0, edge=False)
        ahead, behind = (range(_margin(state, seat), WIDEST_LEAD, _margin(state, seat)) for seat in DUELISTS)
        return Cuts((*(level + 1 - each for each in reversed(behind)), *(level + each for each in ahead)))

    def run(self, state: State, log: Log) -> State:
        state, outcomes = state.take()
        ahead = lead(state, *outcomes)
        leader, state = A if ahead > 0 else B, state.change_both(void_spent=0, edge=False)
        margins = abs(ahead) // _margin(state, leader)
        if not margins:
            log.tell(EVERYONE, "kharmic")
            return state.then(EndRound(), _Kharmic(self.phase.blow))
        free = margins - (not self.phase.first_margin_counts)
        log.tell(EVERYONE, "leads", seat=leader)
        if free:
            log.tell(only(leader), "free-raises", seat=leader, count=free)
        state = state.change(leader, free_raises=free).but(caller=other(leader))
        return state.then(EndRound(), Strikes(self.phase.blow))


@dataclass(frozen=True, slots=True)
class _Kharmic(Auto, SecretChoice):
    blow: Blow

    def run(self, state: State, log: Log) -> State:
        return both_begin(state).open_stage("strike", log).then(InSecret(self))

    def forecast(self, state: State) -> Forecast | None:
        return None if state.setup.stakes == DEATH else Forecast.of(None)

    def forget(self, state: State) -> State:
        return in_order(state)

    def promising(self, state: State, seat: str) -> Tried:
        return self.blow.promising(state, seat)

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        return (
            self.blow.without_stances(state, seat).option(
                "strike", Preset("kharmic-strike", self.blow.known(state, seat))
            ),
        )

    def reveal(self, state: State, answers: Mapping[str, Answer], log: Log) -> State:
        for seat in DUELISTS:
            state = declare(state, seat, answers[seat], log)
        state, first = self.blow.launch(state, A, answers[A], log)
        state, second = self.blow.launch(state, B, answers[B], log)
        return state.then(first, second, _BothLand(self.blow, (answers[A], answers[B])))


@dataclass(frozen=True, slots=True)
class _BothLand(Auto):
    blow: Blow
    answers: tuple[Answer, ...]

    def run(self, state: State, log: Log) -> State:
        state, outcomes = state.take()
        steps: list[Step] = []
        for seat, answer, outcome in zip(DUELISTS, self.answers, outcomes, strict=True):
            if outcome.success:
                state, wounding = self.blow.wound(state, seat, as_landed(answer, outcome), outcome, log)
                steps += wounding
            else:
                state = fire(state, other(seat), "foe-miss", log)
        return state.then(*steps, _KharmicEnd())


@dataclass(frozen=True, slots=True)
class _KharmicEnd(Auto):
    def forget_early(self, state: State) -> State:
        return in_order(state)

    def run(self, state: State, log: Log) -> State:
        state, _ = state.take()
        if state.setup.stakes != DEATH:
            return state.finish(Result(None, "kharmic"))
        fallen = [felled(state, seat, log) for seat in DUELISTS if not can_go_on(state, seat)]
        if not fallen:
            return state.then(EndRound())
        return state.finish(fallen[0] if len(fallen) == 1 else Result(None, "kharmic"))
