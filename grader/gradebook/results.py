"""Reads results.jsonl back."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from grader.errors import UserError
from grader.model.result import FORMAT, Result


class _Stamp(msgspec.Struct):
    """The one field that every format has."""

    format: int


def read_results(folder: Path) -> Iterator[Result]:
    path = folder / "results.jsonl"
    if not path.is_file():
        raise UserError(
            f"{folder} has no results.jsonl. Give the folder that `grader grade --out` wrote."
        )
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield _decode(line, f"{path}, line {number}")


def _decode(line: bytes, place: str) -> Result:
    try:
        written_as = msgspec.json.decode(line, type=_Stamp).format
        if written_as > FORMAT:
            raise UserError(
                f"{place} has format {written_as}, and this grader reads up to {FORMAT}. "
                "Upgrade ml-grader."
            )
        return msgspec.json.decode(line, type=Result)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise UserError(f"{place} is damaged ({error}). Run `grader grade` again.") from None
