"""What `grade` and `demo` share: the run, its progress bar and its summary."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from grader.classroom.compiling import Compiler
from grader.classroom.request import Request
from grader.terminal import printable


def grade_and_report(request: Request) -> None:
    start = time.perf_counter()
    with Compiler() as compiler, _progress_bar() as progress:
        from grader.classroom.run import grade_class
        from grader.cli.summary import summary_lines

        summary = grade_class(request, compiler, progress)
    for line in summary_lines(summary, time.perf_counter() - start):
        click.echo(printable(line).replace("\n", " "))


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Drawn on a terminal only, from the first result on."""
    with ExitStack() as stack:
        bars: list[Any] = []

        def advance(done: int, count: int) -> None:
            if not bars:
                bar = click.progressbar(
                    length=count, label="Grading", show_pos=True, file=sys.stderr
                )
                bars.append(stack.enter_context(bar))
            bars[0].update(1)

        yield advance if sys.stderr.isatty() else lambda done, count: None
