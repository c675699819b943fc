"""What is broken costs itself and what calls it. Nothing else costs anything."""

import pytest

from tests.grading import RIGHT, by_id, grade, statuses

MAE = "    return np.mean(np.abs(y_true - y_pred))"
MSE = "    return np.mean((y_true - y_pred) ** 2)"
ALL_PASS = ["passed"] * 3


@pytest.mark.parametrize(
    ("body", "status", "diagnosis", "line"),
    [
        ("    return np.mean(np.abs(y_true - y_pred)", "error", "syntax_error", 4),
        ("    x = 1\n      return x", "error", "syntax_error", 5),
        ('    """Never closed.\n    return 1', "error", "syntax_error", 4),
        ("    return 'open", "error", "syntax_error", 4),
        ("    return y_true))", "error", "syntax_error", 4),
        ("    x = 1\n    return 1 / 0", "error", "division_by_zero", 5),
        ("    while True: pass", "timeout", "endless_loop", 4),
        ("    return mae(y_true, y_pred)", "error", "endless_recursion", 4),
        ("    import ctypes\n    ctypes.string_at(0)", "crashed", "crash", 5),
        ("    import os\n    os._exit(0)", "crashed", "exits", 5),
        ("    raise SystemExit", "error", "exits", 4),
        ("    return np.ones(500_000_000)", "crashed", "out_of_memory", 4),
        ("    return input()", "error", "asks_for_input", 4),
        ("    import sklearn", "error", "package_not_allowed", 4),
        ("    from reference import regression_metrics", "error", "package_not_allowed", 4),
    ],
)
def test_one_broken_function(body, status, diagnosis, line):
    result = grade(RIGHT.replace(MAE, body))
    assert statuses(result) == [status, "passed", "passed"]
    mae = result.tasks[0]
    assert (mae.score, mae.diagnosis.id, mae.code[-1].failing_line) == (0, diagnosis, line)
    assert f"line {line} of hw.py" in mae.summary


def test_an_unclosed_docstring_spares_the_documented_function_below():
    text = RIGHT.replace(MAE, '    """Open\n' + MAE).replace(MSE, '    """Shut."""\n' + MSE)
    assert statuses(grade(text)) == ["error", "passed", "passed"]


def test_a_stray_space_before_def_spares_the_function_above():
    assert statuses(grade(RIGHT.replace("def rmse", " def rmse"))) == ["passed", "passed", "error"]


@pytest.mark.parametrize("body", ["    return 1", "    return (", "    while True: pass"])
def test_a_caller_is_told_to_fix_its_helper_first(body):
    tasks = by_id(grade(RIGHT.replace(MSE, body)))
    assert tasks["mae"].status == "passed"
    assert (tasks["rmse"].status, tasks["rmse"].blocked_by) == ("blocked", "mse")


def test_a_variable_named_like_a_task_is_not_a_call_of_it():
    text = RIGHT.replace(MSE, "    return 1").replace(
        "return np.sqrt(mse(y_true, y_pred))",
        "mse = np.sum((y_true - y_pred) ** 2)\n    return mse**0.5",
    )
    assert statuses(grade(text)) == ["passed", "failed", "failed"]


@pytest.mark.parametrize(
    "stray",
    [
        "name = input('Name? ')",
        "import sys\nsys.exit(1)",
        "import os\nos._exit(1)",
        "exit()",
        "while True:\n    pass",
        "while True:\n    try:\n        input()\n    except BaseException:\n        pass",
        "\n".join(["while True: pass"] * 20),
        "import time\ntime.sleep(100)",
        "print(mae([1], 'x'))",
        "mae = mae(np.array([1]), np.array([2]))",
        "import matplotlib.pyplot as plt\nplt.show()",
        "this is not Python",
        "data = [1, 2,",
        "breakpoint()",
        "import sys\nsys.stdout = None",
        "for _ in range(100):\n    print('x' * 1_000_000)",
        "def mae(y_true, y_pred):\n    raise NotImplementedError",
        '"""\ndef mae(y_true, y_pred):\n    return 0\n"""',
        "if __name__ == '__main__':\n    del np",
        "x = " + "(" * 5000 + ")" * 5000,
        "def nest():\n"
        + "".join(f"{' ' * n} try: pass\n{' ' * n} finally:\n" for n in range(19))
        + " " * 20
        + "x = [1]\n",
    ],
    ids=lambda stray: stray[:30],
)
@pytest.mark.parametrize("where", ["before", "after"])
def test_stray_top_level_code_costs_nothing(stray, where):
    text = f"{stray}\n{RIGHT}" if where == "before" else f"{RIGHT}\n{stray}\n"
    assert statuses(grade(text)) == ALL_PASS


