"""Packing the autograder zip."""

import secrets
import zipfile
from collections.abc import Sequence
from pathlib import Path

from msgspec import json, msgpack

from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.errors import UserError
from grader.files import write_whole
from grader.gradescope import SUITE
from grader.gradescope.results import no_grade
from grader.model.suite import Suite
from grader.student.archives import zipped
from grader.student.handout.wheel import engine_wheel, requirements

_SCRIPTS = Path(__file__).with_name("scripts")
_SEED = "seed.txt"


def write_autograder(course: Course, only: Sequence[str], seed: str | None, out: Path) -> Suite:
    """Without a seed, that of the zip being replaced is kept, so that a regrade repeats."""
    earlier = _seed_in(out) if out.exists() else None
    seed = seed or earlier or secrets.token_hex(16)
    suite = compile_suite(course, seed, only)
    wheel_name, wheel = engine_wheel(autograder=True)
    files = {
        # Read as text, so that a checkout with CRLF line ends still gives scripts that bash runs.
        name: (_SCRIPTS / name).read_text(encoding="utf-8").encode()
        for name in ("setup.sh", "run_autograder")
    }
    files |= {
        "requirements.txt": requirements(f"./{wheel_name}", suite.allowed).encode(),
        "unfinished.json": json.encode(no_grade("The autograder stopped before it had finished.")),
        wheel_name: wheel,
        SUITE: msgpack.encode(suite),
        _SEED: seed.encode(errors="surrogateescape"),
    }
    out.parent.mkdir(parents=True, exist_ok=True)
    write_whole(out, zipped(files))
    return suite


def _seed_in(autograder: Path) -> str:
    try:
        with zipfile.ZipFile(autograder) as archive:
            return archive.read(_SEED).decode(errors="surrogateescape")
    except (zipfile.BadZipFile, KeyError, IsADirectoryError):
        raise UserError(
            f"{autograder} exists and is not an autograder of ours. Give --out a new .zip's name."
        ) from None
