"""In a notebook: `check("mae")` and `hint("mae")`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from click import unstyle

from grader.errors import UserError
from grader.intake import notebook_source
from grader.model.submission import Submission
from grader.model.suite import Task
from grader.report.student import StudentPages
from grader.sandbox import open_sandbox
from grader.student.checker import Checker, with_imports
from grader.student.feedback import explanation
from grader.student.hints import one_more_hint
from grader.student.workspace import Workspace

Named = str | Callable[..., Any]

_WIDTH = 88


def check(task: Named) -> None:
    """Check a task, given by name or as the function, on the cells that have been run so far."""
    with _errors_as_a_line():
        shell = _shell()
        workspace = Workspace.find()
        suite, tasks = workspace.suite, _tasks(workspace, task)
        with open_sandbox(suite.allowed, confined=False) as sandbox:
            notebook = notebook_source("this notebook", _cells(shell))
            modules = [one for one in workspace.submission().files if one.name.endswith(".py")]
            submission = Submission("", with_imports([notebook], modules))
            results = Checker(suite, sandbox).check(submission, tasks).tasks
        pages = StudentPages(suite)
        for one, result in zip(tasks, results):
            passed = result.status == "passed"
            text = "passes the visible cases." if passed else explanation(one, result, _WIDTH)
            shell.display_pub.publish(
                {"text/html": pages.render_task(result), "text/plain": f"{one.id}: {unstyle(text)}"}
            )


def hint(task: Named) -> None:
    """Show one more hint for a task."""
    with _errors_as_a_line():
        workspace = Workspace.find()
        first, *others = _tasks(workspace, task)
        if others:
            raise UserError(f'Hints are for one task, as in hint("{first.id}").')
        print(unstyle(one_more_hint(workspace, first, _WIDTH)))


@contextmanager
def _errors_as_a_line() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        print(error, file=sys.stderr)


def _tasks(workspace: Workspace, task: Named) -> list[Task]:
    name = task if isinstance(task, str) else getattr(task, "__name__", None)
    if not name:
        raise UserError("Give the task's name in quotes, not the result of calling it.")
    return workspace.tasks(name)


def _shell() -> Any:
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if not shell:
        raise UserError("check() works in a notebook. Elsewhere, run `grader check`.")
    return shell


def _cells(shell: Any) -> list[tuple[int, str]]:
    """Each cell that was run, under the number beside it. Only its latest run is kept."""
    latest = {text: number for number, text in enumerate(shell.history_manager.input_hist_raw)}
    return sorted((number, text) for text, number in latest.items() if text)
