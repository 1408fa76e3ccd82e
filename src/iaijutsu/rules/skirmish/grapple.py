"""Grappling: taking hold, the struggle for control each turn, and what the one in control may do."""

from dataclasses import dataclass

from ...engine.events import EVERYONE, Log
from ...engine.moves import DUELISTS, other
from ...engine.options import Answer, Field, Option, OptionDraft, Preset
from ...engine.stakes import PRACTICE
from ...engine.state import GRABBING, Ask, Auto, State, Status, Step
from ...engine.using import afflict, cure
from ..phases.blow import Judge
from ..phases.damage import deal_damage, weapon_damage
from ..phases.dice import DAMAGE
from ..phases.skill import SkillRoll, offer_reroll
from ..phases.struggle import CONTROL, Struggle
from ..phases.target import tn_to_be_hit
from ..phases.techniques import declare, offer_techniques
from ..phases.void import offer_void, pay_for_roll
from .attack import centered

SEIZE = SkillRoll("grapple", "jiujutsu", "agility", substitutes=False, emphasis=lambda state, seat: "grappling")
_GRIP = SkillRoll("grapple", "jiujutsu", "strength", substitutes=False, emphasis=lambda state, seat: "grappling")


def seizing_form(state: State, seat: str) -> OptionDraft:
    form, about = OptionDraft(), SEIZE.planned(state, seat)
    offer_void(form, state, seat, about)
    offer_reroll(form, state, seat)
    SEIZE.offer(form, state, seat)
    offer_techniques(form, state, seat, [about], "guard")
    return form


def seize(state: State, seat: str, answer: Answer, log: Log) -> State:
    log.tell(EVERYONE, "seizes", seat=seat)
    state, void = pay_for_roll(state.but(struck=True), seat, answer, SEIZE.about(state, seat, answer), log)
    bare = state.mark(seat, GRABBING)  # so that no weapon helps
    rolling = SEIZE.rolling(bare, seat, answer, [*centered(state, seat), void], tn_to_be_hit(bare, seat, grab=True))
    return state.note(other(seat), "was_attacked").then(rolling, _Seized())


@dataclass(frozen=True, slots=True)
class _Seized(Auto):
    def run(self, state: State, log: Log) -> State:
        state, (outcome,) = state.take()
        for seat in DUELISTS if outcome.success else ():
            state = afflict(state, seat, Status("grappled"), log).change(seat, stance="attack", guard=0)
        return state


def struggle_for_control(seat: str) -> Step:
    return Struggle(seat, CONTROL, _controlled, _GRIP)


def _controlled(state: State, seat: str, won: bool, log: Log) -> State:
    log.tell(EVERYONE, "controls", seat=seat, won=won)
    return state.then(_Holding(seat)) if won else state


@dataclass(frozen=True, slots=True)
class _Holding(Ask):
    seat: str

    def waiting(self, state: State) -> tuple[str, ...]:
        return (self.seat,)

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        form = OptionDraft()
        if state.setup.stakes != PRACTICE:
            form.fields.append(Field("spare", "flag", aim="story"))
            offer_techniques(form, state, seat, [DAMAGE._replace(planned=True)], "wounding")
        others = Option.plain("throw", "throw-down"), Option.plain("release"), Option.plain("wait", "keep-hold")
        return form.option("crush", Preset("crush")), *others

    def answer(self, state: State, seat: str, answer: Answer, log: Log) -> State:
        log.tell(EVERYONE, "grapples", seat=seat, how=answer.verb)
        if answer.verb == "crush":
            if state.setup.stakes == PRACTICE:
                return state.then(Judge(seat))
            state, steps = deal_damage(
                declare(state, seat, answer, log), seat, weapon_damage, answer, "grapple", 0, log
            )
            return state.then(*steps, Judge(seat))
        if answer.verb == "wait":
            return state
        for each in DUELISTS:
            state = cure(state, each, "grappled", log)
        return afflict(state, other(seat), Status("prone"), log) if answer.verb == "throw" else state
