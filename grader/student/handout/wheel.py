"""The checker as a wheel, packed from this very installation with no network and no build tools.

It holds the engine and no course. Follows the "Binary distribution format" of Python packaging.
"""

import base64
import hashlib
import re
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from grader.locations import PACKAGE, TEMPLATES
from grader.student.archives import zipped

DISTRIBUTION = "ml-grader"
# Named one by one, so that nothing new reaches students by default.
_PARTS = (
    "model",
    "edits",
    "formulas",
    "quiz",
    "intake",
    "sandbox",
    "judge",
    "report",
    "student",
    "cli",
)
_SHARED_MODULES = ("__init__", "__main__", "errors", "files", "locations", "terminal")
_STUDENT_CLI = ("__init__", "options", "check", "hint", "quiz", "submit")
_LIBRARIES = (
    *("click", "jinja2", "markdown-it-py", "math-core", "mdit-py-plugins", "msgspec"),
    *("numpy", "pytest", "rich", "sympy", "watchfiles"),
)
_TO_CONFINE = ("landlock", "pyseccomp")
_STAFF_ONLY = b"from grader.student.staff_only import command as command\n"


def engine_wheel(*, autograder: bool = False) -> tuple[str, bytes]:
    """Its file name and content. An autograder's can also confine code and answer Gradescope."""
    about = metadata.metadata(DISTRIBUTION)
    stem = f"{DISTRIBUTION.replace('-', '_')}-{about['Version']}"
    declared = {
        re.split(r"[^\w.-]", line)[0].lower(): line
        for line in metadata.requires(DISTRIBUTION) or ()
        if "extra ==" not in line
    }
    libraries = _LIBRARIES + (_TO_CONFINE if autograder else ())
    descriptions = {
        "METADATA": [
            "Metadata-Version: 2.1",
            *(f"{key}: {about[key]}" for key in ("Name", "Version", "Summary", "Requires-Python")),
            *(f"Requires-Dist: {declared.get(name, name)}" for name in libraries),
        ],
        "WHEEL": [
            "Wheel-Version: 1.0",
            f"Generator: {DISTRIBUTION}",
            "Root-Is-Purelib: true",
            "Tag: py3-none-any",
        ],
        "entry_points.txt": ["[console_scripts]", "grader = grader.cli:main"],
    }
    files = dict(_engine(_PARTS + (("gradescope",) if autograder else ())))
    for name, lines in descriptions.items():
        files[f"{stem}.dist-info/{name}"] = _text(lines)
    record = f"{stem}.dist-info/RECORD"
    files[record] = _text([*(_recorded(*file) for file in files.items()), f"{record},,"])
    return f"{stem}-py3-none-any.whl", zipped(files)


def requirements(wheel: str, allowed: Sequence[str]) -> str:
    """A requirements file: the wheel at this path, and the packages that the course allows."""
    extra = [name for name in allowed if name not in _LIBRARIES]
    providers = metadata.packages_distributions() if extra else {}  # sklearn is scikit-learn
    return _text([wheel, *(providers.get(name, [name])[0] for name in extra)]).decode()


def _engine(parts: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    paths = [PACKAGE / f"{name}.py" for name in _SHARED_MODULES]
    for part in parts:
        paths += _sources(PACKAGE / part, "**/*")
    for path in paths:
        for_staff = path.parent == PACKAGE / "cli" and path.stem not in _STUDENT_CLI
        name = path.relative_to(PACKAGE.parent).as_posix()
        yield name, _STAFF_ONLY if for_staff else path.read_bytes()
    for path in _sources(TEMPLATES, "*"):
        if path.suffix in (".html", ".css", ".js"):
            yield f"grader/bundled/templates/{path.name}", path.read_bytes()


def _sources(folder: Path, pattern: str) -> list[Path]:
    return [
        path
        for path in sorted(folder.glob(pattern))
        if path.is_file() and path.parent.name != "__pycache__" and path.name[0] != "."
    ]


def _recorded(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}"


def _text(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
