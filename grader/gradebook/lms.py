"""What each LMS's gradebook export looks like, and which parts of it an upload needs."""

import csv
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Literal, NamedTuple

from grader.gradebook.cells import plain, read_id
from grader.gradebook.tables import Row, Table, read_table, squash

_IDS = ("ID", "Student ID", "SID", "Student Number", "User ID", "Identifier")
_OTHER_IDS = ("SIS User ID", "SIS Login ID", "Username", "Login", "ID number", "OrgDefinedId")
_EMAILS = ("Email", "Email address")
_FIRST_NAMES = ("First Name", "Given Name", "Forename")
_LAST_NAMES = ("Last Name", "Surname", "Family Name")
_FULL_NAMES = ("Name", "Full Name", "Student Name", "Display Name")


class Person(NamedTuple):
    ids: list[str]  # the one that a download would use comes first
    name: str
    row: Row

    def __str__(self) -> str:
        return f"{self.name} ({self.ids[0]})" if self.name else self.ids[0]


class Column(NamedTuple):
    """A column that takes grades."""

    position: int
    title: str
    maximum: str  # as written; empty where the export does not say
    refusal: str = ""  # why points cannot go here


class ClassList:
    """Any table of ids and names."""

    id_headings: ClassVar[tuple[str, ...]] = (
        *_IDS,
        "Student",
        *_OTHER_IDS,
        *_EMAILS,
    )
    name_headings: ClassVar[tuple[str, ...]] = _FULL_NAMES

    def __init__(self, table: Table) -> None:
        self.table = table

    @classmethod
    def recognises(cls, header: list[str]) -> bool:
        return any(_has(header, name) for name in (*cls.id_headings, *_FULL_NAMES, *_LAST_NAMES))

    def people(self) -> Iterator[Person]:
        id_columns, name_columns = self.id_columns(), self.name_columns()
        for row in self.table.rows:
            name = plain(" ".join(row.cells[column] for column in name_columns))
            ids = [cell for column in id_columns if (cell := row.cells[column].strip())]
            if self.is_student(ids, name):
                with self.table.at(row.line):
                    ids = self.own_ids(ids) or [name]
                    read_id(ids[0])
                yield Person(ids, name, row)

    def id_columns(self) -> list[int]:
        return [at for at in self.table.columns(*self.id_headings) if at not in self.name_columns()]

    def name_columns(self) -> list[int]:
        columns = self.table.columns
        parts = columns(*_FIRST_NAMES)[:1] + columns(*_LAST_NAMES)[:1]
        full = columns(*self.name_headings)[:1]
        # Beside a column of ids, "Student" is the name.
        beside_id = columns("Student") if columns(*_IDS, *_OTHER_IDS) else []
        return parts if len(parts) == 2 else full or parts or beside_id

    def is_student(self, ids: list[str], name: str) -> bool:
        return [squash(text) for text in (*ids, name) if text] != ["total"]

    def own_ids(self, cells: list[str]) -> list[str]:
        return cells


class Gradebook(ClassList):
    """An LMS's own export, which can be filled in and uploaded."""

    lms: ClassVar[str]
    upload: ClassVar[str]  # where the file goes
    quoting: ClassVar[Literal[0, 1]] = csv.QUOTE_MINIMAL

    def grade_columns(self) -> list[Column]:
        raise NotImplementedError

    def upload_columns(self, grades: int) -> list[int]:
        """Other assignments are left out, so that an old export cannot undo newer grades."""
        raise NotImplementedError

    def leading_rows(self) -> list[Row]:
        return []

    def obstacle(self, row: Row, above_maximum: bool) -> str:
        """Why the LMS would pass over this row's grade without a word."""
        return ""


class Canvas(Gradebook):
    lms = "Canvas"
    upload = "Grades > Import"
    id_headings = ("ID", "SIS User ID", "SIS Login ID", "Integration ID")
    name_headings = ("Student",)

    @classmethod
    def recognises(cls, header: list[str]) -> bool:
        return _has(header, "ID", "Section") and (
            _has(header, "Student") or "LastName" in header or _has(header, "SIS Login ID")
        )

    def is_student(self, ids: list[str], name: str) -> bool:
        return bool(ids) and squash(name) not in ("studenttest", "teststudent")

    def leading_rows(self) -> list[Row]:
        return [row for row in self.table.rows if _has(row.cells, "Points Possible")][:1]

    def grade_columns(self) -> list[Column]:
        possible = self.leading_rows()
        columns = []
        for at, heading in enumerate(self.table.header):
            maximum = possible[0].cells[at].strip() if possible else ""
            if (found := re.fullmatch(r"(.*) \(\d+\)", plain(heading))) and "(" not in maximum:
                computed = re.search(r"(Current|Final) (Score|Points|Grade)", heading)
                refusal = f"Canvas ignores a title with '{computed[0]}' in it" if computed else ""
                columns.append(Column(at, found[1], maximum, refusal))
        return columns

    def upload_columns(self, grades: int) -> list[int]:
        # Canvas finds these by position.
        order = ("Student", "LastName", "FirstName", *self.id_headings, "Root Account", "Section")
        return [*self.table.columns(*order), grades]


