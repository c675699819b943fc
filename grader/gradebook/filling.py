"""Fills one column of the instructor's own gradebook export."""

import csv
import io
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from grader.errors import UserError
from grader.gradebook.cells import read_number
from grader.gradebook.lms import Canvas, Column, Gradebook, Moodle, Person
from grader.gradebook.policy import load_policy
from grader.gradebook.results import read_results
from grader.gradebook.roster import Match, Roster, label
from grader.gradebook.tables import squash
from grader.model.grade import Grade, exact, points, rounded
from grader.model.result import Result

# What a cell without a grade may say, and what no score may replace.
_UNGRADED = ("", "needsgrading", "needsmarking", "inprogress")
_EXEMPT = ("ex", "excused", "exempt", "na")
_NO_GRADE = {
    "missing": "handed in nothing",
    "unreadable": "the submission could not be read",
    "grader_fault": "the grader failed on this submission",
    "graded": "the grader failed on a part of this submission",
}


class Entry(NamedTuple):
    person: Person
    result: Result
    grade: Grade
    score: str  # on the column's scale
    is_new: bool  # False where the LMS has this score already


@dataclass
class Upload:
    gradebook: Gradebook
    column: Column
    entries: list[Entry] = field(default_factory=list)
    left_out: list[tuple[str, str]] = field(default_factory=list)  # (who, why)
    notes: list[str] = field(default_factory=list)

    def as_csv(self) -> str:
        """Rows that stay as they are do not appear, for an LMS may take a blank as a change."""
        gradebook, at = self.gradebook, self.column.position
        rows = [gradebook.table.header, *(row.cells for row in gradebook.leading_rows())]
        for person, _, _, score, is_new in self.entries:
            if is_new:
                rows.append([*person.row.cells[:at], score, *person.row.cells[at + 1 :]])
        sheet = io.StringIO()
        kept = gradebook.upload_columns(at)
        writer = csv.writer(sheet, quoting=gradebook.quoting)
        writer.writerows([row[column] for column in kept] for row in rows)
        return sheet.getvalue()


def fill(
    folder: Path, gradebook: Gradebook, title: str | None, out_of: Decimal | None, *, replace: bool
) -> Upload:
    """Grade the results in `folder` by today's policy, and place them in the column `title`."""
    upload = Upload(gradebook, _choose(gradebook, title))
    maximum = _maximum(upload, out_of)
    roster = Roster(gradebook, folder)
    results = list(map(_scores_only, read_results(folder)))
    handed_in = [result for result in results if result.status != "missing"]
    match = roster.match([(result.student, result.name) for result in handed_in])
    _check_match(folder, gradebook, handed_in, match)
    everyone = handed_in + _absentees(roster, match, results, handed_in[0].max_score)

    students = {result.student for result in everyone}
    policy = load_policy(folder, students)
    items = {item.id for result in results for item in result.items}
    if problems := policy.problems(students, items):
        raise UserError(f"Nothing was exported, as a grade may be wrong. {' '.join(problems)}")
    for result in everyone:
        grade = policy.grade(result)
        who = label(result.student, result.name)
        upload.notes += [f"{who}: {note}" for note in grade.attention]
        people = match.found.get(result.student)
        if not people:
            upload.left_out.append((who, match.doubts.get(result.student, "nobody in matches.csv")))
        for person in people or []:
            _place(upload, person, result, grade, out_of or maximum, maximum, replace)
    upload.left_out += [(str(person), "may be one of the unmatched") for person in match.unsure]
    upload.entries.sort(key=lambda entry: entry.person.row.line)
    upload.notes += _summary_notes(upload, match, out_of or maximum)
    return upload


def _place(
    upload: Upload,
    person: Person,
    result: Result,
    grade: Grade,
    out_of: Decimal | None,
    maximum: Decimal | None,
    replace: bool,
) -> None:
    if grade.final is None:
        why = "excused in overrides.csv" if grade.by_hand else _NO_GRADE[result.status]
        upload.left_out.append((str(person), why))
        return
    value = exact(grade.final)
    if out_of and result.max_score:
        value = exact(rounded(value * out_of / exact(result.max_score)))
    score = points(float(value))
    existing = person.row.cells[upload.column.position].strip()
    is_new = _number_in(existing) != value
    obstacle = upload.gradebook.obstacle(person.row, bool(maximum and value > maximum))
    if squash(existing) in _EXEMPT:
        obstacle = f"marked '{existing}' in the gradebook"
    elif squash(existing) not in _UNGRADED and not (replace or obstacle):
        obstacle = f"keeps the grade {existing}; --replace would give {score}"
    if is_new and obstacle:
        upload.left_out.append((str(person), obstacle))
    else:
        upload.entries.append(Entry(person, result, grade, score, is_new))


