"""The `grader` command. Each module here parses, calls and prints, and imports its work late."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from grader.errors import UserError
from grader.terminal import printable

# command: module
COMMANDS = {
    "demo": "demo",
    "list": "listing",
    "grade": "grade",
    "export": "export",
    "similarity": "similarity",
    "handout": "handout",
    "gradescope": "gradescope",
    "verify": "verify",
    "new": "new",
    "doctor": "doctor",
    "check": "check",
    "hint": "hint",
    "quiz": "quiz",
    "submit": "submit",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"grader.cli.{COMMANDS[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (UserError, OSError) as error:
            raise click.ClickException(printable(str(error))) from error


@click.group(cls=Commands)
@click.version_option(package_name="ml-grader")
def main() -> None:
    """Auto-graded exercises and quizzes for a first machine-learning course."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are small; the cores are busy
    gc.set_threshold(50_000)  # most objects here last to the end, so frequent sweeps find nothing
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a legacy console lacks σ and Thai
