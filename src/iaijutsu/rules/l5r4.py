"""4th edition iaijutsu."""

from collections.abc import Iterable

from ..dice import Bonus
from ..engine.moves import other
from ..engine.rolls import TnPart
from ..engine.ruleset import Ruleset, asks_for
from ..engine.state import Plan, State
from ..engine.terms import Term, Terms
from .editions import FOURTH, ODD_DIE
from .phases.assess import Assess
from .phases.blow import OWN_WEAPONS, Blow, Bonuses, no_bonus, tn_to_be_hit
from .phases.contest import ContestedFocus, give_edge
from .phases.frame import SWORD_ROLLS, frame
from .phases.skill import SkillRoll, in_effect
from .phases.skirmish import ATTACK, FROM_THE_START, Initiative, Skirmish, by_initiative
from .phases.stand import Stand

FACTS = ("void", "reflexes", "skill", "emphases", "void-points", "wound-level")
CENTER = {
    "both": "Center Stance helps both Focus and Strike",
    "focus": "Center Stance helps the Focus only",
    "strike": "Center Stance helps the Strike only",
}
HOUSE_RULES = (
    Term("center_stance", "both", "Center Stance", CENTER, house_rule=True),
    Term("first_margin_raises", False, "The first 5 of a Focus lead gives a free raise too", house_rule=True),
    Term("no_kenjutsu_masteries", False, "Kenjutsu masteries add nothing to the Strike’s damage", house_rule=True),
    ODD_DIE,
)


def _assessment_tn(state: State, seat: str) -> tuple[TnPart, ...]:
    return TnPart("base", 10), TnPart("their Insight Rank", 5 * state.duelist(other(seat)).insight_rank, hidden=True)


def _center_stance(state: State, seat: str) -> Iterable[Bonus]:
    return (Bonus(1, 1, state.duelist(seat).sheet.traits["void"], "Center Stance"),)


def _strike_tn(state: State, seat: str) -> tuple[TnPart, ...]:
    theirs = (TnPart(each.name, each.duel_tn, hidden=True) for each in in_effect(state, other(seat)) if each.duel_tn)
    return *tn_to_be_hit(state, seat), *theirs


def _attack_tn(state: State, seat: str) -> tuple[TnPart, ...]:
    return *tn_to_be_hit(state, seat), TnPart("their Full Attack", -10 * state.side(other(seat)).full_attack)


def _full_attack(state: State, seat: str) -> Iterable[Bonus]:
    return (Bonus(2, 1, name="Full Attack"),) * state.side(seat).full_attack


def _compose(terms: Terms) -> Plan:
    def centered(roll: str) -> Bonuses:
        return _center_stance if terms["center_stance"] in ("both", roll) else no_bonus

    strike = Blow(
        SkillRoll("strike", "iaijutsu", "reflexes"),
        _strike_tn,
        bonuses=centered("strike"),
        void_damage=True,
        damage_skill=None if terms["no_kenjutsu_masteries"] else "kenjutsu",
    )
    focus = ContestedFocus(
        SkillRoll("focus", "iaijutsu", "void"), centered("focus"), strike, bool(terms["first_margin_raises"])
    )
    assess = Assess(
        SkillRoll("assessment", "iaijutsu", "awareness"), _assessment_tn, FACTS, "iaijutsu", compare=give_edge
    )
    attack = Blow(ATTACK, _attack_tn, bonuses=_full_attack, void_damage=True)
    skirmish = Skirmish(attack, by_initiative, (Initiative(),), full_attack="full-attack-dice", one_void_a_round=True)
    return frame(FOURTH, terms, assess, Stand(focus), skirmish=skirmish, rolls=SWORD_ROLLS)


RULESET = Ruleset(
    "l5r4",
    "L5R 4th edition iaijutsu",
    "One contested Focus roll decides who strikes first, or that both strike at once.",
    _compose,
    asks=asks_for("endure", "void-damage", "attack", "full", ask=FACTS),
    own_terms=(OWN_WEAPONS, FROM_THE_START, *HOUSE_RULES),
    voice="fourth",
)
