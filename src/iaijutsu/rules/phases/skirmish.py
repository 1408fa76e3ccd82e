"""The skirmish: plain fighting, until the stakes are met."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...dice import Bonus
from ...engine.events import EVERYONE, Log, only
from ...engine.moves import DUELISTS, A, B, other
from ...engine.options import Answer, Field, Option, Way
from ...engine.rolls import Rolling
from ...engine.state import Ask, Auto, Forecast, Result, State, Step
from ...engine.terms import Term
from .blow import Blow, weapon
from .skill import SkillRoll, ability_roll, helping, is_faster, lead

ROUNDS = 20
FROM_THE_START = Term("skirmish", False, "Skip the ritual, and fight a skirmish with weapons drawn")
ATTACK = SkillRoll("attack", "kenjutsu", "agility", substitutes=False, emphasis=weapon)


@dataclass(frozen=True, slots=True)
class Initiative(Auto):
    unseen: bool = False

    def run(self, state: State, log: Log) -> State:
        return state.then(*(self._rolling(state, seat) for seat in DUELISTS), _Ranked())

    def _rolling(self, state: State, seat: str) -> Rolling:
        duelist = state.duelist(seat)
        reflexes = duelist.sheet.traits["reflexes"]
        parts = Bonus(duelist.insight_rank, name="Insight Rank"), Bonus(reflexes, reflexes, name="Reflexes")
        return replace(
            ability_roll(seat, "initiative", parts, helping(state, seat, "initiative")),
            unseen=self.unseen,
            contested=True,
        )


@dataclass(frozen=True, slots=True)
class _Ranked(Auto):
    def run(self, state: State, log: Log) -> State:
        state, outcomes = state.take()
        ahead = lead(state, *outcomes)
        return state.change(A, quicker=ahead > 0).change(B, quicker=ahead < 0)


@dataclass(frozen=True, eq=False)
class Skirmish(Auto):
    blow: Blow
    each_round: Callable[["Skirmish", State], tuple[Step, ...]]
    opening: tuple[Step, ...] = ()
    full_attack: str = ""  # the words for it, where it is a choice
    one_void_a_round: bool = False

    def run(self, state: State, log: Log) -> State:
        state = state.change_both(focuses=0, allowance=(), free_raises=0, edge=False)
        state = state.open_stage("skirmish", log)._replace(tn=0, last_focus=0, round=0, caller="", outcomes=())
        return state._replace(agenda=(*self.opening, _Round(self)))


@dataclass(frozen=True, slots=True)
class _Round(Auto):
    skirmish: Skirmish

    counts_rounds = True

    def run(self, state: State, log: Log) -> State:
        if state.round == ROUNDS:
            return state.finish(Result(None, "round-limit"))
        log.tell(EVERYONE, "round", round=state.round + 1)
        state = state._replace(round=state.round + 1)
        if self.skirmish.one_void_a_round:
            state = state.change_both(void_spent=0)
        return state.then(*self.skirmish.each_round(self.skirmish, state), self)


@dataclass(frozen=True, slots=True)
class _Attack(Ask):
    skirmish: Skirmish
    seat: str

    def waiting(self, state: State) -> tuple[str, ...]:
        return (self.seat,)

    def options(self, state: State, seat: str) -> tuple[Option, ...]:
        blow, full = self.skirmish.blow, self.skirmish.full_attack
        if not full:
            return (blow.form(state, seat).option("attack", Way("attack")),)
        form = blow.form(state, seat, {stance: state.change(seat, full_attack=stance) for stance in (False, True)})
        form.fields.insert(0, Field("full", "flag", public=True, shown=False))
        return (form.option("attack", Way("attack", fixed={"full": False}), Way(full, fixed={"full": True})),)

    def answer(self, state: State, seat: str, answer: Answer, log: Log) -> State:
        state = state.change(seat, full_attack=bool(answer.count("full")))
        return self.skirmish.blow.deliver(state.then(_Decided()), seat, answer, log)


@dataclass(frozen=True, slots=True)
class _Decided(Auto):
    def run(self, state: State, log: Log) -> State:
        return state.finish() if state.result else state


def by_initiative(skirmish: Skirmish, state: State) -> tuple[Step, ...]:
    first = A if is_faster(state, A) else B
    return _Attack(skirmish, first), _Attack(skirmish, other(first))


def by_action_dice(skirmish: Skirmish, state: State) -> tuple[Step, ...]:
    return (_ActionDice(skirmish),)


@dataclass(frozen=True, slots=True)
class _ActionDice(Auto):
    """Rolls each side's dice, then spends them: each is one attack, in the Phase that it shows."""

    skirmish: Skirmish
    unspent: tuple[tuple[int, ...], ...] = ()

    def forecast(self, state: State) -> Forecast:
        return Forecast(None, sure=False)

    def run(self, state: State, log: Log) -> State:
        state, rolled = state.take()
        unspent = self.unspent + ((tuple(sorted(die.total for die in rolled)),) if rolled else ())
        if len(unspent) < len(DUELISTS):
            seat = DUELISTS[len(unspent)]
            void = state.duelist(seat).sheet.traits["void"]
            rolling = Rolling(seat, "action", (Bonus(void, void, name="Void"),), explodes_on=None, each_die=True)
            return state.then(rolling, replace(self, unspent=unspent))
        dice = dict(zip(DUELISTS, unspent, strict=True))
        ready = [seat for seat in DUELISTS if dice[seat]]
        if not ready:
            return state
        seat = min(ready, key=lambda seat: (dice[seat][0], -sum(dice[seat]), not is_faster(state, seat)))
        log.tell(only(seat), "phase", seat=seat, phase=dice[seat][0])
        dice[seat] = dice[seat][1:]
        return state.then(_Attack(self.skirmish, seat), replace(self, unspent=tuple(dice.values())))
