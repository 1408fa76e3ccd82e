"""The terms of a duel, in plain words."""

from ..engine.ruleset import Ruleset
from ..engine.terms import CLOCK_TERMS, NOBODY, TIMEOUTS, Term
from ..engine.view import View
from .voice import Voice, phrase

OUR_RULES = "The sources name this duel but do not finish it. We completed these rules ourselves."


def stakes_in_words(ruleset: Ruleset, stakes: str) -> tuple[str, str]:
    return phrase(ruleset.voice, "stakes", stakes), phrase(ruleset.voice, "at-stake", stakes)


def term_in_words(term: Term, value: bool | str) -> str:
    if term.choices:
        return term.choices[str(value)]
    return f"{term.label}: {value}" if term.text else term.label


def terms_in_words(view: View) -> list[str]:
    """All that a player should read before accepting: what is switched on, and what has been picked."""
    ruleset = Voice(view).ruleset
    said = [": ".join(stakes_in_words(ruleset, view.stakes))]
    for term in ruleset.terms:
        value = view.terms[term.name]
        if (
            value
            and value != NOBODY
            and term.name not in CLOCK_TERMS
            and not (term.house_rule and value == term.default)
        ):
            said.append(f"{'House rule: ' * term.house_rule}{term_in_words(term, value)}.")
    if view.terms["clock"] != NOBODY:
        said.append(f"Each move may take {view.terms['clock']}. {TIMEOUTS[view.terms['on_timeout']]}.")
    if not view.terms["open"]:
        said.append("Sheets, dice and raises stay secret. Each roll’s total is public.")
    return said + [OUR_RULES] * ruleset.completed_by_us
