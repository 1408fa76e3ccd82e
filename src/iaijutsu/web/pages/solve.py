"""The chances and the best play of a whole duel."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from ... import rules
from ...engine.moves import DUELISTS, PUBLIC
from ...engine.ruleset import Ruleset
from ...engine.view import View
from ...errors import SheetError
from ...narration import odds as words
from ...narration.terms import OUR_RULES, stakes_in_words
from ...narration.voice import Voice
from ...server import searches
from ...server.home import my_characters
from ...strategy.matchup import Matchup, Solution
from ..charts import chart
from ..forms import Form
from ..forms.sheet import CheckThis, SheetForm
from ..forms.terms import SWITCH, terms_from
from ..visit import EITHER, Visit, Visiting
from .answering import answered
from .waiting import with_progress

router = APIRouter(include_in_schema=False)


@router.api_route("/solve", methods=EITHER)
def show(visit: Visiting, name: Annotated[str, Query(alias="rules")] = rules.DEFAULT) -> Response:
    ruleset = rules.find(name)
    sheet_form = SheetForm(ruleset, ruleset.read_terms({}), my_characters(visit.actor))
    forms = {
        seat: _own_boxes(visit.form, seat, sheet_form, ready)
        for seat, ready in zip(DUELISTS, sheet_form.ready, strict=False)
    }

    def page(solution: Solution | None = None) -> Response:
        return visit.page(
            "solve.html",
            ruleset=ruleset,
            our_rules=OUR_RULES,
            sheet_form=sheet_form,
            forms=forms,
            stakes=[(stakes, stakes_in_words(ruleset, stakes)[0]) for stakes in ruleset.stakes],
            elements=next(
                ([*term.choices][1:] for term in ruleset.terms if term.name == "element" and term.choices), []
            ),
            **(_in_words(solution) if solution else {}),
        )

    def solved() -> Response:
        progress = searches.solve(visit.actor, _asked(visit, ruleset, sheet_form, forms))
        return with_progress(visit, progress, page, lambda so_far: (so_far.done, words.verdict(so_far)))

    return answered(visit, page, solved)


def _own_boxes(form: Form, seat: str, sheet_form: SheetForm, ready: str) -> Form:
    """The page has the sheet form twice, and each seat's boxes carry its letter."""
    own = Form([(key[2:], said) for key, said in form.multi_items() if key.startswith(f"{seat}.")])
    from_another_kind = SWITCH in form and sheet_form.source(own) != own.get("source")
    return own if own and not from_another_kind else Form([("source", f"ready:{ready}")])


def _asked(visit: Visit, ruleset: Ruleset, sheet_form: SheetForm, forms: dict[str, Form]) -> Matchup:
    sheets = {}
    for seat, which in zip(DUELISTS, ("first", "second"), strict=True):
        try:
            sheets[seat] = sheet_form.read(forms[seat])[0]
        except CheckThis:
            raise
        except SheetError as problem:
            raise SheetError(f"The {which} sheet: {problem}") from None
    terms = ruleset.read_terms(terms_from(visit.form, ruleset))
    elements = tuple(visit.form.getlist("element")) if terms.get("element") == "any" else ()
    return Matchup(ruleset.name, ruleset.read_stakes(visit.said("stakes")), terms, sheets, elements)


def _in_words(solution: Solution) -> dict[str, Any]:
    names, asked = words.names_of(solution), solution.matchup
    sides = {seat: {"name": sheet.name} for seat, sheet in asked.sheets.items()}
    return {
        "voice": Voice(View(PUBLIC, asked.rules, asked.ruleset.version, asked.stakes, dict(asked.terms), sides=sides)),
        "solution": solution,
        "words": words,
        "advice": [(names[s], words.questions(solution, s), list(words.best_play(solution, s))) for s in DUELISTS],
        "charts": [chart(title, "TN", lines) for title, lines in words.curves(solution).items()],
    }
