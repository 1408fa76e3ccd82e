"""A contest of strength within a skirmish. Both declare in secret, since either may spend Void on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ...engine.events import Log
from ...engine.foresight import Cuts
from ...engine.moves import DUELISTS, A
from ...engine.options import Answer, Option, OptionDraft, Preset
from ...engine.secret import InSecret, SecretChoice
from ...engine.state import Auto, State
from .skill import SkillRoll, lead, level, offer_reroll_under
from .techniques import declare, offer_techniques
from .void import offer_void, pay_for_roll

CONTROL = "control"  # of a grapple
STRENGTH = SkillRoll("struggle", None, "strength")


@dataclass(frozen=True, slots=True)
class Struggle(Auto, SecretChoice):
    seat: str  # who must win it: a tie changes nothing
    over: str  # what it is for, in the words of the account
    settle: Callable[[State, str, bool, Log], State]
    roll: SkillRoll = STRENGTH

    seals_prose = False

    def run(self, state: State, log: Log) -> State:
        return state if state.result else state.then(InSecret(self))

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        form, about = OptionDraft(), self.roll.planned(state, seat)
        offer_void(form, state, seat, about)
        offer_reroll_under(form, state, seat, self.roll.typical, words="reroll-this")
        self.roll.offer(form, state, seat)
        offer_techniques(form, state, seat, [about], contested=True)
        return (form.option("struggle", Preset("struggle", {"over": self.over, "mine": seat == self.seat})),)

    def reveal(self, state: State, answers: Mapping[str, Answer], log: Log) -> State:
        rolls = []
        for seat in DUELISTS:
            answer = answers[seat]
            state = declare(state, seat, answer, log)
            state, void = pay_for_roll(state, seat, answer, self.roll.about(state, seat, answer), log)
            rolls.append(replace(self.roll.rolling(state, seat, answer, [void]), contested=True))
        return state.then(*rolls, Settled(self))


@dataclass(frozen=True, slots=True)
class Settled(Auto):
    struggle: Struggle

    def cuts(self, state: State) -> Cuts:
        return Cuts(level(state))

    def run(self, state: State, log: Log) -> State:
        ahead = lead(state, *state.outcomes)
        return self.as_it_went(state, ahead > 0 if self.struggle.seat == A else ahead < 0, log)

    def as_it_went(self, state: State, won: bool, log: Log) -> State:
        return self.struggle.settle(state.take()[0], self.struggle.seat, won, log)
