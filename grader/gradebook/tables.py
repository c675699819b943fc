"""The one reader for every table and settings file that an instructor brings."""

import csv
import io
import json
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from grader.errors import UserError

LARGEST_FILE = 50_000_000  # bytes
_ROWS_ABOVE_HEADER = 30
_LONGEST_HEADING = 1000  # characters
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Row(NamedTuple):
    line: int
    cells: list[str]  # as many as the header has


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[Row]

    def columns(self, *headings: str) -> list[int]:
        """The columns that have one of these headings, in the order asked for."""
        keys = [squash(heading) for heading in self.header]
        wanted = [squash(heading) for heading in headings]
        return [index for want in wanted for index, key in enumerate(keys) if key == want]

    def records(self, fields: Mapping[str, Sequence[str]]) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's line and trimmed cells, by field. `fields` lists each one's headings."""
        found = {field: self.columns(*headings) for field, headings in fields.items()}
        for field, columns in found.items():
            if len(columns) > 1:
                first, second = (self.header[column] for column in columns[:2])
                raise UserError(
                    f"{self.path}: the columns '{first}' and '{second}' could both be "
                    f"the {field}. Keep one."
                )
        for line, cells in self.rows:
            yield line, {field: cells[at[0]].strip() if at else "" for field, at in found.items()}

    def at(self, line: int) -> AbstractContextManager[None]:
        return located(f"{self.path}, line {line}")


@contextmanager
def located(place: str) -> Iterator[None]:
    """Say where a complaint about a value belongs."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{place}: {error}") from None


@lru_cache(maxsize=4096)
def squash(text: str) -> str:
    """Letters, their marks and digits alone, in one case: 'SIS User ID' is 'sis_user_id'."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(char for char in folded if unicodedata.category(char)[0] in "LMN")


def read_text(path: Path) -> str:
    """UTF-8, or the UTF-16 of Blackboard and of a spreadsheet's "Unicode text"."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise UserError(f"{path} is over the limit of {LARGEST_FILE // 10**6} MB.")
    if data.startswith(_WORKBOOKS):
        raise UserError(f"{path} is a workbook or an archive. Save the table as 'CSV UTF-8'.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(
            f"{path}, line {line}: the text is not UTF-8. "
            "Save the file with the encoding UTF-8 (in a spreadsheet, 'CSV UTF-8')."
        ) from None


def read_table(path: Path, is_header: Callable[[list[str]], bool], expected: str) -> Table:
    """The table under the row that `is_header` accepts; `expected` describes that row."""
    csv.field_size_limit(LARGEST_FILE)  # a Moodle worksheet holds whole essays
    text = read_text(path)
    headers = [
        (separator, row)
        for separator in ",;\t"
        for row in islice(_rows(path, text, separator), _ROWS_ABOVE_HEADER + 1)
        if max(map(len, row.cells)) <= _LONGEST_HEADING and is_header(row.cells)
    ]
    if not headers:
        raise UserError(f"{path}: found no header row with {expected}.")
    separator, header = max(headers, key=lambda found: sum(map(bool, found[1].cells)))
    width = len(header.cells)
    rows = []
    for line, cells in islice(_rows(path, text, separator, header.line), 1, None):
        if any(map(str.strip, cells[width:])):
            raise UserError(
                f"{path}, line {line}: there are more cells than headings. "
                f"Put quotes around any cell that holds {separator!r}."
            )
        rows.append(Row(line, (cells + [""] * width)[:width]))
    return Table(path, [heading.strip() for heading in header.cells], rows)


def _rows(path: Path, text: str, separator: str, header_line: int = 0) -> Iterator[Row]:
    """The rows that are not empty. From a header down, an unclosed quote is an error."""
    line = first = max(header_line, 1)
    lines = islice(io.StringIO(text, newline=""), first - 1, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=header_line > 0)
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield Row(line, cells)
            line = first + reader.line_num
    except csv.Error:
        raise UserError(
            f"{path}, line {line}: a cell opens a quote and does not end with one. "
            'Write a quote inside a quoted cell twice ("").'
        ) from None
