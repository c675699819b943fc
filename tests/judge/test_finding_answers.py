import ast
import inspect
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.judge.outline import Outline
from grader.judge.statements import split
from grader.model.submission import SourceFile
from tests.grading import RIGHT, grade, statuses, suite_of

ALL_PASS = ["passed"] * 3
MEAN = "def mean(values):\n    return sum(values) / len(values)\n"
USES = "{}\ndef mae(a, b):\n    return {}(abs(a - b))\n"


@pytest.mark.parametrize(
    "name", ["numpy.py", "math.py", "การบ้าน 1 (é).py", "hw.v2-1.py", "a/b/c.py"]
)
def test_any_file_name_works(name):
    assert statuses(grade({name: f"# ความคิดเห็น\nimport math\nค่า = 1\n{RIGHT}"})) == ALL_PASS


@pytest.mark.parametrize(
    ("helper", "main", "imports", "called"),
    [
        ("utils.py", "hw.py", "import utils", "utils.mean"),
        ("utils.py", "hw.py", "from utils import *", "mean"),
        ("work/utils.py", "work/hw.py", "from utils import mean", "mean"),
        ("work/utils.py", "work/hw.py", "from .utils import mean", "mean"),
        ("work/utils.py", "work/hw.py", "from . import utils", "utils.mean"),
        ("lib/utils.py", "hw.py", "import lib.utils", "lib.utils.mean"),
        ("lib/utils.py", "hw.py", "from lib import utils", "utils.mean"),
        ("lib/__init__.py", "hw.py", "import lib as mine", "mine.mean"),
        ("statistics.py", "hw.py", "from statistics import mean", "mean"),
    ],
)
def test_modules_import_each_other(helper, main, imports, called):
    files = {helper: f"input()\ndef broken(:\n{MEAN}", main: USES.format(imports, called)}
    assert statuses(grade(files, ["mae"])) == ["passed"]


def test_a_broken_helper_in_another_file_is_shown():
    files = {
        "utils.py": "def mean(x)\n    pass",
        "hw.py": USES.format("from utils import mean", "mean"),
    }
    mae = grade(files, ["mae"]).tasks[0]
    assert (mae.diagnosis.id, mae.code[-1].file) == ("syntax_error", "utils.py")


@pytest.mark.parametrize(
    "text",
    [
        "mae = lambda a, b: abs(a - b).mean()",
        "def mae(a, b): pass\nmae = lambda a, b: abs(a - b).mean()",
        "if True:\n    def mae(a, b): return abs(a - b).mean()",
        "import functools\n@functools.partial(\n(lambda f: f))\n\ndef mae(a, b): return abs(a - "
        "b).mean()",
        "def mae(a, b):\n    return 0\ndef mae(a, b):\n    return abs(a - b).mean()",
        "def mae(a, b):\n# a note\n\treturn abs(\na - b\n).mean()",
        "def mae(a, b):\n def size(x): return abs(x)\n return size(a - b).mean()",
        "def mae(a, b):\n    a -= b\n    return abs(a).mean()",
        "from dataclasses import dataclass\n@dataclass\nclass E:\n    x: float\n"
        "def mae(a, b): return E(abs(a - b).mean()).x",
        "from fractions import Fraction\ndef mae(a, b): return Fraction(float(abs(a - b).mean()))",
        "import numpy as np\ndef mae(a, b): return np.matrix(abs(a - b)).mean(axis=1)",
    ],
)
def test_right_answers_in_any_form(text):
    assert statuses(grade(text, ["mae"])) == ["passed"]


def test_an_attempt_is_preferred_to_the_stub_beside_it():
    stubs = "\n".join(task.stub for task in suite_of("mae", "mse", "rmse").tasks)
    result = grade({"regression_metrics.py": stubs, "mine.py": RIGHT})
    assert (statuses(result), result.files, result.attention) == (ALL_PASS, ["mine.py"], [])


def test_rival_versions_are_reported():
    result = grade({"hw.py": RIGHT, "hw_old.py": "def mae(a, b): return 0"})
    assert statuses(result) == ALL_PASS
    assert result.attention == ["hw.py was graded for mae; other versions are in hw_old.py."]


def test_a_misnamed_answer_is_pointed_out():
    assert "`MAE`" in grade(RIGHT.replace("def mae", "def MAE")).tasks[0].diagnosis.message


def test_random_numbers_repeat():
    text = "import numpy as np, random\ndef mae(a, b):\n"
    text += "    return np.random.rand() + random.random() + np.random.default_rng().random()"
    assert grade(text).tasks[0].example.actual == grade(text).tasks[0].example.actual


@pytest.mark.parametrize("module", [ast, inspect, textwrap, pytest])
def test_statements_are_the_ones_that_python_sees(module):
    text = inspect.getsource(module)
    ends = [statement.last_line for statement in split(SourceFile("a.py", text))]
    assert ends == sorted({node.end_lineno for node in ast.parse(text).body})


PIECES = [
    '"""',
    "'''",
    '"',
    "'",
    "\\",
    "\n",
    " ",
    "#",
    "(",
    ")",
    "def mae",
    ":",
    "@",
    "x = ",
    "else",
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_splits_into_its_own_lines(text):
    lines = text.split("\n")
    outline = Outline([SourceFile("a.py", text)], {"mae": suite_of("mae").tasks[0]})
    for one in outline.statements[0]:
        assert one.text == "\n".join(lines[one.line - 1 : one.last_line])
        assert one.code.count("\n") == one.text.count("\n")


def test_an_import_means_the_notebook_where_the_script_is_still_a_stub():
    stub = "def mean(values):\n    raise NotImplementedError"
    files = {"utils.py": stub, "hw.py": USES.format("from utils import mean", "mean")}
    unfinished = grade(files, ["mae"]).tasks[0]
    assert (unfinished.status, unfinished.code[-1].file) == ("error", "utils.py")
    assert statuses(grade(files | {"utils.ipynb": MEAN}, ["mae"])) == ["passed"]
