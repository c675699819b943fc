"""What a handout's test_tasks.py calls, so that pytest, test panels and debuggers work.

The judge decides each test, in another process, where an endless loop can be stopped. For a
debugger to see the code, the call is then made once more in this one.
"""

import _thread
import re
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pytest
from click import unstyle

from grader.judge.outline import Outline
from grader.model.result import TaskResult
from grader.model.suite import Task
from grader.sandbox import open_sandbox
from grader.student.checker import Checker
from grader.student.feedback import explanation, place
from grader.student.workspace import Workspace
from grader.terminal import printable

_BREAKS = re.compile(r"\b(?:breakpoint|set_trace)\(")
_BUSY_SECONDS = 5.0  # more than the judge allows, since a debugger slows code down
_TICK = 0.1


class Tests:
    def __init__(self, workspace: Workspace, checker: Checker, post_mortem: bool) -> None:
        self.root, self.checker, self.post_mortem = workspace.root, checker, post_mortem
        self.tasks = {task.id: task for task in workspace.suite.tasks}
        self.submission = workspace.submission()
        self.outline = Outline(self.submission.files, self.tasks)

    def __call__(self, task_id: str) -> None:
        __tracebackhide__ = True
        task = self.tasks[task_id]
        checked = self.checker.check(self.submission, [task])
        result = checked.tasks[0]
        message = _message(task, result, checked.notes)
        if self._is_debugged(task):
            try:
                self._call_here(task, result)
            except Exception as error:
                if self.post_mortem and result.status != "passed":
                    error.add_note(message)
                    raise
                if isinstance(error, pytest.exit.Exception):  # `quit` in the debugger
                    raise
        if result.status != "passed":
            pytest.fail(message, pytrace=False)

    def _is_debugged(self, task: Task) -> bool:
        answer = self.outline.answers.get(task.id)
        if not answer or self.outline.files[answer.file].cells:
            return False  # a notebook has its own debugger
        called = [one for _, one in self.outline.reached(answer.file, answer.statement)]
        breaks = any(_BREAKS.search(one.code) for one in [answer.statement, *called])
        return breaks or self.post_mortem or _has_debugger()

    def _call_here(self, task: Task, result: TaskResult) -> None:
        """Make the call that failed or, if no single one did, each in turn."""
        import numpy as np

        __tracebackhide__ = True
        file = self.outline.answers[task.id].file
        path = self.root / self.outline.files[file].name
        namespace: dict[str, Any] = {"__name__": path.stem, "__file__": str(path)}
        for statement in self.outline.statements[file]:
            source = "\n" * (statement.line - 1) + statement.text
            with _stopped_if_endless(), suppress(Exception, SystemExit):  # as the judge does
                exec(compile(source, path, "exec"), namespace)
        cases = [result.example] if result.example else task.visible.cases
        with _stopped_if_endless(), suppress(SystemExit):
            for case in cases:
                exec(compile(case.call, "<case>", "exec"), namespace | {"np": np})


@pytest.fixture(scope="module")
def check(request: pytest.FixtureRequest) -> Iterator[Tests]:
    """`check("mae")` fails the test unless mae is right on the visible cases."""
    workspace = Workspace.find(Path(request.path).parent)
    with open_sandbox(workspace.suite.allowed, confined=False) as sandbox:
        post_mortem = request.config.getoption("usepdb", False)
        yield Tests(workspace, Checker(workspace.suite, sandbox), post_mortem)


def _message(task: Task, result: TaskResult, notes: list[str]) -> str:
    where = [f"In {place(code)}" for code in result.code[:1]]
    said = unstyle(explanation(task, result, width=sys.maxsize))
    return "\n".join([said, *where, *(printable(f"Note: {note}") for note in notes)])


def _has_debugger() -> bool:
    monitoring = getattr(sys, "monitoring", None)  # from Python 3.12
    monitored = monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID)
    # pydevd is the debugger of VS Code and of PyCharm.
    return bool(sys.gettrace() or monitored or "pydevd" in sys.modules)


@contextmanager
def _stopped_if_endless() -> Iterator[None]:
    """End the block once it has computed for too long. Time at a breakpoint does not count."""
    finished, stopped = threading.Event(), threading.Event()

    def guard() -> None:
        busy, last = 0.0, time.process_time()
        while busy < _BUSY_SECONDS:
            if finished.wait(_TICK):
                return
            used, last = time.process_time() - last, time.process_time()
            busy += _TICK if used > _TICK / 10 else 0  # a waiting debugger uses a little
        stopped.set()
        _thread.interrupt_main()

    threading.Thread(target=guard, daemon=True).start()
    try:
        yield
    except KeyboardInterrupt:
        if not stopped.is_set():
            raise
    finally:
        finished.set()
