"""How an author writes a case: `call(y, y_hat).gives(10.56)`."""

import io
import pickle
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from grader.model.steps import CHAIN, Step, evaluate_snippet
from grader.model.suite import Picture

PICTURES = ("curve", "history", "points", "boundary", "table")


@dataclass(frozen=True)
class Snippet:
    source: str
    name: str

    def __reduce__(self) -> tuple[Any, ...]:
        return evaluate_snippet, (self.source, self.name)


@dataclass(frozen=True)
class Call:
    steps: tuple[Step, ...]
    worked_value: Any = None
    picture: Picture | None = None

    def then(self, method: str, /, *arguments: Any, **keywords: Any) -> "Call":
        """For a class: call a method of the instance. The last step's value is judged."""
        return replace(self, steps=(*self.steps, _step(method, arguments, keywords)))

    def read(self, *attributes: str) -> "Call":
        """For a class: judge these attributes of the instance."""
        return replace(self, steps=(*self.steps, ("", attributes, None)))

    def chaining(self, method: str) -> "Call":
        """For a class: go on with what `method` returns, as in `model.fit(X, y).predict(X)`."""
        steps = [[step, CHAIN] if step[0] == method else [step] for step in self.steps]
        return replace(self, steps=tuple(step for some in steps for step in some))

    def gives(self, worked_value: Any) -> "Call":
        """The value worked out by hand. The reference must round to it."""
        return replace(self, worked_value=worked_value)

    def drawn_as(self, kind: str, *labels: str) -> "Call":
        """Let reports draw this visible example, the student's answer beside the expected one.

        curve     the result against the first input; labels name the axes
        history   a sequence (the last part, if the result is a tuple) against its index
        points    the last two-column input, coloured by the result's labels
        boundary  the same, where that input is a regular grid: drawn as regions
        table     four values as a 2 by 2 table; labels name them in order
        """
        if kind not in PICTURES:
            raise ValueError(f"there is no picture {kind!r}; choose from {', '.join(PICTURES)}")
        return replace(self, picture=Picture(kind, list(labels)))


def call(*arguments: Any, **keywords: Any) -> Call:
    """A call of the task's function or constructor. Lists reach the student as numpy arrays.

    To pass a real list, write a tuple: its items are converted one by one.
    """
    return Call((_step("", arguments, keywords),))


def snippet(source: str) -> Snippet:
    """An argument that is a function or a class: the source of one `def` or `class`.

    It may use `np`, and students see it.
    """
    source = textwrap.dedent(source).strip()
    header = re.match(r"(?:def|class) (\w+)", source)
    if not header:
        raise ValueError("a snippet starts with def or class")
    return Snippet(source, header[1])


def _step(name: str, arguments: Sequence[Any], keywords: dict[str, Any]) -> Step:
    return name, tuple(map(_argument, arguments)), _argument(keywords)


def _argument(value: Any) -> Any:
    """A copy, so that no two calls share an array."""
    if isinstance(value, list | np.ndarray):
        return np.array(value, order="C")
    if isinstance(value, tuple):
        return [_argument(item) for item in value]
    if isinstance(value, dict):
        return {key: _argument(item) for key, item in value.items()}
    return value.item() if isinstance(value, np.generic) else value


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        # Quicker to load than numpy's own form, and the same in every numpy version.
        if type(value) is np.ndarray and value.dtype != object:
            return np.ndarray, (value.shape, value.dtype, bytearray(value.tobytes()))
        if isinstance(value, np.dtype):
            return np.dtype, (value.str,)
        return NotImplemented


def pack(calls: Sequence[Call]) -> bytes:
    """The calls' steps, pickled. Each load makes fresh copies."""
    buffer = io.BytesIO()
    steps = [[_copied(step) for step in one.steps] for one in calls]
    _Packer(buffer, protocol=5).dump(steps)
    return buffer.getvalue()


def _copied(value: Any) -> Any:
    # Pickle keeps one object that is used twice as one, and a student's code may change it.
    if isinstance(value, list | tuple):
        return type(value)(map(_copied, value))
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    return value.copy() if isinstance(value, np.ndarray) else value


def as_python(name: str, one: Call) -> str:
    """Source that repeats the call."""
    snippets: dict[str, str] = {}

    def literal(value: Any) -> str:
        if isinstance(value, Snippet):
            snippets[value.name] = value.source
            return value.name
        if isinstance(value, np.ndarray):
            return f"np.array({value.tolist()!r})"
        if isinstance(value, list):
            return f"[{', '.join(map(literal, value))}]"
        if isinstance(value, dict):
            return f"{{{', '.join(f'{key!r}: {literal(item)}' for key, item in value.items())}}}"
        return repr(value)

    lines: list[str] = []
    for method, arguments, keywords in one.steps:
        if keywords is None and not arguments:
            lines[-1] = f"model = {lines[-1]}"
            continue
        if keywords is None:
            lines.append(", ".join(f"model.{attribute}" for attribute in arguments))
            continue
        written = [*map(literal, arguments), *(f"{k}={literal(v)}" for k, v in keywords.items())]
        lines.append(f"{f'model.{method}' if method else name}({', '.join(written)})")
    if len(lines) > 1:
        lines[0] = f"model = {lines[0]}"
    return "\n".join([*snippets.values(), *lines])
