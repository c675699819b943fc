"""Demo code and slips between the answers: they cost no marks, and little time."""

import pytest

from grader.judge.outline import Outline
from grader.judge.statements import split
from grader.judge.trials import trials
from grader.model.submission import SourceFile
from grader.sandbox import limits
from grader.sandbox.child import Child, Stopped
from tests.grading import RIGHT, grade, statuses, suite_of

MAE = "    return np.mean(np.abs(y_true - y_pred))"
MSE = "    return np.mean((y_true - y_pred) ** 2)"
NEEDS_TWO = RIGHT.replace("** 2", "** TWO")
OWN_MEAN = "def mean(x): return sum(x) / len(x)\n" + RIGHT.replace("np.mean", "mean")
HARMLESS = {
    "seed assigned": f"{RIGHT}import random\nnp.random.seed = random.seed = 42",
    "built-in rebound": f"{OWN_MEAN}sum = 0\nfor len in range(3): sum += len",
    "helper rebound": f"{OWN_MEAN}mean = mean([1, 2])",
    "helper rebound on purpose": f"def TWO(): return 2\nTWO = TWO()\n{NEEDS_TWO}",
    "stray at sign": f"@author: me\n{RIGHT}",
    "stray indent": RIGHT.replace("as np\n", "as np\n import math\n"),
    "stray bracket": f"{RIGHT})",
    "unclosed bracket": f"print((1, 2)\nTWO = 2\n{NEEDS_TWO}",
    "endless demos": f"def two(): return 2\nTWO = two()\n{NEEDS_TWO}" + "while two(): pass\n" * 15,
    "slow demos": f"{RIGHT}import time\n" + "y_pred = time.sleep(1)\n" * 15,
    "memory used up": f"{RIGHT}kept = []\nwhile True: kept.append(np.empty(100_000))",
    "files used up": "kept = []\nfor n in range(30): kept.append(open(str(n), 'w'))\n"
    f"import fractions\nTWO = int(fractions.Fraction(2))\n{NEEDS_TWO}",
}


@pytest.mark.parametrize("name", HARMLESS)
def test_it_costs_nothing(name):
    assert statuses(grade(HARMLESS[name])) == ["passed"] * 3


def test_trials_are_what_no_answer_needs():
    needed = [
        "import numpy as np",
        "BASE = 2",
        "TABLE = {}",
        "for n in range(3): print(n)\nelse:\n    TABLE[n] = BASE",
        "def set_up():\n    global SCALE\n    SCALE = 1",
        "set_up()",
        "tolerance = 0",
        "def mae(a, b, tolerance_=tolerance):\n    error = a - b\n    return TABLE[2] * error",
    ]
    spare = ["a = 1", "error = mae(a, a)", "print(TABLE)", "while True: pass"]
    file = SourceFile("a.py", "\n".join(needed + spare))
    outline = Outline([file], {"mae": suite_of("mae").tasks[0]})
    assert [outline.at(place).text for place in sorted(trials(outline))] == spare


def test_an_endless_loop_is_waited_for_once(monkeypatch):
    waits, receive = [], Child.receive

    def recorded(child, limit):
        try:
            return receive(child, limit)
        except Stopped:
            waits.append(limit)
            raise

    monkeypatch.setattr(Child, "receive", recorded)
    text = RIGHT.replace(MAE, "    return mse(y_true, y_pred)").replace(MSE, "    while True: pass")
    assert statuses(grade(text + "print(mae(1, 2))\n" * 6)) == ["blocked", "timeout", "blocked"]
    short = limits.SHORT_SECONDS
    assert waits == [limits.STATEMENT_SECONDS, short, limits.TASK_SECONDS, short, short]


def test_only_so_many_unclosed_strings_are_read_past():
    assert len(split(SourceFile("a.py", '\\"""\ndef a\n' * 1000))) < 100
