"""A 3rd edition duel with bamboo, decided by what people saw."""

from ..engine.ruleset import Ruleset
from ..engine.state import Plan
from ..engine.terms import BLOODLESS, Terms
from . import l5r3
from .editions import THIRD
from .phases.frame import frame
from .phases.panel import panel_of, panel_terms
from .phases.unseen import UnseenStrikes


def _compose(terms: Terms) -> Plan:
    strikes = UnseenStrikes(l5r3.strike(terms), panel_of(terms))
    return frame(
        THIRD, terms, *l5r3.ritual(terms), strikes, rolls=("assessment", "focus", "strike", "perception", "persuasion")
    )


RULESET = Ruleset(
    "l5r3-bamboo",
    "Bamboo duel",
    "A 3rd edition bout too quick to see. Claim the win, and hope that the witnesses agree.",
    _compose,
    asks=l5r3.ASKS,
    stakes=BLOODLESS,
    own_terms=(*panel_terms("witness"), *l5r3.HOUSE_RULES),
    voice="bamboo",
    skills=lambda terms: ("iaijutsu", "courtier", "sincerity"),
    completed_by_us=True,
)
