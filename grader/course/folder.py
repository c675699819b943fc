"""A course folder: its settings, its units and the modules in them."""

import importlib
import sys
import tomllib
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from types import ModuleType

from msgspec import Struct, ValidationError, convert

from grader.errors import UserError
from grader.locations import BUNDLED
from grader.model.digest import folder_digest
from grader.model.wording import did_you_mean

PACKAGES = ("exercises", "reference")


class Settings(Struct, forbid_unknown_fields=True):
    """exercises/course.toml"""

    title: str = "Exercises"
    units: list[str] = []  # their order; the others follow by name
    allowed: list[str] = []  # packages beyond numpy and the standard library


class Course:
    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or BUNDLED).resolve()
        self.exercises = self.root / "exercises"
        for name in PACKAGES:
            if not (self.root / name).is_dir():
                raise UserError(f"{self.root} is not a course: it has no {name}/ folder.")

    @cached_property
    def settings(self) -> Settings:
        path = self.exercises / "course.toml"
        if not path.exists():
            return Settings()
        try:
            return convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), Settings)
        except (ValueError, ValidationError) as error:
            raise UserError(f"{path}: {error}") from None

    @property
    def allowed(self) -> list[str]:
        return sorted({"numpy", *self.settings.allowed})

    @cached_property
    def units(self) -> list[str]:
        found = sorted(stub.parent.name for stub in self.exercises.glob("*/stub.py"))
        listed = [unit for unit in self.settings.units if unit in found]
        return list(dict.fromkeys([*listed, *found]))

    @cached_property
    def fingerprint(self) -> str:
        """Changes when any file of the course does."""
        return "".join(folder_digest(self.root / package) for package in PACKAGES)

    def module(self, unit: str, name: str) -> ModuleType | None:
        """Import exercises/UNIT/NAME, a module or a package, if there is one."""
        folder = self.exercises / unit
        if not (folder / f"{name}.py").exists() and not (folder / name / "__init__.py").exists():
            return None
        self._activate()
        with self.faults_located():
            return importlib.import_module(f"exercises.{unit}.{name}")

    def _activate(self) -> None:
        """Make `exercises` and `reference` mean this course's, in place of any other's."""
        global _active
        if _active == (self.root, self.fingerprint):
            return
        for name in [name for name in sys.modules if name.partition(".")[0] in PACKAGES]:
            del sys.modules[name]
        importlib.invalidate_caches()
        _active = (self.root, self.fingerprint)
        try:
            with self.faults_located():
                for package in PACKAGES:
                    _import_package(self.root / package)
        except UserError:
            _active = None
            raise

    @contextmanager
    def faults_located(self, place: str = "") -> Iterator[None]:
        """Turn an exception in the course's code into an error that gives its file and line."""
        try:
            yield
        except UserError:
            raise
        except SyntaxError as error:
            raise UserError(f"{error.filename}:{error.lineno}: {error.msg}") from error
        except Exception as error:
            folders = tuple(str(self.root / package) for package in PACKAGES)
            for frame in traceback.extract_tb(error.__traceback__):
                if frame.filename.startswith(folders):
                    place = f"{frame.filename}:{frame.lineno}"
            raise UserError(f"{place or self.root}: {type(error).__name__}: {error}") from error


_active: tuple[Path, str] | None = None


def _import_package(folder: Path) -> None:
    # By location, so that neither sys.path nor a missing __init__.py can put another in its place.
    package = sys.modules[folder.name] = ModuleType(folder.name)
    package.__path__ = [str(folder)]
    start = folder / "__init__.py"
    if start.exists():
        package.__file__ = str(start)
        exec(compile(start.read_bytes(), start, "exec"), vars(package))


def unknown_id(name: str, known: Sequence[str]) -> UserError:
    advice = did_you_mean(name, known) or "`grader list` shows them all."
    return UserError(f"There is no unit, task or question {name!r}. {advice}")
