"""The one zip to upload, and what a student should know before uploading it."""

from collections.abc import Iterator, Sequence

from grader.errors import UserError
from grader.files import write_whole
from grader.intake.download import SUBMISSION_MARKER
from grader.intake.tree import valid_text
from grader.model.result import Result
from grader.model.submission import Submission
from grader.model.wording import some
from grader.student.archives import zipped
from grader.student.screen import open_questions
from grader.student.workspace import SUBMISSION, Workspace, is_work


def write_submission(workspace: Workspace) -> list[str]:
    """Pack the work, and name the files in it that the student has changed or added."""
    work = workspace.work()
    own = [path.name for path in work if not workspace.is_untouched(path.name)]
    if not own:
        raise UserError(
            f"There is nothing to submit: no file in {workspace.root} has been changed."
        )
    files = {valid_text(path.name): path.read_bytes() for path in work}
    write_whole(workspace.root / SUBMISSION, zipped({SUBMISSION_MARKER: b"", **files}))
    return own


def warnings(workspace: Workspace, submission: Submission, result: Result) -> Iterator[str]:
    failing = [one.id for one in result.tasks if one.status not in ("passed", "not_attempted")]
    yield from _listed("Not right yet", failing)
    yield from _listed("Not attempted", [t.id for t in result.tasks if t.status == "not_attempted"])
    yield from _listed("Quiz questions not answered", open_questions(workspace.suite, submission))
    nested = [
        path.relative_to(workspace.root).as_posix()
        for path in sorted(workspace.root.glob("*/*"))
        if is_work(path.name) and not path.parent.name.startswith(".")
        if not (path.parent / "pyvenv.cfg").exists()
    ]
    yield from _listed("Left out, for being in a sub-folder", nested)


def _listed(what: str, names: Sequence[str]) -> list[str]:
    return [f"{what} ({len(names)}): {some(names)}."] if names else []
