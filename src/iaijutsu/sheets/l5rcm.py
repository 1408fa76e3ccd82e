"""A save from l5rcm, the 4th edition character manager. It is a history of purchases, not a list of ranks."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from ..text import listed, plural, titled
from .draft import Draft
from .sheet import Sheet

_ORDER = ("stamina", "willpower", "reflexes", "awareness", "strength", "perception", "agility", "intelligence", "void")
_BONUSES = 2  # the family's and the first school's, which the file leaves out


def read_l5rcm(save: Mapping[str, Any]) -> Sheet:
    draft, skills = Draft("an l5rcm save"), Counter[str]()
    draft.table["name"] = f"{titled((save.get('family') or '').partition('_')[2])} {save['name']}".strip()
    draft.table["wounds"] = save.get("wounds") or 0
    for entry in save["advans"]:
        if entry["type"] == "rank":
            skills.update(map(_skill, entry.get("skills") or ()))
            for skill, names in (entry.get("emphases") or {}).items():
                draft.emphases.setdefault(_skill(skill), []).extend(names)
            draft.table["insight_rank"] = entry["rank"]
            draft.take(
                "schools", entry["school"].partition("_")[2].removesuffix("_school"), entry.get("school_rank") or 1
            )
        elif entry["type"] == "skill":
            skills[_skill(entry["skill"])] += 1
        elif entry["type"] == "emph":
            draft.emphases.setdefault(_skill(entry["skill"]), []).append(entry["text"])
        elif entry["type"] == "perk" and (entry.get("cost") or 0) >= 0:
            draft.take("advantages", entry["perk"], entry.get("rank") or 1)
        elif entry["type"] not in ("attrib", "void"):
            draft.unread.append(str(entry.get("desc") or entry["type"]))
    draft.skills = dict(skills)
    _traits(draft, save)
    if save.get("void_points"):  # 0 is also what a file that never set it holds
        draft.table["void_points"] = min(save["void_points"], draft.traits["void"])
    if save.get("armor"):
        draft.armor(save["armor"]["tn"])
    if weapons := [each["dr"] for each in save.get("weapons") or () if each.get("dr")]:
        draft.table["weapon"] = weapons[0]
    draft.assumed.append("Honor is left out, because the file does not hold what it started at.")
    return draft.sheet()


def _skill(name: str) -> str:
    return re.sub(r"^(lore|artisan|perform|games|craft) ", r"\1: ", name.replace("_", " "))


def _traits(draft: Draft, save: Mapping[str, Any]) -> None:
    draft.traits = dict(zip(_ORDER, (*save["starting_traits"], save["starting_void"]), strict=True))
    bonuses: dict[str, int] = {}
    for entry in (entry for entry in save["advans"] if entry["type"] in ("attrib", "void")):
        trait = "void" if entry["type"] == "void" else _ORDER[entry["attrib"]]
        # A purchase says what rank it started from, which gives any bonus away.
        if before := re.search(r"Rank ([0-9]+) to", entry.get("desc") or ""):
            bonuses.setdefault(trait, max(int(before[1]) - draft.traits[trait], 0))
        draft.traits[trait] += 1
    missing, untold = _BONUSES - sum(bonuses.values()), [trait for trait in _ORDER if trait not in bonuses]
    if missing > 0 and len(untold) == 1:
        bonuses[untold[0]] = missing
    elif missing > 0:
        where = listed(map(titled, untold or _ORDER))
        left_out = plural(missing, "family or school bonus", "family and school bonuses")
        draft.assumed.append(f"The file leaves out {left_out} of +1, so none is added. Which Trait is it: {where}?")
    for trait, bonus in bonuses.items():
        draft.traits[trait] += bonus
        draft.assumed += [f"{titled(trait)} has +{bonus} from family and school, as the purchases imply."] * bool(bonus)
