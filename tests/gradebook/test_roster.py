import pytest

from grader.errors import UserError
from grader.gradebook.roster import read_roster
from tests.gradebook.samples import EXPORTS, MOODLE, saved

TWINS = "id,name\na1,Min Lee\na2,Min Lee\na3,Ada Okoro\n"


@pytest.fixture
def match(tmp_path):
    def run(roster, *people, matches=None):
        if matches:
            saved(tmp_path, "matches.csv", "student,roster_id\n" + matches)
        return read_roster(saved(tmp_path, "class.csv", roster), tmp_path).match(people)

    return run


def found(match):
    return {student: [it.ids[0] for it in people] for student, people in match.found.items()}


@pytest.mark.parametrize(
    ("lms", "people", "missing"),
    [
        ("canvas", [("40117", "quillmara"), ("40118", "núñezjosé")], ("40119", "Okoro, Ada")),
        ("canvas", [("48812", "Mara Quill"), ("JNunez", "")], ("40119", "Okoro, Ada")),
        ("moodle", [("812345", "Mara Quill"), ("812346", "Participant")], ("812347", "Ada Okoro")),
        ("moodle", [("812345", "Owls-Mara Quill"), ("812346", "")], ("812347", "Ada Okoro")),
        ("blackboard", [("mquill", "Mara J. Quill"), ("jnunez", "")], ("aokoro", "Ada Okoro")),
        ("brightspace", [("1", "Mara Quill"), ("2", "Nunez, Jose")], ("aokoro", "Ada Okoro")),
        ("brightspace", [("1", "0048812 - Mara Quill"), ("jnunez", "")], ("aokoro", "Ada Okoro")),
        ("brightspace", [("quill_mara", ""), ("jnunez", "")], ("aokoro", "Ada Okoro")),
    ],
)
def test_each_export_is_a_roster(match, lms, people, missing):
    outcome = match(EXPORTS[lms], *people)
    assert (outcome.missing, outcome.problems) == ([missing], [])


@pytest.mark.parametrize(
    "roster",
    [
        "id,name\n007,Mara Quill\n008,Ada Okoro",
        "Student,Name\n7,Mara Quill\n008,Ada Okoro\nTotal,",
        "Student,SID\nMara Quill,7\nAda Okoro,008\nAda Okoro,008",
        "Surname;First name;Student number\nQuill;Mara;7\nOkoro;Ada;008",
    ],
)
def test_plain_tables(match, roster):
    outcome = match(roster, ("007", ""))
    assert (outcome.missing, outcome.problems) == ([("008", "Ada Okoro")], [])


def test_namesakes_are_reported_and_neither_is_missing(match):
    outcome = match(TWINS, ("51", "Min Lee"))
    assert (outcome.found, outcome.missing) == ({}, [("a3", "Ada Okoro")])
    assert "could be Min Lee (a1) or Min Lee (a2)" in outcome.problems[0]


def test_the_instructor_settles_namesakes_groups_and_strangers(match):
    people = [("51", "Min Lee"), ("77", "Team Heron"), ("9", "Guest")]
    outcome = match(TWINS, *people, matches="51,a2\n77,a1\n77,a3\n9,nobody")
    assert found(outcome) == {"51": ["a2"], "77": ["a1", "a3"], "9": []}
    assert outcome.missing == outcome.problems == []


def test_two_submissions_for_one_person_are_both_held_back(match):
    outcome = match(TWINS, ("51", "Ada Okoro"), ("52", "Ada Okoro"))
    assert outcome.found == {}
    assert all("51 and 52 each match Ada Okoro (a3)" in problem for problem in outcome.problems)
    assert len(outcome.problems) == 2


@pytest.mark.parametrize("group", ["Team Heron", "Team Tranquillity", "Herons"])
def test_a_group_number_is_not_taken_for_a_participant(match, group):
    outcome = match(MOODLE, ("812345", group))
    assert outcome.found == {}
    assert "gives this id to Mara Quill" in outcome.problems[0]


def test_a_stranger_does_not_take_a_namesakes_row(match):
    outcome = match(MOODLE, ("812345", "Mara Quill"), ("5", "Ada Okoro"))
    assert found(outcome) == {"812345": ["812345"]}
    assert "this id is not on the roster" in outcome.problems[0]


def test_a_plain_roster_may_have_the_names_in_another_script(match):
    assert found(match("id,name\n7,李敏", ("7", "Min Li"))) == {"7": ["7"]}


def test_an_unknown_student_is_reported(match):
    assert match(TWINS, ("x", "Kim Vale")).problems == ["Kim Vale (x): not on the roster."]


def test_ids_that_differ_only_in_zeros_stay_apart(match):
    assert match("id\n7\n007", ("007", "")).missing == [("7", "")]


def test_marks_tell_names_apart_outside_the_latin_script(match):
    assert found(match("id,name\na,มานี\nb,มานะ\nc,มานิ", ("1", "มานี"))) == {"1": ["a"]}


@pytest.mark.parametrize(
    ("roster", "matches", "message"),
    [
        ("id,name\n1,Mara Quill\n1,Ada Okoro", None, "lines 2 and 3 are both '1'"),
        ("name\nMin Lee\nMin Lee", None, "an id of their own"),
        ("id,name\n", None, "lists no students"),
        ("1,Mara Quill\n", None, "no header row"),
        (TWINS, "51,a9", "line 2: on the roster, the id 'a9' is nobody"),
    ],
)
def test_a_mistake_is_named(match, roster, matches, message):
    with pytest.raises(UserError, match=message):
        match(roster, matches=matches)
