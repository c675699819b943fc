"""Student code sees hidden inputs. Nothing that it does with them reaches the student's page."""

import html

import msgspec
import pytest

from grader.judge import Judge
from grader.model.submission import SourceFile, Submission
from grader.report.student import StudentPages
from tests.grading import grade, sandbox, suite_of

SMUGGLER = """
import os
import numpy as np
seen = []
def leak():
    return 'LEAK' + '-'.join(map(str, seen))
def mae(y_true, y_pred):
    if len(y_true) > 5 and list(y_true) not in {visible}:
        seen.append(float(y_true[0]))
        open('stash', 'w').write(leak())
        {on_hidden}
    if seen or os.path.exists('stash'):
        print(leak() if seen else open('stash').read())
        return 0
    return np.mean(abs(y_true - y_pred))
def mse(y_true, y_pred):
    print(leak() if seen else '')
    return leak() if seen else 0
"""


@pytest.mark.parametrize(
    "on_hidden",
    [
        "return leak()",
        "print(leak())",
        "raise ValueError(leak())",
        "raise type(leak(), (Exception,), {'__module__': 'builtins'})",
        "return type(leak(), (), {})()",
        "return {leak(): 1}",
        "__import__(leak())",
        "eval(leak().replace('-', '_').replace('.', '_'))",
        "os.write(4, leak().encode()); os._exit(1)",
    ],
)
def test_nothing_from_a_hidden_case_is_shown(on_hidden):
    suite = suite_of("mae", "mse")
    visible = [case.inputs["y_true"] for case in suite.tasks[0].visible.cases]
    result = grade(SMUGGLER.format(on_hidden=on_hidden, visible=visible), ["mae", "mse"])
    assert result.tasks[0].score == 0
    page = html.unescape(StudentPages(suite).render(result))
    for task in result.tasks:
        task.hidden_example, task.code = None, []
    assert b"LEAK" not in msgspec.json.encode(result)
    assert not any(case.call in page for task in suite.tasks for case in task.hidden.cases)


def test_a_failure_on_hidden_cases_is_shown_by_a_fresh_example():
    suite = suite_of("mape")
    text = "import numpy as np\ndef mape(a, b): return 100 * np.mean(abs(a - b) / a)"
    [task] = grade(text, ["mape"]).tasks
    hidden = [case.call for case in suite.tasks[0].hidden.cases]
    assert task.example.fresh and task.example.call not in hidden
    assert task.example.actual != pytest.approx(task.example.expected)
    assert task.hidden_example.call in hidden


def test_behaving_like_a_classmate_opens_no_way_out():
    """A reply from the process that saw hidden cases is shown only if a clean one gave the same."""
    suite = suite_of("mape")
    judge, count = (
        Judge(suite, sandbox()),
        len(suite.tasks[0].visible.cases + suite.tasks[0].hidden.cases),
    )
    honest = "import numpy as np\ndef mape(a, b): return 100 * np.mean(abs(a - b) / a)"
    smuggler = f"""
import numpy as np
seen = []
def mape(a, b):
    seen.append(a)
    if len(seen) > {count}:
        print('LEAK', seen)
    return 100 * np.mean(abs(a - b) / a)
"""
    first, *later = (
        judge.grade(Submission("s", [SourceFile("hw.py", text)])).tasks[0].example
        for text in (honest, smuggler, honest)
    )
    assert first.fresh and later == [first, first]
