"""Who meets whom in a tournament, and who wins it. Entrants are only seeds, counted from 0."""

from .bracket import Bracket, Standing
from .matches import FORMATS, KNOCKOUT, ROUND_ROBIN, SWISS, Match

__all__ = ["FORMATS", "KNOCKOUT", "ROUND_ROBIN", "SWISS", "Bracket", "Match", "Standing"]
