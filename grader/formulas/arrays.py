"""A vector or a matrix, as people write it: [1, 2], (1; 2), 1 2; 3 4, np.array([[1], [2]])."""

import re
from collections.abc import Iterator
from typing import Any

from grader.formulas.numbers import read_plain_number
from grader.formulas.spelling import Plain, check_length, respell, without_label
from grader.formulas.tokens import BRACKETS
from grader.formulas.tree import Unreadable

_TRANSPOSE = r"(?<=[)\]]) *(?:\^ *\{? *T *\}?|\.T|') *$"
_TIGHT_COMMA = r"(?<=[0-9]),(?=[0-9])"
# A space separates entries unless an operator claims it: "1 -2" is two entries, "1 - 2" is one.
_SPACE = r"(?<=[0-9.)\]}%]) ++(?![*/^%]|[-+] )|(?<=\bpi) ++(?![*/^]|[-+] )|(?<=\])(?=\[)"


def read_array(typed: str, shape: tuple[int, ...] | None = None) -> list[Any]:
    """A list of floats, or of rows. A single row or column without inner brackets is flat.

    `1,5; 2,5` could be two numbers or four. It raises `Unreadable` unless `shape` decides.
    """
    plain = _without_wrapping(typed)
    transposed = bool(re.search(_TRANSPOSE, plain.text))
    plain = plain.replaced(_TRANSPOSE, "")
    comma = re.search(_TIGHT_COMMA, plain.text)
    if comma and _may_have_decimal_commas(plain.text):
        readings = [*_attempt(plain), *_attempt(plain.replaced(_TIGHT_COMMA, "."))]
        fitting = [each for each in readings if shape and _size(each) == _count(shape)]
        if len(fitting) != 1:
            message = "A comma here could be a decimal comma or a separator. Write [1.5, 2.5]."
            raise Unreadable(message, plain.places[comma.start()])
        array = fitting[0]
    else:
        array = _read(plain)
    is_matrix = isinstance(array[0], list)
    return [list(column) for column in zip(*array)] if transposed and is_matrix else array


def _without_wrapping(typed: str) -> Plain:
    check_length(len(typed))
    one_line = re.sub(
        r"(?<=[^\s\[(,;&\\}])\r?\n(?=\s*[^\s\])\\])", lambda m: ";".ljust(len(m[0])), typed
    )
    plain = without_label(respell(one_line.replace("⟨", "(").replace("⟩", ")")))
    for pattern, replacement in [
        (r"\b(?:(?:as)?array|[Mm]atrix|tensor|c)(?= *\()|, *dtype *= *[\w. ]+", ""),
        (r"\\begin *\{[pbB]?matrix\}|<", "["),
        (r"(?:\\row *)?\\end *\{[pbB]?matrix\}|>", "]"),
        (r"\\row", ";"),
        (r" *& *", " , "),
    ]:
        plain = plain.replaced(pattern, replacement)
    return plain


def _may_have_decimal_commas(text: str) -> bool:
    """Not in `[1,2]`, `1,2,3` or `[[1,2],[3,4]]`, where commas are the only separators."""
    if re.search(r"[0-9]\.|\.[0-9]|[0-9],[0-9]+,[0-9]", text):
        return False
    return bool(re.search(r"[0-9](?: *; *|,? +)[-+]?[0-9]", text))


def _attempt(plain: Plain) -> Iterator[list[Any]]:
    try:
        yield _read(plain)
    except Unreadable:
        return


def _size(array: list[Any]) -> int:
    return sum(len(row) if isinstance(row, list) else 1 for row in array)


def _count(shape: tuple[int, ...]) -> int:
    return shape[0] * _count(shape[1:]) if shape else 1


def _read(plain: Plain) -> list[Any]:
    plain = _trimmed(plain)
    while (inside := _inside(plain)) and plain.text[0] != "[":
        plain = inside
    plain = _inside(plain) or plain
    rows = [_row(part) for part in _split(plain, ";")]
    if len(rows) == 1 or all(len(row) == 1 for row in rows):
        rows = [entry for row in rows for entry in row]
    lengths = {len(row) if isinstance(row, list) else 0 for row in rows}
    if len(lengths) > 1:
        raise Unreadable("The rows have different lengths.", plain.places[0])
    if any(isinstance(entry, list) for row in rows if isinstance(row, list) for entry in row):
        raise Unreadable("Give a vector or a matrix: two levels of brackets.", plain.places[0])
    return rows


def _row(plain: Plain) -> list[Any]:
    """The entries of a row: numbers, or rows of their own if they are lists in brackets."""
    entries: list[Any] = []
    for entry in _entries(plain):
        inside = _inside(entry)
        if inside and (entry.text[0] == "[" or len(_entries(inside)) > 1):
            entries.append([_number(part) for part in _entries(inside)])
        else:
            entries.append(_number(entry))
    return entries


def _entries(plain: Plain) -> list[Plain]:
    return [entry for part in _split(plain, ",") for entry in _split(part, _SPACE)]


def _number(plain: Plain) -> float:
    try:
        if "[" in plain.text:
            raise Unreadable("Check the brackets: give a vector or a matrix.")
        return read_plain_number(plain).value
    except Unreadable as error:
        raise Unreadable(error.message, error.position or plain.places[0]) from None


def _depths(text: str) -> Iterator[int]:
    """How many brackets are open after each character."""
    depth = 0
    for char in text:
        depth += (char in BRACKETS) - (char in BRACKETS.values())
        yield depth


def _inside(plain: Plain) -> Plain | None:
    """What one pair of brackets encloses, if that is all of the text."""
    text = plain.text
    if len(text) > 1 and BRACKETS.get(text[0]) == text[-1] and all(_depths(text[:-1])):
        return _trimmed(plain.part(1, len(text) - 1))
    return None


def _split(plain: Plain, separator: str) -> list[Plain]:
    """The parts between separators outside brackets. One may trail, as Python allows."""
    depths = [0, *_depths(plain.text)]
    cuts = [match for match in re.finditer(separator, plain.text) if not depths[match.start()]]
    starts, ends = (
        [0, *(cut.end() for cut in cuts)],
        [*(cut.start() for cut in cuts), len(plain.text)],
    )
    parts = [_trimmed(plain.part(start, end)) for start, end in zip(starts, ends)]
    return parts[:-1] if cuts and not parts[-1].text else parts


def _trimmed(plain: Plain) -> Plain:
    end = len(plain.text.rstrip())
    return plain.part(end - len(plain.text.strip()), end)
