"""Suites and results made up for the pages' tests."""

import math

from grader.model.questions import Question
from grader.model.result import Diagnosis, Example, Excerpt, QuestionResult, Result, TaskResult
from grader.model.suite import Batch, Case, Picture, Suite, Task, Unit

SECRET = 987654.25  # stands in every hidden case
CODE = '''def mape(y_true, y_pred):
    """Return the mean absolute percentage error, in percent.

    >>> mape(np.array([10, 20, 30]), np.array([8, 21, 32]))
    10.5556
    """
    errors = np.abs(y_true - y_pred)  # how far off
    return 100 * np.mean(errors / y_pred)'''
MISTAKE = Diagnosis("divides_by_prediction", "You divided by `y_pred`. MAPE divides by the truth.")


def suite(units=1, tasks=10, questions=2, hidden=True):
    """Tasks are t0, t1, ... and questions are q0, q1, ..., counted through the units."""
    cases = [Case("secret", f"f({SECRET})", {"x": SECRET}, SECRET)] if hidden else []
    none = Batch([], b"")

    def task(number):
        formula = (
            r"\mathrm{MAPE} = \frac{100}{n}\sum_{i=1}^n \left|\frac{y_i - \hat y_i}{y_i}\right|"
        )
        hints = ["Each error is relative to something. To what?", "The answer is in percent."]
        batches = none, Batch(cases, b""), none
        return Task(
            f"t{number}", "", 2, "", "", formula, "Slide 52", hints, *batches, [], 1e-6, None
        )

    return Suite(
        "Machine learning foundations",
        ["numpy"],
        [
            Unit(
                f"u{unit}",
                f"Unit {unit}",
                "",
                "",
                [task(unit * tasks + n) for n in range(tasks)],
                [
                    Question(f"q{unit * questions + n}", "", 1, "formula", [], "Slide 132")
                    for n in range(questions)
                ],
            )
            for unit in range(units)
        ],
    )


def example(expected=10.555556, actual=12.003968, **fields):
    fields.setdefault("inputs", {"y_true": [10, 20, 30], "y_pred": [8, 21, 32]})
    call = "mape(np.array([10, 20, 30]), np.array([8, 21, 32]))"
    return Example("slide 52", call, expected=expected, actual=actual, **fields)


def passed(id):
    return TaskResult(id, "passed", 2, 2, None)


def failed(id, status="failed", diagnosis=MISTAKE, **fields):
    fields = {
        "summary": "It returns the wrong value on 9 of 10 cases.",
        "example": example(),
        "code": [Excerpt("metrics.py", CODE, 12)],
        **fields,
    }
    return TaskResult(id, status, 1 if status == "partial" else 0, 2, diagnosis, **fields)


def wrong_answer(id, **fields):
    fields = {
        "prompt": r"Give $\partial J / \partial w$ for $J = \frac{1}{2}(wx - y)^2$.",
        "typed": "(w*x - y)",
        "read_as": "w x - y",
        **fields,
    }
    slip = Diagnosis("no_chain_rule", "You left out the inner derivative.")
    return QuestionResult(id, "failed", 0, 1, slip, **fields)


def result(*items, student="s001", status="graded", **fields):
    return Result(
        student=student,
        status=status,
        score=sum(item.score for item in items),
        max_score=sum(item.max_score for item in items),
        tasks=[item for item in items if isinstance(item, TaskResult)],
        questions=[item for item in items if isinstance(item, QuestionResult)],
        **{"files": ["metrics.py"], **fields},
    )


def drawable():
    """A wrong answer for each kind of picture."""
    z = [step / 2 for step in range(-12, 13)]
    points = [[math.cos(n) + 3 * (n % 3), math.sin(2 * n) + n % 3] for n in range(18)]
    grid = [[x / 2, y / 2] for x in range(-6, 7) for y in range(-6, 7)]
    cases = {
        "curve": ({"z": z}, *([1 / (1 + math.exp(s * one)) for one in z] for s in (-1, 1))),
        "history": ({"steps": 30}, *([[1, 2], [9 * r**n for n in range(30)]] for r in (0.8, 1.2))),
        "points": ({"X": points}, [n % 3 for n in range(18)], [n % 3 * (n > 5) for n in range(18)]),
        "boundary": ({"X": grid}, *([int(b + 3 * x > 2 * y) for x, y in grid] for b in (1, -2))),
        "table": ({"y": [1, 0]}, [4, 2, 1, 3], [4, 1, 2, 3]),
    }
    labels = {"table": ["TP", "FP", "FN", "TN"], "history": ["iteration", "cost"]}
    return {
        kind: example(*values, inputs=inputs, picture=Picture(kind, labels.get(kind, ["x", "y"])))
        for kind, (inputs, *values) in cases.items()
    }


def varied():
    """A result for `suite(tasks=14)` with one of everything."""
    matrix = [[row + column / 8 for column in range(9)] for row in range(8)]
    bent = [[0 if column > 3 and row % 2 else one for column, one in enumerate(ones)]
            for row, ones in enumerate(matrix)]  # fmt: skip
    crash = example(error="NameError: name 'errors' is not defined", printed="checking\n3 values")
    return result(
        *(failed(f"t{n}", example=one) for n, one in enumerate(drawable().values())),
        failed("t5", "error", None, example=crash, code=[Excerpt("a.ipynb", CODE, 1, 8, 3)]),
        failed("t6", "partial", example=example(matrix, bent, fresh=True)),
        failed("t7", "blocked", None, summary="It calls `t0`. Fix that first.", blocked_by="t0"),
        failed("t8", example=example([1, 2, 3], [[1, 2], [3, 4]])),
        failed("t9", "timeout", None, example=None, summary="It was still running after 1 s."),
        TaskResult("t10", "not_attempted", 0, 2, None),
        *(passed(f"t{n}") for n in range(11, 14)),
        wrong_answer("q0"),
        QuestionResult("q1", "passed", 1, 1, None, "Give $2^3$.", "8", solution="Double 4."),
        name="Sample Student",
        notes=["The later of your two attempts was graded."],
    )
