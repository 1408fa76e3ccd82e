"""Character sheets and their readers."""

from .sheet import ARMORS, ELEMENTS, RINGS, TRAITS, WEAPONS, Ability, Sheet

__all__ = ["ARMORS", "ELEMENTS", "RINGS", "TRAITS", "WEAPONS", "Ability", "Sheet"]
