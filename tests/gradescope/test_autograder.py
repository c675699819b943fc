"""setup.sh and run_autograder in Gradescope's folder layout, under a scratch root."""

import errno
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader.cli import main

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="Gradescope runs these as root"
)

WORK = """
import numpy as np

def mae(y_true, y_pred):
    return np.mean(np.abs(y_true - y_pred))

def mape(y_true, y_pred):
    return np.mean(np.abs((y_true - y_pred) / y_true))

def rmse(y_true, y_pred):
    return np.ones(1 << 27).sum()
"""
CURIOUS = """
import os

def mse(y_true, y_pred):
    for path, mode in {attempts!r}:
        try:
            open(path, mode).close()
            print("opened", path)
        except PermissionError:
            print("refused", end=" ")
    return os.getuid()
"""


def environment(root):
    """The image's python3 is 3.10: use one if pyenv has it."""
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    path = os.pathsep.join([*map(str, versions.glob("3.10.*/bin")), os.environ["PATH"]])
    return os.environ | {"AUTOGRADER_ROOT": str(root), "PATH": path, "PIP_COMPILE": "0"}


@pytest.fixture(scope="module")
def image():
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are closed to `nobody`
        root, archive = Path(name, "autograder"), Path(name, "autograder.zip")
        Path(name).chmod(0o755)
        only = "mae,mse,rmse,mape,write_mse"
        CliRunner().invoke(main, ["gradescope", "--out", str(archive), "--only", only])
        shutil.unpack_archive(archive, root / "source")
        shutil.copy(root / "source" / "run_autograder", root)
        (root / "run_autograder").chmod(0o755)
        subprocess.run(["bash", root / "source" / "setup.sh"], env=environment(root), check=True)
        yield root


@pytest.fixture
def root(image):
    """A new container: everything open, as the platform leaves it."""
    for name in "submission", "results":
        shutil.rmtree(image / name, ignore_errors=True)
        (image / name).mkdir()
    (image / "source").chmod(0o755)
    metadata = image / "submission_metadata.json"
    metadata.write_bytes(b'{"id": 1, "users": [{"id": 2, "sid": "s7", "email": "a@example.org"}]}')
    metadata.chmod(0o644)
    return image


def without_landlock():
    import pyseccomp

    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    for name in "create_ruleset", "add_rule", "restrict_self":
        rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), f"landlock_{name}")
    rules.load()


def run(root, kernel=None):
    done = subprocess.run(
        root / "run_autograder",
        cwd=root,
        env=environment(root),
        preexec_fn=kernel,
        capture_output=True,
        encoding="utf-8",
    )
    return json.loads((root / "results" / "results.json").read_bytes()), done.stdout + done.stderr


@pytest.mark.parametrize(("kernel", "account"), [(None, 0), (without_landlock, 65534)])
def test_work_is_graded_and_reaches_neither_answers_nor_results(root, kernel, account):
    attempts = [
        (f"{root}/source/suite.bin", "rb"),
        (f"{root}/source/seed.txt", "rb"),
        (f"{root}/submission_metadata.json", "rb"),
        (f"{root}/results/results.json", "ab"),
        (f"{root}/python/lib/python3.12/os.py", "ab"),
    ]
    (root / "submission" / "hw.py").write_text(WORK + CURIOUS.format(attempts=attempts), "utf-8")
    answers = "student = s8\nwrite_mse = (1/n) sum_i (y_i - y_hat_i)^2\n"
    (root / "submission" / "answers.txt").write_text(answers, encoding="utf-8")

    results, for_staff = run(root, kernel)

    assert "tests" in results, for_staff
    tests = {test["name"]: test for test in results["tests"]}
    passed = [test for test in tests.values() if test["status"] == "passed"]
    assert [test["name"] for test in passed] == ["mae", "write_mse"]
    assert results["score"] == sum(test["max_score"] for test in passed)
    assert "percent" in tests["mape"]["output"] and "MemoryError" in tests["rmse"]["output"]
    assert tests["mse"]["output"].count("refused") == len(attempts)
    assert f"you gave   {account}\n" in tests["mse"]["output"]
    assert "mape fails the hidden case" in for_staff and "as s8, not as s7" in for_staff


@pytest.mark.parametrize("broken", ["python", "source/suite.bin"])
def test_a_valid_results_file_exists_whatever_fails(root, broken):
    (root / broken).rename(root / "aside")
    try:
        results, _ = run(root)
    finally:
        (root / "aside").rename(root / broken)
    assert results["score"] == 0 and "not a grade" in results["output"]


def test_an_empty_upload_with_damaged_metadata_is_explained(root):
    (root / "submission_metadata.json").write_bytes(b"{")
    results, _ = run(root)
    assert results["extra_data"] == {"status": "unreadable"}
