import json

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from tests.student.handouts import RIGHT, fill


@pytest.fixture
def run(handout, monkeypatch, tmp_path):
    """Runs a cell in IPython, after those of the handout's own notebook."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    shell = InteractiveShell.instance()

    def run(cell):
        with capture_output() as output:
            shell.run_cell(cell, store_history=True).raise_error()
        return output

    for cell in json.loads((handout / "regression_metrics.ipynb").read_bytes())["cells"][:5]:
        if cell["cell_type"] == "code":
            run("".join(cell["source"]))
    yield run
    shell.restore_sys_module_state()
    InteractiveShell.clear_instance()


def html(output):
    [shown] = output.outputs
    return shown.data["text/html"]


def test_the_latest_definition_is_checked_whatever_the_module_holds(run, handout):
    fill(handout, residuals=RIGHT["residuals"])
    assert "Not attempted" in html(run('check("residuals")'))
    run("def residuals(y_true, y_pred):\n    return y_pred - y_true")
    assert "signs are reversed" in html(run("check(residuals)"))
    run(f"%%time\ndef residuals(y_true, y_pred):\n    {RIGHT['residuals']}")
    passed = html(run("check(residuals)"))
    assert "Passed" in passed and "Hidden cases are not covered" in passed


def test_the_students_own_modules_can_be_imported(run, handout):
    (handout / "mine.py").write_bytes(b"def size(x):\n    return abs(x).mean()\n")
    run("def mae(a, b):\n    import mine\n    return mine.size(a - b)")
    assert "Passed" in html(run("check(mae)"))


def test_hints_and_slips_in_the_call(run):
    assert run('hint("mae")').stdout.startswith("Hint 1 of")
    assert "name in quotes" in run("check(3.0)").stderr
    assert "Did you mean mae?" in run('check("maes")').stderr
