"""One blow, in the Strike or a skirmish: its raises, its roll, its damage and what a hit decides."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from ...dice import Bonus
from ...engine.events import EVERYONE, Log
from ...engine.moves import other
from ...engine.options import Answer, Field, Form, Limit, Value
from ...engine.rolls import Rolling, TnPart
from ...engine.state import Auto, Forecast, Outcome, Result, State, Step
from ...engine.terms import BLOODLESS, DEATH, FIRST_BLOOD, PRACTICE, Term
from ...sheets import WEAPONS
from ...sheets.derived import reflexes_tn
from ...text import titled
from .skill import SkillRoll, ability_roll, in_effect, offer_reroll
from .void import offer_void, pay_for_roll, spend_void, void_left, void_limit
from .wounds import Endure, MayFall

RAISES = {"damage": 1, "shot": 1, "flourish": 3}
MOST_SHOT = 4
OWN_WEAPONS = Term("own_weapons", False, "Each fights with the weapon on their sheet, not a katana")

Bonuses = Callable[[State, str], Iterable[Bonus]]


def no_bonus(state: State, seat: str) -> Iterable[Bonus]:
    return ()


def weapon(state: State, seat: str) -> str:
    return state.duelist(seat).sheet.weapon if state.match.terms.get(OWN_WEAPONS.name) else "katana"


def weapon_damage(state: State, seat: str) -> Iterable[Bonus]:
    sheet, name = state.duelist(seat).sheet, weapon(state, seat)
    dice = WEAPONS[name].named(titled(name)) if name in WEAPONS else sheet.weapon_dice.named("Weapon")
    return dice, Bonus(sheet.traits["strength"], name="Strength")


def tn_to_be_hit(state: State, seat: str) -> tuple[TnPart, ...]:
    """The opponent's, outside a duel."""
    foe = state.duelist(other(seat))
    return (
        TnPart("their Reflexes", reflexes_tn(foe.sheet) + foe.edition.base_tn, hidden=True),
        their_armor(state, seat),
        *(TnPart(each.name, each.tn, hidden=True) for each in in_effect(state, other(seat)) if each.tn),
    )


def their_armor(state: State, seat: str) -> TnPart:
    return TnPart("their armor", state.duelist(other(seat)).armor_tn, hidden=True)


