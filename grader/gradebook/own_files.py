"""The instructor's own files in a results folder. The grader reads them and never writes them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.errors import UserError
from grader.gradebook.tables import Table, read_table, squash

STUDENT = ("student", "student id", "id")


def find(folder: Path, name: str) -> Path | None:
    """The file called `name`, in any letter case. A near miss is an error, never passed over."""
    stem, suffix = name.split(".")
    stems = {stem, stem.removesuffix("s"), stem.removesuffix("es")}
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    found = [path for path in paths if path.name.lower() == name]
    if len(found) > 1:
        raise UserError(f"{folder} holds both {found[0].name} and {found[1].name}. Keep one.")
    if found:
        return found[0]
    for path in paths:
        if path.name.lower().split(".")[0].strip() in stems:
            how = "Save it as 'CSV UTF-8' under the name" if suffix == "csv" else "Rename it to"
            raise UserError(f"{path} would be ignored. {how} {name}, or move it away.")
    return None


def read_own_table(
    path: Path, fields: Mapping[str, Sequence[str]], *required: Sequence[str]
) -> Table:
    """A table whose header has one field from each group in `required`."""
    groups = [
        {squash(heading) for field in group for heading in fields[field]} for group in required
    ]
    return read_table(
        path,
        lambda row: all(not group.isdisjoint(map(squash, row)) for group in groups),
        "the columns " + ", ".join(" or ".join(group) for group in required),
    )
