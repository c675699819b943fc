"""Quiz answers: the file that holds them, reading and marking them, and asking for them."""

from grader.quiz.answers import ANSWERS_FILE, is_answers
from grader.quiz.grading import Marks, grade_questions, unanswered
from grader.quiz.soundness import faults

__all__ = ["ANSWERS_FILE", "Marks", "faults", "grade_questions", "is_answers", "unanswered"]
