import zipfile

import pytest
from click.testing import CliRunner

from grader.cli import main
from tests.gradebook.samples import (
    BLACKBOARD,
    BRIGHTSPACE,
    CANVAS,
    MOODLE,
    result,
    rows_of,
    saved,
    write_results,
)

HOMEWORK = ("--column", "homework 2")
GERMAN = """\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);\
Zuletzt geändert (Bewertung)
Teilnehmer/in812345;Mara Quill;Abgegeben;;20,00;-;-
Teilnehmer/in812346;José Núñez;Abgegeben;;20,00;-;-
"""


@pytest.fixture
def export(tmp_path):
    def run(gradebook, results, *options, encoding="utf-8", succeeds=True):
        if results:
            write_results(tmp_path, results)
        path = saved(tmp_path, "mine.csv", gradebook, encoding)
        outcome = CliRunner().invoke(
            main, ["export", str(tmp_path), str(path), *options], catch_exceptions=False
        )
        assert outcome.exit_code == (0 if succeeds else 1), outcome.output
        assert path.read_bytes() == gradebook.encode(encoding)
        return outcome.output

    return run


def uploaded(folder):
    [path] = (folder / "upload").glob("*.csv")
    return rows_of(path)


def canvas_scores(folder):
    return {row[1]: row[-1] for row in uploaded(folder)[2:]}


def packed(folder):
    [path] = (folder / "upload").glob("*.zip")
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_canvas_gets_its_identity_columns_and_one_assignment(export, tmp_path):
    mara = result("40117", origin=["quillmara_LATE_40117_9930021_hw_2_1.py"])
    said = export(CANVAS, [mara, result("40118", (0, 0))], *HOMEWORK)
    assert uploaded(tmp_path) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Homework 2 (55210)"],
        ["Points Possible", "", "", "", "", "20.00"],
        ["Quill, Mara", "40117", "0048812", "mquill", "ML 101 A", "16"],
        ["Núñez, José", "40118", "0048813", "jnunez", "ML 101 A", "0"],
    ]
    assert packed(tmp_path) == {"quillmara_LATE_40117_9930021_report.html": "for 40117"}
    assert "under the name of the student's own file" in said
    assert "No report was packed for Núñez, José (40118)" in said
    assert "Okoro, Ada (40119): handed in nothing" in said
    assert "scaled from 10 points to 20" in said


def test_moodle_keeps_every_other_cell(export, tmp_path):
    export(MOODLE, [result("812345", name="Mara Quill")])
    header, mara, *_ = rows_of(tmp_path / "mine.csv")
    assert uploaded(tmp_path) == [header, [*mara[:4], "16", *mara[5:]]]
    assert packed(tmp_path) == {"Mara Quill_812345_assignsubmission_file/report.html": "for 812345"}


def test_a_translated_worksheet(export, tmp_path):
    export(GERMAN, [result("812346", (4, 3.25), name="José Núñez")])
    assert uploaded(tmp_path)[1][:4] == ["Teilnehmer/in812346", "José Núñez", "Abgegeben", "14.5"]


@pytest.mark.parametrize("maximum", ["2.0E+01", ""])
def test_the_maximum_is_read_from_any_row_in_any_form(export, tmp_path, maximum):
    export(MOODLE.replace("20.00", maximum, 1), [result("812346")])
    assert uploaded(tmp_path)[1][4] == "16"


def test_a_blind_worksheet(export, tmp_path):
    blind = "Identifier,Grade,Maximum grade,Last modified (grade)\nParticipant 5,,10.00,-\n"
    export(blind, [result("5", name="Participant")])
    assert uploaded(tmp_path)[1] == ["Participant 5", "8", "10.00", "-"]
    assert list(packed(tmp_path)) == ["Participant_5_assignsubmission_file/report.html"]


def test_blackboard_in_its_tab_form(export, tmp_path):
    said = export(BLACKBOARD.replace('","', '"\t"'), [result("mquill")], encoding="utf-16")
    header, mara = uploaded(tmp_path)
    assert header[6:] == ["Homework 2 [Total Pts: 20 Score] |6600123"]
    assert (mara[2], mara[3], mara[6]) == ("mquill", "0048812", "16")
    assert "takes no reports in bulk" in said


def test_brightspace_is_matched_by_name(export, tmp_path):
    stem = "51873-20944 - Mara Quill - Mar 9, 2031 947 PM - "
    said = export(BRIGHTSPACE, [result("51873", name="Mara Quill", origin=[stem + "a - b.py"])])
    assert uploaded(tmp_path)[1:] == [["#0048812", "#mquill", "16", "#"]]
    assert packed(tmp_path) == {stem + "report.html": "for 51873"}
    assert "Matched by name alone" in said


def test_faults_unreadable_work_and_strangers_stay_out(export, tmp_path):
    results = [
        result("40117", status="grader_fault"),
        result("40118", status="unreadable"),
        result("666", name="Kim Vale"),
    ]
    export(CANVAS, [result("40117")], *HOMEWORK)
    said = export(CANVAS, results, *HOMEWORK)
    assert "(40117): the grader failed" in said
    assert "(40118): the submission could not be read" in said
    assert "Kim Vale (666): not on the roster" in said
    assert list((tmp_path / "upload").iterdir()) == []


