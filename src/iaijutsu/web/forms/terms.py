"""Terms, from the challenge form."""

from ...engine.ruleset import Ruleset
from ..visit import Form


def terms_from(form: Form, ruleset: Ruleset) -> dict[str, bool | str]:
    given = {term: form.get(f"term.{term.name}", "").strip() for term in ruleset.terms}
    return {term.name: True if isinstance(term.default, bool) else text for term, text in given.items() if text}
