"""Every ruleset, by name and version."""

from ..engine.ruleset import Ruleset
from ..errors import TermsError
from ..text import listed, unknown
from . import hachigoku, l5r3

DEFAULT = "l5r3"

# A rule that changes after a release is a new version. Add it after the old one, which stored duels still use.
_ALL = (l5r3.RULESET, hachigoku.RULESET)
RULESETS = {ruleset.name: ruleset for ruleset in _ALL}


def find(name: object, version: int | None = None) -> Ruleset:
    versions = {ruleset.version: ruleset for ruleset in _ALL if ruleset.name == str(name).strip().lower()}
    if not versions:
        raise TermsError(unknown("ruleset", name, RULESETS))
    if version is not None and version not in versions:
        raise TermsError(f"This Iaijutsu knows version {listed(versions)} of those rules, not version {version}.")
    return versions[version or max(versions)]
