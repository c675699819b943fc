import os
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import options
from grader.terminal import printable

if TYPE_CHECKING:
    from grader.authoring.faults import Fault


@click.command("verify")
@options.course
@options.only
@click.option(
    "--seeds",
    "count",
    type=click.IntRange(1, 10_000),
    metavar="N",
    help="How many seeds to try: 3, or 1 if --seed is given.",
)
@click.option("--seed", help="The first seed, to repeat a run. By default a random one.")
@options.no_sandbox
def command(
    course: Path | None,
    only: list[str],
    count: int | None,
    seed: str | None,
    no_sandbox: bool,
) -> None:
    """Prove a course fair.

    The reference and the second solutions must earn full marks, the stubs and constant answers
    nothing, and each declared mistake must lose marks and get its own message.
    """
    from grader.authoring.faults import merged
    from grader.authoring.verify import Trial, draw_seeds, verify
    from grader.course.folder import Course

    seeds = draw_seeds(seed, count or (3 if seed is None else 1))
    trial = Trial(Course(course), only, seeds, confined=not no_sandbox)
    _say(f"To repeat this run: --seed {seeds[0]} --seeds {len(seeds)}")
    total = 0
    for unit, found in verify(trial):
        faults = merged(found)
        total += len(faults)
        mistakes = sum(len(task.mistakes) for task in unit.tasks)
        _say(
            f"{'FAIL' if faults else 'ok':4}  {unit.id}: {_count(len(unit.tasks), 'task')}, "
            f"{_count(mistakes, 'mistake')}, {_count(len(unit.questions), 'question')}"
        )
        for fault in faults:
            _show(fault, len(seeds))
    if total:
        raise click.ClickException(f"{_count(total, 'fault')} found.")
    _say(f"No faults on {_count(len(seeds), 'seed')}.")


def _show(fault: "Fault", tried: int) -> None:
    headline = f"{fault.place}: {fault.message}" if fault.place else fault.message
    lines = fault.evidence.splitlines()
    if fault.seeds:
        lines.append(f"On {len(fault.seeds)} of {_count(tried, 'seed')}: --seed {fault.seeds[0]}")
    _say("  " + headline.removeprefix(f"{Path.cwd()}{os.sep}"))
    if lines:
        _say(textwrap.indent("\n".join(lines), " " * 6))


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _say(text: str) -> None:
    click.echo(printable(text))
