import os
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import options
from grader.terminal import printable

if TYPE_CHECKING:
    from grader.authoring.faults import Fault
    from grader.authoring.verify import Trial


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
@click.option("--mutants", is_flag=True, help="Also try small changes to the reference.")
@options.no_sandbox
def command(
    course: Path | None,
    only: list[str],
    count: int | None,
    seed: str | None,
    mutants: bool,
    no_sandbox: bool,
) -> None:
    """Prove a course fair.

    The reference and the second solutions must earn full marks, the stubs and constant answers
    nothing, and each declared mistake must lose marks and get its own message.

    With --mutants, each small change to the reference must lose marks too, on every seed. Input
    validation is left alone: raise guards, asserts, and modules such as reference/_arrays.py
    whose names start with an underscore. Where no case can or should catch a mutant, say why in
    exercises/UNIT/survivors.toml. An entry for a mutant that is caught, or gone, is a fault.

    \b
        ["activations.relu"]
        "z > 0 -> z >= 0" = "equivalent: both branches give 0 at 0"
        "1e-12 -> 0" = "out of scope: the docstring promises no zeros"
    """
    from grader.authoring.verify import Trial, draw_seeds, verify
    from grader.course.folder import Course

    seeds = draw_seeds(seed, count or (3 if seed is None else 1))
    trial = Trial(Course(course), only, seeds, confined=not no_sandbox)
    _say(f"To repeat this run: --seed {seeds[0]} --seeds {len(seeds)}")
    total = 0
    for unit, faults in verify(trial):
        total += len(faults)
        mistakes = sum(len(task.mistakes) for task in unit.tasks)
        _say(
            f"{'FAIL' if faults else 'ok':4}  {unit.id}: {_count(len(unit.tasks), 'task')}, "
            f"{_count(mistakes, 'mistake')}, {_count(len(unit.questions), 'question')}"
        )
        for fault in faults:
            _show(fault, len(seeds))
    if mutants and total:
        _say("Mutants are tried once these faults are put right.")
    elif mutants:
        total = _try_mutants(trial)
    if total:
        raise click.ClickException(f"{_count(total, 'fault')} found.")
    _say(f"No faults on {_count(len(seeds), 'seed')}.")


def _try_mutants(trial: "Trial") -> int:
    from grader.authoring.mutants.survivors import tally_mutants

    _say("Trying mutants of the reference...")
    tally = tally_mutants(trial)
    for fate, reason in tally.explained:
        _say(f"  {_relative(fate.place)}: {fate.change}\n      {reason}")
    faults = tally.unexplained + tally.stale
    for fault in faults:
        _show(fault, len(trial.seeds))
    equivalent = sum(reason.startswith("equivalent") for _, reason in tally.explained)
    share = f" ({1000 * tally.caught // tally.mutants / 10}%)" if tally.mutants else ""
    _say(
        f"{'FAIL' if faults else 'ok':4}  {tally.caught:,} of {_count(tally.mutants, 'mutant')} "
        f"caught{share}. Survivors: {equivalent} equivalent, "
        f"{len(tally.explained) - equivalent} out of scope, {len(tally.unexplained)} unexplained."
    )
    return len(faults)


def _relative(place: str) -> str:
    return place.removeprefix(f"{Path.cwd()}{os.sep}")


def _show(fault: "Fault", tried: int) -> None:
    headline = f"{fault.place}: {fault.message}" if fault.place else fault.message
    lines = fault.evidence.splitlines()
    if fault.seeds:
        lines.append(f"On {len(fault.seeds)} of {_count(tried, 'seed')}: --seed {fault.seeds[0]}")
    _say(f"  {_relative(headline)}")
    if lines:
        _say(textwrap.indent("\n".join(lines), " " * 6))


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _say(text: str) -> None:
    click.echo(printable(text))
