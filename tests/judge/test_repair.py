"""An answer that one small change would mend is told which."""

import re

import pytest

from benchmarks.diagnosis import answers
from grader.judge import Judge
from grader.model.submission import SourceFile, Submission
from tests.grading import grade, sandbox, suite_of

LOOP = """\
import numpy as np
def mse(y_true, y_pred):
    '''Größe: a docstring, so that lines and columns count.'''
    total = 0
    for t, p in zip(y_true, y_pred):
        gap = t - p
        ü = 0; total += ü + gap * gap
    return total / len(y_true)
"""
WHILE = """\
def mse(y_true, y_pred):
    total = i = 0
    while i < len(y_true):
        total += (y_true[i] - y_pred[i]) ** 2
        i += 1
    return total / i
"""


def mse(text):
    return grade(text, ["mse"]).tasks[0]


@pytest.mark.parametrize(
    ("right", "wrong", "line", "change"),
    [
        ("gap * gap", "gap * t", 7, "`gap * gap` in place of `gap * t`"),
        ("t - p", "t - p - 1", 6, "`t - p` in place of `t - p - 1`"),
        ("t - p", "int(t - p)", 6, "`t - p` in place of `int(t - p)`"),
        ("gap * gap", "np.exp(gap)", 7, "`np.square(gap)` in place of `np.exp(gap)`"),
        ("    return", "        total *= 3\n    return", 8, "leaving out `total *= 3`"),
    ],
)
def test_the_change_and_its_line_are_named(right, wrong, line, change):
    task = mse(LOOP.replace(right, wrong))
    assert task.score == 0 and task.code[0].failing_line == line
    assert task.diagnosis.message.endswith(
        f"One change at line {line} of hw.py makes every case pass: {change}."
    )


@pytest.mark.parametrize("indent", ["    ", "\t"])
def test_a_statement_in_the_wrong_block_is_moved(indent):
    text = WHILE.replace("total += (y_true[i] - y_pred[i]) ** 2", "d = y_true[i] - y_pred[i]")
    text = text.replace(
        "i += 1", "if d < 0:\n            d = -d\n            total += d * d\n        i += 1"
    )
    message = mse(text.replace("    ", indent)).diagnosis.message
    assert message.endswith("`total += d * d` after the `if`, not inside it.")


def test_changes_that_loop_for_ever_do_not_end_the_search():
    message = mse(
        WHILE.replace("y_pred[i]", "y_pred[total < 0]").replace("total < 0", "0")
    ).diagnosis.message
    assert message.endswith("`y_pred[i]` in place of `y_pred[0]`.")


def test_a_missing_guard_does_not_hide_the_slip():
    text = "def precision(y, p):\n    return y[p].mean() * p.sum() / p.sum()"
    assert "makes every ordinary case pass" in grade(text, ["precision"]).tasks[0].diagnosis.message


def test_a_safeguard_is_not_taken_for_the_slip():
    source = next(one.source for one in answers("right") if one.task == "adam_step")
    [task] = grade(source.replace("1e-8", "1 * math.e ** -8"), ["adam_step"]).tasks
    assert task.status == "failed" and "ordinary" not in task.diagnosis.message


def test_a_slip_in_a_helper_is_shown_there():
    text = (
        "def gap(a, b):\n    return a - 3 * b\ndef mse(a, b):\n    return (gap(a, b) ** 2).mean()"
    )
    task = mse(text)
    assert "line 2" in task.diagnosis.message and task.code[-1].failing_line == 2


def test_code_that_touches_files_is_never_changed():
    wrong = LOOP.replace("gap * gap", "gap * t")
    logging = wrong.replace("total = 0", "total = 0; open('log', 'w').close()")
    assert ["One change" in mse(text).diagnosis.message for text in (wrong, logging)] == [
        True,
        False,
    ]


def test_a_change_that_ends_the_process_is_passed_over():
    trap = "    if len(y_true) < 0: __import__('ctypes').string_at(0)\n    total = 0"
    task = mse(LOOP.replace("gap * gap", "gap * t").replace("    total = 0", trap))
    assert task.status == "failed" and "`gap * gap`" in task.diagnosis.message


def test_classmates_with_the_same_slip_get_it_in_their_own_words():
    judge = Judge(suite_of("mse"), sandbox())
    for name in ("gap", "miss"):
        text = "\n" * len(name) + LOOP.replace("gap * gap", "gap * t").replace("gap", name)
        [task] = judge.grade(Submission("s", [SourceFile("hw.py", text)])).tasks
        assert f"line {7 + len(name)} " in task.diagnosis.message
        assert f"`{name} * {name}` in place of `{name} * t`" in task.diagnosis.message


def test_every_change_that_is_named_does_earn_full_marks():
    named = 0
    for one in answers("odd"):
        found = grade(one.source, [one.task]).tasks[0].diagnosis
        change = found and re.search("every case pass: `(.*)` in place of `(.*)`", found.message)
        if change and one.source.count(change[2]) == 1:
            new = change[1] if "=" in change[1] else f"({change[1]})"
            assert grade(one.source.replace(change[2], new), [one.task]).tasks[0].status == "passed"
            named += 1
    assert named >= 8


@pytest.mark.parametrize("name", ["KMeans", "KNearestNeighbors", "LinearRegression", "PCA"])
def test_a_fit_that_returns_nothing_costs_half(name):
    source = next(one.source for one in answers("right") if one.task == name)
    [task] = grade(source.replace("return self\n", "return\n"), [name]).tasks
    assert (task.status, task.diagnosis.id) == ("partial", "fit_returns_nothing")


@pytest.mark.parametrize(
    "odd",
    ["0x" + "f" * 4000, "-" * 900 + "1", "1" + "+1" * 1500, "'\x0c\u2028'.count('')"],
    ids=len,
)
def test_odd_code_is_no_fault_of_the_grader(odd):
    task = mse(LOOP.replace("gap * gap", f"gap * t * bool({odd})"))
    assert task.status in ("failed", "error") and task.score == 0
