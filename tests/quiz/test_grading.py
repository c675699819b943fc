import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.quiz import is_answers, unanswered
from grader.quiz.answers import Sheet, read_sheet, variant_for, write_sheet
from tests.quiz.sample import BY_ID, HANDED_OUT, QUESTIONS, compiled, marks_for, results_for


def doubled(student):
    return str(variant_for(BY_ID["double"], student).key.answer)


def saved(student, **answers):
    return write_sheet(Sheet(student, answers), HANDED_OUT)


def test_with_no_file_every_graded_question_is_not_attempted():
    marks = marks_for()
    assert [result.id for result in marks.results] == [one.id for one in QUESTIONS if one.points]
    assert {result.status for result in marks.results} == {"not_attempted"}
    assert (marks.claimed_id, marks.notes, marks.attention) == (None, [], [])


def test_importing_the_quiz_loads_nothing_heavy():
    heavy = "{'numpy', 'sympy', 'rich', 'math_core', 'grader.formulas'}"
    code = f"import sys, grader.quiz; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_typed_id_picks_the_numbers_whatever_the_lms_calls_the_student():
    assert doubled("s7") != doubled("lms-1")
    marks = marks_for(saved(" Ｓ 7", double=doubled("s7")))
    assert marks.results[-1].status == "passed"
    assert (marks.claimed_id, marks.notes, marks.attention) == ("s7", [], [])
    assert results_for(saved("s7", double=doubled("s8")))["double"].status == "failed"


def test_without_an_id_the_submissions_is_used():
    marks = marks_for(f"double = {doubled('lms-1')}")
    assert (marks.results[-1].status, marks.claimed_id) == ("passed", None)
    assert "lms-1 was assumed" in marks.notes[0]


def test_an_edited_id_keeps_the_numbers_that_were_shown_and_staff_are_told():
    marks = marks_for(saved("s7", double=doubled("s7")).replace("= s7", "= s8"))
    assert marks.results[-1].status == "passed"
    assert "may be a copy" in marks.attention[0]


def test_staff_are_told_when_a_question_changed_after_the_handout():
    changed = compiled("whole = number('Find its size.', 6, 'Add.', points=1)")
    marks = marks_for(saved("s7", whole="-6"), questions=changed)
    assert marks.attention == [
        "Marked wrong, but changed or added since this student's handout: whole."
    ]


def test_consecutive_ids_spread_over_the_whole_pool():
    counts = Counter(doubled(f"6501{n:04}") for n in range(4000))
    assert len(counts) == 40
    assert 60 < min(counts.values()) <= max(counts.values()) < 140


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffstudent = s7\r\nwhole = -6\r\n",
        "student=s7\rwhole=-6",
        "  Student : s7\n\n\tWHOLE\u00a0=\u00a0-6  \n",
        'student = "s7"\nwhole = “-6”',
        "student = s7\nwhole = z = -6\nwhole =\n# whole = 5",
    ],
)
def test_the_file_survives_editing(text):
    marks = marks_for(text)
    assert [result.id for result in marks.results if result.score] == ["whole"]
    assert (marks.claimed_id, marks.notes) == ("s7", [])


def test_a_bad_line_costs_its_own_question_only():
    marks = marks_for("student = s7\ntruth false\npercentag = 1\nwhole = 1\nwhole = -6\nshare = (")
    statuses = {result.id: result.status for result in marks.results}
    assert [statuses[name] for name in ("truth", "whole", "share")] == [
        "not_attempted",
        "passed",
        "unreadable",
    ]
    stray, twice, unknown = marks.notes
    assert "line 2" in stray
    assert "whole" in twice
    assert "Did you mean percentage?" in unknown


def test_a_huge_file_gives_short_notes_and_results():
    lines = "".join(f"junk\nq{n} = 1\n" for n in range(5000))
    marks = marks_for(f"student = s7\n{lines}slope = {'(' * 10**6}")
    assert sum(map(len, marks.notes)) < 500
    (slope,) = (result for result in marks.results if result.id == "slope")
    assert (slope.status, len(slope.typed)) == ("unreadable", 1000)


def test_several_files_add_up_and_the_latest_download_settles_a_conflict():
    marks = marks_for(saved("s7", whole="5", truth="false"), saved("s7", whole="-6"))
    assert [result.id for result in marks.results if result.score] == ["truth", "whole"]
    assert "disagree on whole" in marks.attention[0]


def test_files_with_different_ids_are_each_graded_on_their_own_numbers():
    marks = marks_for(saved("s7", double=doubled("s7")), saved("s8", whole="-6"))
    assert sum(result.score for result in marks.results) == 2
    assert "s7, s8" in marks.attention[0]


@pytest.mark.parametrize(
    ("released", "typed", "solution"),
    [
        (False, "1", ""),
        (False, "", ""),
        (False, "42", "Multiply."),
        (True, "1", "The answer is `42`.\n\nMultiply."),
        (True, "", "The answer is `42`.\n\nMultiply."),
    ],
)
def test_a_solution_is_shown_only_when_earned_or_released(released, typed, solution):
    questions = compiled(f"RELEASED = {released}\nq = number('6 by 7?', 42, 'Multiply.', points=1)")
    assert results_for(f"student = s7\nq = {typed}", questions=questions)["q"].solution == solution


def test_a_broken_key_is_the_graders_fault():
    questions = compiled("q = formula('?', '1 +', ['x'], 'So.', points=1)")
    marks = marks_for("student = s7\nq = x", questions=questions)
    assert marks.results[0].status == "grader_fault"
    assert "q could not be marked" in marks.attention[0]


def test_unanswered_needs_no_key_and_counts_what_cannot_be_read():
    questions = [one for one in HANDED_OUT if one.id in ("whole", "share", "slope", "warm_up")]
    assert unanswered(questions, "whole = 1\nslope = x +") == ["share", "slope"]


@pytest.mark.parametrize(
    ("name", "text", "verdict"),
    [
        ("lee_12_345_renamed-1.txt", saved("s7"), True),
        ("quiz", "Student = s7\nwhole = 1", True),
        ("Answers (2).TXT", "whole = 1", True),
        ("notes.txt", "alpha = 0.1", False),
        ("answers.py", "student = 's7'", False),
        ("mae.py.txt", "student = 's7'\ndef mae(y, p): ...", False),
        ("quiz.html", saved("s7"), False),
    ],
)
def test_an_answers_file_is_known_by_its_content(name, text, verdict):
    assert is_answers(name, text) == verdict


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.text("ab=:# '\"\t", max_size=8) | st.sampled_from(["whole = x = 1", "seen = f"]))
)
def test_saving_again_loses_nothing(lines):
    before = read_sheet("\n".join(lines))
    after = read_sheet(write_sheet(before, HANDED_OUT))
    assert after.answers == before.answers
    assert [line for _, line in after.stray] == [line for _, line in before.stray]
    assert set(after.comments) >= set(before.comments)
    assert after.seen >= before.seen