def test_an_excuse_is_told_apart_from_an_absence_and_a_fault(export, tmp_path):
    saved(tmp_path, "overrides.csv", "student,item,score\n40119,total,excused\n")
    faulty = result("40117")
    faulty.tasks[0].status = "grader_fault"
    said = export(CANVAS, [faulty], *HOMEWORK)
    assert "(40117): the grader failed" in said
    assert "(40118): handed in nothing" in said
    assert "(40119): excused" in said


def test_a_grade_in_the_lms_is_replaced_only_on_request_and_an_excuse_never(export, tmp_path):
    gradebook = CANVAS.replace("8.00,,", "8.00,EX,")
    results = [result("40117"), result("40118"), result("40119")]
    assert "keeps the grade 12.50; --replace would give 16" in export(gradebook, results, *HOMEWORK)
    assert canvas_scores(tmp_path) == {"40117": "16"}
    assert "marked 'EX'" in export(gradebook, results, *HOMEWORK, "--replace")
    assert canvas_scores(tmp_path) == {"40117": "16", "40119": "16"}


def test_a_grade_already_there_still_gets_its_report(export, tmp_path):
    assert "0 to upload, 1 already there" in export(MOODLE, [result("812347", (5, 1.25))])
    assert list(packed(tmp_path).values()) == ["for 812347"]


def test_out_of_sets_the_scale(export, tmp_path):
    assert "scaled" not in export(CANVAS, [result("40117")], *HOMEWORK, "--out-of", "10")
    assert canvas_scores(tmp_path) == {"40117": "8"}
    export(CANVAS, [result("40117", max_score=9)], *HOMEWORK)
    assert canvas_scores(tmp_path) == {"40117": "17.78"}


def test_what_moodle_would_skip_in_silence_is_said(export, tmp_path):
    saved(tmp_path, "overrides.csv", "student,item,score\n812345,total,11")
    said = export(MOODLE.replace("Yes,-,-,\n", "No,-,-,\n"), [result("812345"), result("812346")])
    assert "(812345): Moodle takes no grade above the maximum" in said
    assert "(812346): the grade is locked" in said


def test_todays_policy_counts_and_outdated_reports_are_held_back(export, tmp_path):
    export(MOODLE, [result("812345", late=True)])
    saved(tmp_path, "policy.toml", "penalty_percent = 50")
    saved(tmp_path, "overrides.csv", "student,item,score\n812346,total,3")
    assert "No reports were packed" in export(MOODLE, None)
    assert [row[4] for row in uploaded(tmp_path)[1:]] == ["8", "6"]
    assert not list(tmp_path.glob("upload/*.zip"))


def test_canvas_is_warned_of_a_double_penalty(export, tmp_path):
    saved(tmp_path, "policy.toml", "penalty_percent = 50")
    assert "take them again" in export(CANVAS, [result("40117", late=True)], *HOMEWORK)


def test_doubts_about_an_included_grade_are_repeated(export, tmp_path):
    saved(tmp_path, "policy.toml", "penalty_percent = 50")
    said = export(MOODLE, [result("812345", attention=["Two files define mae."]), result("812346")])
    assert "attention on the class page: Mara Quill (812345)." in said
    assert "no penalty was taken, for 2 of the grades" in said


def test_a_group_gives_each_member_the_grade_and_the_report(export, tmp_path):
    saved(tmp_path, "matches.csv", "student,roster_id\n77,812345\n77,jn@example.edu")
    export(MOODLE, [result("77", name="Team Heron")])
    assert [row[4] for row in uploaded(tmp_path)[1:]] == ["16", "16"]
    assert list(packed(tmp_path).values()) == ["for 77", "for 77"]


def test_an_override_that_names_nobody_stops_the_export(export, tmp_path):
    saved(tmp_path, "overrides.csv", "student,item,score\n40171,total,3")
    said = export(CANVAS, [result("40117")], *HOMEWORK, succeeds=False)
    assert "no student has the id '40171'" in said
    assert not (tmp_path / "upload").exists()


@pytest.mark.parametrize(
    ("gradebook", "options", "message"),
    [
        (CANVAS, [], "name one of 'Homework 1 (55100)', 'Homework 2 (55210)'"),
        (CANVAS, ["--column", "Homework 21"], "name one of"),
        (CANVAS.replace("Homework 2", "Final Score Fit"), ["--column", "55210"], "Canvas ignores"),
        (BLACKBOARD.replace("20 Score] |6600123", "20 Letter] |1"), [], "shown as Letter"),
        (BLACKBOARD.replace("Pts: 20", "Pts: 1,000"), [], "give it with --out-of"),
        (GERMAN.replace("20,00", "schlecht gut"), [], "graded on a scale"),
        (MOODLE, [], "worksheet of another assignment"),
        (BRIGHTSPACE.replace("Quill", "Vale"), [], "No student in"),
        (BRIGHTSPACE, ["--out-of", "0"], "above zero"),
        ("id,name\n1,Mara Quill", [], "Canvas gradebook"),
    ],
)
def test_refusals_name_the_cause(export, gradebook, options, message):
    mara = result("5", name="Mara Quill", origin=["Mara Quill_5_assignsubmission_file/a.py"])
    assert message in export(gradebook, [mara], *options, succeeds=False)


def test_the_file_given_is_never_the_one_written(export, tmp_path):
    export(MOODLE, [result("812345")])
    path = saved(tmp_path / "upload", "moodle-grades.csv", MOODLE)
    outcome = CliRunner().invoke(main, ["export", str(tmp_path), str(path)])
    assert "is where the upload goes" in outcome.output
    assert path.read_bytes() == MOODLE.encode()
