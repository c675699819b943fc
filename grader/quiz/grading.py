"""A submission's answers files into a result for each graded question."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.model.questions import Question, Variant
from grader.model.result import QuestionResult
from grader.model.submission import Submission
from grader.model.wording import did_you_mean, some
from grader.quiz.answers import Sheet, read_sheet, same_id, variant_for
from grader.quiz.marking import mark, right_answer
from grader.quiz.reading import LONGEST_ANSWER, Illegible, read
from grader.quiz.wording import statement

LONGEST_ID = 100


@dataclass
class Marks:
    results: list[QuestionResult] = field(default_factory=list)
    claimed_id: str | None = None  # without case and spaces, so that it can be compared
    notes: list[str] = field(default_factory=list)  # for the student
    attention: list[str] = field(default_factory=list)  # for staff


def grade_questions(questions: Sequence[Question], submission: Submission) -> Marks:
    marks = Marks()
    graded = [question for question in questions if not question.practice]
    sheets = _sheets(questions, submission, marks) if graded else []
    altered, borrowed, disputed = [], [], []
    for question in graded:
        answering = [sheet for sheet in sheets if question.id in sheet.answers] if sheets else None
        if not answering:
            marks.results.append(_not_attempted(question, sheets))
            continue
        sheet = answering[-1]
        result = _graded(question, sheet, marks)
        marks.results.append(result)
        tag = sheet.variant(question).tag
        if sheet.seen and tag not in sheet.seen and result.status != "passed":
            altered.append(question.id)
        if tag != variant_for(question, sheet.student).tag:
            borrowed.append(question.id)
        if len({one.answers[question.id] for one in answering}) > 1:
            disputed.append(question.id)
    if disputed:
        both = f"The answers files disagree on {some(disputed)}. The last copy by name counted."
        marks.notes.append(both)
        marks.attention.append(both)
    if altered:
        marks.attention.append(
            f"Marked wrong, but changed or added since this student's handout: {some(altered)}."
        )
    if borrowed:
        marks.attention.append(
            "The quiz was taken under another student id than its file now gives, so it may be a "
            f"copy. Graded on the numbers that were shown: {some(borrowed)}."
        )
    return marks


def unanswered(questions: Sequence[Question], answers_text: str) -> list[str]:
    """The ids of the graded questions that have no readable answer."""
    sheet = read_sheet(answers_text)
    return [one.id for one in questions if not one.practice and not is_answered(one, sheet)]


def is_answered(question: Question, sheet: Sheet) -> bool:
    try:
        read(question.kind, sheet.variant(question), sheet.answers[question.id])
    except (KeyError, Illegible):
        return False
    return True


def _sheets(questions: Sequence[Question], submission: Submission, marks: Marks) -> list[Sheet]:
    sheets = []
    # A browser calls its later downloads "answers (1).txt", "answers (2).txt" and so on.
    for file in sorted(submission.answers, key=lambda file: (len(file.name), file.name)):
        sheet = read_sheet(file.text)
        marks.notes += [f"{file.name}: {note}" for note in remarks(sheet, questions)]
        if sheet.student:
            claimed = same_id(sheet.student)[:LONGEST_ID]
            if marks.claimed_id not in (None, claimed):
                marks.attention.append(
                    f"The answers files give different student ids: {marks.claimed_id}, {claimed}."
                )
            marks.claimed_id = claimed
        else:
            sheet.student = submission.student
            marks.notes.append(f"{file.name} has no `student =` line; {sheet.student} was assumed.")
        sheets.append(sheet)
    return sheets


def remarks(sheet: Sheet, questions: Sequence[Question]) -> list[str]:
    """What a student should know about the lines that did not count."""
    notes = []
    if sheet.stray:
        lines = some([f"line {number}" for number, _ in sheet.stray])
        notes.append(f"Skipped, for not having the form `id = answer`: {lines}.")
    if sheet.replaced:
        twice = some(list(dict.fromkeys(sheet.replaced)))
        notes.append(f"Answered more than once, so the last line counted: {twice}.")
    known = {question.id for question in questions}
    if unknown := [name for name in sheet.answers if name not in known]:
        note = f"Skipped, for not being among this assignment's questions: {some(unknown)}."
        likely = did_you_mean(unknown[0][:LONGEST_ID], known - sheet.answers.keys(), cutoff=0.85)
        notes.append(f"{note} {likely}".rstrip())
    return notes


def _not_attempted(question: Question, sheets: Sequence[Sheet]) -> QuestionResult:
    result = QuestionResult(question.id, "not_attempted", 0.0, question.points, None)
    if sheets:
        variant = sheets[-1].variant(question)
        result.prompt = statement(question.kind, variant)
        result.solution = _solution(question, variant, passed=False)
    return result


def _graded(question: Question, sheet: Sheet, marks: Marks) -> QuestionResult:
    variant, typed = sheet.variant(question), sheet.answers[question.id]
    prompt = statement(question.kind, variant)
    result = QuestionResult(
        question.id, "grader_fault", 0.0, question.points, None, prompt, typed[:LONGEST_ANSWER]
    )
    try:
        found = mark(question.kind, variant, typed[: LONGEST_ANSWER + 1])
    except Exception as error:  # such as a key that cannot be read: neither a pass nor a zero
        result.summary = "The grader could not mark this answer. Staff have been told."
        marks.attention.append(f"{question.id} could not be marked: {error!r}")
        return result
    result.status, result.score = found.status, round(found.credit * question.points, 4)
    result.summary, result.diagnosis, result.read_as = found.summary, found.diagnosis, found.read_as
    result.solution = _solution(question, variant, passed=found.status == "passed")
    return result


def _solution(question: Question, variant: Variant, *, passed: bool) -> str:
    """Held back unless earned or released: a report may come back before classmates submit."""
    assert variant.key
    if passed:
        return variant.key.solution
    if question.released:
        return f"The answer is `{right_answer(question.kind, variant)}`.\n\n{variant.key.solution}"
    return ""
