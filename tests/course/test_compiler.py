import pytest
from msgspec.msgpack import encode

from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.errors import UserError
from tests.authoring.guide import CHECKS, REFERENCE, STUB, TASKS, Money, grader


@pytest.fixture
def money(tmp_path):
    return Money(tmp_path)


def compiled(money, seed="s", only=()):
    return compile_suite(Course(money.root), seed, only)


def calls(batch):
    return [case.call for case in batch.cases]


def test_a_task_as_it_was_declared(money):
    suite = compiled(money)
    assert (suite.title, suite.units[0].title) == ("Everyday programming", "Money")
    task, _, till = suite.tasks
    assert (task.id, task.points, task.unit) == ("compound", 2, "money")
    assert task.statement.startswith("Return what `amount` grows to")
    (example,) = task.visible.cases
    assert example.inputs == {"amount": 200, "percent": 5, "years": 3}
    assert (example.expected, task.mistakes[0].outputs[0]) == pytest.approx((231.525, 230))
    assert [case.edge for case in task.hidden.cases] == [False] * 9 + [True] * 2
    assert calls(till.visible) == ["model = Till(500)\nmodel.sell(120, 3)\nmodel.balance"]


def test_the_seed_alone_decides_a_tasks_hidden_cases(money):
    whole = compiled(money)
    assert encode(compiled(money)) == encode(whole)
    assert compiled(money, only=["Till"]).tasks == whole.tasks[2:]
    for ours, theirs in zip(whole.tasks, compiled(money, "t").tasks):
        assert ours.visible == theirs.visible
        assert calls(ours.hidden) != calls(theirs.hidden)


def test_a_case_that_may_be_shown_is_never_a_hidden_one(money):
    money.edit(TASKS, "rng.integers(1000, 9000), n)}", "rng.integers(100, 112), 3)}")
    task = compiled(money).tasks[1]
    assert 0 < len(task.samples.cases) < 4
    assert not set(calls(task.samples)) & set(calls(task.hidden))


def test_the_students_suite_has_nothing_secret(money):
    suite = compiled(money, None)
    assert b"divmod" not in encode(suite)
    for task in suite.tasks:
        assert not task.hidden.cases + task.samples.cases
        assert len(task.visible.cases) == 7


def test_two_courses_in_one_process_keep_apart(tmp_path):
    first, second = Money(tmp_path / "a"), Money(tmp_path / "b")
    second.edit(TASKS, "points=2", "points=5")
    assert [compiled(one).tasks[0].points for one in (first, second, first)] == [2, 5, 2]


def test_files_as_windows_saves_them(money, tmp_path_factory):
    saved = Money(tmp_path_factory.mktemp("windows"))
    for path in saved.root.rglob("*.*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert compiled(saved) == compiled(money)


@pytest.mark.parametrize(
    ("file", "old", "new", "at", "said"),
    [
        (TASKS, "points=2,", "points=2 3,", "points=", "invalid syntax"),
        (TASKS, "points=2", "point=2", "compound = task", "TypeError"),
        (TASKS, "points=2", "points=0", "compound = task", "above zero"),
        (TASKS, "money.Till,", "money.Til,", "money.Til,", "AttributeError"),
        (TASKS, "rng.integers(2, 10)", "1 // 0", "1 // 0", "ZeroDivisionError"),
        (TASKS, "gives(231.525)", "gives(231.6)", "compound = task", "'three years' says 231.6"),
        (TASKS, "call(rng.integers(1000, 9000), n)", "(9, n)", "split_bill =", "must return call"),
        (REFERENCE, "divmod(", "divmd(", "divmd(", "NameError"),
        (REFERENCE, "def split_bill(cents, people):", "def split_bill(", "def split", "never"),
        (STUB, "class Till:", "class Till", "class Till", "expected ':'"),
        (CHECKS, "def is_fair", "import nowhere\ndef is_fair", "import", "ModuleNotFoundError"),
    ],
)
def test_a_fault_gives_its_file_and_line(money, file, old, new, at, said):
    money.edit(file, old, new)
    with pytest.raises(UserError, match=said) as caught:
        compiled(money)
    assert str(caught.value).startswith(f"{money.place(file, at)}: ")


@pytest.mark.parametrize(
    ("file", "old", "new", "task", "said"),
    [
        (STUB, "class Till", "class Drawer", "till", "stub.py does not define Till"),
        (REFERENCE, "return amount *", "return float('nan') *", "compound", "gives NaN"),
        (CHECKS, "def is", "from reference import money\ndef is", "split_bill", "imports nothing"),
    ],
)
def test_a_fault_with_no_line_of_its_own_gives_the_tasks(money, file, old, new, task, said):
    money.edit(file, old, new)
    with pytest.raises(UserError, match=said) as caught:
        compiled(money)
    assert str(caught.value).startswith(f"{money.place(TASKS, f'{task} = task')}: ")


def test_an_id_in_two_units(money):
    grader("new", money.root, "--unit", "other")
    money.edit("exercises/other/questions.py", "other_question", "compound")
    with pytest.raises(UserError, match="'compound' is used in money and in other"):
        compiled(money)


def test_unknown_ids_settings_and_folders(money):
    with pytest.raises(UserError, match="Did you mean compound"):
        compiled(money, only=["compund"])
    with pytest.raises(UserError, match="no exercises/ folder"):
        Course(money.root / "reference")
    money.write("exercises/course.toml", 'titel = "x"')
    with pytest.raises(UserError, match=r"course\.toml: .*titel"):
        compiled(money)
