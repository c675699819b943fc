"""Stopping a run loses no finished result and leaves nothing behind."""

import contextlib
import os
import resource
import signal

import psutil
import pytest

from tests.classroom.classes import SLOW, all_gone, wait_until
from tests.grading import RIGHT

COUNT = 30


@pytest.mark.parametrize("how", ["ctrl-c", "kill -9", "kill -9 on the group"])
def test_an_interrupted_run_resumes(classroom, how):
    classroom.add_many(COUNT, SLOW)
    with classroom.start("--jobs", "2") as run:
        family = psutil.Process(run.pid).children(recursive=True)
        kill = os.kill if how == "kill -9" else os.killpg
        kill(run.pid, signal.SIGINT if how == "ctrl-c" else signal.SIGKILL)
        assert b"Traceback" not in run.stdout.read()
    wait_until(all_gone(family))
    finished = classroom.pages()
    assert 4 <= len(finished) < COUNT
    assert all(
        page.read_bytes().rstrip().endswith(b"</html>") for page in classroom.out.glob("reports/*")
    )
    classroom.grade()
    assert set(classroom.scores().values()) == {3} and len(classroom.scores()) == COUNT
    # Each of the two workers may have been between writing a page and recording its result.
    assert len(finished.items() - classroom.pages().items()) <= 2


def kill_descendant(process, depth):
    """False if it was between one student's process and the next."""
    try:
        for _ in range(depth):
            process = process.children()[0]
        process.kill()
    except (IndexError, psutil.NoSuchProcess):
        return False
    return True


@pytest.mark.parametrize("victim", ["worker", "fork server", "student's process"])
def test_a_killed_process_costs_no_grade(classroom, victim):
    classroom.add_many(COUNT, SLOW)
    with classroom.start("--jobs", "2") as run:
        depth = 1 + ["worker", "fork server", "student's process"].index(victim)
        wait_until(lambda: kill_descendant(psutil.Process(run.pid), depth))
        run.communicate()
    assert run.returncode == 0
    assert list(classroom.scores().values()) == [3] * COUNT


def test_a_second_run_on_one_folder_is_refused(classroom):
    classroom.add_many(COUNT, SLOW)
    with classroom.start("--jobs", "1") as run:
        run.send_signal(signal.SIGSTOP)
        second = classroom.run()
        run.send_signal(signal.SIGCONT)
        run.communicate()
    assert second.returncode == 1 and "Another run" in second.stderr
    assert list(classroom.scores().values()) == [3] * COUNT


def test_a_write_that_fails_half_way_spoils_nothing(classroom):
    """A limit on file size cuts a write short just as a full disk does."""
    classroom.add(first=RIGHT)
    classroom.grade()
    before = (classroom.out / "results.jsonl").read_bytes()
    classroom.add_many(100, RIGHT)
    failed = classroom.run(
        "--jobs",
        "1",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000)),
    )
    assert (failed.returncode, len(failed.stderr.splitlines())) == (1, 1)
    assert (classroom.out / "results.jsonl").read_bytes() == before
    finished = classroom.pages()
    classroom.grade()
    assert list(classroom.scores().values()) == [3] * 101
    assert len(finished) > 10 and len(finished.items() - classroom.pages().items()) <= 1


def test_a_lasting_fault_is_shown_and_has_no_score_to_upload(classroom):
    classroom.add_many(4, RIGHT)
    classroom.add(zed="import time\ndef mae(a, b): time.sleep(1)")
    with classroom.start("--jobs", "1") as run:
        [worker] = psutil.Process(run.pid).children()
        while run.poll() is None:
            with contextlib.suppress(psutil.Error):
                for server in worker.children():
                    for child in server.children():
                        child.kill()
    assert classroom.results()["zed"]["status"] == "grader_fault"
    assert b"zed,,grader_fault,," in (classroom.out / "grades.csv").read_bytes()
    classroom.grade()
    assert classroom.results()["zed"]["status"] == "graded"
