import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.similarity_class import TASKS, disguised, independent_answers
from grader.course.folder import Course
from grader.gradebook.similarity import find_similar
from grader.gradebook.similarity.fingerprints import fingerprints
from grader.gradebook.similarity.ranking import marks_of
from grader.intake import open_download
from grader.judge.statements import bare_code
from tests.intake.making import notebook, write

MODEL = '''
class Model:
    def fit(self, X, y):
        """Remember."""
        self.mean = X.mean(axis=0)
        count = len(y)
        total = 0
        for label in y:
            total += label
        self.rate = total / count

    def predict(self, X):
        return (X - self.mean).sum(axis=1) > self.rate
'''.strip()
SAME_MODEL = """
class Mine:
  def predict(me, data):  # it's easy
    return (
        data - me.centre
    ).sum(axis = 1,) > me.p

  def fit(me, data: "Matrix", axis=None):
    sum = 0.; n = (len(axis))
    me.centre = data.mean(axis=0)
    for each in axis:
      sum += each
    me.p = sum / \\
        n
""".strip()


def marks(text):
    return sorted(marks_of(fingerprints(bare_code(text))))


def test_names_comments_layout_and_order_change_no_fingerprint():
    assert marks(MODEL) == marks(SAME_MODEL) != []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("total / count", "count / total"),
        (".sum(", ".max("),
        ("= 0\n", "= 1\n"),
        ("len(y)", "len(X)"),
    ],
)
def test_other_code_has_other_fingerprints(old, new):
    assert marks(MODEL.replace(old, new)) != marks(MODEL)


PIECES = [
    "def f(",
    "class ",
    "for ",
    " in ",
    "x",
    "self.",
    "=",
    "+=",
    "(",
    ")",
    "[",
    ":",
    ";",
    "\\",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, "\n", "\n    ", ",", '"', "ค"])).map("".join))
def test_any_text_has_fingerprints_on_its_own_lines(text):
    lines = fingerprints(bare_code(text))
    assert all(0 <= line.first <= line.last <= text.count("\n") for line in lines)


def honest_class(size):
    draw = random.Random(size)
    return {f"s{number:02}": independent_answers(draw) for number in range(size)}


def copy_of(answers):
    return [disguised(answer, random.Random(0), padded=True) for answer in reversed(answers)]


def findings(folder, answers, only=TASKS):
    write(folder, {f"{student}.py": "\n\n".join(texts) for student, texts in answers.items()})
    return find_similar(open_download(folder), Course(), only)


def listed(found):
    return [tuple(party.label for party in pair.parties) for pair in found.pairs]


@pytest.mark.parametrize("size", [1, 8, 60])
def test_a_disguised_copy_is_the_one_pair_listed(tmp_path, size):
    answers = honest_class(size)
    found = findings(tmp_path, answers | {"copy": copy_of(answers["s00"])})
    assert listed(found) == [("copy", "s00")]
    assert found.pairs[0].parties[1].share == 1


def test_a_copy_in_a_notebook_is_shown_by_cell_with_its_shared_lines(tmp_path):
    answers = honest_class(20)
    write(tmp_path, {"copy.ipynb": notebook(*copy_of(answers["s00"]))})
    [pair] = findings(tmp_path, answers).pairs
    for comparison in pair.comparisons:
        [copied], [original] = comparison.sides
        assert copied.code.cell == len(TASKS) - TASKS.index(comparison.task)
        assert original.code.text == answers["s00"][TASKS.index(comparison.task)]
        assert len(copied.shared) == len(original.shared) > 0


def test_every_member_of_a_ring_is_paired_within_it(tmp_path):
    answers = honest_class(80)
    ring = {f"ring{number}": copy_of(answers["s00"]) for number in range(7)}
    pairs = listed(findings(tmp_path, answers | ring))
    with_a_copier = [pair for pair in pairs if ring.keys() & pair]
    assert {label for pair in with_a_copier for label in pair} == {"s00", *ring}


def test_what_much_of_the_class_shares_is_ignored(tmp_path):
    answers = honest_class(30)
    assert listed(findings(tmp_path, answers | {f"t{n}": answers["s00"] for n in range(15)})) == []


def test_equal_one_liners_are_no_evidence_even_in_a_tiny_class(tmp_path):
    metrics = [
        f"def {name}(a, b):\n    return {body}"
        for name, body in {
            "mae": "np.mean(np.abs(a - b))",
            "mse": "np.mean((a - b) ** 2)",
            "rmse": "np.sqrt(np.mean((a - b) ** 2))",
            "mape": "np.mean(np.abs((a - b) / a)) * 100",
            "r2": "1 - np.sum((a - b) ** 2) / np.sum((a - a.mean()) ** 2)",
        }.items()
    ]
    assert listed(findings(tmp_path, {"a": metrics, "b": metrics})) == []


def test_code_that_the_stub_gives_is_ignored(tmp_path):
    given = "\n".join(f"    a = np.roll(a, {n}) * np.sum(a) + {n}" for n in range(20))
    helper = f"def helper(a):\n{given}\n    return a\n\n"
    task = "def double(a):\n    raise NotImplementedError\n"
    course = {
        "reference/unit.py": "def double(a):\n    return 2 * a\n",
        "exercises/unit/tasks.py": "from grader import call, task\nfrom reference import unit\n"
        "double = task(unit.double, examples={'one': call(1)}, "
        "hidden={'any': lambda draw, n: call(n)}, hints=[])\n",
    }
    work = helper + "def double(a):\n    return helper(a)\n"
    download = open_download(write(tmp_path / "class", {"a.py": work, "b.py": work}))
    pairs = {}
    for name, stub in {"given": helper + task, "own": task}.items():
        folder = write(tmp_path / name, course | {"exercises/unit/stub.py": stub})
        pairs[name] = listed(find_similar(download, Course(folder)))
    assert pairs == {"given": [], "own": [("a", "b")]}


def test_copies_of_the_reference_are_paired_with_it_and_not_with_each_other(tmp_path):
    units = ["regression_metrics", "knn"]
    leak = [(Course().root / f"reference/{unit}.py").read_text(encoding="utf-8") for unit in units]
    found = findings(tmp_path, honest_class(20) | {"a": leak, "b": leak}, units)
    assert listed(found) == [("a", "the reference"), ("b", "the reference")]


def test_a_group_is_not_paired_with_itself(tmp_path):
    index = "one:\n  :submitters:\n  - :sid: a\n  - :sid: b\ntwo:\n  :submitters:\n  - :sid: c\n"
    work = "\n".join(honest_class(1)["s00"])
    write(tmp_path, {"submission_metadata.yml": index, "one/a.py": work, "two/a.py": work})
    assert listed(findings(tmp_path, {})) == [("a, b", "c")]


def test_everyone_who_was_not_compared_is_named(tmp_path):
    stub = (Course().exercises / "knn/stub.py").read_text(encoding="utf-8")
    write(tmp_path, {"blank.py": stub, "broken.zip": "PK", "notes.pdf": ""})
    found = findings(tmp_path, {})
    assert (found.compared, found.pairs) == (0, [])
    assert found.left_out == [
        "notes.pdf: not a folder, .py, .ipynb or .zip",
        "blank: no task was attempted",
        "broken: broken.zip is damaged, or is not a zip archive.",
    ]
