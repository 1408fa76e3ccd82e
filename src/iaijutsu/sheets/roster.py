"""Many characters at once, from a CSV file or cells pasted from a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from ..errors import IaijutsuError, SheetError
from ..text import listed, one_line, plural, quoted, titled
from .columns import Column, column, fill, number
from .draft import Draft
from .files import parse_sheet
from .sheet import Sheet
from .strength import strength

T = TypeVar("T")

LONGEST = 400_000
MOST_CHARACTERS = 300
MOST_COLUMNS = 100
HEADER_WITHIN = 30  # rows that are not blank

_SEPARATORS = "\t,;|"
_NOTHING = ("", "-", "–", "—", "n/a", "na", "null", "none")
_NOBODY = ("tbd", "tba", "?", "??", "???", "unknown", "open", "vacant", "npc", "cpu", "computer", "gm", "x")
_NAME, _PLAYER, _COMPUTER, _SEED, _SHEET = _ABOUT = ("name", "player", "computer", "seed", "sheet")


class Row(NamedTuple):
    number: int
    cells: list[str]
    width: int  # counting the empty cells at its end


class Entry(NamedTuple):
    sheet: Sheet
    player: str = ""
    computer: str = ""
    row: int = 0


class Roster(NamedTuple):
    entries: list[Entry]  # in the order of their seeds, if they have any
    notes: list[str]


def read_roster(text: str) -> Roster:
    if len(text) > LONGEST:
        raise SheetError(f"That roster is {len(text):,} characters long; the limit is {LONGEST:,}.")
    if text.startswith("PK\x03\x04") or "\x00" in text:
        raise SheetError("This is a workbook or another file that is not text. Save it as CSV, or copy its cells.")
    text = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b\x1a]", "", text))
    separator, (at, headings, width) = _header(text)
    notes: list[str] = []
    columns, found = _columns(at, headings, notes), dict[str, tuple[Entry, str]]()
    rows = list(_rows(text, separator))
    widths = Counter(each.width for each in rows if each.number > at)
    if len(widths) == 1 < widths.total():  # some programs end every row but the first with a separator
        width = max(width, *widths)
    for row, cells, own_width in rows:
        if row < at:
            notes.append(f"Row {row}, {quoted(' '.join(cells))}, is above the headings, and was left out.")
        if row <= at or list(map(str.lower, cells)) == list(map(str.lower, headings)):
            continue
        try:
            _check_width(own_width if own_width > width and separator in ",;" else len(cells), len(columns), separator)
            entry, seed = _entry(row, cells, columns, notes)
        except IaijutsuError as problem:
            raise SheetError(f"Row {row}: {problem}") from None
        if entry and (twin := found.get(entry.sheet.name.casefold())):
            raise SheetError(
                f"Rows {twin[0].row} and {row} are both {quoted(entry.sheet.name)}. Give each its own name."
            )
        if entry and own_width < len(columns):
            notes.append(f"Row {row} fills {own_width} of {len(columns)} columns. The last are taken as empty.")
        if entry:
            found[entry.sheet.name.casefold()] = entry, seed
        if len(found) > MOST_CHARACTERS or len(notes) > 3 * MOST_CHARACTERS:
            raise SheetError(f"Row {row}: a roster holds at most {MOST_CHARACTERS} characters.")
    if not found:
        raise SheetError(f"There are no characters under the headings in row {at}.")
    entries, shared = _seeded(list(found.values())), defaultdict(list)
    for entry in entries:
        shared[entry.player.casefold()].append(entry)
    for own in (own for player, own in shared.items() if player and own[1:]):
        names = listed((each.sheet.name for each in own), "and")
        notes.append(f"{names} are played by {own[0].player}, whose one link shows all their sheets.")
    return Roster(entries, notes)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Those that hold anything, numbered as a spreadsheet shows them."""
    row = 0
    try:
        lines = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
        for row, cells in enumerate(lines, 1):
            width = len(cells)
            while cells and not cells[-1].strip():
                cells.pop()
            if re.search(r"[^\s:|-]", "".join(cells)):  # a Markdown table's rule holds nothing either
                yield Row(row, [re.sub(r"[^\S\n]+", " ", cell).strip() for cell in cells], width)
    except csv.Error:
        raise SheetError(f"Row {row + 1}: a cell is too long. Look for a quotation mark that is not closed.") from None


