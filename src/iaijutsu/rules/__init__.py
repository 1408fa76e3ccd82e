"""Every ruleset, by name and version."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from ..engine.ruleset import Ruleset
from ..errors import TermsError
from ..text import listed, unknown

DEFAULT = "l5r3"

# The module of each version, oldest first. A rule that changes after a release is a new version, because stored
# duels still use the old one. A module is loaded when it is first needed, so that a quick command stays quick.
_VERSIONS = {
    "l5r3": ("l5r3",),
    "l5r4": ("l5r4",),
    "hachigoku": ("hachigoku",),
    "taryu-jiai": ("taryu_jiai",),
    "l5r3-bamboo": ("bamboo",),
    "shiken": ("shiken",),
    "sumai": ("sumai",),
    "romance": ("romance",),
}


def known(name: object) -> str:
    if (tidy := str(name).strip().lower()) not in _VERSIONS:
        raise TermsError(unknown("ruleset", name, _VERSIONS))
    return tidy


def find(name: object, version: int | None = None) -> Ruleset:
    modules = _VERSIONS[known(name)]
    if version is not None and not 1 <= version <= len(modules):
        versions = listed(range(1, len(modules) + 1))
        raise TermsError(f"This Iaijutsu knows version {versions} of those rules, not version {version}.")
    return _load(modules[(version or 0) - 1])


@cache
def _load(module: str) -> Ruleset:
    ruleset: Ruleset = import_module(f"{__name__}.{module}").RULESET
    return ruleset


class _Newest(Mapping[str, Ruleset]):
    def __getitem__(self, name: str) -> Ruleset:
        if name not in _VERSIONS:
            raise KeyError(name)
        return find(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_VERSIONS)

    def __len__(self) -> int:
        return len(_VERSIONS)


RULESETS = _Newest()
