"""Roll-and-keep dice: pools, their notation and their faces."""

from .faces import Die, Roll, check_total, die_text, kept_marked, parse_faces, throw
from .notation import parse_bonus
from .pool import Bonus, Pool, TenDice

__all__ = [
    "Bonus",
    "Die",
    "Pool",
    "Roll",
    "TenDice",
    "check_total",
    "die_text",
    "kept_marked",
    "parse_bonus",
    "parse_faces",
    "throw",
]
