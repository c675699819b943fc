"""`grader export`: writes the files for an LMS, and accounts for every student."""

from collections import defaultdict
from pathlib import Path

from grader.errors import UserError
from grader.files import write_whole
from grader.gradebook.cells import read_number
from grader.gradebook.feedback import Pack, pack_reports
from grader.gradebook.filling import Upload, fill
from grader.gradebook.lms import read_gradebook


def export(
    folder: Path, source: Path, title: str | None, out_of: str | None, *, replace: bool
) -> list[str]:
    """Write into `folder`/upload, and return what to tell the instructor."""
    scale = None if out_of is None else read_number(out_of)
    if scale == 0:
        raise UserError("--out-of must be above zero.")
    gradebook = read_gradebook(source)
    grades = folder / "upload" / f"{gradebook.lms.lower()}-grades.csv"
    reports = grades.with_name(f"{gradebook.lms.lower()}-reports.zip")
    if grades.exists() and grades.samefile(source):
        raise UserError(f"{source} is where the upload goes. Give {gradebook.lms}'s own export.")
    upload = fill(folder, gradebook, title, scale, replace=replace)
    pack = pack_reports(folder, upload) if upload.entries else Pack(None, [])
    new = sum(entry.is_new for entry in upload.entries)
    _write(grades, upload.as_csv() if new else None)
    _write(reports, pack.archive)

    lines = [
        f"{gradebook.lms}, '{upload.column.title}': {new} to upload, "
        f"{len(upload.entries) - new} already there, {len(upload.left_out)} left out.",
        *_left_out(upload),
        *upload.notes,
        "",
    ]
    if new:
        lines += [f"Grades: {grades}", f"Upload them through {gradebook.upload}."]
    if pack.archive:
        lines.append(f"Reports: {reports}")
    return lines + pack.notes


def _write(path: Path, content: str | bytes | None) -> None:
    """With nothing to write, an earlier export's file goes, so that nobody uploads it."""
    if content is None:
        path.unlink(missing_ok=True)
    else:
        path.parent.mkdir(exist_ok=True)
        write_whole(path, content)


def _left_out(upload: Upload) -> list[str]:
    by_reason = defaultdict(list)
    for who, why in upload.left_out:
        by_reason[why].append(who)
    return [f"  {'; '.join(names)}: {why}" for why, names in by_reason.items()]
