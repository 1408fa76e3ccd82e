"""Hachigoku iaijutsu."""

from collections.abc import Iterable

from ..dice import Bonus
from ..engine.ruleset import Ruleset, asks_for
from ..engine.state import Plan, State
from ..engine.terms import Terms
from .editions import HACHIGOKU, ODD_DIE
from .phases.assess import Assess, fixed_tn
from .phases.blow import OWN_WEAPONS, Blow, tn_to_be_hit, weapon_damage
from .phases.focus import FreeFocus, all_focuses, less_last_focus
from .phases.frame import frame
from .phases.skill import SkillRoll
from .phases.skirmish import ATTACK, FROM_THE_START, Skirmish, by_action_dice
from .phases.stand import Stand
from .phases.strike import Strikes

STRIKE = SkillRoll("strike", "iaijutsu", "agility")
FACTS = ("skill", "void", "agility", "strength", "insight-rank", "wound-penalty")


def _damage(state: State, seat: str) -> Iterable[Bonus]:
    return *weapon_damage(state, seat), Bonus(all_focuses(state), name="Focuses")


def _compose(terms: Terms) -> Plan:
    return frame(
        HACHIGOKU,
        terms,
        Assess(SkillRoll("assessment", "iaijutsu", "awareness"), fixed_tn(10), FACTS, skill="iaijutsu"),
        Stand(FreeFocus(STRIKE)),
        Strikes(Blow(STRIKE, less_last_focus, _damage, needs_a_wound=True)),
        skirmish=Skirmish(Blow(ATTACK, tn_to_be_hit, needs_a_wound=True), by_action_dice),
        rolls=("assessment", "strike", "damage", "attack"),
        honor=1,
    )


RULESET = Ruleset(
    "hachigoku",
    "Hachigoku iaijutsu",
    "Focus needs no roll, and every focus makes the blow deadlier.",
    _compose,
    asks=asks_for("first", "focus", "endure", "attack", ask=FACTS),
    own_terms=(OWN_WEAPONS, FROM_THE_START, ODD_DIE),
)
