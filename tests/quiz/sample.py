"""A small quiz with a question of each kind, and ways to answer it."""

from grader import (
    choice,
    choices,
    derivative,
    formula,
    generated,
    matching,
    number,
    ordering,
    short_text,
    true_false,
)
from grader.course.questions import DeclaredQuestion, compile_question
from grader.model.submission import SourceFile, Submission
from grader.model.suite import Suite, Unit
from grader.quiz import grade_questions

one = choice(
    "Which is red?",
    "apple",
    {"pear": "SECRET: pears are green.", "stone": "SECRET: stones are grey."},
    "SECRET solution",
    points=1,
)
several = choices(
    "Which are fruit?", ["apple", "pear"], {"stone": "No.", "brick": "Nor that."}, "So.", points=1
)
truth = true_false("Is it so?", False, "It is not.", points=1)
pairs = matching("Match.", {"1 + 1": "two", "1 + 2": "three", "4 - 2": "two"}, "Count.", points=3)
order = ordering("Sort.", ["first", "second", "third"], "Count.", points=1)
word = short_text(
    "Name it.", ["naïve Bayes"], "That.", wrong={"other": ("k-means", "That clusters.")}, points=1
)
third = number(
    "Find $5/3$.", 5 / 3, "Divide.", places=3, wrong={"upside_down": (0.6, "Turn it.")}, points=2
)
share = number("Find it.", 0.7, "Divide.", places=2, points=1)
percentage = number("Find it.", 10.5556, "Divide.", places=2, percent=True, points=1)
whole = number("Find it.", -6, "Add.", points=1)
grid = number("Find it.", [[1, 2], [3, 4.5]], "Add.", places=1, points=1)
slope = formula(
    "Differentiate $(y - x)^2/2$ by $x$.",
    derivative("(y - x)^2/2", "x"),
    ["x", "y"],
    "Use the chain rule.",
    wrong={"integrated": ("(x - y)^3/6", "You integrated.")},
    points=1,
)
warm_up = choice("Which is green?", "pear", {"apple": "It is red."}, "Look at one.")


@generated
def double(rng):
    n = rng.randint(1, 100_000)
    wrong = {"squared": (n * n, "You squared it.")}
    return number(f"Double {n}.", 2 * n, "Add it to itself.", wrong=wrong, points=1)


def compiled(source, for_students=False):
    """The questions that a questions.py with this source declares."""
    module = {}
    exec(compile(f"from grader import *\n{source}", "questions.py", "exec"), module)
    return _compiled(module, for_students)


def _compiled(module, for_students):
    declared = [value for value in module.values() if isinstance(value, DeclaredQuestion)]
    return [compile_question(each, "unit", for_students=for_students) for each in declared]


QUESTIONS = _compiled(globals(), for_students=False)
HANDED_OUT = _compiled(globals(), for_students=True)
BY_ID = {question.id: question for question in QUESTIONS}


def suite_of(questions):
    return Suite("A course", [], [Unit("unit", "A unit", "", "", [], questions)])


def marks_for(*texts, student="lms-1", questions=QUESTIONS):
    names = ["answers.txt", *(f"answers ({copy}).txt" for copy in range(1, len(texts)))]
    files = sorted(map(SourceFile, names, texts), key=lambda file: file.name)
    return grade_questions(questions, Submission(student, answers=files))


def results_for(*texts, **options):
    return {result.id: result for result in marks_for(*texts, **options).results}


def letter(name, *options):
    offered = BY_ID[name].variants[0].options
    return ", ".join("ABCD"[offered.index(option)] for option in options)
