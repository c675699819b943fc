import hashlib
import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from msgspec.msgpack import encode


def digest(data: object) -> str:
    """Short, and different whenever the plain data is."""
    return hashlib.sha256(encode(data)).hexdigest()[:16]


def folder_digest(root: Path, without: Collection[str] = ()) -> str:
    """Of the names and contents of the files under `root`, wherever that is."""
    found = hashlib.sha256()
    for folder, folders, files in os.walk(root):
        folders[:] = sorted(set(folders) - {"__pycache__", *without})
        inside = folder.removeprefix(str(root)).replace(os.sep, "/")
        for name in sorted(files):  # an editor's lock file may be a link to nothing
            with suppress(FileNotFoundError), open(f"{folder}/{name}", "rb", 0) as file:  # noqa: PTH123
                found.update(os.fsencode(f"{inside}/{name}\0") + file.read())
    return found.hexdigest()[:16]
