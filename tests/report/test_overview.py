import re

import pytest

from grader.model.grade import Grade
from grader.model.result import TaskResult
from grader.report.overview import class_page
from grader.report.tally import Tally
from tests.report.results import SECRET, example, failed, passed, result, suite, wrong_answer


def page_of(*results, notices=()):
    rows = ((one, Grade(one.score if one.status == "graded" else None)) for one in results)
    return class_page(rows, suite(), notices)


def section(page, name):
    return re.search(f'<section id="{name}".*?</section>', page, re.DOTALL)[0]


def test_mistakes_are_ranked_with_who_made_them_and_the_hidden_case():
    hidden = failed("t1", hidden_example=example(actual=SECRET))
    page = page_of(
        result(failed("t0"), passed("t1"), student="a"),
        *(result(passed("t0"), hidden, student=who) for who in "bc"),
    )
    commonest, rarer = section(page, "mistakes").split("<tr data-who")[1:]
    assert re.findall(r"reports/(\w+)", commonest) == ["b", "c"]
    assert "Hidden case" in commonest
    assert "987654.2" in commonest
    assert re.findall(r"reports/(\w+)", rarer) == ["a"]


def test_a_mistake_in_the_quiz_comes_with_the_question_and_what_was_typed():
    mistakes = section(page_of(result(wrong_answer("q0"))), "mistakes")
    for part in "inner derivative", "<p>Give <math>", "(w*x - y)":
        assert part in mistakes


def test_unrecognised_answers_are_grouped_by_behaviour():
    answers = [failed("t0", diagnosis=None, behaviour=one) for one in "xyx"]
    page = page_of(*(result(answer, student=who) for answer, who in zip(answers, "abc")))
    groups = section(page, "unrecognised").split("<tr data-who")[1:]
    assert [re.findall(r"reports/(\w+)", group) for group in groups] == [["a", "c"], ["b"]]
    assert all("np.mean(errors / y_pred)" in group for group in groups)


def test_missing_students_and_grader_faults_count_neither_way():
    untried = TaskResult("t0", "not_attempted", 0, 2, None)
    page = page_of(
        result(passed("t0")),
        result(failed("t0")),
        result(failed("t0", "grader_fault"), status="grader_fault"),
        result(untried, status="missing"),
        notices=["stray.py matches nobody."],
    )
    assert ">50%<" in section(page, "rates")
    assert "Mean<b>1 " in page
    for reason in "The grader failed.", "No submission.", "stray.py matches nobody.":
        assert reason in section(page, "attention")


def test_scores_fall_in_their_bands():
    scores = 0, 2.1, 2.79, 7, 8
    page = page_of(*(result(TaskResult("t0", "partial", one, 7, None)) for one in scores))
    assert "".join(re.findall(r"%: </span>(\d+)", page)) == "1002000002"
    assert "Median<b>2.79 " in page


@pytest.mark.parametrize("results", [[], [result(status="missing")]])
def test_a_class_with_nothing_graded_has_a_page(results):
    assert "Nothing was graded." in page_of(*results)


def test_samples_are_bounded_yet_a_late_common_answer_gets_one():
    tally = Tally(suite())
    for behaviour in [*map(str, range(1000)), *["common"] * 5]:
        tally.add(result(failed("t0", diagnosis=None, behaviour=behaviour)), Grade(0))
    assert len(tally.samples) == 151
    assert len(tally.findings["t0", False, "common"]) == 5
    assert ("t0", False, "common") in tally.samples


def test_rare_answers_crowd_out_no_named_mistake_and_are_counted():
    rare = [result(failed("t0", diagnosis=None, behaviour=str(n))) for n in range(160)]
    page = page_of(*rare, result(failed("t1")))
    assert "You divided by" in section(page, "mistakes")
    assert "10 small groups are left off" in section(page, "unrecognised")


def test_staff_decisions_are_remarked_and_an_excused_absence_needs_no_attention():
    tally = Tally(suite())
    tally.add(result(passed("t0")), Grade(1, by_hand=True))
    tally.add(result(passed("t0")), Grade(None, by_hand=True))
    tally.add(result(status="missing"), Grade(None, by_hand=True))
    assert [one.remark for one in tally.students] == ["overridden", "excused", "missing, excused"]
    assert not any(one.attention for one in tally.students)


def test_a_result_kept_from_other_tasks_is_flagged():
    page = page_of(result(failed("t0"), failed("dropped"), wrong_answer("gone")))
    assert section(page, "attention").count("kept from an earlier run") == 1
    assert "dropped" not in page