def _header(text: str) -> tuple[str, Row]:
    """The row with the most headings that are understood, one of them the name. That settles the separator too."""
    best, meaning = None, lru_cache(column)
    for separator in _SEPARATORS:
        for row in islice(_rows(text[:50_000], separator), HEADER_WITHIN):
            known = {each.name for cell in row.cells[:MOST_COLUMNS] if (each := meaning(cell))}
            if known & {_NAME, _SHEET} and (not best or len(known) > best[0]):
                best = len(known), separator, row
    if not best:
        raise SheetError(
            "No row of headings was found. Above the characters, put a row such as “Name, Agility, Void, Iaijutsu”, "
            "with its cells parted by tabs, commas or semicolons."
        )
    return best[1:]


def _columns(row: int, headings: list[str], notes: list[str]) -> list[Column | None]:
    if len(headings) > MOST_COLUMNS:
        raise SheetError(f"Row {row} has {len(headings)} headings; the limit is {MOST_COLUMNS}.")
    columns, seen = list(map(column, headings)), dict[str, str]()
    for heading, each in zip(headings, columns, strict=True):
        if each and each.name in seen:
            both = f"{quoted(seen[each.name])} and {quoted(heading)}"
            raise SheetError(f"Row {row}: the headings {both} both mean {titled(each.name)}. Rename or remove one.")
        if each:
            seen[each.name] = heading
            notes += [f"The column {quoted(heading)} is taken as {each.guess}."] * bool(each.guess)
    if unread := [quoted(heading) for heading, each in zip(headings, columns, strict=True) if heading and not each]:
        notes.append(f"Columns not understood, and left out: {listed(unread, 'and')}.")
    if not seen.keys() - {_NAME, _PLAYER, _COMPUTER, _SEED}:
        notes.append("No column gives a rank, so everyone has Traits of 2 and no skills.")
    return columns


def _check_width(cells: int, headings: int, separator: str) -> None:
    if cells > headings:
        mend = "Add the missing heading." if separator == "\t" else f"Put quotes around a cell with “{separator}”."
        under = plural(headings, "heading")
        raise SheetError(f"it has {cells} cells under {under}, so they cannot be matched up. {mend}")


def _entry(row: int, cells: list[str], columns: list[Column | None], notes: list[str]) -> tuple[Entry | None, str]:
    given = {each: cell for each, cell in zip(columns, cells, strict=False) if each and cell.lower() not in _NOTHING}
    about = {each.name: given.pop(each) for each in list(given) if each.name in _ABOUT}
    name, has_ranks = about.get(_NAME, ""), any(each and each.name not in _ABOUT[:4] for each in columns)
    if "\n" in name:
        raise SheetError("the name runs over several lines. Look for a quotation mark that is not closed.")
    alone = has_ranks and sum(map(bool, cells)) == 1 and _SHEET not in about
    if alone or name.lower().rstrip(":") in ("total", "totals", "average") or not (given or about):
        notes.append(f"Row {row}, {quoted(' '.join(cells))}, is no character’s ranks, and was left out.")
        return None, ""
    if not (name or _SHEET in about):
        raise SheetError("it has no name.")
    if given and _SHEET in about:
        raise SheetError("it gives both a whole sheet and ranks in other columns. Keep one or the other.")
    if _SHEET in about:
        sheet = parse_sheet(about[_SHEET])
        if name:
            told = tuple(note for note in sheet.assumed if not note.startswith("No name"))
            sheet = replace(sheet, name=one_line(name, "The name", SheetError), assumed=told)
    else:
        fill(draft := Draft("a roster", {"name": name}), given)
        sheet = draft.sheet()
    player = one_line(about[_PLAYER], "The player’s name", SheetError) if _PLAYER in about else ""
    if player.lower() in _NOBODY:
        notes.append(f"Row {row}: {quoted(player)} is not taken as a player’s name, so {sheet.name} has a link alone.")
        player = ""
    if not re.fullmatch("[0-9]{0,6}", seed := number(about.get(_SEED, ""))):
        raise SheetError(f"A seed must be a whole number, not {quoted(seed)}.")
    return Entry(sheet, player, strength(about.get(_COMPUTER)), row), seed


def _seeded(found: list[tuple[Entry, str]]) -> list[Entry]:
    seeds: dict[int, Entry] = {}
    for entry, seed in found:
        if seed and (first := seeds.setdefault(int(seed), entry)) is not entry:
            raise SheetError(f"Rows {first.row} and {entry.row} are both seed {seed}. Give each its own.")
    return in_seeded_order(seeds, [entry for entry, seed in found if not seed])


def in_seeded_order(seeds: Mapping[int, T], rest: Sequence[T]) -> list[T]:
    """Each that has a seed takes that place, or the nearest that there is, and the rest fill the gaps."""
    placed, last = list(rest), -1
    for seed in sorted(seeds):
        placed.insert(last := max(seed - 1, last + 1), seeds[seed])
    return placed
