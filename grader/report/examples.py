"""An example as a page shows it: the input, then the expected value beside the student's."""

from markupsafe import Markup

from grader.model.result import Example
from grader.model.values import Value, close, is_number, shape, squeeze
from grader.report.arrays import compared
from grader.report.markup import clipped
from grader.report.pages import macros
from grader.report.values import show

_LONGEST_CALL, _LONGEST_FOR_STAFF = 500, 3000  # staff have only the call to see a whole input


def example_html(example: Example, tolerance: float, *, for_staff: str = "") -> Markup:
    """On the class page, `for_staff` says what kind of case it is."""
    expected, actual = example.expected, example.actual
    comparable = not example.error and not example.one_of_many
    arrays = compared(squeeze(expected), squeeze(actual), tolerance) if comparable else None
    longest = _LONGEST_FOR_STAFF if for_staff else _LONGEST_CALL
    inputs = []
    for name, value in example.inputs.items():
        if arrays and arrays.part and type(value) is list and len(value) == arrays.length:
            # Show the inputs that go with the outputs on show.
            name, value = f"{name}[{arrays.part.start}:{arrays.part.stop}]", value[arrays.part]
        is_source = type(value) is str and value.startswith(("def ", "class "))
        inputs.append((name, clipped(f"\n{value}" if is_source else show(value), 600)))
    return macros("evidence.html").example(
        example,
        for_staff,
        inputs,
        call=example.call if len(example.call) <= longest else "",
        arrays=arrays,
        expected="" if arrays else clipped(show(expected, actual), 700),
        actual="" if arrays else clipped(example.error or show(actual, expected), 700),
        shapes=(shape(expected), shape(actual))
        if comparable and _differ_in_shape(expected, actual)
        else None,
        difference=_first_difference(expected, actual, tolerance)
        if comparable and not arrays
        else "",
        printed=_first_lines(example.printed.rstrip()),
    )


def _first_lines(printed: str, most: int = 10) -> str:
    lines = printed.split("\n", most)
    return clipped("\n".join([*lines[:most], "…"]) if len(lines) > most else printed, 500)


def _differ_in_shape(expected: Value, actual: Value) -> bool:
    if not all(type(value) is list or is_number(value) for value in (expected, actual)):
        return False
    if type(actual) is list and actual[-1:] == ["…"]:  # cut short, so its shape is unknown
        return False
    shapes = {shape(squeeze(expected)), shape(squeeze(actual))}
    return len(shapes) == 2 and None not in shapes


def _first_difference(expected: Value, actual: Value, tolerance: float) -> str:
    """Where two nested values part, which is hard to see from the values alone."""
    path = ""
    while type(expected) is type(actual) and type(expected) in (list, dict):
        keys = expected.keys() if type(expected) is dict else range(len(expected))
        if keys != (actual.keys() if type(actual) is dict else range(len(actual))):
            break
        key = next((k for k in keys if not close(actual[k], expected[k], tolerance)), None)
        if key is None:
            return ""
        path, expected, actual = f"{path}[{key!r}]", expected[key], actual[key]
    if not path:
        return ""
    wanted, got = clipped(show(expected, actual), 120), clipped(show(actual, expected), 120)
    return f"The first difference is at {path}: {got} in place of {wanted}."
