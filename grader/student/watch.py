"""`grader check --watch`: check again at every save."""

import os
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click
from watchfiles import watch

from grader.errors import UserError
from grader.student.hints import one_more_hint
from grader.student.screen import Screen
from grader.student.workspace import Workspace, is_work
from grader.terminal import printable

_QUIET_MS = 4  # after a change, for the editor to finish writing
_KEYBOARD_MS = 100


def keep_checking(
    workspace: Workspace, check: Callable[[list[str]], Screen], prepare: Callable[[], None]
) -> Screen | None:
    """Show `check(the units just saved)` now and after each save. Gives the last screen."""
    typed = _typed_lines()
    screen, first = None, True
    saves = watch(
        workspace.root,
        watch_filter=lambda _, path: is_work(Path(path).name),
        recursive=False,
        step=_QUIET_MS,
        rust_timeout=_KEYBOARD_MS,
        yield_on_timeout=True,
    )
    with suppress(KeyboardInterrupt):
        for changes in saves:
            # The first check waits for the watcher to start, so that no save falls between them.
            if changes or first:
                first = False
                click.echo("Checking...")
                try:
                    screen, before = check([Path(path).stem for _, path in changes]), screen
                    _show(screen, before or screen)
                except (UserError, OSError) as error:  # such as a file that is being replaced
                    click.echo(printable(f"{error} Save again to retry."))
                prepare()
            key = "" if typed.empty() else typed.get()
            if key == "q":
                break
            if key == "h" and screen and screen.next:
                click.echo(one_more_hint(workspace, screen.tasks[screen.next.id], screen.width))
    click.echo()  # after ^C
    return screen


def _show(screen: Screen, before: Screen) -> None:
    newly_passed = [
        now.id
        for now, then in zip(screen.result.tasks, before.result.tasks)
        if now.status == "passed" != then.status
    ]
    text = screen.whole("Type h and Enter for a hint.")
    news = click.style(f"Now passing: {', '.join(newly_passed)}\n", fg="green", bold=True)
    status = f"Checked at {time.strftime('%H:%M:%S')}. Save to check again; q and Enter quits."
    click.clear()
    click.echo(f"{news if newly_passed else ''}{text}\n{status}")


def _typed_lines() -> queue.SimpleQueue[str]:
    """The first letter of each line typed. A thread reads them, as Windows cannot poll for keys."""
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()

    def read() -> None:
        with suppress(OSError):
            while data := os.read(0, 1024):  # sys.stdin would hold a lock as Python exits
                for line in data.decode(errors="replace").split():
                    lines.put(line[0].lower())

    threading.Thread(target=read, daemon=True).start()
    return lines
