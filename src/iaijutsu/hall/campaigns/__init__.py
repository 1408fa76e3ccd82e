"""A game master’s campaign: its roster, its ledger, its duels and its tournaments."""
