"""Writing a handout: all that a student needs, and nothing secret."""

from pathlib import Path

from msgspec import json, msgpack

from grader.errors import UserError
from grader.files import write_whole
from grader.intake.wording import some
from grader.model.suite import Suite
from grader.report.quiz_page import quiz_page
from grader.student.handout import pages, stubs
from grader.student.handout.wheel import engine_wheel, requirements
from grader.student.workspace import CHECKER, MANIFEST, SUITE, TESTS, Workspace, digest


def write_handout(suite: Suite, out: Path) -> None:
    """`suite` was compiled without a seed. An earlier handout is replaced if it is untouched."""
    files = _files(suite)
    earlier = Workspace(out)
    ours = [
        name for name in earlier.manifest if (out / name).resolve().is_relative_to(out.resolve())
    ]
    present = [name for name in dict.fromkeys([*files, *ours]) if (out / name).exists()]
    changed = [
        name
        for name in present
        if not earlier.is_untouched(name) and (out / name).read_bytes() != files.get(name)
    ]
    if changed:
        raise UserError(
            f"{out} holds work that a new handout would replace: {some(changed)}. "
            "Nothing was written. Choose another --out."
        )
    for name in present:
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
        texts[f"pages/{unit.id}.html"] = pages.unit_page(suite, unit)
    files = {name: text.encode() for name, text in texts.items()}
    return files | {f"{CHECKER}/{wheel_name}": wheel, SUITE: msgpack.encode(suite)}
