"""Each promise of the sandbox, as root and as an ordinary user."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from grader.sandbox import open_sandbox
from tests.sandbox import attempts

NOBODY = 65534
PACKAGES = ("grader", "numpy", "msgspec", "landlock", "pyseccomp", "click")


def run_attempts(mode, python=sys.executable, script=attempts.__file__, **options):
    done = subprocess.run([python, script, mode], capture_output=True, **options)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def public_python(home):
    """A copy of this Python and the packages, since root's may be closed to other accounts."""
    library = home / "lib" / f"python{sysconfig.get_python_version()}"
    unneeded = shutil.ignore_patterns("site-packages", "test", "tests", "config-*", "*.opt-?.pyc")
    shutil.copytree(sysconfig.get_path("stdlib"), library, ignore=unneeded)
    for shared in Path(sysconfig.get_config_var("LIBDIR")).glob("libpython*.so*"):
        shutil.copy(shared, home / "lib")
    for name in PACKAGES:
        origin = Path(importlib.util.find_spec(name).origin)
        if origin.name != "__init__.py":
            shutil.copy(origin, home / "packages")
            continue
        for folder in (origin.parent, *origin.parent.parent.glob(f"{name}.libs")):
            shutil.copytree(folder, home / "packages" / folder.name, ignore=unneeded)
    (home / "bin").mkdir()
    return shutil.copy(Path(sys.executable).resolve(), home / "bin" / "python")


@pytest.fixture(scope="module", params=["root", "ordinary user"])
def outcomes(request):
    if request.param == "root" and os.geteuid():
        pytest.skip("needs root")
    if request.param == "root" or os.geteuid():
        return run_attempts("confined")["outcomes"]
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        home.chmod(0o755)
        report = run_attempts(
            "confined",
            public_python(home),
            shutil.copy(attempts.__file__, home),
            user=NOBODY,
            group=NOBODY,
            extra_groups=[],
            cwd=home,
            env={"PYTHONPATH": f"{home}/packages", "LD_LIBRARY_PATH": f"{home}/lib"},
        )
    assert report["uid"] == NOBODY
    return report["outcomes"]


def test_what_is_forbidden_is_refused(outcomes):
    refusals = {"PermissionError", "ModuleNotFoundError", "KeyError", "RuntimeError"}
    assert {
        name: outcomes[name] for name in attempts.REFUSED if outcomes[name] not in refusals
    } == {}


def test_limits_hold(outcomes):
    ends = {name: end for name, (_, end) in attempts.LIMITED.items()}
    assert {name: outcomes[name] for name in ends} == ends


def test_ordinary_work_is_permitted(outcomes):
    assert {name: outcomes[name] for name in attempts.PERMITTED} == dict.fromkeys(
        attempts.PERMITTED, "done"
    )


def test_the_same_attempts_succeed_without_confinement():
    outcomes = run_attempts("unconfined")["outcomes"]
    failed = [name for name, outcome in outcomes.items() if outcome != "done"]
    assert failed == ["see the environment"]  # even the plain subprocess starts without it


def test_many_sandboxes_can_wait_at_once():
    with ExitStack() as stack:
        sandboxes = [stack.enter_context(open_sandbox(["numpy"], confined=True)) for _ in range(10)]
        for _ in range(2):
            assert [attempts.attempt(one, "", "pass") for one in sandboxes] == ["done"] * 10