def _choose(gradebook: Gradebook, title: str | None) -> Column:
    columns, path = gradebook.grade_columns(), gradebook.table.path
    if not columns:
        raise UserError(
            f"{path} has no column for points. "
            f"Create the assignment in {gradebook.lms} and export again."
        )
    headings = {column: gradebook.table.header[column.position] for column in columns}
    if title is not None:
        words = _word_list(title)
        whole = [it for it in columns if words in map(_word_list, (it.title, headings[it]))]
        columns = whole or [it for it in columns if words in _word_list(headings[it])]
    if len(columns) != 1:
        choices = ", ".join(f"'{headings[column]}'" for column in columns or headings)
        raise UserError(f"{path}: use --column to name one of {choices}.")
    if columns[0].refusal:
        raise UserError(
            f"{path}: '{columns[0].title}' cannot take points, because {columns[0].refusal}. "
            f"Change that in {gradebook.lms} and export again."
        )
    return columns[0]


def _word_list(title: str) -> str:
    """Whole words between spaces, so that "Homework 1" is no part of "Homework 10"."""
    return f" {' '.join(filter(None, map(squash, title.split())))} "


def _maximum(upload: Upload, out_of: Decimal | None) -> Decimal | None:
    column = upload.column
    try:
        return read_number(column.maximum) if column.maximum else None
    except UserError as error:
        if out_of:
            return None
        raise UserError(
            f"{upload.gradebook.table.path}: the maximum of '{column.title}' is unclear, "
            f"so give it with --out-of. {error}"
        ) from None


def _number_in(cell: str) -> Decimal | None:
    try:
        return read_number(cell)
    except UserError:
        return None


def _scores_only(result: Result) -> Result:
    """Examples and code are most of a result's size, and an export needs neither."""
    for task in result.tasks:
        task.example = task.pictured = task.hidden_example = None
        task.code = []
    return result


def _check_match(folder: Path, gradebook: Gradebook, handed_in: list[Result], match: Match) -> None:
    path = gradebook.table.path
    if not handed_in:
        raise UserError(f"{folder} holds no submissions to export.")
    if not match.found:
        raise UserError(
            f"No student in {folder} matches a row of {path}. Is it this assignment's export, "
            f"with the students' names in it? For example, {match.problems[0]}"
        )
    named = (result for result in handed_in if result.student in match.by_name)
    origins = (name for result in named if result.student.isdigit() for name in result.origin)
    if isinstance(gradebook, Moodle) and any("_assignsubmission_" in name for name in origins):
        raise UserError(
            f"{path} has these students under other participant numbers, "
            "so it is the worksheet of another assignment."
        )


def _absentees(
    roster: Roster, match: Match, results: list[Result], max_score: float
) -> list[Result]:
    """A result for each row without a submission, entered in `match`: staff may have graded it."""
    # `grade --roster` may have known them by another of their ids, which overrides.csv then uses.
    listed, absent = {}, []
    for result in results:
        if result.status != "missing":
            continue
        if len(holders := roster.with_id(result.student)) == 1:
            listed[holders[0].ids[0]] = result.student
        else:
            match.doubts[result.student] = "handed in nothing, and is not in the gradebook"
            absent.append(result)
    for own_id, name in match.missing:
        student = listed.get(own_id, own_id)
        match.found[student] = roster.with_id(own_id)
        absent.append(
            Result(
                student=student, name=name, status="missing", score=0, max_score=max_score, tasks=[]
            )
        )
    return absent


def _summary_notes(upload: Upload, match: Match, out_of: Decimal | None) -> list[str]:
    notes = []
    maxima = {entry.result.max_score for entry in upload.entries}
    for most in sorted(maxima):
        if not out_of:
            notes.append(f"The export gives no maximum, so scores stay out of {points(most)}.")
        elif exact(most) != out_of:
            notes.append(
                f"Scores were scaled from {points(most)} points to {points(float(out_of))}. "
                f"To leave them as they are, add --out-of {points(most)}."
            )
    if match.by_name:
        notes.append(f"Matched by name alone, as the download has other ids: {len(match.by_name)}.")
    if flagged := [str(entry.person) for entry in upload.entries if entry.result.attention]:
        notes.append(f"Included, but marked for attention on the class page: {'; '.join(flagged)}.")
    if untimed := sum(entry.grade.untimed for entry in upload.entries):
        notes.append(f"Lateness is unknown, so no penalty was taken, for {untimed} of the grades.")
    if isinstance(upload.gradebook, Canvas) and any(it.grade.penalty for it in upload.entries):
        notes.append("Late penalties are included. Canvas's own late policy may take them again.")
    return notes
