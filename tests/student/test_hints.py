import pytest

from grader.student.workspace import Workspace
from tests.student.handouts import RIGHT, fill, grader


def given(*arguments):
    return grader("hint", *arguments).output.count("Hint ")


def test_each_run_gives_one_more_until_the_last(handout):
    hints = Workspace(handout).tasks("mae")[0].hints
    assert len(hints) > 1
    assert [given("mae") for _ in hints] == list(range(1, len(hints) + 1))
    assert given("mse") == 1
    output = " ".join(grader("hint", "mae").output.split())
    assert all(hint in output for hint in hints) and "That is the last hint" in output


@pytest.mark.parametrize("stored", [b"", b"[1]", b'{"mae": "x"}', b'{"mae": -7}', b'{"\xff": 1}'])
def test_a_damaged_count_starts_again(handout, stored):
    (handout / "checker" / "hints.json").write_bytes(stored)
    assert [given("mae"), given("mae")] == [1, 2]


def test_with_no_task_the_hint_is_for_the_next_one(handout):
    fill(handout, residuals=RIGHT["residuals"])
    assert grader("hint").output.startswith("For mae:\nHint 1")
