"""A course's packages are open to student code. The course, wherever it is, is not."""

import sys

from grader.sandbox import open_sandbox
from tests.sandbox.attempts import attempt


def test_an_allowed_package_works_with_the_parts_that_it_loads_late():
    with open_sandbox(["numpy", "scipy"], confined=True) as sandbox:
        code = "from scipy import linalg, optimize, stats; assert stats.tmean([1, 3]) == 2"
        assert attempt(sandbox, "", code) == "done"
        assert attempt(sandbox, "", "import sklearn") == "ModuleNotFoundError"


def test_a_course_installed_beside_or_inside_an_allowed_package_is_closed(tmp_path, monkeypatch):
    site = tmp_path / "site-packages"
    files = [site / name / "__init__.py" for name in ("tools", "reference", "tools/exercises")]
    for file in files:
        file.parent.mkdir(parents=True)
        file.write_bytes(b"")
    monkeypatch.setattr(sys, "path", [*sys.path, str(site)])
    with open_sandbox(["numpy", "tools"], confined=True, protected=[files[2].parent]) as sandbox:
        outcomes = [attempt(sandbox, "", f"open({str(file)!r}).read()") for file in files]
    assert outcomes == ["done", "PermissionError", "PermissionError"]
