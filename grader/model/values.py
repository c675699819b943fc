"""What a function returned, as plain data, and whether two such values agree."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

# None, bool, int, float, str, a list of values or a dict of them. Arrays are nested lists.
Value = Any

TOLERANCE = 1e-6
MOST_ENTRIES = 200_000
OBJECT = "<object>"  # {OBJECT: "Foo"} stands for something that is not data
RAISED = "<raised>"  # {RAISED: "KeyError"} stands for a call that raised
NUMBER = "<number>"  # {NUMBER: "nan"}, "inf" or "-inf", in stored results

_ATOMS = (float, bool, type(None))


class TooLarge(Exception):
    """A value has more than MOST_ENTRIES entries."""


def plain(value: Any) -> Value:
    """Reduce a value to data, leaving behind whatever methods it brought."""
    kind = type(value)
    if kind in _ATOMS:
        return value
    if isinstance(value, float):  # numpy's float64 too
        return float.__float__(value)
    if kind is int:
        return value if value.bit_length() < 63 else _real(value)
    if hasattr(kind, "tolist") and hasattr(kind, "dtype"):
        if value.size > MOST_ENTRIES:
            raise TooLarge
        if value.dtype.char in "?bhilqBHILefd":
            return value.tolist()
        if value.dtype.char == "g":
            return value.astype(float).tolist()
        if value.dtype.char != "G":
            return plain(value.tolist())
    if isinstance(value, str):
        return encodable(value)
    if isinstance(value, complex):  # numpy's eig may leave an imaginary part of zero
        return value.real if abs(value.imag) < 1e-12 else {OBJECT: "complex"}
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(value[key]) for key in _bounded(value)}
    if isinstance(value, Iterable):
        return [plain(item) for item in _bounded(value)]
    if hasattr(kind, "__float__"):
        return _real(value)
    return {OBJECT: "function" if callable(value) else kind.__name__}


def encodable(text: str) -> str:
    return str.encode(text, errors="replace").decode()


def _bounded(items: Iterable[Any]) -> list[Any]:
    taken = list(islice(items, MOST_ENTRIES + 1))
    if len(taken) > MOST_ENTRIES:
        raise TooLarge
    return taken


def _real(number: Any) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf


def squeeze(value: Value) -> Value:
    """Drop length-1 axes."""
    while type(value) is list and len(value) == 1:
        value = value[0]
    return [squeeze(item) for item in value] if type(value) is list else value


def is_number(value: Value) -> bool:
    return type(value) in (float, int, bool)


def close(got: Value, expected: Value, tolerance: float = TOLERANCE) -> bool:
    """Equal in shape, length-1 axes aside, and in every entry, within the tolerance."""
    while type(got) is list and len(got) == 1:
        got = got[0]
    while type(expected) is list and len(expected) == 1:
        expected = expected[0]
    if got == expected:
        return True
    if is_number(got) and is_number(expected):
        return bool(abs(got - expected) <= tolerance * (1 + abs(expected)) < math.inf)
    if type(got) is list and type(expected) is list:
        return len(got) == len(expected) and all(
            close(one, other, tolerance) for one, other in zip(got, expected)
        )
    if type(got) is dict and type(expected) is dict:
        return got.keys() == expected.keys() and all(
            close(got[key], expected[key], tolerance) for key in expected
        )
    return False


def entries(value: Value) -> Iterator[Value]:
    """Everything inside nested lists, in reading order."""
    if type(value) is list:
        for item in value:
            yield from entries(item)
    else:
        yield value


def shape(value: Value) -> tuple[int, ...] | None:
    """The shape as numpy would give it, or None where the parts differ in shape."""
    if type(value) is not list:
        return ()
    inner = {shape(item) for item in value} or {()}
    only = inner.pop()
    return None if inner or only is None else (len(value), *only)


def marker(value: Value, kind: str) -> str | None:
    """The type name that an OBJECT or RAISED marker holds, if `value` is one."""
    return str(value[kind]) if type(value) is dict and kind in value else None
