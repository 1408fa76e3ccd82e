"""Skill rolls: the pool that a sheet gives, the choices about it, and how far it may be raised."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ...dice import Bonus
from ...engine.duelist import Technique
from ...engine.moves import A, B, other
from ...engine.options import Answer, Field, Form, Limit, Value
from ...engine.rolls import Rolling, TnPart
from ...engine.state import Outcome, State
from ...text import plural, titled

RAISE = 5
SWORDS = ("iaijutsu", "kenjutsu")
NOTHING_SAID = Answer("")


def is_faster(state: State, seat: str) -> bool:
    def speed(seat: str) -> tuple[bool, int, bool]:
        return state.side(seat).quicker, state.duelist(seat).sheet.traits["reflexes"], seat == B

    return speed(seat) > speed(other(seat))


def lead(state: State, a: Outcome, b: Outcome) -> int:
    """The challenger's, in a contested roll. Wounds come off each total."""
    return (a.total - state.penalty(A)) - (b.total - state.penalty(B))


def in_effect(state: State, seat: str) -> Iterable[Technique]:
    element = state.side(seat).element
    return (
        each
        for each in state.duelist(seat).abilities
        if each.element in (None, element) and (not each.against_slower or is_faster(state, seat))
    )


def helping(state: State, seat: str, purpose: str, skill: str | None = None) -> list[Technique]:
    return [each for each in in_effect(state, seat) if purpose in each.on and each.skill in (None, skill)]


def ability_roll(
    seat: str, purpose: str, parts: Iterable[Bonus], abilities: list[Technique], tn: tuple[TnPart, ...] | None = None
) -> Rolling:
    bonuses = (each.bonus.named(each.name) for each in abilities)
    explodes_on = min((each.explodes_on for each in abilities), default=10)
    return Rolling(seat, purpose, tuple(filter(None, (*parts, *bonuses))), tn, explodes_on)


def offer_reroll(form: Form, state: State, seat: str, name: str = "reroll") -> None:
    """A reroll is declared with the roll: stopping to ask afterwards would show that the duelist has one."""
    if state.side(seat).rerolls:
        form.fields.append(Field(name, "flag") if name == "reroll" else Field(name, "count", 100))
    else:
        form.refuses[name] = "You have no reroll left."


class Style(NamedTuple):
    """Which skill is rolled, if any."""

    skill: str | None
    rank: int
    unskilled: bool

    def counts(self, free_raises: int) -> int:
        return 0 if self.unskilled else free_raises


def _tn(state: State, seat: str, against: Iterable[TnPart], raises: int, free: int) -> tuple[TnPart, ...]:
    own = {"raises": RAISE * raises, "free raises": -RAISE * free, "wounds": state.penalty(seat)}
    return *against, *(TnPart(*part) for part in own.items())


