"""One student's part of a download, and how several attempts become one submission."""

from datetime import datetime

from msgspec import Struct

from grader.intake.reader import Allowance, Named, TooMuch, read_attempt
from grader.intake.text import defined_names
from grader.model.submission import SourceFile, Submission
from grader.model.wording import some

_MOST_MESSAGES = 20


class Attempt(Struct):
    uploads: list[Named]
    at: datetime | None = None


class Entry(Struct):
    """Where a student's files are. It is small and can be sent to another process."""

    student: str
    name: str = ""
    attempts: list[Attempt] = []  # oldest first
    origin: list[str] = []
    late: bool | None = None
    notes: list[str] = []
    attention: list[str] = []

    def read(self) -> Submission:
        """The submission. Whatever is wrong with its files goes into `attention` and `notes`."""
        try:
            work = self._newest_work()
        except TooMuch as limit:
            refusal = f"Nothing was graded: the submission holds more than {limit}."
            work = Submission(self.student, notes=[refusal], attention=[refusal])
        if not (work.files or work.answers or work.attention):
            work.attention.append(
                " ".join(["No code or quiz answers were found.", *work.notes[:3]])
            )
        if work.files and not work.answers and not any(file.text for file in work.files):
            work.attention.append(f"There is no code in {some([f.name for f in work.files])}.")
        work.name, work.origin, work.late = self.name, self.origin, self.late
        work.notes = _shortened(self.notes + work.notes)
        work.attention = _shortened(self.attention + work.attention)
        return work

    def _newest_work(self) -> Submission:
        allowance = Allowance()
        *earlier, last = self.attempts or [Attempt([])]
        work = read_attempt(self.student, last.uploads, allowance)
        work.submitted_at = last.at
        if earlier:
            work.notes.append(f"The last of {len(self.attempts)} attempts was taken{_when(last)}.")
        for attempt in reversed(earlier):
            try:
                _fill_in(work, read_attempt(self.student, attempt.uploads, allowance), attempt)
            except TooMuch as limit:
                work.attention.append(f"Earlier attempts were left out: they pass {limit}.")
                break
        return work


def _fill_in(work: Submission, earlier: Submission, attempt: Attempt) -> None:
    """Add what later attempts did not replace, since some students upload one file at a time."""
    names = {_base_name(file) for file in work.files}
    defined = set().union(*(defined_names(file.text) for file in work.files))
    files = []
    for file in earlier.files:
        if _base_name(file) in names:
            continue
        own = defined_names(file.text)
        if 2 * len(own & defined) <= len(own):
            files.append(file)
        elif own - defined:
            work.attention.append(
                f"{file.name} was replaced by a later attempt, "
                f"which lacks {some(sorted(own - defined))}."
            )
    answered = {_base_name(file) for file in work.answers}
    answers = [file for file in earlier.answers if _base_name(file) not in answered]
    if not files and not answers:
        return
    if not work.files and not work.answers:
        work.submitted_at = attempt.at
        work.attention.append("The last attempt holds nothing to grade; an earlier one was used.")
    kept = some([file.name for file in files + answers])
    work.notes.append(f"Kept from an earlier attempt{_when(attempt)}: {kept}.")
    work.files[:0] = files
    work.answers[:0] = answers


def _base_name(file: SourceFile) -> str:
    return file.name.rpartition("/")[2].casefold()


def _when(attempt: Attempt) -> str:
    return f" ({attempt.at:%Y-%m-%d %H:%M})" if attempt.at else ""


def _shortened(messages: list[str]) -> list[str]:
    rest = len(messages) - _MOST_MESSAGES
    return messages if rest <= 0 else [*messages[:_MOST_MESSAGES], f"And {rest:,} more."]
