import re

import pytest
from msgspec.structs import replace

from grader.model.grade import Grade
from grader.model.result import Diagnosis, Excerpt, TaskResult
from grader.report.statuses import first_to_fix
from grader.report.student import StudentPages
from tests.report.results import (
    SECRET,
    drawable,
    example,
    failed,
    passed,
    result,
    suite,
    varied,
    wrong_answer,
)


def render(*items, grade=None, **fields):
    return StudentPages(suite()).render(result(*items, **fields), grade)


def first_card(page):
    return re.search(r'Fix this first</h2>\s*<article[^>]*id="item-(\w+)"', page)[1]


def test_a_failing_task_has_all_it_takes_to_fix_it():
    page = render(passed("t0"), failed("t1", example=example(printed="hello")))
    assert "<b>2</b> of 4 points" in page
    for part in (
        "You divided by <code>y_pred</code>",
        "[10, 20, 30]",
        "10.55556",
        "12.00397",
        "hello",
        "np.mean(errors / y_pred)",
        "Each error is relative",
        "<mfrac>",
        "Slide 52",
        "Graded: <code>metrics.py</code>",
    ):
        assert part in page


def test_a_wrong_answer_to_a_question_is_shown_as_it_was_read():
    page = render(wrong_answer("q0"))
    for part in "inner derivative", "(w*x - y)", "<math><mi>w</mi><mi>x</mi>", "Slide 132":
        assert part in page


def test_a_right_answer_comes_with_its_worked_solution():
    assert "<p>Double 4.</p>" in StudentPages(suite(tasks=14)).render(varied())


def test_nothing_for_staff_reaches_the_student():
    task = failed("t0", hidden_example=example(SECRET, SECRET), behaviour=str(SECRET))
    grade = Grade(0, attention=[str(SECRET)])
    assert "987654" not in render(task, attention=[str(SECRET)], grade=grade)
    assert "987654" not in StudentPages(suite()).render_task(task)


@pytest.mark.parametrize(
    ("statuses", "position"),
    [
        (["passed", "not_attempted", "partial", "error", "failed"], 3),
        (["not_attempted", "partial"], 1),
        (["blocked", "grader_fault", "not_attempted"], 2),
    ],
)
def test_what_comes_first(statuses, position):
    tasks = [failed(f"t{n}", status) for n, status in enumerate(statuses)]
    assert first_to_fix(tasks) is tasks[position]


def test_what_blocks_other_tasks_comes_first():
    page = render(failed("t0", "blocked", blocked_by="t2"), failed("t1"), failed("t2"))
    assert first_card(page) == "t2"


def test_a_partly_right_task_that_is_blocked_does_not_come_first():
    tasks = [
        failed("t0", "partial", blocked_by="t1"),
        failed("t1", "grader_fault"),
        failed("t2", "partial"),
    ]
    assert first_to_fix(tasks) is tasks[2]


def test_a_task_that_staff_gave_full_marks_does_not_come_first():
    grade = Grade(1.5, {"t0": 2}, penalty=0.5, remarks=["One day late."])
    page = render(failed("t0"), failed("t1"), grade=grade)
    assert first_card(page) == "t1"
    for part in "<b>1.5</b> of 4", "<code>t0</code> to <b>2</b>", "−0.5", "One day late.":
        assert part in page


def test_an_untouched_stub_gets_the_formula_and_a_hint_to_start_from():
    page = render(TaskResult("t0", "not_attempted", 0, 2, None))
    assert "<mfrac>" in page
    assert "Each error is relative" in page


def test_untried_tasks_are_listed_with_the_section_to_reread():
    page = render(
        failed("t0"), *(TaskResult(one, "not_attempted", 0, 2, None) for one in ("t1", "t2"))
    )
    assert "<code>t1, t2</code><small>Reread Slide 52" in page


@pytest.mark.parametrize("hidden", [True, False])
def test_only_a_check_without_hidden_cases_says_so(hidden):
    pages = StudentPages(suite(hidden=hidden))
    for html in pages.render(result(passed("t0"))), pages.render_task(passed("t0")):
        assert ("Hidden cases are not covered" in html) != hidden


@pytest.mark.parametrize("status", ["missing", "unreadable", "grader_fault"])
def test_work_that_was_not_graded_shows_no_zero(status):
    page = render(failed("t0", "grader_fault"), status=status, grade=Grade(None))
    assert "No score" in page
    assert "course staff" in page


def test_a_total_from_staff_stands_where_there_was_no_submission():
    page = render(failed("t0"), status="missing", grade=Grade(2))
    assert "<b>2</b> of 2" in page
    assert "No submission" not in page


def test_a_page_owes_nothing_to_those_rendered_before_it():
    pages, tasks = StudentPages(suite(tasks=14)), varied().tasks
    pages.render(varied())
    changes = (
        {"example": example(actual=1)},
        {"example": example(printed="mine")},
        {"summary": "Another."},
        {"diagnosis": Diagnosis("divides_by_prediction", "Another.")},
        {"score": 0.5},
        {"pictured": drawable()["table"]},
    )
    for change in changes:
        other = result(*(replace(task, **change) for task in tasks))
        assert pages.render(other) == StudentPages(suite(tasks=14)).render(other)


@pytest.mark.parametrize("filler", ["", "'ก<1" * 2000], ids=["ordinary", "huge"])
@pytest.mark.parametrize(("units", "tasks", "limit"), [(5, 7, 100_000), (16, 5, 300_000)])
def test_the_page_stays_small_when_everything_fails(units, tasks, limit, filler):
    course = suite(units, tasks, questions=9)
    fields = {"pictured": drawable()["boundary"]}
    if filler:
        fields |= {
            "summary": filler,
            "diagnosis": Diagnosis("long", filler),
            "example": example(actual=[filler] * 20, printed=filler),
            "code": [Excerpt(filler, f"{filler[:300]}\n" * 60, 1, 30)] * 2,
        }
    items = [failed(task.id, **fields) for task in course.tasks]
    items += [wrong_answer(one.id, typed=filler, summary=filler) for one in course.questions]
    whole = result(*items, name=filler, notes=[filler] * 50, files=[filler] * 50)
    page = StudentPages(course).render(whole, Grade(0, remarks=[filler]))
    assert len(page.encode()) < limit
    assert page.count("<article") == len(items)
    assert "Each error is relative" in page
