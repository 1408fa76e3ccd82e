"""One blow, in the Strike or a skirmish: its raises, its roll and what a hit decides."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from ...dice import Bonus, TenDice
from ...engine.events import EVERYONE, Log
from ...engine.foresight import Forecast, Tried
from ...engine.moves import other
from ...engine.numbers import stance, total
from ...engine.options import Aim, Answer, Field, Limit, OptionDraft, Value
from ...engine.remembering import remembered
from ...engine.rolls import Rolling, TnPart
from ...engine.stakes import BLOODLESS, DEATH, FIRST_BLOOD, PRACTICE
from ...engine.state import Auto, Outcome, Result, State, Step
from ...engine.terms import Term
from ...engine.using import fire
from .damage import Bonuses, deal_damage, weapon_damage
from .dice import DAMAGE
from .maneuvers import MANEUVERS, MOST_SHOT, RAISES, bought_free, called, follow_through, free_for, open_maneuvers
from .skill import SkillRoll, offer_reroll, offer_reroll_under
from .techniques import Occasion, declared, offer_techniques
from .void import offer_void, offer_void_for_damage, pay_for_roll
from .wounds import Endure, MayFall

OWN_WEAPONS = Term("own_weapons", False, "Each fights with the weapon on their sheet, not a katana")
SPENDABLE = ("void_points", "void_spent", "rerolls", "free_raises", "felt")  # the fields of a side that a form reads


def no_bonus(state: State, seat: str) -> Iterable[Bonus]:
    return ()


def _usual_damage(state: State, seat: str) -> int:
    """The very pool may rest on the other sheet, which an option must not."""
    return 20


@lru_cache(maxsize=1024)
def _typical(ten_dice: TenDice, dice: Bonus, raises: int) -> int:
    return ten_dice.pool(dice._replace(rolled=dice.rolled + raises)).typical


@dataclass(frozen=True, eq=False)
class Blow:
    roll: SkillRoll
    against: Callable[[State, str], tuple[TnPart, ...]]
    damage: Bonuses = weapon_damage
    bonuses: Bonuses = no_bonus
    free_raises: Callable[[State, str], int] = lambda state, seat: state.side(seat).free_raises
    void: bool = True  # whether Void may add to the roll
    void_damage: bool = False
    maneuvers: bool = False
    needs_a_wound: bool = False  # a hit that leaves none is not first blood
    backlash: Callable[[State, str], int] | None = None  # the dice that a miss deals to the one who missed
    effects: Callable[[State], int] | None = None  # how many a hit may be described with, besides its called shot

    def _costs(self, state: State, seat: str) -> dict[str, int]:
        return RAISES | (open_maneuvers(state, seat) if self.maneuvers else {})

    def settles(self, state: State) -> bool:
        """Whether any hit wins, however slight."""
        return state.setup.stakes in BLOODLESS or (state.setup.stakes == FIRST_BLOOD and not self.needs_a_wound)

    def _for_wounds(self, state: State) -> Aim:
        return "story" if self.settles(state) else "wound"

    def _raised(self, state: State, seat: str, tag: str) -> Aim:
        """Raises make a blow harder to land, unless a technique rewards them."""
        if tag in state.duelist(seat).rewards:
            return "win"
        return self._for_wounds(state) if tag == "more-damage" else "story"

    def form(
        self, state: State, seat: str, stances: Mapping[bool, State] | None = None, actions: bool = False
    ) -> OptionDraft:
        """`stances` gives the state without and with Full Attack, where that is a choice."""
        form, techniques, wounds = OptionDraft(), OptionDraft(), state.setup.stakes != PRACTICE
        about, states = self.roll.planned(state, seat), list((stances or {}).values())
        rolls = [about, DAMAGE._replace(planned=True)][: 1 + wounds]
        occasions: list[Occasion] = ["blow", "guard", "wounding"]
        offer_techniques(techniques, state, seat, rolls, *occasions[: 2 + wounds], stances=states, actions=actions)
        self._offer_raises(form, state, seat, stances, techniques.fields)
        form.fields.append(Field("spare", "flag", shown=wounds, aim="story"))
        no_damage = "A flourish rolls no damage, so it cannot go with extra damage, Void for damage or sparing."
        form.limits.append(Limit({"damage": 1, "spare": 1, "void-damage": 1}, 0, no_damage, {"flourish": True}))
        if self.maneuvers:
            alone = "A flourish is only for show, so it cannot go with a maneuver."
            form.limits.append(Limit(dict.fromkeys(MANEUVERS, 1), 0, alone, {"flourish": True}))
        if self.void:
            offer_void(form, state, seat, about)
        else:
            form.refuses["void"] = "Void adds nothing to this roll."
        if self.void_damage:
            offer_void_for_damage(form, state, seat, wounds, techniques.fields, self._for_wounds(state))
        offer_reroll(form, state, seat)
        if wounds:
            offer_reroll_under(form, state, seat, _usual_damage, "reroll-damage", aim=self._for_wounds(state))
        self.roll.offer(form, state, seat)
        return OptionDraft(form.fields + techniques.fields, form.limits + techniques.limits, form.refuses)

    def without_stances(self, state: State, seat: str) -> OptionDraft:
        """Shared, so not to be added to."""
        return self._with_free_raises(state, seat, self.free_raises(state, seat))

    @remembered(*SPENDABLE)
    def _with_free_raises(self, state: State, seat: str, free: int) -> OptionDraft:
        return replace(self, free_raises=lambda state, seat: free).form(state, seat)

    def _offer_raises(
        self, form: OptionDraft, state: State, seat: str, stances: Mapping[bool, State] | None, techniques: list[Field]
    ) -> None:
        costs = self._costs(state, seat)
        free = {name: total(free_for(state, seat, name, known=True)) for name in costs}
        # A free raise is outside the cap. For a count, only the first raises are free, so that takes two limits.
        weights = {name: cost if name in RAISES else max(cost - free[name], 0) for name, cost in costs.items()}
        weights |= {
            each.name: each.technique.cost.raises
            for each in techniques
            if each.technique and each.technique.cost.raises
        }
        cases: list[tuple[State, dict[str, Value]]] = [(each, {"full": full}) for full, each in (stances or {}).items()]
        most, shots = 0, max(free["shot"], 0)
        for each, when in cases or [(state, {})]:
            lifted = self.free_raises(each, seat)
            cap = self.roll.limit_raises(form, each, seat, weights | ({"shot": 0} if shots else {}), lifted, when)
            most = max(most, cap)
            if shots:
                self.roll.limit_raises(form, each, seat, weights, lifted + shots, when)
        wounds = state.setup.stakes != PRACTICE
        techniques[:] = [each for each in techniques if weights.get(each.name, 0) <= most]
        most_shot = min(most + shots * bool(most), MOST_SHOT)
        form.fields += [
            Field("damage", "count", most, shown=wounds and most > 0, aim=self._raised(state, seat, "more-damage")),
            Field(
                "shot", "count", most_shot, public=True, shown=most > 0, aim=self._raised(state, seat, "called-shot")
            ),
            Field("flourish", "flag", public=True, shown=most >= RAISES["flourish"], aim="story"),
        ]
        for name in (name for name in costs if name in MANEUVERS):
            facts = (("raises", max(costs[name] - free[name], 0)),)
            shown = wounds and most >= max(weights[name], 1)
            form.fields.append(Field(name, "flag", public=True, shown=shown, facts=facts, aim=self._for_wounds(state)))
            if not most:
                form.limits.append(Limit({name: 1}, 0, "A maneuver takes raises, and you can make none on this roll."))

    def known(self, state: State, seat: str) -> dict[str, int]:
        return self.roll.known(state, seat, self.against(state, seat), self.free_raises(state, seat))

    def promising(self, state: State, seat: str) -> Tried:
        """To the death, the raises that deal the most damage on average: without Void on the roll, and with it."""
        if state.setup.stakes != DEATH:
            return {}
        free, against = self.free_raises(state, seat), self.against(state, seat)
        dice, bonuses, ten_dice = (
            Bonus.sum(self.damage(state, seat)),
            (*self.bonuses(state, seat),),
            state.setup.plan.edition.ten_dice,
        )

        def best(void: int) -> int:
            chances = self.roll.raised_chances(state, seat, (*bonuses, Bonus(void, void)), against, free)
            dealt = [chance * _typical(ten_dice, dice, raises) for raises, chance in enumerate(chances)]
            return dealt.index(max(dealt))

        return {"damage": (best(0), best(self.void))}

    def launch(self, state: State, seat: str, answer: Answer, log: Log) -> tuple[State, Rolling]:
        """Its techniques have been declared already."""
        shown = {name: bool(answer.count(name)) or None for name in ("flourish", *MANEUVERS)}
        full = stance(state, seat) == "full-attack" or None
        told = {name.replace("-", "_"): fact for name, fact in shown.items()}
        log.tell(EVERYONE, self.roll.purpose, seat=seat, full=full, shot=answer.count("shot") or None, **told)
        about, costs = self.roll.about(state, seat, answer), self._costs(state, seat)
        state, void = pay_for_roll(state.but(struck=True), seat, answer, about, log)
        raises = sum(cost * answer.count(name) for name, cost in costs.items())
        raises += sum(held.cost.raises for _, held, _ in declared(state, seat, answer))
        bonuses = *self.bonuses(state, seat), void
        against = *self.against(state, seat), *(bought_free(state, seat, answer, costs) if raises else ())
        free = self.free_raises(state, seat)
        rolling = self.roll.rolling(state, seat, answer, bonuses, against, raises, free, called(answer))
        state = state.unmark(seat, "first_attack").note(other(seat), "was_attacked")
        return state.note(other(seat), "was_raised_against") if raises else state, rolling

    def deliver(self, state: State, seat: str, answer: Answer, log: Log) -> State:
        state, rolling = self.launch(state, seat, answer, log)
        return state.change(seat, free_raises=0).then(rolling, _Landing(self, seat, answer))

    def wound(self, state: State, seat: str, answer: Answer, hit: Outcome, log: Log) -> tuple[State, tuple[Step, ...]]:
        """The steps that deal a hit's damage, if it has any."""
        if state.setup.stakes == PRACTICE or answer.count("flourish"):
            return state, ()
        return deal_damage(state, seat, self.damage, answer, self.roll.purpose, hit.margin or 0, log)


