"""From each LMS's download, through `grader grade` in the real sandbox, to the files to upload."""

import subprocess
import sys
import zipfile

import pytest

from tests.gradebook.samples import EXPORTS, rows_of, saved
from tests.intake.making import CODE, as_zip

BOTH = CODE + "def mse(y_true, y_pred):\n    return ((y_true - y_pred) ** 2).mean()\n"
POLICY = 'deadline = "2031-03-09 23:59"\ntimezone = "Asia/Tokyo"\npenalty_percent = 10\n'
# Mara answers both tasks on time. José answers one, late. Ada hands in nothing.
DOWNLOADS = {
    "canvas": {
        "quillmara_40117_9930021_metrics-1.py": BOTH,
        "núñezjosé_LATE_40118_9930022_metrics.py": CODE,
    },
    "moodle": {
        "Mara Quill_812345_assignsubmission_file/metrics.py": BOTH,
        "José Núñez_812346_assignsubmission_file/metrics.py": CODE,
    },
    "blackboard": {
        "Homework 2_mquill_attempt_2031-03-09-23-59-30_metrics.py": BOTH,
        "Homework 2_jnunez_attempt_2031-03-10-00-05-00_metrics.py": CODE,
    },
    "brightspace": {
        "51873-20944 - Mara Quill - Mar 9, 2031 947 PM/metrics.py": BOTH,
        "51874-20944 - José Núñez - Mar 10, 2031 1205 AM/metrics.py": CODE,
    },
}
REPORTS = {
    "canvas": {
        "quillmara_40117_9930021_report.html": "40117",
        "núñezjosé_LATE_40118_9930022_report.html": "40118",
    },
    "moodle": {
        "Mara Quill_812345_assignsubmission_file/report.html": "812345",
        "José Núñez_812346_assignsubmission_file/report.html": "812346",
    },
    "brightspace": {
        "51873-20944 - Mara Quill - Mar 9, 2031 947 PM - report.html": "51873",
        "51874-20944 - José Núñez - Mar 10, 2031 1205 AM - report.html": "51874",
    },
}


class Assignment:
    def __init__(self, folder, lms):
        self.lms, self.out = lms, folder / "results"
        self.out.mkdir()
        saved(self.out, "policy.toml", POLICY)
        self.download = as_zip(folder, DOWNLOADS[lms])
        self.gradebook = saved(folder, "gradebook.csv", EXPORTS[lms])

    def grade(self):
        options = ["--only", "mae,mse", "--jobs", "1", "--roster", self.gradebook]
        return grader("grade", self.download, "--out", self.out, *options)

    def export(self):
        column = [] if self.lms == "moodle" else ["--column", "Homework 2"]
        return grader("export", self.out, self.gradebook, *column)

    def uploaded(self):
        header, *rows = rows_of(self.out / "upload" / f"{self.lms}-grades.csv")
        [at] = [i for i, text in enumerate(header) if text == "Grade" or "Homework" in text]
        return [row[at] for row in rows if row[0] != "Points Possible"]


def grader(*arguments):
    command = [sys.executable, "-X", "utf8", "-m", "grader", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("lms", DOWNLOADS)
def test_from_the_download_to_the_upload(tmp_path, lms):
    assignment = Assignment(tmp_path, lms)
    assignment.grade()
    assert "2 to upload, 0 already there, 1 left out" in assignment.export()
    assert assignment.uploaded() == ["20", "10" if lms == "moodle" else "9"]  # Moodle has no times
    packed = {}
    for path in assignment.out.glob("upload/*.zip"):
        with zipfile.ZipFile(path) as archive:
            packed = {name: archive.read(name) for name in archive.namelist()}
    assert packed == {
        name: (assignment.out / "reports" / f"{student}.html").read_bytes()
        for name, student in REPORTS.get(lms, {}).items()
    }


def test_a_regrade_keeps_manual_work_and_follows_the_deadline(tmp_path):
    assignment = Assignment(tmp_path, "blackboard")
    out, by_hand = assignment.out, "Student;Item;Score;Comment\r\njnunez;mse;0,5;Shown in class\r\n"
    overrides = saved(out, "overrides.csv", by_hand, "utf-8-sig")
    assignment.grade()
    assignment.export()
    assert assignment.uploaded() == ["20", "13.5"]

    saved(out, "policy.toml", POLICY.replace("03-09", "03-10"))
    assignment.export()
    assert assignment.uploaded() == ["20", "15"]
    assignment.grade()
    scores = {row[0]: row[2:4] for row in rows_of(out / "grades.csv")[1:]}
    assert scores == {
        "aokoro": ["missing", ""],
        "jnunez": ["graded", "1.5"],
        "mquill": ["graded", "2"],
    }
    assert "Shown in class" in (out / "reports" / "jnunez.html").read_text(encoding="utf-8")
    assert overrides.read_bytes() == by_hand.encode("utf-8-sig")
