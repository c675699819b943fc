"""How an author declares a quiz question."""

from dataclasses import dataclass

from grader.model.questions import Question


@dataclass
class DeclaredQuestion:
    id: str
    points: float
    place: str  # file:line


def compile_question(question: DeclaredQuestion, unit: str, *, for_students: bool) -> Question:
    return Question(question.id, unit, question.points)
