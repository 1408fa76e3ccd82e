"""A campaign's ledger, and a change to a sheet, in words."""

from ..text import plural

Rows = list[tuple[str, str]]


def line_in_words(what: str, amount: int, whom: str) -> str:
    sign, size = "+" if amount >= 0 else "−", abs(amount)
    return {
        "wounds": f"{plural(size, 'wound')} {'taken' if amount > 0 else 'healed'}",
        "void": f"{sign}{plural(size, 'Void Point')}",
        "honor": f"{sign}{plural(size, 'point')} of Honor",
        "glory": f"{sign}{plural(size, 'point')} of Glory",
        "favor": f"{sign}{plural(size, 'favor')} from {whom}",
        "romance": f"The romance with {whom} {'begins' if amount > 0 else 'ends'}",
        "sheet": "A new sheet",
    }[what]


def changes_in_words(old: Rows, new: Rows) -> Rows:
    """The rows of a new sheet that differ from the old, with only what differs in each list."""
    if not (old and new):
        return new
    before, after = dict(old), dict(new)

    def only(text: str, other: str) -> str:
        return ", ".join(part for part in text.split(", ") if part not in other.split(", ")) or "nothing"

    pairs = ((heading, before.get(heading, ""), after.get(heading, "")) for heading in after | before)
    return [(heading, f"{only(now, was)}, in place of {only(was, now)}") for heading, was, now in pairs if was != now]
