"""The part of the library that needs words or a search. It imports those only when called, since they load slowly."""

from collections import Counter
from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

from . import duel
from . import rules as rulesets
from .duel import SheetLike, sheet_under
from .engine.moves import DUELISTS, PUBLIC, A, B
from .engine.partial import reading_events
from .engine.record import FILE_LIMIT
from .engine.view import View
from .errors import IaijutsuError, RecordError
from .sheets import Sheet
from .text import quoted, read_text
from .verify import Report
from .verify import verify as verify_text

if TYPE_CHECKING:
    from .strategy.playout import Chances as _Found

MOST_DUELS = 1_000_000


class Duel(duel.Duel):
    """One duel between the challenger `a` and the challenged `b`."""

    def view(self, reader: str = PUBLIC) -> View:
        """What `"a"`, `"b"`, `"public"` or the game master (`"gm"`) knows."""
        return _told(super().view(reader))


def replay(path: str | PathLike[str], reader: str | None = None) -> View:
    """The view at the end of a record: the game master's, or for a partial copy its own reader's."""
    return _told(duel.replay(path, reader))


def _told(view: View) -> View:
    from .narration.data import events_with_text

    with reading_events(view.partial):
        view.events = events_with_text(view)
    return view


def verify(record: str | PathLike[str]) -> Report:
    """Checks the dice of a downloaded record, given as its path or its text. Its `fault` is None if they check out."""
    is_text = isinstance(record, str) and ("\n" in record or record.lstrip().startswith('{"'))
    return verify_text(str(record) if is_text else read_text(record, FILE_LIMIT, RecordError))


class Chances(NamedTuple):
    """Of each result, from 0 to 1."""

    a: float
    b: float
    draw: float
    margin: float  # with 95% confidence each is within this; 0 when they are exact


class Solved(NamedTuple):
    """A duel between two open sheets, with best play."""

    first: dict[str, Chances]  # with `a` acting first, and with `b`
    exact: bool
    advice: dict[str, list[str]]  # each seat's best play, in sentences


def solve(
    a: SheetLike,
    b: SheetLike,
    rules: str = rulesets.DEFAULT,
    stakes: str = "practice",
    terms: Mapping[str, Any] | None = None,
    *,
    elements: tuple[str, str] | str | None = None,
) -> Solved:
    """The chances and the best play from the start of Focus. A duel of magic needs both `elements`."""
    from .narration.odds import best_play
    from .strategy import matchup

    ruleset = rulesets.find(rules)
    agreed = ruleset.read_terms(terms or {})
    named = elements.split(",") if isinstance(elements, str) else elements or ()
    chosen = tuple(str(each).strip().lower() for each in named)
    asked = matchup.Matchup(ruleset.name, ruleset.read_stakes(stakes), agreed, _sheets(a, b, agreed), chosen)
    found = matchup.solve(asked, worth=False)
    first = {seat: _public(each) for seat, each in found.first.items()}
    return Solved(first, found.exact, {seat: list(best_play(found, seat)) for seat in DUELISTS})


def simulate(
    a: SheetLike,
    b: SheetLike,
    rules: str = rulesets.DEFAULT,
    stakes: str = "practice",
    terms: Mapping[str, Any] | None = None,
    *,
    duels: int = 1000,
    policy_a: str = "usual",
    policy_b: str = "usual",
    seed: int = 0,
) -> Chances:
    """The share of each result in seeded duels between two policies, fought in this process."""
    from .strategy import playout, simulation

    if type(duels) is not int or not 1 <= duels <= MOST_DUELS:
        raise IaijutsuError(f"The number of duels is a whole number from 1 to {MOST_DUELS:,}, not {quoted(duels)}.")
    agreed, policies = rulesets.find(rules).read_terms(terms or {}), {A: str(policy_a), B: str(policy_b)}
    trial = simulation.Trial(rules, stakes, agreed, _sheets(a, b, agreed), policies, seed)
    return _public(playout.Chances.counted(Counter(each.winner for each in trial.run(duels, workers=1))))


def _sheets(a: SheetLike, b: SheetLike, terms: Mapping[str, Any]) -> dict[str, Sheet]:
    return {A: sheet_under(a, terms), B: sheet_under(b, terms)}


def _public(found: "_Found") -> Chances:
    shares = found.a, found.b, found.draw
    return Chances(*shares, max(abs(end - each) for each in shares for end in found.interval(each)))
