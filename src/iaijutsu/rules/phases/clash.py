"""A contested roll that both declare for in secret. What its lead means is for the ruleset to say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ...dice import Bonus
from ...engine.events import Log
from ...engine.foresight import Cuts
from ...engine.moves import DUELISTS, A, B
from ...engine.options import Answer, Field, Option, OptionDraft, Preset
from ...engine.rolls import Rolling
from ...engine.secret import InSecret, SecretChoice
from ...engine.stakes import PRACTICE
from ...engine.state import Auto, State
from .blow import no_bonus
from .damage import Bonuses
from .rounds import both_begin
from .skill import SkillRoll, lead, level, offer_reroll_under
from .techniques import declare, offer_techniques
from .void import offer_void, pay_for_roll

Settle = Callable[[State, str, int, Answer, Log], State]  # with the leader, their lead and what they declared


def uncentered(state: State) -> State:
    """Only a duel of swords is fought in Center Stance."""
    return state.change_both(stance="attack")


@dataclass(frozen=True, eq=False)
class Clash(Auto, SecretChoice):
    stage: str
    verb: str
    roll: SkillRoll
    settle: Settle
    bonuses: Bonuses = no_bonus
    fields: tuple[Field, ...] = ()
    leads: tuple[int, ...] = ()  # at which `settle` does something else
    wounds: bool = False  # what follows it is too many totals to search

    seals_prose = False

    def run(self, state: State, log: Log) -> State:
        state = uncentered(both_begin(state)).change_both(void_spent=0)
        return (state if state.stage == self.stage else state.open_stage(self.stage, log)).then(InSecret(self))

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        form, about = OptionDraft(list(self.fields)), self.roll.planned(state, seat)
        offer_void(form, state, seat, about)
        offer_reroll_under(form, state, seat, self.roll.typical, words="reroll-this")
        self.roll.offer(form, state, seat)
        offer_techniques(form, state, seat, [about], contested=True)
        return (form.option(self.verb, Preset(self.verb)),)

    def reveal(self, state: State, answers: Mapping[str, Answer], log: Log) -> State:
        rolls = []
        for seat in DUELISTS:
            state = declare(state, seat, answers[seat], log)
            state, void = pay_for_roll(state, seat, answers[seat], self.roll.about(state, seat, answers[seat]), log)
            rolls.append(self.rolling(state, seat, answers[seat], void))
        return state.then(*rolls, _Compared(self, (answers[A], answers[B])))

    def rolling(self, state: State, seat: str, answer: Answer, void: Bonus, known: bool = False) -> Rolling:
        bonuses = *self.bonuses(state, seat), void
        return replace(self.roll.rolling(state, seat, answer, bonuses, known=known), contested=True)

    def figure(self, state: State, seat: str) -> Rolling:
        state = uncentered(state)
        return self.rolling(state, seat, self.roll.suggested(state, seat), Bonus(), known=True)


@dataclass(frozen=True, slots=True)
class _Compared(Auto):
    clash: Clash
    answers: tuple[Answer, Answer]

    def cuts(self, state: State) -> Cuts:
        even, leads = level(state)[0], self.clash.leads
        at = *(even + 1 - each for each in reversed(leads)), *(even + each for each in leads)
        return Cuts(at, exact=not self.clash.wounds or state.setup.stakes == PRACTICE)

    def run(self, state: State, log: Log) -> State:
        state, outcomes = state.take()
        ahead = lead(state, *outcomes)
        return self.clash.settle(state, A if ahead > 0 else B, abs(ahead), self.answers[ahead <= 0], log)
