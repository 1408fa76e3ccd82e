"""Every ruleset, by name and version."""

from ..engine.ruleset import Ruleset
from ..errors import TermsError
from ..text import listed, unknown
from . import bamboo, hachigoku, l5r3, l5r4, romance, shiken, sumai, taryu_jiai

DEFAULT = "l5r3"

# A rule that changes after a release is a new version. Add it after the old one, which stored duels still use.
_ALL: tuple[Ruleset, ...] = tuple(
    module.RULESET for module in (l5r3, l5r4, hachigoku, taryu_jiai, bamboo, shiken, sumai, romance)
)
RULESETS = {ruleset.name: ruleset for ruleset in _ALL}


def find(name: object, version: int | None = None) -> Ruleset:
    versions = {ruleset.version: ruleset for ruleset in _ALL if ruleset.name == str(name).strip().lower()}
    if not versions:
        raise TermsError(unknown("ruleset", name, RULESETS))
    if version is not None and version not in versions:
        raise TermsError(f"This Iaijutsu knows version {listed(versions)} of those rules, not version {version}.")
    return versions[version or max(versions)]
