from tests.student.handouts import RIGHT, fill, line_of, python

PYTEST = ["-m", "pytest", "-q", "--disable-plugin-autoload"]


def test_one_test_a_task_with_our_messages_despite_an_endless_loop(handout):
    fill(handout, **RIGHT | {"residuals": "return y_pred - y_true", "mae": "while True: pass"})
    output = python(*PYTEST).stdout
    assert "2 failed, 4 passed" in output
    assert "signs are reversed" in output and "did not finish in time" in output


def test_a_breakpoint_call_stops_in_the_students_function(handout):
    fill(handout, mae="mine = 40 + 2\nbreakpoint()\nreturn 0", mse="return (")
    output = python(*PYTEST, "-k", "mae", typed="p mine + 1\nc\n").stdout
    assert "regression_metrics.py(" in output and "(Pdb) 43" in output and "1 failed" in output


def test_a_debuggers_breakpoint_is_hit(handout):
    fill(handout, mae=RIGHT["mae"])
    path = handout / "regression_metrics.py"
    typed = f"tbreak {path}:{line_of(path, RIGHT['mae'])}\nc\np y_true.sum() > -1e9\nc\nq\n"
    script = handout.parent / "run_tests.py"  # 3.13.0's pdb takes a module's options for its own
    script.write_text(f"import pytest\npytest.main({[*PYTEST[2:], '-s', '-k', 'mae']})", "utf-8")
    output = python("-m", "pdb", str(script), typed=typed).stdout
    assert f"-> {RIGHT['mae']}" in output and "True" in output and "1 passed" in output


def test_post_mortem_starts_at_the_students_line(handout):
    fill(handout, mae="return y_true[99]")
    output = python(*PYTEST, "--pdb", "-k", "mae", typed="c\n").stdout
    assert "-> return y_true[99]" in output and "An index runs past the end" in output


def test_an_endless_loop_ends_under_a_debugger_too(handout):
    fill(handout, mae="breakpoint()\nwhile True:\n    y_true = y_true + 1")
    (handout / "conftest.py").write_bytes(
        b"import grader.student.testing as testing, grader.sandbox.limits as limits\n"
        b"testing._BUSY_SECONDS = limits.TASK_SECONDS = 0.3\n"
    )
    output = python(*PYTEST, "-k", "mae", typed="c\n").stdout
    assert "(Pdb)" in output and "did not finish in time" in output and "1 failed" in output