def as_landed(answer: Answer, outcome: Outcome) -> Answer:
    """A blow whose raises were forgiven has none of what they would have bought."""
    if not outcome.plain:
        return answer
    return Answer(answer.verb, tuple(each for each in answer.values if each[0] not in (*RAISES, *MANEUVERS)))


@dataclass(frozen=True, slots=True)
class _Landing(Auto):
    blow: Blow
    seat: str
    declared: Answer

    def forecast(self, state: State) -> Forecast | None:
        return Forecast.of(self.seat) if state.outcomes[-1].success and self.blow.settles(state) else None

    def run(self, state: State, log: Log) -> State:
        state, (outcome,) = state.take()
        if outcome.success:
            answer = as_landed(self.declared, outcome)
            if self.blow.effects:
                log.tell(EVERYONE, "effects", seat=self.seat, count=self.blow.effects(state) + answer.count("shot"))
            state, steps = self.blow.wound(state, self.seat, answer, outcome, log)
            state, after = follow_through(state, self.seat, answer)
            return state.then(*steps, Judge(self.seat, self.blow.needs_a_wound), *after)
        state = fire(state, other(self.seat), "foe-miss", log)
        dice = self.blow.backlash(state, self.seat) if self.blow.backlash and state.setup.stakes != PRACTICE else 0
        if not dice:
            return state
        backlash = Rolling(self.seat, "backlash", (Bonus(dice, dice, name="Focuses"),))
        return state.then(backlash, Endure(self.seat, blow=None), MayFall(self.seat))


@dataclass(frozen=True, slots=True)
class Judge(Auto):
    """Whether a hit meets the stakes."""

    seat: str
    needs_a_wound: bool = False

    def run(self, state: State, log: Log) -> State:
        if state.setup.stakes == DEATH:
            return state.then(MayFall(other(self.seat)))
        state, outcomes = state.take()
        (taken,) = outcomes or (Outcome(0),)
        if state.result:
            return state
        if state.setup.stakes != FIRST_BLOOD:
            return state.but(result=Result(self.seat, "hit"))
        if self.needs_a_wound and not taken.total:
            log.tell(EVERYONE, "no-blood", seat=other(self.seat))
            return state
        log.tell(EVERYONE, "first-blood", seat=self.seat)
        return state.but(result=Result(self.seat, "first-blood"))
