import shutil

from grader.locations import BUNDLED
from tests.classroom.classes import WRONG
from tests.grading import RIGHT


def test_only_what_changed_is_regraded_and_moves_are_printed(classroom):
    classroom.add(ana=RIGHT, ben=WRONG)
    classroom.grade()
    before, seed = classroom.pages(), (classroom.out / "secret-seed.txt").read_bytes()
    classroom.add(ben=RIGHT)
    printed = classroom.grade()
    assert "1 unchanged" in printed and "ben: 2 -> 3" in printed
    assert [classroom.pages()[one] == before[one] for one in ("ana", "ben")] == [True, False]
    assert (classroom.out / "secret-seed.txt").read_bytes() == seed


def test_nothing_is_regraded_when_nothing_changed_in_a_unit_with_questions(classroom):
    classroom.add(ana=RIGHT)
    classroom.grade("--only", "regression_metrics,activations")
    assert "1 unchanged" in classroom.grade("--only", "regression_metrics,activations")


def test_a_regrade_keeps_the_tasks_unless_told_otherwise(classroom):
    classroom.add(ana=RIGHT, ben=WRONG)
    classroom.grade()
    assert "--student cannot" in classroom.run("--only", "r2", "--student", "ana").stderr
    del classroom.arguments[-2:]
    assert "--only mae,mse,rmse" in classroom.grade()
    assert classroom.results()["ana"]["max_score"] == 3


def test_one_student_can_be_regraded(classroom):
    classroom.add(ana=WRONG, ben=WRONG)
    classroom.grade()
    classroom.add(ana=RIGHT, ben=RIGHT)
    classroom.grade("--student", "ben")
    assert classroom.scores() == {"ana": 2, "ben": 3}


def test_results_kept_from_other_tasks_are_pointed_out(classroom):
    classroom.add(ana=RIGHT, ben=RIGHT)
    classroom.grade()
    assert "Not regraded" not in classroom.grade("--student", "ben")
    assert "seed changed: ana." in classroom.grade("--student", "ben", "--seed", "another")


def test_a_changed_task_is_rerun_and_the_others_stand(classroom, tmp_path):
    course = tmp_path / "course"
    for name in ("exercises", "reference"):
        shutil.copytree(BUNDLED / name, course / name)
    clock = "import time\ndef mse(a, b): return time.time()\ndef rmse(a, b): return time.time()\n"
    classroom.add(ana=RIGHT + clock)
    classroom.grade("--course", course)
    before = classroom.results()["ana"]["tasks"]
    with (course / "exercises/regression_metrics/tasks.py").open("a", encoding="utf-8") as tasks:
        tasks.write("\nrmse.points = 5\n")
    classroom.grade("--course", course)
    after = classroom.results()["ana"]["tasks"]
    assert after[:2] == before[:2]
    assert after[2]["max_score"] == 5 and after[2]["example"] != before[2]["example"]


def test_manual_work_is_kept_and_reaches_the_page(classroom):
    classroom.add(ben=WRONG)
    classroom.grade()
    overrides = "student,item,score,comment\nben,mae,0.5,Explained it in person\n"
    (classroom.out / "overrides.csv").write_text(overrides, encoding="utf-8")
    assert "ben: 2 -> 2.5" in classroom.grade()
    assert b"Explained it in person" in (classroom.out / "reports/ben.html").read_bytes()
    assert classroom.scores() == {"ben": 2}


def test_a_student_who_left_the_download_keeps_the_result(classroom):
    classroom.add(ana=RIGHT, ben=WRONG)
    classroom.grade()
    (classroom.source / "ana.py").unlink()
    assert "ana is not in this download" in classroom.grade()
    assert classroom.scores() == {"ana": 3, "ben": 2}


def test_a_missing_student_is_listed_until_the_work_comes(classroom, tmp_path):
    classroom.add(ana=RIGHT)
    (tmp_path / "roster.csv").write_text("id,name\nana,Ana\nben,Ben\n", encoding="utf-8")
    assert "1 handed in nothing" in classroom.grade("--roster", tmp_path / "roster.csv")
    assert classroom.results()["ben"]["status"] == "missing"
    classroom.add(ben=RIGHT)
    classroom.grade("--roster", tmp_path / "roster.csv")
    assert classroom.scores() == {"ana": 3, "ben": 3}


def test_damaged_results_and_lost_pages_are_made_again(classroom):
    classroom.add(ana=RIGHT, ben=WRONG)
    classroom.grade()
    before = classroom.published()
    results = classroom.out / "results.jsonl"
    results.write_bytes(results.read_bytes()[:-20])
    (classroom.out / "reports/ana.html").unlink()
    classroom.grade()
    assert classroom.published() == before


def test_staff_are_told_when_two_submissions_claim_one_id(classroom):
    for student in ("ana", "ben"):
        (classroom.source / student).mkdir()
        (classroom.source / student / "answers.txt").write_bytes(
            b"student = ana\nmae_by_hand = 1\n"
        )
    classroom.grade("--only", "mae_by_hand")
    assert b"claim the student id ana: ana, ben" in (classroom.out / "index.html").read_bytes()
