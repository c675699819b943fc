import pytest

from grader.course.folder import Course
from tests.authoring.guide import Money, grader


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_new_course_and_a_new_unit_pass_at_once(tmp_path):
    course = tmp_path / "my cours é"
    assert grader("new", course).exit_code == 0
    assert grader("new", "--unit", "ciphers", "--course", course).exit_code == 0
    assert grader("new", course, "--unit", "samples").exit_code == 0
    result = grader("verify", "--course", course, "--mutants", "--seed", "s")
    assert result.exit_code == 0, result.output
    for unit in ("ciphers", "sample", "samples"):
        assert f"ok    {unit}: 1 task, 1 mistake, 1 question" in result.output


def test_a_copy_is_the_bundled_course_and_takes_a_new_unit(tmp_path):
    assert grader("new", tmp_path, "--copy").exit_code == 0
    assert Course(tmp_path).fingerprint == Course().fingerprint
    grader("new", "--unit", "extra", "--course", tmp_path)
    assert Course(tmp_path).units == [*Course().units, "extra"]
    result = grader("verify", "--course", tmp_path, "--only", "extra,mae", "--seed", "s")
    assert result.exit_code == 0, result.output


def test_a_copy_of_another_course(tmp_path):
    money = Money(tmp_path / "money")
    assert grader("new", tmp_path / "copy", "--copy", "--course", money.root).exit_code == 0
    assert Course(tmp_path / "copy").fingerprint == Course(money.root).fingerprint


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ([], "already exists"),
        (["--copy"], "already exists"),
        (["--unit", "money"], "already exists"),
        (["--unit", "helpers"], "already exists"),
        (["--unit", "../up"], "cannot name a unit"),
        (["--unit", "class"], "cannot name a unit"),
        (["--unit", ""], "cannot name a unit"),
        (["--unit", "random"], "hides the module random"),
        (["--unit", "x", "--copy"], "not both"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, options, said):
    Money(tmp_path).write("reference/helpers.py", "mine = 1\n")
    before = contents(tmp_path)
    result = grader("new", tmp_path, *options)
    assert result.exit_code != 0
    assert said in result.output
    assert contents(tmp_path) == before


def test_a_unit_needs_a_course_of_ones_own(tmp_path):
    assert "Name one folder" in grader("new", "--unit", "class").output
    assert "is not a course" in grader("new", tmp_path, "--unit", "extra").output
