"""Hachigoku's duel of magic."""

from ..engine.ruleset import Ruleset, asks_for
from ..engine.state import Plan
from ..engine.terms import Term, Terms
from ..sheets import ELEMENTS
from ..text import titled
from .editions import HACHIGOKU, ODD_DIE
from .phases.assess import Assess, fixed_tn, mental_trait
from .phases.blow import Blow
from .phases.elements import ChooseElement, ring_allowance, spell_damage
from .phases.focus import FreeFocus, all_focuses, focuses_in_tn, less_last_focus
from .phases.frame import frame
from .phases.skill import SkillRoll
from .phases.stand import Stand
from .phases.strike import Again, Strikes

FACTS = ("skill", "void", "trait", "insight-rank", "wound-penalty")
ELEMENT = Term(
    "element",
    "any",
    "The element",
    {"any": "Each chooses an element"} | {element: f"Both must use {titled(element)}" for element in ELEMENTS},
)


def _compose(terms: Terms) -> Plan:
    spell = SkillRoll("strike", "spellcraft", mental_trait)
    focus = FreeFocus(spell, ring_allowance)
    strikes = Strikes(
        Blow(spell, less_last_focus, spell_damage, needs_a_wound=True, backlash=focuses_in_tn, effects=all_focuses)
    )
    return frame(
        HACHIGOKU,
        terms,
        ChooseElement(None if terms["element"] == "any" else str(terms["element"])),
        Assess(SkillRoll("assessment", "spellcraft", "awareness"), fixed_tn(10), FACTS, skill="spellcraft"),
        Stand(focus),
        strikes,
        Again((focus, strikes), rounds=10),
        rolls=("assessment", "strike", "damage", "backlash"),
        honor=1,
    )


RULESET = Ruleset(
    "taryu-jiai",
    "Taryu-jiai",
    "Hachigoku’s duel of magic, where a miss turns on its caster.",
    _compose,
    asks=asks_for("first", "focus", "endure", element=ELEMENTS, ask=FACTS),
    own_terms=(ELEMENT, ODD_DIE),
    voice="magic",
    skills=lambda terms: ("spellcraft",),
)
