"""The skirmish from its first stances to its last round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...engine.events import EVERYONE, SILENCE, Log
from ...engine.moves import DUELISTS, A, B, other
from ...engine.numbers import is_faster, setting
from ...engine.options import Answer, Field, Option, OptionDraft, Preset
from ...engine.secret import InSecret, SecretChoice
from ...engine.state import TWO_WEAPONS, Auto, State
from ..phases.dice import INITIATIVE
from ..phases.initiative import Initiative, in_order
from ..phases.rounds import EndRound, both_begin
from ..phases.skill import NOTHING_SAID
from ..phases.skirmish import (
    ROUNDS,
    SINCE_THE_LAST_TURN,
    next_round,
    open_skirmish,
    past_the_ritual,
    quicker,
    settled_in,
)
from ..phases.techniques import declare, offer_kata, offer_techniques, take_kata
from .attack import offer_void_for_the_round, spend_void_for_the_round
from .stances import CENTER_BONUS, open_stances
from .turn import ACTED, ACTIONS, CENTERING, Turn, full_defense

_AFTER_CENTER = ("after_center", CENTER_BONUS)


@dataclass(frozen=True, eq=False)
class WholeSkirmish(Auto, SecretChoice):
    """Both take a first stance in secret, and then initiative is settled."""

    seals_prose = False

    def forget(self, state: State) -> State:
        return in_order(state).change_both(void_spent=0, free_raises=0).but(caller="")

    def too_wide(self, state: State) -> bool:
        return True

    def roughly(self, state: State) -> Sequence[tuple[float, State]]:
        """What lingers from the ritual would make many first rounds, all much alike."""
        for seat in DUELISTS:
            lasting = tuple(each for each in state.side(seat).running if each.turns is None)
            state = state.unmark(seat, *SINCE_THE_LAST_TURN).change(seat, running=lasting)
        return ((1.0, self.run(state.pop(), SILENCE)),)

    def run(self, state: State, log: Log) -> State:
        after_ritual = bool(state.stage)
        state = both_begin(open_skirmish(state, log)).change_both(void_spent=0, actions=ACTIONS).but(first="")
        for seat in DUELISTS if after_ritual else ():
            state = state.mark(seat, *_AFTER_CENTER)
        return state.then(InSecret(self), _Begin(after_ritual))

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        stances = open_stances(state, seat) or ("attack",)
        form = OptionDraft(
            [Field("stance", "pick", choices=stances, absent=stances[0], public=True, words="first-stance")]
        )
        resolved, armed = state.duelist(seat).resolved, state.mark(seat, TWO_WEAPONS)
        if {"large", "two-handed", "bow", "unarmed"}.isdisjoint(resolved.weapon.tags):
            trained = bool(setting(armed, seat, "two-weapon-training", known=True))
            form.fields.append(Field("two-weapons", "flag", usual=trained, public=True, facts=(("trained", trained),)))
        offer_void_for_the_round(form, state, seat)
        offer_kata(form, state, seat)
        rolls = [INITIATIVE._replace(planned=True)]
        each = [held.change(seat, stance=name) for name in stances for held in (state, armed)]
        offer_techniques(form, state, seat, rolls, "opening", "guard", stances=each)
        return (form.option("ready", Preset("ready")),)

    def reveal(self, state: State, answers: Mapping[str, Answer], log: Log) -> State:
        for seat in DUELISTS:
            answer, two = answers[seat], bool(answers[seat].count("two-weapons"))
            log.tell(EVERYONE, "ready", seat=seat, stance=answer.word("stance"), two_weapons=two or None)
            state = take_kata(state.change(seat, stance=answer.word("stance")), seat, answer, log)
            state = state.mark(seat, TWO_WEAPONS) if two else state
            state = spend_void_for_the_round(declare(state, seat, answer, log), seat, answer, log)
        for seat in reversed(DUELISTS):
            if answers[seat].word("stance") == "full-defense":
                # The bonus for having been centered is kept for their turn.
                marks = state.side(seat).marks
                state = full_defense(state.unmark(seat, CENTER_BONUS), seat, NOTHING_SAID, log).change(
                    seat, marks=marks
                )
        return state


@dataclass(frozen=True, slots=True)
class _Begin(Auto):
    after_ritual: bool

    def run(self, state: State, log: Log) -> State:
        # After a ritual it may have been rolled already, for a technique. So that this does not show, none is seen.
        rolls = (Initiative(unseen=self.after_ritual),) if state.a.initiative is None else ()
        return state.then(*rolls, _Round())


@dataclass(frozen=True, slots=True)
class _Round(Auto):
    counts_rounds = True

    def forget_early(self, state: State) -> State:
        return past_the_ritual(state)

    def forget(self, state: State) -> State:
        if not state.round:
            return state
        for seat in DUELISTS:
            state = state.unmark(seat, ACTED, *_AFTER_CENTER)
        state = state if "attacks" in state.setup.reads else state.change_both(attacks=0)
        return state.change_both(void_spent=0, actions=ACTIONS).but(first="")

    def too_wide(self, state: State) -> bool:
        return True

    def repeats(self, state: State) -> int:
        return ROUNDS - state.round

    def in_the_long_run(self, state: State) -> State:
        return settled_in(state).change_both(stance="attack")

    def steered(self, state: State, seat: str) -> State:
        return quicker(state, seat)

    def run(self, state: State, log: Log) -> State:
        opening, state = not state.round, next_round(state, log)
        if state.result:
            return state
        if not opening:  # the first stances belong to the first round
            state = state.change_both(void_spent=0, actions=ACTIONS)
            for seat in DUELISTS:
                centered = CENTERING in state.side(seat).marks
                state = state.unmark(seat, ACTED, CENTERING, *_AFTER_CENTER).mark(seat, *_AFTER_CENTER * centered)
        first = A if is_faster(state, A) else B
        if first != state.first:
            log.tell(EVERYONE, "quicker", seat=first)
        turns = Turn(first, may_delay=True), Turn(other(first))
        return state.but(first=first).then(*turns, EndRound(), self)
