"""The plain skirmish: one attack after another, until the stakes are met."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ...catalogue.entries import Weapon
from ...dice import Bonus
from ...engine.events import EVERYONE, SILENCE, Log, only
from ...engine.foresight import Tried
from ...engine.moves import DUELISTS, A, B, other
from ...engine.numbers import is_faster, setting, weapon
from ...engine.options import Answer, Field, Option, Preset
from ...engine.remembering import remembered
from ...engine.rolls import Rolling
from ...engine.stakes import DEATH
from ...engine.state import SKIRMISH, TWO_WEAPONS, Ask, Auto, Outcome, Result, State, Step
from ...engine.terms import Term
from ...engine.using import cure, end_move, run_out
from .blow import SPENDABLE, Blow
from .initiative import ahead, in_order
from .rounds import BeginTurn, EndRound
from .skill import SkillRoll
from .techniques import declare

ROUNDS = 20
MOST_EXTRA_ATTACKS = 2  # so that the longest skirmish stays within the limit on moves
_FORESEEN = 3  # the attacks whose order a search keeps
_PAIRED = {False: 1 / 4, True: 2 / 3}  # the share of dice that a search pairs, by whether the fight is to the death
FROM_THE_START = Term("skirmish", False, "Skip the ritual, and fight a skirmish with weapons drawn")
SINCE_THE_LAST_TURN = ("was_attacked", "was_raised_against")


def _weapon_skill(state: State, seat: str) -> str:
    return weapon(state, seat).skill.replace("-", " ")


def emphasis_for(held: Weapon) -> str:
    return "katana" if "katana" in held.tags else (*held.also, held.name)[0].lower()


def _weapon_emphasis(state: State, seat: str) -> str:
    return emphasis_for(weapon(state, seat))


ATTACK = SkillRoll("attack", _weapon_skill, "agility", substitutes=False, emphasis=_weapon_emphasis)


def open_skirmish(state: State, log: Log) -> State:
    """Whatever the ritual had still to do is dropped."""
    state = state.change_both(focuses=0, allowance=(), free_raises=0, edge=False).open_stage(SKIRMISH, log)
    return state.but(tn=0, last_focus=0, round=0, caller="", outcomes=(), agenda=())


def past_the_ritual(state: State) -> State:
    return in_order(state.change_both(trait="").but(decider="") if state.decider or state.a.trait else state)


def settled_in(state: State) -> State:
    """For a search: in a round so late that only what lasts the whole fight is left."""
    for seat in DUELISTS:
        marks = state.side(seat).marks & {TWO_WEAPONS}
        state = cure(state, seat, "grappled", SILENCE)  # whoever does worse in a grapple lets go when they can
        state = run_out(state, seat).change(seat, marks=marks, stance="", guard=0, braced=0, free_attacks=0)
    return state.but(round=1)


def quicker(state: State, seat: str) -> State:
    return state if state.a.initiative is None or is_faster(state, seat) else ahead(state, seat)


def next_round(state: State, log: Log) -> State:
    if state.round == ROUNDS:
        return state.finish(Result(None, "round-limit"))
    log.tell(EVERYONE, "round", round=state.round + 1)
    return state.but(round=state.round + 1)


@dataclass(frozen=True, eq=False)
class Skirmish(Auto):
    blow: Blow
    each_round: Callable[["Skirmish", State], tuple[Step, ...]]
    opening: tuple[Step, ...] = ()
    full_attack: str = ""  # the words for it, where it is a choice
    one_void_a_round: bool = False

    def run(self, state: State, log: Log) -> State:
        return open_skirmish(state, log).then(*self.opening, _Round(self))


@dataclass(frozen=True, slots=True)
class _Round(Auto):
    skirmish: Skirmish

    counts_rounds = True

    def forget_early(self, state: State) -> State:
        return past_the_ritual(state.but(first="") if state.first else state)

    def too_wide(self, state: State) -> bool:
        return not self.skirmish.blow.settles(state) or self.skirmish.each_round is by_action_dice

    def repeats(self, state: State) -> int:
        return (ROUNDS - state.round) * (sum(_action_dice(state)) if self.skirmish.each_round is by_action_dice else 1)

    def in_the_long_run(self, state: State) -> State:
        return settled_in(state)

    def roughly(self, state: State) -> Sequence[tuple[float, State]]:
        """Action Dice can fall in hundreds of orders. Single attacks and pairs, mixed, share them out as evenly."""
        if self.skirmish.each_round is not by_action_dice:
            return ()
        (a, b), then = _action_dice(state), state.but(round=1).then(EndRound())
        pairs = min(a, b) * _PAIRED[state.setup.stakes == DEATH]
        orders = {(A,): a - pairs, (B,): b - pairs, (A, B): pairs * b / (a + b), (B, A): pairs * a / (a + b)}
        turns = {seat: (BeginTurn(seat), _Attack(self.skirmish, seat)) for seat in DUELISTS}
        return [
            (count / sum(orders.values()), then.then(*(step for seat in order for step in turns[seat])))
            for order, count in orders.items()
        ]

    def steered(self, state: State, seat: str) -> State:
        return quicker(state, seat)

    def run(self, state: State, log: Log) -> State:
        state = next_round(state, log)
        if state.result:
            return state
        if self.skirmish.one_void_a_round:
            state = state.change_both(void_spent=0)
        return state.then(*self.skirmish.each_round(self.skirmish, state), EndRound(), self)


@dataclass(frozen=True, slots=True)
class _Attack(Ask):
    skirmish: Skirmish
    seat: str
    made: int = 0  # attacks before this one, in the same turn

    def waiting(self, state: State) -> tuple[str, ...]:
        return (self.seat,)

    def too_wide(self, state: State) -> bool:
        return _Round(self.skirmish).too_wide(state)

    def promising(self, state: State, seat: str) -> Tried:
        return self.skirmish.blow.promising(state, seat)

    @remembered(*SPENDABLE)
    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        blow, full = self.skirmish.blow, self.skirmish.full_attack
        facts = {"skill": blow.roll.skill_of(state, seat)}
        if not full:
            return (blow.form(state, seat).option("attack", Preset("attack", facts)),)
        form = blow.form(state, seat, {each: _in_stance(state, seat, each) for each in (False, True)})
        form.fields.insert(0, Field("full", "flag", public=True, shown=False))
        return (
            form.option("attack", Preset("attack", facts, fixed={"full": False}), Preset(full, fixed={"full": True})),
        )

    def answer(self, state: State, seat: str, answer: Answer, log: Log) -> State:
        state = declare(_in_stance(state, seat, bool(answer.count("full"))), seat, answer, log)
        return self.skirmish.blow.deliver(state.then(_Decided(self)), seat, answer, log)


def _in_stance(state: State, seat: str, full: bool) -> State:
    return state.change(seat, stance="full-attack" if full else "")


@dataclass(frozen=True, slots=True)
class _Decided(Auto):
    attack: _Attack

    def run(self, state: State, log: Log) -> State:
        attack = self.attack
        if state.result:
            return state.finish()
        if attack.made < min(setting(state, attack.seat, "extra-attacks"), MOST_EXTRA_ATTACKS):
            return end_move(state, attack.seat).then(replace(attack, made=attack.made + 1))
        return state.unmark(attack.seat, *SINCE_THE_LAST_TURN)


def by_initiative(skirmish: Skirmish, state: State) -> tuple[Step, ...]:
    first = A if is_faster(state, A) else B
    return BeginTurn(first), _Attack(skirmish, first), BeginTurn(other(first)), _Attack(skirmish, other(first))


def by_action_dice(skirmish: Skirmish, state: State) -> tuple[Step, ...]:
    return (_ActionDice(skirmish),)


def _action_dice(state: State) -> list[int]:
    return [state.duelist(seat).sheet.traits["void"] for seat in DUELISTS]


def _next_to_act(dice: Mapping[str, tuple[int, ...]], a_is_faster: bool) -> str:
    ready = (seat for seat in DUELISTS if dice[seat])
    return min(ready, key=lambda seat: (dice[seat][0], -sum(dice[seat]), (seat == A) != a_is_faster))


@lru_cache(maxsize=4096)
def _soon(unspent: tuple[tuple[int, ...], ...], a_is_faster: bool, all_count: bool) -> tuple[tuple[int, ...], ...]:
    dice, order = dict(zip(DUELISTS, unspent, strict=True)), list[str]()
    while any(dice.values()) and len(order) < _FORESEEN:
        order.append(seat := _next_to_act(dice, a_is_faster))
        dice[seat] = dice[seat][1:]
    if all_count:
        order += [max(DUELISTS, key=lambda seat: len(dice[seat]))] * abs(len(dice[A]) - len(dice[B]))
    return tuple(tuple(phase for phase, each in enumerate(order, 1) if each == seat) for seat in DUELISTS)


def _sorted(rolled: tuple[Outcome, ...]) -> tuple[tuple[int, ...], ...]:
    return (tuple(sorted(die.total for die in rolled)),) if rolled else ()


@dataclass(frozen=True, slots=True)
class _ActionDice(Auto):
    """Rolls each side's dice, then spends them: each is one attack, in the Phase that it shows."""

    skirmish: Skirmish
    unspent: tuple[tuple[int, ...], ...] = ()

    def too_wide(self, state: State) -> bool:
        return True

    def roughly(self, state: State) -> Sequence[tuple[float, State]]:
        """Dice that have yet to fall are left to the next round."""
        if len(self.unspent) + bool(state.outcomes) < len(DUELISTS):
            return ((1.0, state.pop().but(outcomes=())),)
        return ()

    def forget_early(self, state: State) -> State:
        """Only the order of the next few attacks is kept, and who has more after those."""
        rolled = state.outcomes if state.agenda[0] is self else ()
        if len(unspent := self.unspent + _sorted(rolled)) < len(DUELISTS):
            return state
        soon = replace(self, unspent=_soon(unspent, is_faster(state, A), state.setup.stakes == DEATH))
        agenda = tuple(soon if step is self else step for step in state.agenda)
        return state.but(agenda=agenda, outcomes=() if rolled else state.outcomes)

    def steered(self, state: State, seat: str) -> State:
        state, rolled = state.take()
        unspent = dict(zip(DUELISTS, self.unspent + _sorted(rolled), strict=False))
        if len(unspent) == len(DUELISTS) and unspent[seat]:
            unspent[seat] = (0, *unspent[seat][1:])
        return state.pop().then(replace(self, unspent=tuple(unspent.values())))

    def run(self, state: State, log: Log) -> State:
        state, rolled = state.take()
        unspent = self.unspent + _sorted(rolled)
        if len(unspent) < len(DUELISTS):
            seat = DUELISTS[len(unspent)]
            void = _action_dice(state)[len(unspent)]
            rolling = Rolling(seat, "action", (Bonus(void, void, name="Void"),), explodes_on=None, each_die=True)
            return state.then(rolling, replace(self, unspent=unspent))
        dice = dict(zip(DUELISTS, unspent, strict=True))
        if not any(unspent):
            return state
        seat = _next_to_act(dice, is_faster(state, A))
        log.tell(only(seat), "phase", seat=seat, phase=dice[seat][0])
        dice[seat] = dice[seat][1:]
        return state.then(BeginTurn(seat), _Attack(self.skirmish, seat), replace(self, unspent=tuple(dice.values())))
