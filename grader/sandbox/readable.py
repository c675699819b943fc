"""Inside the fork server: which files are the interpreter and the allowed packages."""

import os
import sys
from collections.abc import Collection, Iterator
from pathlib import Path

STANDARD_LIBRARY = Path(os.__file__).resolve().parent


def readable_paths(packages: Collection[str], protected: Collection[str]) -> set[Path]:
    """`packages` are the imported top-level modules that stay open to student code."""
    closed = {Path(path).resolve() for path in protected}
    found: set[Path] = set()
    for name in packages:
        for folder in getattr(sys.modules[name], "__path__", ()):
            found.update(_without(Path(folder).resolve(), closed))
    closed.update(STANDARD_LIBRARY / name for name in ("site-packages", "dist-packages"))
    for entry in sys.path:
        path = Path(entry).resolve()
        if path not in (STANDARD_LIBRARY, STANDARD_LIBRARY / "lib-dynload"):
            closed.add(path)
    for folder in {STANDARD_LIBRARY, *_shared_library_folders(), Path("/etc/ld.so.cache")}:
        found.update(_without(folder, closed))
    return {path for path in found if path.exists()}


def _shared_library_folders() -> set[Path]:
    """Where libraries were loaded from: a module imported later will need their neighbours."""
    maps = Path("/proc/self/maps").read_text(encoding="utf-8", errors="surrogateescape")
    files = {line[line.index("/") :] for line in maps.splitlines() if "/" in line}
    return {Path(file).parent for file in files if ".so" in Path(file).name}


def _without(root: Path, closed: set[Path]) -> Iterator[Path]:
    """The fewest paths that cover `root` but nothing closed inside it."""
    inside = {path for path in closed if path.is_relative_to(root)}
    if not inside or not root.is_dir():
        yield from {root} - inside
    elif root not in inside:
        for child in root.iterdir():
            if not child.is_symlink():
                yield from _without(child, inside)
