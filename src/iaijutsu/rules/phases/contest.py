"""Focus as one contested roll, whose lead says who strikes first or that both strike at once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ...dice import Bonus
from ...engine.events import EVERYONE, Log, only
from ...engine.moves import DUELISTS, A, B, other
from ...engine.options import Answer, Form, Option, Way
from ...engine.secret import InSecret, Question
from ...engine.state import Auto, Forecast, Result, State, Step
from ...engine.terms import DEATH
from .assess import Totals
from .blow import Blow, Bonuses
from .skill import SkillRoll, in_effect, lead, offer_reroll
from .skirmish import Initiative
from .stand import Sequel
from .strike import Strikes
from .void import offer_void, pay_for_roll
from .wounds import felled

EDGE = 10
MARGIN = 5


def give_edge(state: State, totals: Totals, log: Log) -> State:
    """A far better assessment helps the Focus."""
    for seat in DUELISTS:
        if totals[seat] >= totals[other(seat)] + EDGE:
            log.tell(EVERYONE, "edge", seat=seat)
            state = state.change(seat, edge=True)
    return state


@dataclass(frozen=True, eq=False)
class ContestedFocus(Sequel):
    roll: SkillRoll
    bonuses: Bonuses
    blow: Blow
    first_margin_counts: bool

    declares_in_public = False

    def offer(self, form: Form, state: State, seat: str) -> None:
        offer_void(form, state, seat, "void-on-focus")
        offer_reroll(form, state, seat, "reroll-under")
        self.roll.offer(form, state, seat)
        form.refuses["first"] = "Nobody chooses who goes first: the Focus roll decides."

    def begin(self, state: State, answers: Mapping[str, Answer], log: Log) -> State:
        state, rolls = state.open_stage("focus", log), []
        for seat in DUELISTS:
            state, void = pay_for_roll(state, seat, answers[seat], log)
            dice = state.side(seat).edge * (2 if state.duelist(seat).sheet.skill(self.roll.skill or "") >= 7 else 1)
            bonuses = *self.bonuses(state, seat), Bonus(dice, dice, name="Better assessment"), void
            rolls.append(replace(self.roll.rolling(state, seat, answers[seat], bonuses), contested=True))
        # Rolled in the open, initiative would show that one of them has a technique that needs it.
        needs_order = any(each.against_slower for seat in DUELISTS for each in state.duelist(seat).abilities)
        order = (Initiative(unseen=True),) if needs_order else ()
        return state.then(*order, *rolls, _Lead(self))


@dataclass(frozen=True, slots=True)
class _Lead(Auto):
    phase: ContestedFocus

    def run(self, state: State, log: Log) -> State:
        state, outcomes = state.take()
        ahead = lead(state, *outcomes)
        leader, state = A if ahead > 0 else B, state.change_both(void_spent=0, edge=False)
        margins = abs(ahead) // min((each.margin for each in in_effect(state, leader) if each.margin), default=MARGIN)
        if not margins:
            log.tell(EVERYONE, "kharmic")
            return state.open_stage("strike", log).then(InSecret(_Kharmic(self.phase.blow)))
        free = margins - (not self.phase.first_margin_counts)
        log.tell(EVERYONE, "leads", seat=leader)
        if free:
            log.tell(only(leader), "free-raises", seat=leader, count=free)
        return state.change(leader, free_raises=free)._replace(caller=other(leader)).then(Strikes(self.phase.blow))


@dataclass(frozen=True, slots=True)
class _Kharmic(Question):
    blow: Blow

    def forecast(self, state: State) -> Forecast:
        return Forecast(None, sure=state.match.stakes != DEATH)

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        return (self.blow.form(state, seat).option("strike", Way("kharmic-strike", self.blow.known(state, seat))),)

    def reveal(self, state: State, answers: Mapping[str, Answer], log: Log) -> State:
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
                state, wounding = self.blow.wound(state, seat, answer, log)
                steps += wounding
        return state.then(*steps, _KharmicEnd())


@dataclass(frozen=True, slots=True)
class _KharmicEnd(Auto):
    def run(self, state: State, log: Log) -> State:
        state, _ = state.take()
        if state.match.stakes != DEATH:
            return state.finish(Result(None, "kharmic"))
        fallen = [felled(state, seat, log) for seat in DUELISTS if not state.can_go_on(seat)]
        if not fallen:
            return state
        return state.finish(fallen[0] if len(fallen) == 1 else Result(None, "kharmic"))
