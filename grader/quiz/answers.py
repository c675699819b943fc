"""The answers file, and which variants its writer saw. templates/quiz_sheet.js mirrors this."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.model.questions import Question, Variant

ANSWERS_FILE = "answers.txt"
RESERVED = ("student", "seen")
HEADING = "# Quiz answers. One to a line: the question's id, an equals sign, your answer."
SEEN_COMMENT = "# The last line records which numbers you were given. Leave it as it is."

_ENTRY = re.compile(r"([\w-]+)\s*[=:＝](.*)")
_SIGNATURE = re.compile(r"^\W*(Quiz answers\. One to a line|student\s*[=:])", re.I | re.M)
_PYTHON = re.compile(r"^(def|class|import|from) \w", re.M)


@dataclass
class Sheet:
    """What one answers file says."""

    student: str = ""
    answers: dict[str, str] = field(default_factory=dict)  # by question id; none is blank
    seen: set[str] = field(default_factory=set)  # the tags of the variants that were shown
    stray: list[tuple[int, str]] = field(default_factory=list)  # unusable lines, with their numbers
    comments: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)  # ids whose last line contradicts another

    def variant(self, question: Question) -> Variant:
        """The variant that was shown, even if the student id has been edited since."""
        own = variant_for(question, self.student)
        if own.tag in self.seen:
            return own
        return next((one for one in question.variants if one.tag in self.seen), own)


def variant_for(question: Question, student: str) -> Variant:
    if len(question.variants) == 1:
        return question.variants[0]
    digest = 0x811C9DC5  # FNV-1a, which the page can work out as well
    for byte in f"{same_id(student)} {question.id} variant".encode(errors="replace"):
        digest = (digest ^ byte) * 0x01000193 & 0xFFFFFFFF
    return question.variants[digest * len(question.variants) >> 32]


def same_id(student: str) -> str:
    """One form for all the ways of typing an id."""
    return "".join(unicodedata.normalize("NFKC", student).lower().split())


def is_answers(name: str, text: str) -> bool:
    """Whether this is an answers file, perhaps renamed or written by hand."""
    name, start = name.lower(), text[:4000]
    if name.endswith((".py", ".ipynb", ".html", ".htm")) or _PYTHON.search(start):
        return False
    named = re.search(r"answers[^/]*\.txt$", name)
    return bool(_SIGNATURE.search(start) or (named and re.search(r"\w\s*=", start)))


def read_sheet(text: str) -> Sheet:
    sheet = Sheet()
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = line.replace("\ufeff", "").replace("\u200b", "").strip()
        if not line:
            continue
        if line.startswith("#"):
            sheet.comments.append(line)
            continue
        entry = _ENTRY.fullmatch(line)
        if not entry:
            sheet.stray.append((number, line))
            continue
        name, value = entry[1].lower().replace("-", "_"), _unquoted(entry[2].strip())
        if name == "seen":
            sheet.seen.update(value.lower().split())
        elif name == "student":
            sheet.student = value or sheet.student
        elif value:
            if sheet.answers.get(name, value) != value:
                sheet.replaced.append(name)
            sheet.answers[name] = value
    return sheet


def _unquoted(value: str) -> str:
    quoted = len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”", "‘’")
    return value[1:-1].strip() if quoted else value


def write_sheet(sheet: Sheet, questions: Sequence[Question]) -> str:
    """A line for each question. Other answers, comments and stray lines are kept, at the end."""
    lines = [HEADING, f"student = {sheet.student}"]
    others, unit = dict(sheet.answers), None
    for question in questions:
        if question.unit != unit:
            unit = question.unit
            lines += ["", f"# {unit}"]
        lines.append(f"{question.id} = {others.pop(question.id, '')}")
    lines += ["", *(f"{name} = {typed}" for name, typed in others.items())]
    lines += [line for _, line in sheet.stray]
    lines += [line for line in sheet.comments if line not in (*lines, SEEN_COMMENT)]
    seen = sheet.seen | {sheet.variant(question).tag for question in questions}
    return "\n".join([*lines, SEEN_COMMENT, f"seen = {' '.join(sorted(seen))}", ""])
