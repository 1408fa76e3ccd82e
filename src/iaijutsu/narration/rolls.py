"""A plain roll in words."""

from collections.abc import Mapping
from typing import Any

from ..text import plural
from .prose import BBCODE, MARKDOWN


def roll_in_words(roll: Mapping[str, Any]) -> str:
    said = f"{roll['pool']}: {roll['total']}"
    if roll["tn"] is None:
        return f"{said}."
    raised = f" ({roll['base_tn']} and {plural(roll['raises'], 'raise')})" if roll["raises"] else ""
    return f"{said} against TN {roll['tn']}{raised}, {'a success' if roll['total'] >= roll['tn'] else 'a failure'}."


def roll_for_forums(name: str, roll: Mapping[str, Any], link: str) -> dict[str, str]:
    said = f"{name}, {roll['purpose']}. {roll_in_words(roll)}"
    marked = {
        label: marks.linked(marks.escape(said), link) for label, marks in (("BBCode", BBCODE), ("Markdown", MARKDOWN))
    }
    return marked | {"Plain text": f"{said} {link}"}
