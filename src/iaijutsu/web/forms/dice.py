"""The boxes that the roller, the odds and standing orders share."""

import re

from ...errors import IaijutsuError
from ...text import quoted
from ..visit import Form

EXPLOSIONS = {"10": "10s explode", "9": "9s and 10s explode", "0": "Nothing explodes"}


def explosion(form: Form) -> int | None:
    return {"9": 9, "0": None}.get(form.get("explode", ""), 10)


def whole(form: Form, name: str, what: str) -> int | None:
    text = form.get(name, "").strip()
    if text and not re.fullmatch(r"-?[0-9]{1,4}", text):
        raise IaijutsuError(f"{what} must be a whole number up to 9999, not {quoted(text)}.")
    return int(text) if text else None
