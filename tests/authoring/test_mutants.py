import ast
import re

import pytest

from grader.authoring.mutants.changes import mutants
from grader.authoring.mutants.reach import targets
from grader.course.compiler import declared_units
from grader.course.folder import Course
from tests.authoring.guide import REFERENCE, STUB, Money

SURVIVORS = "exercises/money/survivors.toml"


@pytest.fixture
def money(tmp_path):
    return Money(tmp_path)


def mutated(source):
    module = ast.parse(source)
    found = list(mutants(module, module.body[-1], defaults=False))
    assert ast.dump(module) == ast.dump(ast.parse(source))
    return found


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("a - b", ["a + b", "b - a", "a", "b", "a * b", "a / b", "a ** b"]),
        (
            "abs(a - b)",
            ["a - b", *(f"abs({e})" for e in ("a + b", "a", "b", "a * b", "a / b", "a ** b"))],
        ),
        ("a < b", ["a <= b", "a > b", "a == b", "a != b", "a >= b"]),
        ("not a or b", ["not a and b", "not a", "b", "a or b"]),
        ("a.T[-1]", ["a[-1]", "a.T[1]", "a.T[-2]", "a.T[-0]"]),
        ("a.sum(axis=1)", ["a.mean(axis=1)", "a.sum()", "a.sum(axis=2)", "a.sum(axis=0)"]),
        ("g(a, b, True)", ["g(b, a, True)", "g(a, True, b)", "g(a, b, False)"]),
        ("max(a, b)", ["min(a, b)"]),
        ("a -= b", ["a += b", "a = b", "a *= b", "a /= b", "a **= b"]),
    ],
)
def test_the_changes(code, expected):
    found = mutated(f"def f():\n    {code}")
    assert [one.source for one in found] == [f"def f():\n    {line}" for line in expected]
    assert {one.line for one in found} == {2}


def test_one_parameter_is_read_for_another():
    changes = [one.change for one in mutated("def f(self, a, b):\n    return self.g(a)")]
    assert changes == ["self.g(a) -> self.g(b)"]


def test_validation_annotations_and_a_tasks_defaults_are_left_alone():
    source = (
        "from reference._checks import require\n"
        "def f(a: int | None = 3) -> int | None:\n"
        "    require(a > 0, 'a')\n"
        "    assert a != 2\n"
        "    if a > 9:\n"
        "        raise ValueError(a - 9)\n"
        "    return -a"
    )
    assert [(one.line, one.change) for one in mutated(source)] == [(7, "-a -> a")]


def test_like_changes_have_different_names():
    assert [one.change for one in mutated("def f(a):\n    return -a, -a")] == [
        "-a -> a",
        "-a -> a #2",
    ]


def test_who_answers_for_what(money):
    money.write("reference/_checks.py", "def whole(n):\n    return int(n)\n")
    money.write(
        REFERENCE,
        "from reference._checks import whole\n"
        "ONE = 1\nSPARE = 2\n"
        "def _scaled(n):\n    return whole(n) * ONE\n"
        "def _unused():\n    return SPARE\n" + money.read(REFERENCE),
    )
    money.edit(REFERENCE, "divmod(cents,", "divmod(_scaled(cents),")
    methods = "    def empty(self): self.balance = 0\n    def extra(self): return 1\n"
    money.edit(REFERENCE, "* count\n", "* compound(_scaled(count), 0, 0)\n" + methods)
    money.write(STUB, money.read(STUB) + "    def empty(self): ...\n")
    course = Course(money.root)
    assert {one.name: one.tasks for one in targets(course, declared_units(course))} == {
        "money.ONE": ["split_bill", "Till"],
        "money._scaled": ["split_bill", "Till"],
        "money.compound": ["compound"],
        "money.split_bill": ["split_bill"],
        "money.Till.__init__": ["Till"],
        "money.Till.sell": ["Till"],
        "money.Till.empty": ["Till"],
    }


def test_a_survivor_fails_until_it_is_explained_and_never_counts_as_caught(money):
    money.edit(REFERENCE, "self.balance = cents", "self.balance = abs(cents)")
    result = money.verify("--mutants", "--only", "Till")
    place = money.place(REFERENCE, "abs(")
    assert result.exit_code == 1
    assert f"{place}: a mutant survives: abs(cents) -> cents" in result.output
    assert "13 of 14 mutants caught (92.8%)" in result.output
    entry = re.search(r'\["money.*\n.*', result.output)[0]
    money.write(SURVIVORS, "\ufeff" + entry.replace("...", "out of scope: no till starts in debt"))
    result = money.verify("--mutants", "--only", "Till")
    assert result.exit_code == 0, result.output
    assert "(92.8%). Survivors: 0 equivalent, 1 out of scope, 0 unexplained." in result.output


def test_stale_entries_are_faults_but_not_those_of_tasks_that_were_not_tried(money):
    money.write(
        SURVIVORS,
        '["money.Till.sell"]\n"price * count -> price + count" = "equivalent: untrue"\n'
        '["money.gone"]\n"1 -> 2" = "equivalent: once"\n'
        '["money.compound"]\n"3 -> 4" = "equivalent: not tried"\n',
    )
    result = money.verify("--mutants", "--only", "Till")
    assert result.exit_code == 1
    assert re.findall("remove the entry for a mutant of (.*)", result.output) == [
        "money.Till.sell that is caught: price * count -> price + count",
        "money.gone that does not exist: 1 -> 2",
    ]


def test_an_entry_needs_a_reason(money):
    money.write(SURVIVORS, '["money.compound"]\n"1 -> 2" = "..."\n')
    result = money.verify("--mutants", "--only", "Till")
    assert result.exit_code == 1
    assert f"{money.root / SURVIVORS}: under a quoted" in result.output


def test_a_mutant_that_loops_or_ends_its_process_is_caught(money):
    money.edit(
        REFERENCE,
        "        self.balance = cents",
        "        while cents is None:\n            pass\n"
        "        if cents is ...:\n            __import__('os').abort()\n"
        "        self.balance = cents",
    )
    result = money.verify("--mutants", "--only", "Till")
    assert "15 of 15 mutants caught" in result.output
