"""Sheets from files."""

import json
from os import PathLike

from ..errors import SheetError
from ..text import parse_toml, read_text
from .reader import read_sheet
from .sheet import Sheet

FILE_LIMIT = 256_000


def load_sheet(path: str | PathLike[str]) -> Sheet:
    return parse_sheet(read_text(path, FILE_LIMIT, SheetError))


def parse_sheet(text: str) -> Sheet:
    """From TOML or JSON."""
    if not text.lstrip().startswith("{"):
        return read_sheet(parse_toml(text, SheetError))
    try:
        table = json.loads(text)
    except (ValueError, RecursionError) as problem:
        raise SheetError(f"This is not valid JSON: {problem}.") from None
    return read_sheet(table)
