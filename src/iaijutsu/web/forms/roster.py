"""The box for a roster. What is in it is shown as it was read, before it is used."""

from typing import Any

from ...hall.tokens import new_id
from ...narration.sheet import entry_in_words
from ...sheets.roster import Entry, Roster, read_roster
from ...text import printable
from ..visit import Visit


class RosterForm:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._text = visit, visit.said("roster")
        self._roster: Roster | None = None
        self.remarks: list[str] = []

    @property
    def entries(self) -> list[Entry]:
        return self._roster.entries if self._roster else []

    @property
    def _mark(self) -> str:
        return new_id(printable(self._text).strip())  # as the page gives it back

    def checked(self) -> Roster | None:
        """None until the game master has seen this very text as it was read. An empty box is an empty roster."""
        if not self._text.strip():
            return Roster([], [])
        self._visit.spend("searches")
        self._roster = self._visit.thinker.study(read_roster, self._text)
        return self._roster if self._visit.said("roster-read") == self._mark else None

    def shown(self) -> dict[str, Any]:
        """What `roster_box.html` needs."""
        if not self._roster:
            return {}
        notes = [*filter(None, [self._visit.said("guessed")]), *self._roster.notes, *self.remarks]
        entries = [(entry, entry_in_words(entry)) for entry in self._roster.entries]
        return {"read": {"mark": self._mark, "notes": notes, "entries": entries}}
