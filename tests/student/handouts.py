"""Handouts to work in, and the commands as a student runs them."""

import re
import shutil
import subprocess
import sys
import textwrap
from functools import cache
from tempfile import TemporaryDirectory

import pytest
from click.testing import CliRunner

from grader.cli import main

ONLY = "residuals,mae,mse,rmse,sigmoid,perceptron_output,mae_by_hand"
RIGHT = {
    "residuals": "return y_true - y_pred",
    "mae": "return np.mean(np.abs(y_true - y_pred))",
    "mse": "return np.mean((y_true - y_pred) ** 2)",
    "rmse": "return np.sqrt(mse(y_true, y_pred))",
    "sigmoid": "return 1 / (1 + np.exp(-z))",
    "perceptron_output": "return sigmoid(x @ w + w0)",
}


def grader(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def python(*arguments, typed="", **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=120, **options
    )


@cache
def _blank():
    folder = TemporaryDirectory()
    assert grader("handout", "--out", folder.name, "--only", ONLY).exit_code == 0
    return folder


@pytest.fixture
def handout(tmp_path, monkeypatch):
    """A small handout, as the current folder."""
    root = shutil.copytree(_blank().name, tmp_path / "งาน week 1")
    monkeypatch.chdir(root)
    return root


def fill(root, **bodies):
    """Write these bodies into the stub modules, as a student would."""
    for path in root.glob("*.py"):
        text = before = path.read_text(encoding="utf-8")
        for name, body in bodies.items():
            function = rf'(def {name}\(.*?""".*?"""\n).*?(?=\n\n\n|\n\Z)'
            indented = textwrap.indent(body, "    ")
            text = re.sub(function, lambda found, new=indented: found[1] + new, text, flags=re.S)
        if text != before:
            if "sigmoid(x" in text:
                text = text.replace("as np\n", "as np\nfrom activations import sigmoid\n")
            path.write_text(text, encoding="utf-8")


def line_of(path, text):
    return path.read_text(encoding="utf-8").partition(text)[0].count("\n") + 1
