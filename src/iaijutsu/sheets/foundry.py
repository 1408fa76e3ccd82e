"""An actor exported from Foundry's l5r4 system. Its derived fields are stale, and old and new keys share a file."""

import re
from collections.abc import Mapping
from typing import Any

from .draft import Draft
from .sheet import TRAITS, Sheet

_BY_KEY = {trait[:3]: trait for trait in TRAITS if trait != "void"}
_ADDS = 2  # an effect's mode


def _whole(value: Any) -> int:
    return int(float((value.get("rank") if isinstance(value, Mapping) else value) or 0))


def read_foundry(actor: Mapping[str, Any]) -> Sheet:
    draft, system, items = Draft("a Foundry export"), actor["system"], actor.get("items") or []
    void = system["rings"]["void"]
    draft.table = {"name": actor["name"], "wounds": _whole(system.get("suffered"))}
    draft.traits = {trait: _whole(system["traits"][key]) for key, trait in _BY_KEY.items()} | {"void": _whole(void)}
    for effect in (effect for owner in (actor, *items) for effect in owner.get("effects") or ()):
        for change in () if effect.get("disabled") else effect.get("changes") or ():
            found = re.fullmatch(r"system\.(?:traits\.(\w+?)|rings\.(void))(?:\.rank)?", change["key"])
            trait = found and (found[2] or _BY_KEY.get(found[1]))
            if trait and _whole(change.get("mode")) == _ADDS:
                draft.traits[trait] += _whole(change["value"])
            else:
                draft.unread.append(f"An effect on {change['key']}")
    if isinstance(void, Mapping) and void.get("value") is not None:
        draft.table["void_points"] = min(_whole(void["value"]), draft.traits["void"])
    for key in ("honor", "glory", "status"):
        if isinstance(system.get(key), Mapping):
            draft.table[key] = _whole(system[key]) + _whole(system[key].get("points")) / 10
    for item in items:
        _item(draft, item["type"], item["name"], item.get("system") or {})
    worn = system.get("armor") or {}
    if actor.get("type") == "npc" and (tn := _whole(worn.get("armorTn") or worn.get("armor_tn"))):
        draft.armor(tn - 5 * draft.traits["reflexes"] - 5)
        draft.unread.append("An NPC’s own attacks, Reduction and wound levels")
    return draft.sheet()


def _item(draft: Draft, kind: str, name: str, system: Mapping[str, Any]) -> None:
    if kind == "skill":
        skill, _, inner = (part.strip(" )") for part in name.lower().partition("("))
        trained = system.get("trainedEmphases") or re.split("[,;]", system.get("emphasis") or "")
        draft.skills[skill] = _whole(system.get("rank"))
        draft.emphases[skill] = [each.strip() for each in (*inner.split(","), *trained) if each.strip()]
    elif kind == "armor":
        if system.get("equipped", system.get("equiped")):
            draft.armor(_whole(system.get("bonus")))
    elif kind == "weapon" and "weapon" not in draft.table and _whole(system.get("damageKeep")):
        draft.table["weapon"] = f"{_whole(system.get('damageRoll'))}k{_whole(system['damageKeep'])}"
    elif kind == "advantage":
        draft.take("advantages", name, 1)
    else:
        draft.unread.append(f"{name} ({kind})")