class Moodle(Gradebook):
    lms = "Moodle"
    upload = "the assignment's 'Upload grading worksheet', with UTF-8 and comma"

    @classmethod
    def recognises(cls, header: list[str]) -> bool:
        return cls._grade_column(header) is not None

    @staticmethod
    def _grade_column(header: list[str]) -> int | None:
        """Headings are translated, but "Last modified (grade)" repeats "Grade" in each language."""
        keys = [squash(heading) for heading in header]
        dated = [found for text in header if (found := re.fullmatch(r"(.+)\((.+)\)", plain(text)))]
        for found in dated:
            paired = sum(other[1] == found[1] for other in dated) > 1
            if squash(found[2]) in keys and (paired or "identifier" in keys):
                return keys.index(squash(found[2]))
        return None

    def id_columns(self) -> list[int]:
        identifier = self.table.columns("Identifier") or [0]
        return identifier + self.table.columns(*_OTHER_IDS, *_EMAILS)

    def name_columns(self) -> list[int]:
        if self._in_english:
            return super().name_columns()
        # Under blind marking there are no names, and the next column says the same of many.
        second = [row.cells[1] for row in self.table.rows]
        return [1] if len(set(second)) > max(1, len(second) / 2) else []

    def is_student(self, ids: list[str], name: str) -> bool:
        return bool(ids) and ids[0][-1].isdigit()

    def own_ids(self, cells: list[str]) -> list[str]:
        return [re.findall(r"\d+", plain(cells[0]))[-1], *cells]

    def grade_columns(self) -> list[Column]:
        header, rows = self.table.header, self.table.rows
        at = self._grade_column(header) or 0
        limits = self.table.columns("Maximum Grade", "Scale") if self._in_english else [at + 1]
        cells = (cell for row in rows for i, cell in enumerate(row.cells) if i in limits)
        maximum = next(filter(squash, cells), "").strip()
        is_scale = "\n" in maximum or maximum[:1].isalpha()
        return [Column(at, header[at], maximum, "it is graded on a scale" if is_scale else "")]

    def upload_columns(self, grades: int) -> list[int]:
        # A worksheet is for one assignment, and its comments go back as they came.
        return [at for at, heading in enumerate(self.table.header) if heading]

    def obstacle(self, row: Row, above_maximum: bool) -> str:
        if any(squash(row.cells[at]) == "no" for at in self._changeable):
            return "the grade is locked in Moodle"
        return "Moodle takes no grade above the maximum" if above_maximum else ""

    @property
    def _in_english(self) -> bool:
        return bool(self.table.columns("Identifier"))

    @cached_property
    def _changeable(self) -> list[int]:
        return self.table.columns("Grade can be changed")


class Blackboard(Gradebook):
    lms = "Blackboard"
    upload = "Grade Center > Work Offline > Upload"
    quoting = csv.QUOTE_ALL
    id_headings = ("Username", "Student ID")
    _HEADING = re.compile(r"(.*?) ?(?:\[([^\[\]]*)\])? ?\|\d+")

    @classmethod
    def recognises(cls, header: list[str]) -> bool:
        return _has(header, "Username") and any(map(cls._HEADING.fullmatch, map(plain, header)))

    def grade_columns(self) -> list[Column]:
        columns = []
        for at, heading in enumerate(self.table.header):
            found = self._HEADING.fullmatch(plain(heading))
            note = (found and found[2]) or ""
            if found and "up to" not in note.lower():  # a calculated total
                maximum = re.search(r"\d[\d.,]*", note)
                kind = re.search(r"(?i)percentage|letter|text|complete/incomplete", note)
                refusal = f"it is shown as {kind[0]}, not as Score" if kind else ""
                columns.append(Column(at, found[1], maximum[0] if maximum else "", refusal))
        return columns

    def upload_columns(self, grades: int) -> list[int]:
        who = ("Last Name", "First Name", *self.id_headings, "Last Access", "Availability")
        return [*self.table.columns(*who), grades]


class Brightspace(Gradebook):
    lms = "Brightspace"
    upload = "Grades > Enter Grades > Import, which shows the grades to students at once"
    id_headings = ("Username", "OrgDefinedId", *_EMAILS)

    @classmethod
    def recognises(cls, header: list[str]) -> bool:
        has_id = _has(header, "Username") or _has(header, "OrgDefinedId")
        return has_id and _has(header, "End-of-Line Indicator")

    def is_student(self, ids: list[str], name: str) -> bool:
        return bool(self.own_ids(ids)) and super().is_student(ids, name)

    def own_ids(self, cells: list[str]) -> list[str]:
        return [bare for cell in cells if (bare := cell.removeprefix("#"))]

    def grade_columns(self) -> list[Column]:
        columns = []
        for at, heading in enumerate(self.table.header):
            if found := re.fullmatch(r"(?i)(.*) Points Grade ?(<.*>)?", plain(heading)):
                maximum = re.search(r"(?i)Max ?Points: ?([\d.,]+)", found[2] or "")
                columns.append(Column(at, found[1], maximum[1] if maximum else ""))
        return columns

    def upload_columns(self, grades: int) -> list[int]:
        columns = self.table.columns
        return [*columns("OrgDefinedId", "Username"), grades, *columns("End-of-Line Indicator")]


_GRADEBOOKS = (Brightspace, Blackboard, Canvas, Moodle)


def read_class_list(path: Path) -> ClassList:
    kinds = (*_GRADEBOOKS, ClassList)
    table = read_table(
        path, lambda row: any(kind.recognises(row) for kind in kinds), "a column 'id' or 'name'"
    )
    return next(kind(table) for kind in kinds if kind.recognises(table.header))


def read_gradebook(path: Path) -> Gradebook:
    table = read_table(
        path,
        lambda row: any(kind.recognises(row) for kind in _GRADEBOOKS),
        "the columns of a Canvas gradebook (Student, ID, Section), a Moodle grading worksheet "
        "(Identifier, Grade, Last modified (grade)), a Blackboard Grade Center (Username, and "
        "a heading that ends in |number) or Brightspace grades (Username, End-of-Line Indicator)",
    )
    return next(kind(table) for kind in _GRADEBOOKS if kind.recognises(table.header))


def _has(row: list[str], *headings: str) -> bool:
    return set(map(squash, headings)) <= set(map(squash, row))
