import csv
import os
import shutil
import subprocess
import sys

import psutil
import pytest

from grader.locations import BUNDLED
from tests.classroom.classes import SLOW, WRONG
from tests.grading import RIGHT, grader, results_in


def test_a_class_gets_a_gradebook_and_reports(classroom):
    classroom.add(ana=RIGHT, ben=WRONG, empty="")
    (classroom.source / "bom.py").write_bytes(RIGHT.replace("\n", "\r\n").encode("utf-8-sig"))
    (classroom.source / "cut.zip").write_bytes(b"PK")
    assert "5 students" in classroom.grade()
    results = classroom.results()
    assert classroom.scores() == {"ana": 3, "ben": 2, "bom": 3, "cut": 0, "empty": 0}
    assert (results["ana"]["format"], results["cut"]["status"]) == (1, "unreadable")
    assert results["ana"]["tasks"][0]["diagnosis"] is None
    assert set(results["ben"]["tasks"][0]["diagnosis"]) == {"id", "message"}
    with (classroom.out / "grades.csv").open(encoding="utf-8", newline="") as sheet:
        assert [row["mae"] for row in csv.DictReader(sheet)] == ["1", "0", "1", "", "0"]
    assert classroom.pages().keys() == results.keys()
    assert list(classroom.temp.iterdir()) == []


def test_jobs_and_confinement_change_no_result(classroom):
    classroom.add(ana=RIGHT, ben=WRONG, cho="def mae(a, b): return 1 / 0")
    classroom.grade("--seed", "1", "--jobs", "1")
    first = [result["tasks"] for result in classroom.results().values()]
    shutil.rmtree(classroom.out)
    classroom.grade("--seed", "1", "--jobs", "3", "--no-sandbox")
    assert [result["tasks"] for result in classroom.results().values()] == first


@pytest.mark.parametrize("fault", ["missing", "empty", "task", "student", "course"])
def test_bad_input_is_one_line_and_leaves_earlier_results(classroom, fault):
    classroom.add(ana=RIGHT)
    classroom.grade()
    before = classroom.published()
    if fault in ("missing", "empty"):
        shutil.rmtree(classroom.source)
    if fault == "empty":
        classroom.source.mkdir()
    extra = {
        "task": ["--only", "mea", "--seed", "another"],
        "student": ["--student", "zed"],
        "course": ["--course", classroom.source],
    }
    done = classroom.run(*extra.get(fault, []))
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert classroom.published() == before


def test_someone_elses_files_are_not_overwritten(classroom):
    classroom.add(ana=RIGHT)
    classroom.out.mkdir()
    (classroom.out / "grades.csv").write_bytes(b"mine")
    assert "would be overwritten" in classroom.run().stderr
    assert (classroom.out / "grades.csv").read_bytes() == b"mine"


def test_student_code_reads_neither_results_nor_classmates_nor_the_course(classroom):
    paths = [
        classroom.out / "secret-seed.txt",
        classroom.source / "ana.py",
        BUNDLED / "reference/knn.py",
    ]
    classroom.add(ana=RIGHT)
    for number, path in enumerate(paths):
        classroom.add(**{f"s{number}": f"def mae(a, b): return open({str(path)!r}).read()"})
    classroom.grade()
    found = [result["tasks"][0]["diagnosis"] for result in classroom.results().values()]
    assert [diagnosis["id"] for diagnosis in found[1:]] == ["not_permitted"] * 3


def test_student_text_stays_text(classroom):
    name = "=1+1<b>\x1b[2J"
    classroom.add(**{name: RIGHT})
    classroom.grade()
    classroom.add(**{name: "def mae(a, b): raise ValueError('<script>x</script>')"})
    assert "\x1b" not in classroom.grade()
    [page] = classroom.out.glob("reports/*")
    assert page.name.isprintable() and "<" not in page.name
    assert b"<script>x" not in page.read_bytes() + (classroom.out / "index.html").read_bytes()
    assert b"\n'=1+1" in (classroom.out / "grades.csv").read_bytes()


def test_without_landlock_grade_refuses_and_says_what_to_do(classroom):
    classroom.add(ana=RIGHT)
    no_landlock = (
        "import errno, pyseccomp as s; f = s.SyscallFilter(s.ALLOW);"
        "f.add_rule(s.ERRNO(errno.ENOSYS), 'landlock_create_ruleset'); f.load();"
        "from grader.cli import main; main()"
    )
    for arguments in (classroom.arguments, ["doctor"]):
        done = subprocess.run([sys.executable, "-c", no_landlock, *arguments], capture_output=True)
        assert done.returncode == 1 and b"--no-sandbox" in done.stderr
    assert not classroom.out.exists()


def test_the_demo_runs_without_fork(tmp_path):
    no_fork = "import os; del os.fork; from grader.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", no_fork, "demo"], cwd=tmp_path, capture_output=True
    )
    assert b"generated" in done.stdout and b"index.html" in done.stdout, done.stderr
    results = results_in(tmp_path / "grader-demo").values()
    seen = {task["status"] for result in results for task in result["tasks"]}
    assert seen >= {"passed", "partial", "failed", "error", "timeout", "blocked", "not_attempted"}
    assert max(path.stat().st_size for path in tmp_path.glob("*/reports/*")) < 100_000


def test_doctor_finds_this_machine_confining():
    done = grader("doctor")
    assert done.returncode == 0 and "yes  cannot open a socket" in done.stdout


def test_list_shows_tasks_and_points():
    assert grader("list", "--only", "mape,r2").stdout.endswith("2 tasks, 0 questions, 4 points.\n")


@pytest.mark.parametrize("spare", [0, 1])
def test_workers_keep_to_a_core_each_unless_some_are_spare(classroom, spare):
    available = sorted(os.sched_getaffinity(0))[:2]
    classroom.add_many(30, SLOW)
    jobs = max(1, len(available) - spare)
    with classroom.start(
        "--jobs", str(jobs), preexec_fn=lambda: os.sched_setaffinity(0, available)
    ) as run:
        used = sorted(worker.cpu_affinity() for worker in psutil.Process(run.pid).children())
        run.communicate()
    assert used == ([available] if spare else [[core] for core in available])


def test_a_course_that_ends_python_is_one_clear_line(classroom, tmp_path):
    course = tmp_path / "course"
    grader("new", course)
    (course / "exercises" / "sample" / "tasks.py").write_text("raise SystemExit", "utf-8")
    classroom.add(first=RIGHT)
    run = grader("grade", classroom.source, "--out", classroom.out, "--course", course)
    assert (run.returncode, run.stderr) == (
        1,
        f"Error: {course}: the course's code ended Python.\n",
    )
