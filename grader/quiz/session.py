"""The quiz in a terminal. The answers file is its only memory."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from grader.errors import UserError
from grader.files import write_whole
from grader.model.questions import Question, Variant
from grader.quiz.answers import Sheet, read_sheet, write_sheet
from grader.quiz.grading import is_answered, remarks
from grader.quiz.marking import mark, right_answer
from grader.quiz.notation import without_latex
from grader.quiz.reading import Illegible, Reading, read
from grader.quiz.wording import statement
from grader.terminal import printable

BACK, QUIT = ":b", ":q"
_STYLES = {"passed": "bold green", "partial": "bold yellow"}


@dataclass
class Session:
    questions: Sequence[Question]  # all of the handout's
    path: Path
    console: Console = field(default_factory=Console)

    def run(self, chosen: Sequence[Question], *, again: bool) -> None:
        """Ask those of `chosen` that have no answer yet, or with `again` all of them."""
        sheet = self._load()
        for note in remarks(sheet, self.questions):
            self._say(f"{self.path.name}: {note}", "yellow")
        try:
            self._identify(sheet.student)
            self._ask_all([one for one in chosen if again or not is_answered(one, sheet)])
        except (EOFError, KeyboardInterrupt):
            self._say("")
        self._sum_up()

    def _identify(self, student: str) -> None:
        if student:
            self._say(f"Student id: {student}")
            return
        self._say("Your student id picks your numbers, so type it with care.")
        while not student:
            student = self._input("Student id: ")
        sheet = self._load()
        sheet.student = student
        self._save(sheet)

    def _ask_all(self, questions: Sequence[Question]) -> None:
        if questions:
            self._say(f"Enter skips a question, {BACK} goes back and {QUIT} stops.", "dim")
        position = 0
        while position < len(questions):
            question = questions[position]
            worth = "practice" if question.practice else f"{question.points:g} pt"
            self._say("")
            self.console.rule(Text(f"{position + 1}/{len(questions)}  {question.id}  ({worth})"))
            position = max(0, position + self._ask(question))

    def _ask(self, question: Question) -> int:
        """How far to move on: 1, or -1 to go back."""
        sheet = self._load()
        variant = sheet.variant(question)
        self._show(statement(question.kind, variant))
        if saved := sheet.answers.get(question.id):
            self._say(f"Saved answer: {saved}")
            self._read_back(question, variant, saved)
        while typed := self._input("> "):
            if typed == BACK:
                return -1
            if reading := self._read_back(question, variant, typed):
                if variant.options or question.kind == "true_false":
                    typed = reading.text  # the form that the page's controls can show
                sheet = self._load()  # it may have been edited meanwhile
                sheet.answers[question.id] = typed
                self._save(sheet)
                self._respond(question, variant, typed)
                break
        return 1

    def _read_back(self, question: Question, variant: Variant, typed: str) -> Reading | None:
        try:
            reading = read(question.kind, variant, typed)
        except Illegible as error:
            self._say(f"That cannot be read. {error}", "yellow")
            return None
        self._say(f"Read as: {reading.text}")
        return reading

    def _respond(self, question: Question, variant: Variant, typed: str) -> None:
        if not variant.key:
            self._say("Saved. It is marked after you submit.", "dim")
            return
        found = mark(question.kind, variant, typed)
        self._say(found.summary, _STYLES.get(found.status, "bold red"))
        if found.diagnosis:
            self._say(found.diagnosis.message)
        if found.status != "passed":
            self._say(f"The answer: {right_answer(question.kind, variant)}")
        self._show(variant.key.solution)
        if question.reread and found.status != "passed":
            self._say(f"Reread: {question.reread}", "dim")

    def _sum_up(self) -> None:
        sheet = self._load()
        self._say("")
        for practice, name in ((False, "graded"), (True, "practice")):
            if group := [one for one in self.questions if one.practice == practice]:
                done = sum(is_answered(one, sheet) for one in group)
                self._say(f"Answered: {done} of {len(group)} {name}.")
        if self.path.exists():
            self._say(f"Saved in {self.path}. To change an answer: grader quiz QUESTION_ID")

    def _load(self) -> Sheet:
        try:
            return read_sheet(self.path.read_text(encoding="utf-8-sig"))
        except FileNotFoundError:
            return Sheet()
        except UnicodeDecodeError:
            raise UserError(f"{self.path} is not UTF-8 text. Save it again as UTF-8.") from None

    def _save(self, sheet: Sheet) -> None:
        write_whole(self.path, write_sheet(sheet, self.questions))

    def _input(self, prompt: str) -> str:
        typed = " ".join(printable(input(prompt)).split())
        if typed == QUIT:
            raise EOFError
        return typed

    def _say(self, text: str, style: str = "") -> None:
        self.console.print(Text(printable(text), style), soft_wrap=True)

    def _show(self, markdown: str) -> None:
        self.console.print(Markdown(without_latex(markdown)))