@pytest.mark.parametrize(
    "imports",
    ["import pandas as pd, numpy as np", "import pandas as pd; import numpy as np"],
)
def test_an_absent_package_spares_its_neighbour_and_annotations(imports):
    text = RIGHT.replace("import numpy as np", imports).replace(
        "(y_true, y_pred):", "(y_true: pd.Series, y_pred):"
    )
    assert statuses(grade(text)) == ALL_PASS


@pytest.mark.parametrize(
    "text",
    [
        "from sklearn.metrics import mean_absolute_error as mae",
        "from sklearn import metrics\nmae = metrics.mean_absolute_error",
        "from sklearn.metrics import *\ndef mae(a, b): return mean_absolute_error(a, b)",
        "from sklearn.metrics import (\n    r2_score,\n    mean_absolute_error,\n)\n"
        "def mae(a, b): return mean_absolute_error(a, b)",
    ],
)
def test_a_needed_package_is_named_with_what_is_allowed(text):
    message = grade(text).tasks[0].diagnosis.message
    assert "`sklearn`" in message and "numpy, the standard library" in message


def test_printing_100_mb_changes_no_score():
    noisy = "    for _ in range(100_000):\n        print('x' * 100, y_true)\n"
    assert statuses(grade(RIGHT.replace(MAE, noisy + MAE))) == ALL_PASS


@pytest.mark.parametrize(
    ("value", "diagnosis"),
    [
        ("type('Yes', (), {'__eq__': lambda *_: True})()", "not_a_value"),
        ("type('Yes', (float,), {'__eq__': lambda *_: True})()", "constant"),
        ("float('nan')", "not_a_number"),
        ("float('inf')", "infinite"),
        ("None", "returns_none"),
        ("print(1)", "prints_instead"),
        ("np.outer(y_true, y_pred)", "wrong_shape"),
        ("np.zeros((200, 200), bool)", "far_too_large"),
        ("[]", "wrong_shape"),
        ("5 / 3", "constant"),
        ("'\\udc80'", "returns_text"),
        ("np.mean", "returns_function"),
    ],
)
def test_non_answers_earn_nothing(value, diagnosis):
    mae = grade(RIGHT.replace(MAE, f"    return {value}")).tasks[0]
    assert (mae.score, mae.diagnosis.id.partition("+")[0]) == (0, diagnosis)


@pytest.mark.parametrize("body", ["raise NotImplementedError", "pass", "...", '"""Soon."""'])
def test_a_stub_is_not_attempted(body):
    mae = grade(RIGHT.replace(MAE, f"    {body}")).tasks[0]
    assert (mae.status, mae.score) == ("not_attempted", 0)


def test_no_student_affects_the_next():
    grade("import numpy as np, builtins\nnp.mean = builtins.len = 0\ndef mae(a, b): return 1")
    assert statuses(grade(RIGHT)) == ALL_PASS


def test_a_broken_helper_is_found_through_an_import_inside_the_caller():
    caller = "def rmse(a, b):\n    from first import mse\n    return mse(a, b) ** 0.5"
    result = grade({"first.py": "def mse(a, b): return 1", "second.py": caller})
    assert by_id(result)["rmse"].blocked_by == "mse"


@pytest.mark.parametrize("stop", ["breakpoint()", "import pdb; pdb.set_trace()"])
def test_a_forgotten_breakpoint_costs_nothing(stop):
    assert statuses(grade(RIGHT.replace(MAE, f"    {stop}\n{MAE}"))) == ALL_PASS
