"""Packs the students' reports under the names that an LMS takes back in bulk."""

import io
import re
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from grader.errors import UserError
from grader.files import safe_stem
from grader.gradebook.filling import Entry, Upload
from grader.gradebook.own_files import read_own_table
from grader.gradebook.sheet import as_text
from grader.model.grade import points

_SHEET_FIELDS = {"student": ["student"], "score": ["score"], "remarks": ["remarks"]}


class Pack(NamedTuple):
    archive: bytes | None
    notes: list[str]


def _as_downloaded(start: str, ending: str, entry: Entry) -> str | None:
    """A name that starts as the student's last file did, which tells the LMS whose it is."""
    found = next(filter(None, (re.match(start, name) for name in entry.result.origin[::-1])), None)
    return f"{safe_stem(found[0].replace(':', '') + ending)}.html" if found else None


def _for_canvas(entry: Entry) -> str | None:
    return _as_downloaded(rf".*?_{re.escape(entry.person.ids[0])}_\d+_", "report", entry)


def _for_moodle(entry: Entry) -> str:
    # Moodle splits at underscores, reads only the number, and skips names that start with . or ~.
    name = " ".join(re.findall(r"[^\W_]+", entry.person.name))[:50] or "Participant"
    return f"{name}_{entry.person.ids[0]}_assignsubmission_file/report.html"


def _for_brightspace(entry: Entry) -> str | None:
    ids_name_and_time = r"\d+-\d+ ?-.+? 20\d\d,? \d\d?\D?\d\d(?:\s?[AP]M)?"
    return _as_downloaded(ids_name_and_time, " - report", entry)


_RETURNS: dict[str, tuple[Callable[[Entry], str | None], str]] = {
    "Canvas": (
        _for_canvas,
        "Return the reports with the assignment's 'Re-Upload Submissions'. Canvas shows each under "
        "the name of the student's own file: tell students to save it as report.html.",
    ),
    "Moodle": (
        _for_moodle,
        "Return the reports with the assignment's 'Upload multiple feedback files in a zip'.",
    ),
    "Brightspace": (
        _for_brightspace,
        "Return the reports with the assignment's 'Add Feedback Files'.",
    ),
}


def pack_reports(folder: Path, upload: Upload) -> Pack:
    """The reports of those whose score in the LMS will agree with them."""
    lms = upload.gradebook.lms
    if lms not in _RETURNS:
        return Pack(None, [f"{lms} takes no reports in bulk. They are in {folder / 'reports'}."])
    entries = [entry for entry in upload.entries if entry.result.status != "missing"]
    if not _are_current(folder, entries):
        return Pack(
            None,
            ["No reports were packed: they do not show today's grades. Run `grader grade` again."],
        )
    name_for, how = _RETURNS[lms]
    archive = io.BytesIO()
    unnamed, lost = [], []
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for entry in entries:
            report = folder / "reports" / f"{safe_stem(entry.result.student)}.html"
            if not report.is_file():
                lost.append(str(entry.person))
            elif not (name := name_for(entry)):
                unnamed.append(str(entry.person))
            elif name not in packed.NameToInfo:  # a group's members share one upload
                packed.write(report, name)
        notes = [how] if packed.filelist else []
    if lost:
        notes.append(f"No report in {folder / 'reports'} for {', '.join(lost)}.")
    if unnamed:
        who = ", ".join(unnamed) if packed.filelist else "anyone"
        notes.append(f"No report was packed for {who}: {lms} needs a file name from its download.")
    return Pack(archive.getvalue() if packed.filelist else None, notes)


def _are_current(folder: Path, entries: list[Entry]) -> bool:
    """grades.csv is written with the reports, so it tells what they say."""
    try:
        table = read_own_table(folder / "grades.csv", _SHEET_FIELDS, ["student"], ["score"])
        shown = {tuple(row.values()) for _, row in table.records(_SHEET_FIELDS)}
    except (FileNotFoundError, UserError):
        return False
    return all(
        (
            as_text(result.student).strip(),
            points(grade.final),
            as_text(" ".join(grade.remarks)).strip(),
        )
        in shown
        for _, result, grade, _, _ in entries
    )
