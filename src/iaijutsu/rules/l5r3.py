"""3rd edition iaijutsu."""

from ..engine.moves import other
from ..engine.rolls import TnPart
from ..engine.ruleset import Ruleset, asks_for
from ..engine.state import Plan, State, Step
from ..engine.terms import Term, Terms
from .editions import LATER_TEN_DICE, ODD_DIE, THIRD
from .phases.assess import Assess, fixed_tn
from .phases.blow import OWN_WEAPONS, Blow, their_armor, tn_to_be_hit
from .phases.focus import RolledFocus, all_focuses, chosen_trait, duel_tn
from .phases.frame import SWORD_ROLLS, frame
from .phases.skill import SkillRoll
from .phases.skirmish import ATTACK, FROM_THE_START, Initiative, Skirmish, by_initiative
from .phases.stand import Stand
from .phases.strike import Strikes

FACTS = ("skill", "awareness", "reflexes", "agility", "void", "insight-rank", "void-points", "wound-level")
FOCUS_TRAITS = ("agility", "reflexes", "void")
ASKS = asks_for("deny", "first", "focus", "boost", ask=FACTS, trait=FOCUS_TRAITS)
STRIKE = SkillRoll("strike", "iaijutsu", "reflexes")
HOUSE_RULES = (
    Term(
        "facts_by_margin", False, "The assessment gives a fact for each 5 over its TN, with no raises", house_rule=True
    ),
    Term("void_focus_pool", False, "The focus pool is Void, whichever Trait is chosen", house_rule=True),
    Term("armor_from_start", False, "Armor counts against focus rolls too", house_rule=True),
    Term("shared_free_raises", False, "Both duelists’ focuses give the striker free raises", house_rule=True),
    Term("void_on_strike", False, "A Void Point may add +1k1 to the strike roll", house_rule=True),
    LATER_TEN_DICE,
    ODD_DIE,
)


def armored_tn(state: State, seat: str) -> tuple[TnPart, ...]:
    return *duel_tn(state, seat), their_armor(state, seat)


def ritual(terms: Terms) -> tuple[Step, ...]:
    """Everything before the Strike."""
    assessment = SkillRoll("assessment", "iaijutsu", "awareness")
    focus = RolledFocus(
        SkillRoll("focus", "iaijutsu", chosen_trait),
        traits=FOCUS_TRAITS,
        against=armored_tn if terms["armor_from_start"] else duel_tn,
        pool_trait=(lambda state, seat: "void") if terms["void_focus_pool"] else chosen_trait,
    )
    by_margin = bool(terms["facts_by_margin"])
    return Assess(assessment, fixed_tn(5), FACTS, skill=None, denials=True, by_margin=by_margin), Stand(focus)


def strike(terms: Terms) -> Blow:
    def free_raises(state: State, seat: str) -> int:
        return all_focuses(state) if terms["shared_free_raises"] else state.side(seat).focuses

    return Blow(STRIKE, armored_tn, free_raises=free_raises, void=bool(terms["void_on_strike"]), void_damage=True)


def _full_attack_raises(state: State, seat: str) -> int:
    return 2 * state.side(seat).full_attack + 3 * state.side(other(seat)).full_attack


def _compose(terms: Terms) -> Plan:
    attack = Blow(ATTACK, tn_to_be_hit, free_raises=_full_attack_raises, void_damage=True)
    skirmish = Skirmish(attack, by_initiative, opening=(Initiative(),), full_attack="full-attack-raises")
    return frame(THIRD, terms, *ritual(terms), Strikes(strike(terms)), skirmish=skirmish, rolls=SWORD_ROLLS)


RULESET = Ruleset(
    "l5r3",
    "L5R 3rd edition iaijutsu",
    "Name your opponent’s Trait, then roll for every focus.",
    _compose,
    asks=ASKS | asks_for("endure", "void-damage", "attack", "full"),
    own_terms=(OWN_WEAPONS, FROM_THE_START, *HOUSE_RULES),
)
