import pickle
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import UserError
from grader.gradebook.policy import load_policy
from grader.model.grade import Grade, total
from tests.gradebook.samples import result, saved

DEADLINE = 'deadline = "2031-03-08 23:59"\ntimezone = "America/New_York"\n'
PER_DAY = DEADLINE + "grace_minutes = 15\npenalty_percent_per_day = 10\nmax_penalty_percent = 50\n"
HEADER = "student,item,score,comment\n"
DUE = datetime(2031, 3, 9, 4, 59, tzinfo=UTC)


@pytest.fixture
def policy(tmp_path):
    def load(rules=None, extensions=None, overrides=None, students=()):
        files = {"policy.toml": rules, "extensions.csv": extensions}
        for name, text in (files | {"overrides.csv": overrides and HEADER + overrides}).items():
            if text:
                saved(tmp_path, name, text)
        return load_policy(tmp_path, students)

    return load


def late_by(**span):
    return result(submitted_at=DUE + timedelta(**span))


def test_without_files_the_grade_is_the_score(tmp_path):
    assert load_policy(tmp_path / "not yet").grade(result()) == Grade(8)


@pytest.mark.parametrize("status", ["missing", "unreadable", "grader_fault"])
def test_only_graded_work_has_a_grade(policy, status):
    assert policy().grade(result(status=status)).final is None


def test_a_fault_in_one_task_is_no_zero_until_staff_score_it(policy):
    faulty = result(scores=(4, 0))
    faulty.tasks[1].status = "grader_fault"
    assert policy().grade(faulty).final is None
    assert policy(overrides="s1,mse,3,").grade(faulty).final == 7


@pytest.mark.parametrize(
    ("span", "final"),
    [
        ({"seconds": 59}, 8),
        ({"minutes": 15}, 8),
        ({"minutes": 16}, 7.2),
        ({"hours": 24}, 7.2),
        ({"hours": 24, "minutes": 1}, 6.4),
        ({"days": 30}, 4),
    ],
)
def test_each_started_day_costs_up_to_the_cap(policy, span, final):
    grade = policy(PER_DAY).grade(late_by(**span))
    assert (grade.final, grade.penalty, grade.deadline) == (final, total([8, -final]), DUE)


def test_a_time_without_a_zone_is_on_the_course_clock_across_summer_time(policy):
    grade = policy(PER_DAY).grade(result(submitted_at=datetime(2031, 3, 10, 0, 30)))
    assert grade.remarks == [
        "Handed in 2031-03-10 00:30 EDT, 23 hours 31 minutes after the deadline of "
        "2031-03-08 23:59 EST: 10% of the points earned taken off."
    ]


def test_a_penalty_on_the_points_possible_stops_at_zero(policy):
    rules = policy(DEADLINE + 'penalty_percent = "30%"\npenalty_of = "possible"')
    assert rules.grade(late_by(days=2)).final == 5
    assert rules.grade(result(scores=(1, 0), late=True)).final == 0


def test_moving_the_deadline_lifts_the_penalty(policy):
    work, before = late_by(hours=5), policy(PER_DAY)
    after = policy(PER_DAY.replace("03-08", "03-09"))
    assert (before.grade(work).final, after.grade(work).final, work.score) == (7.2, 8, 8)
    assert before.fingerprint != after.fingerprint == policy().fingerprint


@pytest.mark.parametrize(
    "extensions", ["student,deadline\ns1,2031-03-12T04:59+01:00", "Student;Days\nS1;3"]
)
def test_an_extension_shows_the_deadline_used(policy, extensions):
    rules = policy(PER_DAY, extensions)
    grade = rules.grade(late_by(days=2))
    assert (grade.final, grade.remarks) == (8, ["Extended to 2031-03-11 23:59 EDT."])
    assert grade.deadline == datetime(2031, 3, 12, 3, 59, tzinfo=UTC)
    assert rules.grade(late_by(days=3)).final == 7.2


def test_a_late_flag_costs_the_flat_penalty_and_no_invented_days(policy):
    rules = policy(PER_DAY + "penalty_percent = 25")
    grade = rules.grade(result(late=True))
    assert grade.final == 6
    assert "gives no time" in grade.remarks[0]
    assert "no days were charged" in grade.attention[0]
    assert rules.grade(result(late=False)) == Grade(8, deadline=DUE)


def test_a_late_flag_with_an_extension_is_left_to_staff(policy):
    grade = policy(DEADLINE + "penalty_percent = 25", "student,days\ns1,1").grade(result(late=True))
    assert grade.final == 8
    assert "'submitted' column" in grade.attention[0]


