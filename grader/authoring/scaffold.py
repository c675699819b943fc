"""Starting a course or a unit. Nothing that exists is replaced."""

import keyword
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from grader.course.folder import PACKAGES, Course
from grader.errors import UserError
from grader.locations import TEMPLATES

_TEMPLATE = TEMPLATES / "course"
_SAMPLE = "sample"  # the template's unit; its ids start with this word too


def start_course(folder: Path, original: Course | None = None) -> None:
    """A copy of `original`, or else a course with one small unit."""
    _require_free(folder / package for package in PACKAGES)
    _write(folder, dict(_files(original.root if original else _TEMPLATE)))


def add_unit(course: Course, name: str) -> list[Path]:
    """The files of a new unit, with one small task and one question."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name) or keyword.iskeyword(name):
        raise UserError(
            f"{name!r} cannot name a unit. Use a Python name such as linear_models: up to 40 "
            "small letters, digits and underscores, with a letter first."
        )
    if name in {*sys.stdlib_module_names, *course.allowed, *PACKAGES, "grader"}:
        raise UserError(f"Students would get a {name}.py that hides the module {name}. Rename it.")
    _require_free(
        course.root / package / f"{name}{suffix}" for package in PACKAGES for suffix in ("", ".py")
    )
    files = {
        path.replace(_SAMPLE, name): re.sub(rf"\b{_SAMPLE}".encode(), name.encode(), content)
        for path, content in _files(_TEMPLATE)
        if _SAMPLE in path
    }
    _write(course.root, files)
    return [course.root / path for path in files]


def _files(root: Path) -> Iterator[tuple[str, bytes]]:
    for package in PACKAGES:
        for path in sorted((root / package).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                yield path.relative_to(root).as_posix(), path.read_bytes()


def _require_free(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.exists() or path.is_symlink():
            raise UserError(f"{path} already exists, so nothing was written.")


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(content)
