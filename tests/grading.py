"""Grading in tests, always through the real sandbox."""

import atexit
import json
import subprocess
import sys
import textwrap
from functools import cache

from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.judge import Judge
from grader.model.submission import SourceFile, Submission
from grader.sandbox import open_sandbox

GRADER = [sys.executable, "-m", "grader"]
RIGHT = """\
import numpy as np

def mae(y_true, y_pred):
    return np.mean(np.abs(y_true - y_pred))

def mse(y_true, y_pred):
    return np.mean((y_true - y_pred) ** 2)

def rmse(y_true, y_pred):
    return np.sqrt(mse(y_true, y_pred))
"""


@cache
def suite_of(*only):
    return compile_suite(Course(), "tests", only)


@cache
def sandbox():
    opened = open_sandbox(["numpy"], confined=True)
    atexit.register(opened.close)
    return opened


def grade(files, only=("mae", "mse", "rmse")):
    """`files` is one file's text, or texts by name."""
    files = {"hw.py": files} if isinstance(files, str) else files
    sources = [SourceFile(name, textwrap.dedent(text)) for name, text in files.items()]
    return Judge(suite_of(*only), sandbox()).grade(Submission("s1", sources))


def by_id(result):
    return {task.id: task for task in result.tasks}


def statuses(result):
    return [task.status for task in result.tasks]


def grader(*arguments, **options):
    command = [*GRADER, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def results_in(out):
    lines = (out / "results.jsonl").read_bytes().splitlines()
    return {result["student"]: result for result in map(json.loads, lines)}
