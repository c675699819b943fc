"""Writing a handout: all that a student needs, and nothing secret."""

from pathlib import Path

from msgspec import json, msgpack

from grader.errors import UserError
from grader.files import write_whole
from grader.model.suite import Suite
from grader.model.wording import some
from grader.report.quiz_page import quiz_page
from grader.student.handout import pages, stubs
from grader.student.handout.wheel import engine_wheel, requirements
from grader.student.workspace import (
    CHECKER,
    MANIFEST,
    REPORT,
    SUBMISSION,
    SUITE,
    TESTS,
    Workspace,
    digest,
    is_work,
)

_PAGES = "pages"


def write_handout(suite: Suite, out: Path) -> None:
    """`suite` was compiled without a seed. An earlier handout is replaced if it is untouched."""
    files = _files(suite)
    earlier = Workspace(out)
    present = {
        path.relative_to(out).as_posix()
        for folder in (out, out / CHECKER, out / _PAGES)
        for path in folder.glob("*")
    }
    at_stake = [name for name in sorted(present) if name in files or name in earlier.manifest]
    changed = [
        name
        for name in at_stake
        if not earlier.is_untouched(name) and (out / name).read_bytes() != files.get(name)
    ]
    # These would not be lost, but handed to the whole class.
    added = [
        name
        for name in sorted(present.difference(at_stake))
        if is_work(name) or name in (REPORT, SUBMISSION)
    ]
    if changed or added:
        raise UserError(
            f"{out} holds someone's work: {some(changed + added)}. "
            "Nothing was written. Choose another --out."
        )
    for name in at_stake:
        if name not in files:
            (out / name).unlink()
    files[MANIFEST] = json.encode({name: digest(content) for name, content in files.items()})
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(out / name, content)


def _files(suite: Suite) -> dict[str, bytes]:
    coded = [unit for unit in suite.units if unit.tasks]
    wheel_name, wheel = engine_wheel()
    texts = {
        "README.md": pages.readme(suite),
        "index.html": pages.index(suite),
        "requirements.txt": requirements(f"./{CHECKER}/{wheel_name}", suite.allowed),
    }
    if coded:
        texts[TESTS] = stubs.tests(coded)
    if suite.questions:
        texts["quiz.html"] = quiz_page(suite)
    for unit in coded:
        texts[f"{unit.id}.py"] = stubs.module(unit)
        texts[f"{unit.id}.ipynb"] = stubs.notebook(unit)
        texts[f"{_PAGES}/{unit.id}.html"] = pages.unit_page(suite, unit)
    files = {name: text.encode() for name, text in texts.items()}
    return files | {f"{CHECKER}/{wheel_name}": wheel, SUITE: msgpack.encode(suite)}