@dataclass(frozen=True, eq=False)
class SkillRoll:
    purpose: str
    skill: str | None  # None for a plain Trait roll
    trait: str | Callable[[State, str], str]
    substitutes: bool = True  # it is the duel's own skill, which an ability may replace
    emphasis: Callable[[State, str], str] | None = None  # the one that fits, if not named after the purpose

    def trait_of(self, state: State, seat: str) -> str:
        return self.trait if isinstance(self.trait, str) else self.trait(state, seat)

    def _skills(self, state: State, seat: str) -> tuple[str, ...]:
        stand_ins = (each.substitute for each in in_effect(state, seat) if self.substitutes)
        return tuple(dict.fromkeys(filter(None, (self.skill, *stand_ins)))) if self.skill else ()

    def style(self, state: State, seat: str, answer: Answer) -> Style:
        if self.skill is None:
            return Style(None, 0, False)
        named = {_word(skill): skill for skill in self._skills(state, seat)}
        skill = named.get(answer.word("skill"), self.skill)
        rank = state.duelist(seat).sheet.skill(skill)
        return Style(skill, rank, not rank or bool(answer.count("unskilled")))

    def offer(self, form: Form, state: State, seat: str) -> None:
        duelist, skills = state.duelist(seat), self._skills(state, seat)
        if not skills:
            return
        ranks, top = {_word(skill): duelist.sheet.skill(skill) for skill in skills}, duelist.edition.may_go_unskilled
        # A sword may stand in for anything by the letter of a sheet, but is suggested only where swords are drawn.
        best = max((each for each in ranks if each != "kenjutsu" or skills[0] in SWORDS), key=ranks.__getitem__)
        form.fields.append(
            Field("skill", "pick", choices=tuple(ranks), absent=_word(skills[0]), usual=best, shown=len(ranks) > 1)
        )
        if not top:
            return
        better = 0 < ranks[best] <= top and duelist.sheet.traits[self.trait_of(state, seat)] > ranks[best]
        form.fields.append(Field("unskilled", "flag", usual=better, shown=any(0 < r <= top for r in ranks.values())))
        why = f"Only a duelist of rank {top} or less may choose the unskilled roll."
        form.limits += [Limit({"unskilled": 1}, 0, why, {"skill": skill}) for skill in ranks if ranks[skill] > top]

    def known(self, state: State, seat: str, against: Iterable[TnPart], free: int = 0) -> dict[str, int]:
        """What the roller can tell of the suggested roll, for a `Way` to quote."""
        if free:
            self.offer(form := Form(), state, seat)
            suggested = Answer("", tuple((field.name, field.suggested) for field in form.fields))
            free = self.style(state, seat, suggested).counts(free)
        parts = _tn(state, seat, against, 0, free)
        tn = sum(part.amount for part in parts if not part.hidden)
        return {"tn": tn, "tn_hidden": any(part.hidden for part in parts), "free": free}

    def limit_raises(
        self,
        form: Form,
        state: State,
        seat: str,
        weights: Mapping[str, int],
        free: int = 0,
        when: Mapping[str, Value] | None = None,
    ) -> int:
        """Hold these fields to the cap on raises. Returns the highest cap."""
        duelist, caps = state.duelist(seat), []
        unskilled = "An unskilled roll allows no raises."
        if self.skill and duelist.edition.may_go_unskilled:
            form.limits.append(Limit(weights, 0, unskilled, {"unskilled": True}))
        for skill in self._skills(state, seat) or ("",):
            rank = duelist.sheet.skill(skill)
            cap = max(duelist.sheet.traits["void"], rank * duelist.edition.skill_lifts_raise_cap) + free
            why = f"You may make at most {plural(cap, 'raise')} on this roll"
            why += ", and a flourish counts as 3." if "flourish" in weights else "."
            cap, why = (0, unskilled) if skill and not rank else (cap, why)
            form.limits.append(Limit(weights, cap, why, {**(when or {}), **({"skill": _word(skill)} if skill else {})}))
            caps.append(cap)
        return max(caps)

    def rolling(
        self,
        state: State,
        seat: str,
        answer: Answer = NOTHING_SAID,
        bonuses: Iterable[Bonus] = (),
        against: Iterable[TnPart] | None = None,
        raises: int = 0,
        free: int = 0,
    ) -> Rolling:
        duelist, style, trait = state.duelist(seat), self.style(state, seat, answer), self.trait_of(state, seat)
        sheet, edition, rank = duelist.sheet, duelist.edition, duelist.sheet.traits[trait]
        tn = None if against is None else _tn(state, seat, against, raises, style.counts(free))
        reroll_under = (
            sum(part.amount for part in tn) if tn and answer.count("reroll") else answer.count("reroll-under")
        )
        if style.unskilled:
            parts = (Bonus(rank, rank, name=f"{titled(trait)}, unskilled"), *filter(None, bonuses))
            return Rolling(seat, self.purpose, parts, tn, explodes_on=None, reroll_under=reroll_under)
        rolled = rank if edition.skill_adds_trait or not style.skill else 0
        base = [Bonus(style.rank, name=titled(style.skill or "")), Bonus(rolled, rank, name=titled(trait))]
        emphasis = self.emphasis(state, seat) if self.emphasis else self.purpose
        fits = style.skill == self.skill and emphasis in sheet.emphases.get(self.skill or "", ())
        if fits and edition.emphasis == "adds-rank":
            base.append(Bonus(flat=style.rank, name=f"{titled(emphasis)} emphasis"))
        roll = ability_roll(seat, self.purpose, (*base, *bonuses), helping(state, seat, self.purpose, style.skill), tn)
        reroll_ones = fits and edition.emphasis == "rerolls-ones"
        return Rolling(seat, self.purpose, roll.parts, tn, roll.explodes_on, reroll_ones, reroll_under=reroll_under)

    def typical(self, state: State, seat: str) -> int:
        """About what this duelist would total, rolled the best way and after wounds."""
        ways = [Answer("", (("skill", _word(skill)),)) for skill in self._skills(state, seat)]
        rank = state.duelist(seat).sheet.skill(self.skill or "")
        ways += [Answer("", (("unskilled", True),))] * (rank <= state.duelist(seat).edition.may_go_unskilled)
        return max(self.rolling(state, seat, way).pool(state).typical for way in ways) - state.penalty(seat)


def _word(skill: str) -> str:
    """A skill's name as one word of a move."""
    return "-".join(skill.replace(",", " ").replace("=", " ").split())