@dataclass(frozen=True, eq=False)
class Blow:
    roll: SkillRoll
    against: Callable[[State, str], tuple[TnPart, ...]]
    damage: Bonuses = weapon_damage
    bonuses: Bonuses = no_bonus
    free_raises: Callable[[State, str], int] = lambda state, seat: state.side(seat).free_raises
    void: bool = True  # whether Void may add to the roll
    void_damage: bool = False
    needs_a_wound: bool = False  # a hit that leaves none is not first blood
    damage_skill: str | None = "kenjutsu"  # whose masteries count for damage
    backlash: Callable[[State, str], int] | None = None  # the dice that a miss deals to the one who missed
    effects: Callable[[State], int] | None = None  # how many a hit may be described with, besides its called shot

    def form(self, state: State, seat: str, stances: Mapping[bool, State] | None = None) -> Form:
        """`stances` gives the state without and with Full Attack, where that is a choice."""
        form, wounds = Form(), state.match.stakes != PRACTICE
        cases: list[tuple[State, dict[str, Value]]] = [(each, {"full": full}) for full, each in (stances or {}).items()]
        most = max(
            self.roll.limit_raises(form, each, seat, RAISES, self.free_raises(each, seat), when)
            for each, when in cases or [(state, {})]
        )
        form.fields += [
            Field("damage", "count", most, shown=wounds and most > 0),
            Field("shot", "count", min(most, MOST_SHOT), public=True, shown=most > 0),
            Field("flourish", "flag", public=True, shown=most >= RAISES["flourish"]),
            Field("spare", "flag", shown=wounds),
        ]
        no_damage = "A flourish rolls no damage, so it cannot go with extra damage, Void for damage or sparing."
        form.limits.append(Limit({"damage": 1, "spare": 1, "void-damage": 1}, 0, no_damage, {"flourish": True}))
        if self.void:
            offer_void(form, state, seat)
        else:
            form.refuses["void"] = "Void adds nothing to this roll."
        if self.void_damage:
            left = void_left(state, seat)
            form.fields.append(Field("void-damage", "count", left, shown=wounds and left > 0))
            form.limits.append(void_limit(state, seat, "void", "void-damage"))
        offer_reroll(form, state, seat)
        if wounds:
            offer_reroll(form, state, seat, "reroll-damage")
        self.roll.offer(form, state, seat)
        return form

    def known(self, state: State, seat: str) -> dict[str, int]:
        return self.roll.known(state, seat, self.against(state, seat), self.free_raises(state, seat))

    def launch(self, state: State, seat: str, answer: Answer, log: Log) -> tuple[State, Rolling]:
        shown = {"shot": answer.count("shot") or None, "flourish": bool(answer.count("flourish")) or None}
        log.tell(EVERYONE, self.roll.purpose, seat=seat, full=state.side(seat).full_attack or None, **shown)
        state, void = pay_for_roll(state._replace(struck=True), seat, answer, log)
        raises = sum(cost * answer.count(name) for name, cost in RAISES.items())
        bonuses, against = (*self.bonuses(state, seat), void), self.against(state, seat)
        return state, self.roll.rolling(state, seat, answer, bonuses, against, raises, self.free_raises(state, seat))

    def deliver(self, state: State, seat: str, answer: Answer, log: Log) -> State:
        state, rolling = self.launch(state, seat, answer, log)
        return state.change(seat, free_raises=0).then(rolling, _Landing(self, seat, answer))

    def wound(self, state: State, seat: str, answer: Answer, log: Log) -> tuple[State, tuple[Step, ...]]:
        """The steps that deal a hit's damage, if it has any."""
        if state.match.stakes == PRACTICE or answer.count("flourish"):
            return state, ()
        void = answer.count("void-damage")
        state = spend_void(state, seat, void, "damage", log)
        parts = (
            *self.damage(state, seat),
            Bonus(answer.count("damage"), name="Raises"),
            Bonus(void, void, name="Void"),
        )
        abilities = [
            each
            for each in in_effect(state, seat)
            if each.skill in (None, self.damage_skill)
            and ("damage" in each.on or (each.element and "strike" in each.on))
        ]
        rolling = ability_roll(seat, "damage", parts, abilities)
        rolling = replace(rolling, spare=bool(answer.count("spare")), reroll_under=answer.count("reroll-damage"))
        return state, (rolling, Endure(other(seat)))


@dataclass(frozen=True, slots=True)
class _Landing(Auto):
    blow: Blow
    seat: str
    declared: Answer

    def forecast(self, state: State) -> Forecast | None:
        if not state.outcomes[-1].success:
            return None
        stakes = state.match.stakes
        return Forecast(self.seat, sure=stakes in BLOODLESS or (stakes == FIRST_BLOOD and not self.blow.needs_a_wound))

    def run(self, state: State, log: Log) -> State:
        state, (outcome,) = state.take()
        if outcome.success:
            if self.blow.effects:
                count = self.blow.effects(state) + self.declared.count("shot")
                log.tell(EVERYONE, "effects", seat=self.seat, count=count)
            state, steps = self.blow.wound(state, self.seat, self.declared, log)
            return state.then(*steps, _Judge(self.seat, self.blow.needs_a_wound))
        dice = self.blow.backlash(state, self.seat) if self.blow.backlash and state.match.stakes != PRACTICE else 0
        if not dice:
            return state
        backlash = Rolling(self.seat, "backlash", (Bonus(dice, dice, name="Focuses"),))
        return state.then(backlash, Endure(self.seat, armored=False), MayFall(self.seat))


@dataclass(frozen=True, slots=True)
class _Judge(Auto):
    """Whether a hit meets the stakes."""

    seat: str
    needs_a_wound: bool

    def run(self, state: State, log: Log) -> State:
        if state.match.stakes == DEATH:
            return state.then(MayFall(other(self.seat)))
        state, outcomes = state.take()
        (taken,) = outcomes or (Outcome(0),)
        if state.result:
            return state
        if state.match.stakes != FIRST_BLOOD:
            return state._replace(result=Result(self.seat, "hit"))
        if self.needs_a_wound and not taken.total:
            log.tell(EVERYONE, "no-blood", seat=other(self.seat))
            return state
        log.tell(EVERYONE, "first-blood", seat=self.seat)
        return state._replace(result=Result(self.seat, "first-blood"))
