"""Values and scores as short plain text, for pages and for the terminal."""

from collections.abc import Iterator

from grader.model.values import NUMBER, OBJECT, RAISED, Value, close, marker
from grader.terminal import printable

DIGITS = 7  # tells apart any two numbers that differ by more than the usual tolerance
_ALL_DIGITS = 17
_MOST_ENTRIES = 48
_MOST_IN_A_ROW = 12
_DEEPEST = 6
_LONGEST_STRING = 80


def show(value: Value, beside: Value = None) -> str:
    """`value` on one line, with long lists cut short.

    Give the value that it is compared with as `beside`, and where they differ stays in view.
    """
    text = _written(value, beside, DIGITS, _MOST_ENTRIES)
    if value != beside and text == _written(beside, value, DIGITS, _MOST_ENTRIES):
        return _written(value, beside, _ALL_DIGITS, _MOST_ENTRIES)
    return text


def _written(value: Value, beside: Value, digits: int, room: int, depth: int = 0) -> str:
    if type(value) is float:
        return f"{value + 0.0:.{digits}g}"  # adding zero turns -0.0 into 0.0
    if type(value) is str:
        return _string(value, beside)
    if type(value) not in (list, dict):
        return repr(value)
    if name := marker(value, NUMBER):
        return printable(name[:_LONGEST_STRING])
    if name := marker(value, OBJECT):
        return f"<{printable(name[:_LONGEST_STRING])} object>"
    if name := marker(value, RAISED):
        return f"<raised {printable(name[:_LONGEST_STRING])}>"
    if depth == _DEEPEST:
        return "…"
    parts = ", ".join(_parts(value, beside, digits, room, depth + 1))
    return f"[{parts}]" if type(value) is list else f"{{{parts}}}"


def _parts(value: Value, beside: Value, digits: int, room: int, depth: int) -> Iterator[str]:
    """The items of a list or dict that there is room for, and a count of each run left out."""
    keys = list(value) if type(value) is dict else None
    items = list(value.values()) if keys is not None else value
    others = beside if type(beside) is type(value) else type(value)()
    others = [others.get(key) for key in keys] if keys is not None else others
    nested = bool(items) and type(items[0]) in (list, dict)
    most = max(1, min(_MOST_IN_A_ROW, room // 6 if nested else room))
    shown = list(range(min(most, len(items))))
    if len(items) > most:
        shown[-1] = max(shown[-1], _first_difference(items, others))
    following = 0
    for at in shown:
        if at > following:
            yield f"… {at - following} more"
        other = others[at] if at < len(others) else None
        text = _written(items[at], other, digits, room // len(shown), depth)
        yield f"{_string(keys[at], None)}: {text}" if keys else text
        following = at + 1
    if len(items) > following:
        yield f"… {len(items) - following} more"


def _first_difference(items: list[Value], others: list[Value]) -> int:
    """Where the two are first not close, or failing that, first not equal."""
    unequal = [at for at, (one, other) in enumerate(zip(items, others)) if one != other]
    clearly = (at for at in unequal if not close(items[at], others[at]))
    return next(clearly, unequal[0] if unequal else 0)


def _string(text: str, beside: Value) -> str:
    if len(text) <= _LONGEST_STRING:
        return repr(text)
    other = beside if type(beside) is str else ""
    shared = next((at for at, (a, b) in enumerate(zip(text, other)) if a != b), 0)
    start = max(0, shared - _LONGEST_STRING // 2)
    return f"{'…' if start else ''}{text[start : start + _LONGEST_STRING]!r}… ({len(text)} long)"
