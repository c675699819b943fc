import json
import os
import subprocess
import sys
import threading

import pytest

from grader.sandbox import open_sandbox
from grader.student.checker import Checker
from grader.student.workspace import SUITE, Workspace
from tests.student.handouts import RIGHT, fill, grader, line_of, python


def test_a_new_student_is_told_what_to_write_and_where(handout):
    checked = grader("check")
    line = line_of(handout / "regression_metrics.py", "def residuals")
    assert checked.exit_code == 1
    assert "0 of 6 passed" in checked.output
    assert f"Next: write residuals in regression_metrics.py:{line}\n" in checked.output
    points = sum(task.points for task in Workspace(handout).suite.tasks)
    assert f"rest on hidden cases: {points:g} " in checked.output
    assert "0 of 1 answered" in checked.output


def test_one_mistake_is_shown_with_a_call_that_reproduces_it(handout):
    fill(handout, residuals="return y_pred - y_true", mae="return 0")
    output = grader("check").output
    assert "signs are reversed" in output and output.count("expected") == 1
    call = next(line for line in output.splitlines() if line.startswith("  call")).split(None, 1)[1]
    repeated = python("-c", f"from regression_metrics import *; print({call}.tolist())")
    assert f"you gave   {repeated.stdout}" in output


def test_a_change_is_promised_only_for_the_visible_cases(handout):
    fill(handout, residuals="return y_true - y_pred[0]")
    output = " ".join(grader("check").output.split())
    assert "makes every visible case pass: `y_pred` in place of `y_pred[0]`" in output


def test_all_right_exits_zero_from_any_sub_folder(handout, monkeypatch):
    fill(handout, **RIGHT)
    monkeypatch.chdir(handout / "pages")
    checked = grader("check", "--report")
    assert (checked.exit_code, "6 of 6 passed" in checked.output) == (0, True)
    assert "Every visible case passes" in (handout / "check-report.html").read_text(
        encoding="utf-8"
    )


def test_open_shows_the_report(handout, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    grader("check", "--open")
    assert (
        opened == [(handout / "check-report.html").as_uri()]
        and (handout / "check-report.html").exists()
    )


def test_the_unit_that_was_begun_is_finished_first(handout):
    fill(handout, sigmoid=RIGHT["sigmoid"], mae=RIGHT["mae"], residuals=RIGHT["residuals"])
    assert "Next: write mse" in grader("check").output


@pytest.mark.parametrize("name", ["sigmoid", "activations", "./activations.py", "Activations"])
def test_a_unit_or_task_is_checked_alone(handout, name):
    fill(handout, sigmoid=RIGHT["sigmoid"], mae="return 0")
    checked = grader("check", name)
    assert (checked.exit_code, "1 of 1 passed" in checked.output) == (0, True)


def test_a_broken_helper_in_another_unit_is_named(handout):
    fill(handout, sigmoid="return z", perceptron_output=RIGHT["perceptron_output"])
    checked = grader("check", "perceptron_output")
    assert checked.exit_code == 1 and "Run `grader check sigmoid`" in checked.output


def test_bad_input_gets_one_line(handout, monkeypatch):
    assert "Did you mean sigmoid?" in grader("check", "sigmod").output
    assert "Did you mean mae?" in grader("check", "mea").output
    assert "grader quiz mae_by_hand" in grader("check", "mae_by_hand").output
    (handout / SUITE).write_bytes((handout / SUITE).read_bytes()[:500])
    assert "is damaged" in grader("check").output
    monkeypatch.chdir(handout.parent)
    assert "There is no handout" in grader("check").output


def test_printed_text_cannot_steer_the_terminal(handout):
    fill(handout, mae=r'print("\x1b]0;title\x07"); raise ValueError("\x1b[2J")')
    output = grader("check").output
    assert r"\x1b]0;title" in output and r"\x1b[2J" in output and "\x1b" not in output


def test_work_in_the_notebook_is_found_and_its_cell_named(handout):
    path = handout / "regression_metrics.ipynb"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("raise NotImplementedError", RIGHT["residuals"], 1), "utf-8")
    output = grader("check").output
    assert "1 of 6 passed" in output and "write mae in regression_metrics.ipynb" in output
    assert "Note" not in output  # the notebook's own check() cells cause no complaint
    path.write_text(text.replace("raise NotImplementedError", "return oops", 1), "utf-8")
    cells = [cell["source"][0] for cell in json.loads(text)["cells"]]
    number = cells.index("def residuals(y_true, y_pred):\n") + 1
    assert f"regression_metrics.ipynb, cell {number}, line" in grader("check").output


def test_rechecking_only_what_changed_agrees_with_checking_afresh(handout):
    workspace = Workspace(handout)
    suite = workspace.suite
    steps = [
        (lambda: fill(handout, **RIGHT), "passed"),
        (lambda: fill(handout, sigmoid="from extra import g\nreturn g(z)"), "blocked"),
        (
            lambda: (handout / "extra.py").write_bytes(b"g = lambda z: 1 / (1 + 2.718281828**-z)"),
            "passed",
        ),
        (lambda: (handout / "activations.py").unlink(), "error"),
    ]
    with open_sandbox(suite.allowed, confined=False) as sandbox:
        kept = Checker(suite, sandbox)
        for change, status in steps:
            change()
            results = kept.check(workspace.submission(), suite.tasks).tasks
            assert (
                results == Checker(suite, sandbox).check(workspace.submission(), suite.tasks).tasks
            )
            assert results[-1].status == status


def test_watch_moves_on_at_each_save_and_gives_hints(handout):
    command = [sys.executable, "-m", "grader", "check", "--watch"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as watcher:
        patience = threading.Timer(60, watcher.kill)
        patience.start()

        def shows(text):
            return any(text in line for line in watcher.stdout)

        try:
            assert shows("Next: write residuals")
            fill(handout, residuals=RIGHT["residuals"])
            assert shows("Now passing: residuals") and shows("Next: write mae")
            # As many editors save: a new file takes the old one's place.
            (handout / ".draft").write_bytes(b"def sigmoid(z):\n    return z\n")
            (handout / ".draft").replace(handout / "activations.py")
            assert shows("Next: fix sigmoid")
            print("h", file=watcher.stdin, flush=True)
            assert shows("Hint 1 of")
            watcher.communicate("q\n")
            assert watcher.returncode == 1
        finally:
            patience.cancel()
            watcher.kill()


LIKE_WINDOWS = """
import os, signal, sys
for name in "fork forkpty geteuid getuid killpg O_NOFOLLOW O_NONBLOCK memfd_create".split():
    vars(os).pop(name, None)
os.supports_dir_fd.clear()
del signal.SIGALRM
for name in "fcntl resource pwd grp termios readline landlock pyseccomp".split():
    sys.modules[name] = None
from grader.cli import main
main(sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("command", "said"),
    [("check --report", "+ mae"), ("hint mae", "Hint 1"), ("submit", "Upload"), ("quiz", "id")],
)
def test_without_fork_unix_modules_or_utf8(handout, command, said):
    fill(handout, mae="# ค่าเฉลี่ย σ\n" + RIGHT["mae"], mse="print('σ')")
    legacy = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
    done = python(*strict, "-c", LIKE_WINDOWS, *command.split(), env=os.environ | legacy)
    assert (done.stderr, said in done.stdout) == ("", True)
