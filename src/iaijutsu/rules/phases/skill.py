"""Skill rolls: the pool that a sheet gives, the choices about it, and how far it may be raised."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ...dice import Bonus
from ...engine.duelist import Duelist
from ...engine.moves import A, B
from ...engine.numbers import About, Part, armor, lost_dice, parts, penalty, setting, total
from ...engine.options import Aim, Answer, Field, Limit, OptionDraft, Value
from ...engine.remembering import remembered
from ...engine.rolls import Rolling, TnPart
from ...engine.state import Outcome, State
from ...text import plural, titled
from .dice import helped_roll, roll_tags, swapped, tn_parts
from .void import offer_void_for_skill, void_left

RAISE = 5
RAISES_PART = "raises"  # their name among the parts of a TN
MOST_RAISES = 20  # where a technique lifts the cap altogether
SWORDS = ("iaijutsu", "kenjutsu")
NOTHING_SAID = Answer("")
_NO_REROLL = "You have no reroll left."

_PICKED = ("skill", "void-skill", "unskilled", "void")  # the fields of a move that say how its roll is made
_Picked = tuple[str, int, int, int]

Named = str | Callable[[State, str], str]


def lead(state: State, a: Outcome, b: Outcome) -> int:
    """The challenger's, in a contested roll. Wounds come off each total."""
    return (a.total - penalty(state, A)) - (b.total - penalty(state, B))


def level(state: State) -> tuple[int, int]:
    """The differences between the totals at which the challenger draws level, and then leads."""
    handicap = -lead(state, Outcome(0), Outcome(0))
    return handicap, handicap + 1


def offer_reroll(form: OptionDraft, state: State, seat: str) -> None:
    """A reroll is declared with the roll: stopping to ask afterwards would show that the duelist has one."""
    if state.side(seat).rerolls:
        form.fields.append(Field("reroll", "flag", helps=True))
    else:
        form.refuses["reroll"] = _NO_REROLL


def offer_reroll_under(
    form: OptionDraft,
    state: State,
    seat: str,
    typical: Callable[[State, str], int],
    name: str = "reroll-under",
    words: str = "",
    aim: Aim = "win",
) -> None:
    """For a roll with no TN. The better total stands, so one with rerolls to spare should ask for more."""
    if left := state.side(seat).rerolls:
        near = typical(state, seat) + 5 + 10 * left
        form.fields.append(Field(name, "count", 100, words=words, aim=aim, helps=True, near=near))
    else:
        form.refuses[name] = _NO_REROLL


class Style(NamedTuple):
    """Which skill is rolled, if any."""

    skill: str | None
    rank: int  # as it counts, which may be more than the sheet's
    unskilled: bool

    def counts(self, free_raises: int) -> int:
        return 0 if self.unskilled else free_raises


class _Footing(NamedTuple):
    """All of a roll that its TN, raises and Void leave alone."""

    style: Style
    about: About
    hindrances: tuple[TnPart, ...]  # wounds, armor and techniques


