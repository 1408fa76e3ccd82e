"""Duels as people play them over days: challenges, seats, moves and prose, and where they are stored."""