def test_staff_can_supply_a_time_that_the_download_lacks(policy):
    assert policy(PER_DAY).grade(result()).untimed
    times = 'student,submitted\ns1,"Sunday, 9 March 2031, 9:47 PM"'
    assert policy(PER_DAY, times).grade(result()).final == 7.2


def test_an_item_override_counts_before_the_penalty_and_a_total_after(policy):
    grade = policy(PER_DAY, overrides="s1,MAE,0,Copied\ns1,,,See me").grade(late_by(hours=1))
    assert (grade.final, grade.overrides) == (3.6, {"mae": 0})
    assert grade.remarks[:2] == ["Staff set mae to 0: Copied", "Staff comment: See me"]
    assert policy(overrides="s1,mae,0,\ns1,total,9,").grade(late_by(hours=1)).final == 9


def test_totals_by_hand(policy):
    rules = policy(overrides="s1,total,0,\ns2,total,excused,\ns3,total,50,\ns4,mae,1,")
    assert rules.grade(result("s1", (), status="missing")).final == 0
    assert rules.grade(result("s2")).final is None
    assert [rules.grade(result(who)).by_hand for who in ("s1", "s2", "s4")] == [True, True, False]
    assert "above the maximum of 10" in rules.grade(result("s3")).attention[0]
    unread = rules.grade(result("s4", status="unreadable"))
    assert unread.final is None
    assert "override 'total'" in unread.attention[0]


def test_ids_match_loosely_unless_two_students_look_alike(policy):
    assert policy(overrides="7,total,1,").grade(result("007")).final == 1
    rules = policy(students=["007", "7"])
    assert [rules.grade(result(student)).final for student in ("007", "7")] == [8, 1]


def test_rows_that_name_nobody_or_nothing(policy):
    rules = policy(DEADLINE, "student,days\ns9,1", "s1,mea,1,\ns1,total,,Good")
    nobody, nothing = rules.problems(["s1"], ["mae"])
    assert nobody.startswith("extensions.csv, line 2: no student has the id 's9'")
    assert nothing == "overrides.csv, line 2: no task or question has the id 'mea'."


def test_a_policy_travels_to_another_process(policy):
    rules = policy(PER_DAY, "student,days\ns1,1", "s1,mae,5,")
    assert pickle.loads(pickle.dumps(rules)).grade(late_by(hours=30)).final == 8.1


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"rules": "deadline = 2031-03-08"}, "timezone ="),
        ({"rules": 'timezone = "EST"'}, "not a time zone"),
        ({"rules": 'timezone = "America/New York"'}, "such as America/New_York"),
        ({"rules": "penalty = 10"}, "'penalty' is not one of the settings"),
        ({"rules": "penalty_percent = 110"}, "over 100"),
        ({"rules": "penalty_percent = 0.1"}, "write 10,"),
        ({"rules": "penalty_percent = 0.1 0"}, "line 1"),
        ({"rules": "grace_minutes = true"}, "grace_minutes"),
        ({"extensions": "student,days\ns1,2"}, "line 2: extra days need a deadline"),
        ({"rules": DEADLINE, "extensions": "student,days\ns1,2\ns1,3"}, "lines 2 and 3 disagree"),
        ({"rules": DEADLINE, "extensions": "student,days\ns1,47920"}, "more than 1000 days"),
        ({"overrides": "s1,mae,2,\nS1,mae,3,"}, "lines 2 and 3 disagree"),
        ({"overrides": "s1,,2,"}, "name the item"),
        ({"overrides": "s1,mae,1,5"}, "Write 1.5"),
        ({"overrides": ",mae,1,"}, "names no student"),
    ],
)
def test_a_mistake_in_the_files_is_named(policy, files, message):
    with pytest.raises(UserError, match=message):
        policy(**files)


@pytest.mark.parametrize("name", ["overrides.xlsx", "override.csv", "policy.toml.txt"])
def test_a_misnamed_file_is_not_passed_over(tmp_path, name):
    saved(tmp_path, name, "")
    with pytest.raises(UserError, match="would be ignored"):
        load_policy(tmp_path)


def test_a_file_name_in_another_case_counts(tmp_path):
    saved(tmp_path, "Overrides.CSV", HEADER + "s1,total,1,")
    assert load_policy(tmp_path).grade(result()).final == 1


def test_points_are_rounded_once(policy):
    work = result(scores=(0.335, 0.335, 0.335), late=True)
    assert work.score == 1.01
    assert policy("penalty_percent = 50").grade(work).final == 0.5


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 10_000), max_size=40))
def test_totals_agree_with_fractions(thousandths):
    hundredths = int(Fraction(sum(thousandths), 10) + Fraction(1, 2))
    assert total(count / 1000 for count in thousandths) == hundredths / 100