@dataclass(frozen=True, eq=False)
class SkillRoll:
    purpose: str
    skill: Named | None  # None for a plain roll of a Trait or Ring
    trait: Named
    substitutes: bool = True  # it is the duel's own skill, which an ability may replace
    emphasis: Callable[[State, str], str] | None = None  # the one that fits, if not named after the purpose

    def trait_of(self, state: State, seat: str) -> str:
        return self.trait if isinstance(self.trait, str) else self.trait(state, seat)

    def skill_of(self, state: State, seat: str) -> str | None:
        return self.skill(state, seat) if callable(self.skill) else self.skill

    def _about(self, state: State, seat: str, skill: str | None) -> About:
        duelist = state.duelist(seat)
        tags = roll_tags(self.purpose, skill, self.trait_of(state, seat), duelist.resolved.school_skills)
        return About(tags, duelist.sheet.skill(skill) if skill else 0)

    def about(self, state: State, seat: str, answer: Answer) -> About:
        return self._footing(state, seat, _picked(answer), 0, True).about

    @remembered()
    def planned(self, state: State, seat: str) -> About:
        """Before anything is chosen, so with every skill that it might be made with."""
        abouts = [self._about(state, seat, skill) for skill in self._skills(state, seat) or [None]]
        return About(frozenset[str]().union(*(each.tags for each in abouts)), planned=True)

    def _skills(self, state: State, seat: str) -> tuple[str, ...]:
        if not (own := self.skill_of(state, seat)):
            return ()
        if "substitute" not in state.duelist(seat).own:
            return (own,)
        found = parts(state, seat, "substitute", self._about(state, seat, own), known=True)
        stand_ins = (_skill_named(each) for each in found if self.substitutes or each.clause.on)
        return tuple(dict.fromkeys((own, *stand_ins)))

    def _skill(self, state: State, seat: str, answer: Answer) -> str | None:
        skills = self._skills(state, seat)
        return next(
            (skill for skill in skills[1:] if _word(skill) == answer.word("skill")), skills[0] if skills else None
        )

    def _rank(self, state: State, seat: str, skill: str) -> int:
        rank = state.duelist(seat).sheet.skill(skill)
        if "swap" not in state.duelist(seat).own:
            return rank
        return rank + sum(more for more, _, _ in swapped(state, seat, "skill", rank, self._about(state, seat, skill)))

    def style(self, state: State, seat: str, answer: Answer) -> Style:
        if not (skill := self._skill(state, seat, answer)):
            return Style(None, 0, False)
        rank = self._rank(state, seat, skill) or answer.count("void-skill")
        return Style(skill, rank, rank < 1 or bool(answer.count("unskilled")))

    def offer(self, form: OptionDraft, state: State, seat: str) -> None:
        duelist, skills = state.duelist(seat), self._skills(state, seat)
        if not skills:
            return
        ranks, top = (
            {_word(skill): self._rank(state, seat, skill) for skill in skills},
            duelist.edition.may_go_unskilled,
        )
        # A sword may stand in for anything by the letter of a sheet, but is suggested only where swords are drawn.
        best = max((each for each in ranks if each != "kenjutsu" or skills[0] in SWORDS), key=ranks.__getitem__)
        usual = dict(state.side(seat).prefers).get(tuple(ranks), best)
        own, several = _word(skills[0]), len(ranks) > 1
        form.fields.append(
            Field("skill", "pick", choices=tuple(ranks), absent=own, usual=usual, shown=several, recurs=True)
        )
        if duelist.edition.void_gives_a_skill and not ranks[best]:
            offer_void_for_skill(form, state, seat)
        if not top:
            return
        better = 0 < ranks[usual] <= top and _written(duelist, self.trait_of(state, seat)) > ranks[usual]
        form.fields.append(Field("unskilled", "flag", usual=better, shown=any(0 < r <= top for r in ranks.values())))
        why = f"Only a duelist of rank {top} or less may choose the unskilled roll."
        form.limits += [Limit({"unskilled": 1}, 0, why, {"skill": skill}) for skill in ranks if ranks[skill] > top]

    @remembered("void_points", "void_spent")
    def suggested(self, state: State, seat: str) -> Answer:
        self.offer(form := OptionDraft(), state, seat)
        return Answer("", tuple((field.name, field.suggested) for field in form.fields))

    def known(self, state: State, seat: str, against: Iterable[TnPart], free: int = 0) -> dict[str, int]:
        """What the roller can tell of the suggested roll, for a `Way` to quote."""
        style, about, hindrances = self._footing(state, seat, _picked(self.suggested(state, seat)), 0, True)
        found = (*against, *_raising(0, style.counts(free)), *hindrances)
        tn = sum(part.amount for part in found if not part.hidden)
        free += total(parts(state, seat, "raises", about, known=True))
        return {"tn": tn, "tn_hidden": any(part.hidden for part in found), "free": max(style.counts(free), 0)}

    def limit_raises(
        self,
        form: OptionDraft,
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
            rank, about = self._rank(state, seat, skill), self._about(state, seat, skill or None)
            cap = max(duelist.traits["void"], rank * duelist.edition.skill_lifts_raise_cap)
            cap = min(setting(state, seat, "raise-cap", cap, about, known=True), MOST_RAISES)
            cap = max(cap + free + total(parts(state, seat, "raises", about, known=True)), 0)
            why = f"You may make at most {plural(cap, 'raise')} on this roll"
            why += (
                ", maneuvers included."
                if "feint" in weights
                else ", and a flourish counts as 3."
                if "flourish" in weights
                else "."
            )
            case = {**(when or {}), **({"skill": _word(skill)} if skill else {})}
            if skill and not rank:
                form.limits.append(Limit(weights, 0, unskilled, case | {"void-skill": False}))
                cap *= (
                    duelist.edition.void_gives_a_skill
                    and not self._skills(state, seat)[1:]
                    and void_left(state, seat) > 0
                )
            form.limits.append(Limit(weights, cap, why, case))
            caps.append(cap)
        return max(caps)

    def _armor(self, state: State, seat: str, style: Style) -> Bonus:
        hampered = style.skill and self.trait_of(state, seat) in ("agility", "reflexes")
        if not hampered or state.duelist(seat).resolved.armor.penalty == "0":
            return Bonus()
        return Bonus() if setting(state, seat, "armor-training", known=True) else armor(state, seat, "penalty")

    def _hindrances(self, state: State, seat: str, style: Style, about: About, known: bool) -> list[tuple[Part, int]]:
        """What techniques add to the TN, each with what its amount is multiplied by."""
        raises = () if style.unskilled else parts(state, seat, "raises", about, known)
        return [(each, -RAISE) for each in raises] + [
            (each, 1) for each in parts(state, seat, "difficulty", about, known)
        ]

    @remembered()
    def _footing(self, state: State, seat: str, picked: _Picked, damage_raises: int, known: bool) -> _Footing:
        answer = Answer("", tuple(zip(_PICKED, picked, strict=True)))
        style = self.style(state, seat, answer)
        about = self._about(state, seat, style.skill)
        about = about._replace(with_void=bool(answer.count("void")), damage_raises=damage_raises)
        own = TnPart("wounds", penalty(state, seat)), TnPart("own armor", self._armor(state, seat, style).flat)
        theirs = (tn_parts([part], times)[0] for part, times in self._hindrances(state, seat, style, about, known))
        return _Footing(style, about, (*own, *theirs))

    def rolling(
        self,
        state: State,
        seat: str,
        answer: Answer = NOTHING_SAID,
        bonuses: Iterable[Bonus] = (),
        against: Iterable[TnPart] | None = None,
        raises: int = 0,
        free: int = 0,
        also: frozenset[str] = frozenset(),
        known: bool = False,
    ) -> Rolling:
        """`also` names its maneuvers. A `known` roll leaves out whatever hangs on the other sheet."""
        reads = state.setup.reads  # a number that no formula reads is left out, so that more rolls share their dice
        damage_raises = answer.count("damage") if "damage_raises" in reads else 0
        style, about, hindrances = self._footing(state, seat, _picked(answer), damage_raises, known)
        tn = None if against is None else (*against, *_raising(raises, style.counts(free)), *hindrances)
        if tn and "tn" in reads:
            about = about._replace(tn=sum(part.amount for part in tn))
        roll = self._dice(state, seat, style, about, also, tuple(bonuses), tn is not None, known)
        if tn is None:
            return replace(roll, reroll_under=under) if (under := answer.count("reroll-under")) else roll
        tn += roll.tn_parts or ()
        forgiving = parts(state, seat, "forgiven-raises", about._replace(tags=about.tags | also)) if raises else ()
        return Rolling(
            seat,
            self.purpose,
            roll.parts,
            tn,
            roll.explodes_on,
            roll.reroll_ones,
            reroll_under=sum(part.amount for part in tn) if answer.count("reroll") else answer.count("reroll-under"),
            rerolls=roll.rerolls,
            forgiven=TnPart(forgiving[0].name, -RAISE * raises) if forgiving else None,
            uses=tuple(dict.fromkeys((*roll.uses, *(part.use for part in tn if part.use)))),
        )

    @remembered()
    def _dice(
        self,
        state: State,
        seat: str,
        style: Style,
        about: About,
        also: frozenset[str],
        bonuses: tuple[Bonus, ...],
        has_tn: bool,
        known: bool,
    ) -> Rolling:
        """Of a TN it has only the bonuses that come off it unseen."""
        edition, worn = state.duelist(seat).edition, self._armor(state, seat, style)
        others = [Bonus(-worn.rolled, -worn.kept, name="Armor"), Bonus(-lost_dice(state, seat), name="Wounds")]
        if not has_tn:  # with no TN to move, whatever would move it moves the total
            hindrances = self._hindrances(state, seat, style, about, known)
            others += [part.bonus._replace(flat=-times * part.amount.flat) for part, times in hindrances]
            others.append(Bonus(flat=-worn.flat, name="Armor"))
        about = about._replace(tags=about.tags | also) if also else about
        base, swaps = self._base(state, seat, style, about)
        fits = self._emphasis(state, seat, style)
        if fits and edition.emphasis == "adds-rank":
            base.append(Bonus(flat=style.rank, name=f"{titled(fits)} emphasis"))
        helped = not style.unskilled or edition.unskilled_keeps_bonuses
        dice, tn = (*base, *bonuses, *others), () if has_tn else None
        roll = helped_roll(state, seat, self.purpose, dice, about, tn, helped, style.unskilled, swaps, known)
        return replace(roll, reroll_ones=True) if fits and edition.emphasis == "rerolls-ones" else roll

    def _base(self, state: State, seat: str, style: Style, about: About) -> tuple[list[Bonus], list[Part | None]]:
        """The skill and the Trait as the sheet has them, then whatever makes either count as more or less."""
        duelist, trait = state.duelist(seat), self.trait_of(state, seat)
        rank = _written(duelist, trait)
        rolled = int(duelist.edition.skill_adds_trait or not style.skill or style.unskilled)
        changes = swapped(state, seat, trait, rank, about)
        more = [Bonus(rolled * change, change, name=name) for change, _, name in changes]
        if style.unskilled:
            return [Bonus(rank, rank, name=f"{titled(trait)}, unskilled"), *more], [part for _, part, _ in changes]
        learned = swapped(state, seat, "skill", about.skill, about) if style.skill else []
        more += [Bonus(change, name=name) for change, _, name in learned]
        more += [Bonus(1, name="Void Point, for the skill")] * (style.rank > about.skill and not learned)
        base = [Bonus(about.skill, name=titled(style.skill or "")), Bonus(rolled * rank, rank, name=titled(trait))]
        return base + more, [part for _, part, _ in changes + learned]

    def _emphasis(self, state: State, seat: str, style: Style) -> str:
        emphasis = self.emphasis(state, seat) if self.emphasis else self.purpose
        own = not style.unskilled and style.skill == self.skill_of(state, seat)
        return emphasis if own and emphasis in state.duelist(seat).sheet.emphases.get(style.skill or "", ()) else ""

    def raised_chances(
        self, state: State, seat: str, bonuses: Iterable[Bonus], against: Iterable[TnPart], free: int = 0
    ) -> list[float]:
        """For a search: the chance of the suggested roll with no raise, and with each more that is allowed."""
        from ...dice.odds import Odds  # NumPy is slow to load, and refereeing does not need it

        roll = self.rolling(state, seat, self.suggested(state, seat), bonuses, against, free=free)
        odds, most, tn = Odds(roll.pool(state)), self._most_raises(state, seat, free), roll.tn or 0
        return [odds.chance(tn + RAISE * raises) for raises in range(most + 1)]

    @remembered("void_points", "void_spent")
    def _most_raises(self, state: State, seat: str, free: int) -> int:
        return self.limit_raises(OptionDraft(), state, seat, {}, free)

    @remembered()
    def typical(self, state: State, seat: str) -> int:
        """About what this duelist would total, rolled the best way and after wounds."""
        ways = [Answer("", (("skill", _word(skill)),)) for skill in self._skills(state, seat)]
        rank = state.duelist(seat).sheet.skill(self.skill_of(state, seat) or "")
        ways += [Answer("", (("unskilled", True),))] * (rank <= state.duelist(seat).edition.may_go_unskilled)
        best = max(self.rolling(state, seat, way, known=True).pool(state).typical for way in ways)
        return best - penalty(state, seat)


@lru_cache(maxsize=256)
def plain_roll(purpose: str, skill: str | None, trait: str) -> SkillRoll:
    """One that a technique or a status names. It is the same each time, so that what is remembered of it is found."""
    return SkillRoll(purpose, skill, trait, substitutes=False)


def _picked(answer: Answer) -> _Picked:
    return answer.word("skill"), answer.count("void-skill"), answer.count("unskilled"), answer.count("void")


@lru_cache(maxsize=1024)
def _raising(raises: int, free: int) -> tuple[TnPart, TnPart]:
    return TnPart(RAISES_PART, RAISE * raises), TnPart("free raises", -RAISE * free)


def _written(duelist: Duelist, trait: str) -> int:
    """A Trait as the sheet has it, or a Ring."""
    return duelist.sheet.traits[trait] if trait in duelist.traits else duelist.rank(trait)


def _skill_named(part: Part) -> str:
    """An ability names its skill as the sheet does, and the catalogue with hyphens."""
    return part.clause.what if part.clause.held.subject else part.clause.what.replace("-", " ")


def _word(skill: str) -> str:
    """A skill's name as one word of a move."""
    return "-".join(skill.replace(",", " ").replace("=", " ").split())
