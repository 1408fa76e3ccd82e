"""The boxes for stakes and terms."""

from collections.abc import Collection, Mapping
from typing import Any

from ...engine.ruleset import Ruleset
from ...engine.terms import CLOCK_TERMS, TABLE_TERMS
from ...narration.terms import OUR_RULES, stakes_in_words
from ..visit import Form

SWITCH = "switch"  # the button that chooses another kind of duel
SETTLED_BY_A_ROSTER = ("computer", "approve_sheets")


def terms_from(form: Form, ruleset: Ruleset) -> dict[str, bool | str]:
    given = {term: form.get(f"term.{term.name}", "").strip() for term in ruleset.terms}
    return {term.name: True if isinstance(term.default, bool) else text for term, text in given.items() if text}


def filled_terms(terms: Mapping[str, Any], **more: object) -> Form:
    """From terms that differ from their defaults."""
    boxes = {f"term.{name}": "on" if value is True else value for name, value in terms.items()}
    return Form({name: str(value) for name, value in (boxes | more).items()})


def switched(form: Form) -> Form:
    """For another kind of duel, which has its own terms and house rules."""
    shared = {f"term.{term.name}" for term in TABLE_TERMS}
    return Form([(name, said) for name, said in form.multi_items() if name in shared or not name.startswith("term.")])


def over(sent: Form, stored: Form) -> Form:
    """What was just sent, or else what is stored. Another kind of duel starts from its stored stakes and terms."""
    if SWITCH not in sent:
        return sent or stored
    typed, terms = (
        [(name, said) for name, said in form.multi_items() if name.startswith(("term.", "stakes")) == wanted]
        for form, wanted in ((sent, False), (stored, True))
    )
    return Form([*typed, *terms])


def terms_boxes(ruleset: Ruleset, without: Collection[str] = SETTLED_BY_A_ROSTER) -> dict[str, Any]:
    """What `terms.html` needs."""
    return {
        "ruleset": ruleset,
        "our_rules": OUR_RULES,
        "stakes": {stakes: stakes_in_words(ruleset, stakes) for stakes in ruleset.stakes},
        "terms": [term for term in ruleset.terms if term.name not in ("game_master", *without)],
        "clock_terms": CLOCK_TERMS,
    }
