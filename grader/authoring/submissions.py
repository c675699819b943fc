"""A course's own code, as a student would hand it in."""

from collections.abc import Sequence
from pathlib import Path

from grader.course.folder import Course
from grader.course.tasks import DeclaredTask
from grader.model.submission import SourceFile


def source_file(course: Course, path: Path) -> SourceFile:
    text = path.read_text(encoding="utf-8-sig")
    return SourceFile(path.relative_to(course.root).as_posix(), text)


def reference_paths(course: Course) -> list[Path]:
    return sorted((course.root / "reference").rglob("[!.]*.py"))


def reference_files(course: Course, tasks: Sequence[DeclaredTask]) -> list[SourceFile]:
    """The reference package, and a file that imports each task's answer from it."""
    files = [source_file(course, path) for path in reference_paths(course)]
    imports = "".join(f"from {task.reference.__module__} import {task.id}\n" for task in tasks)
    return [*files, SourceFile("answers.py", imports)]
