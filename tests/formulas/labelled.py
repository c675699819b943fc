"""Reads the model-labelled answers in corpus/."""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("corpus")
KINDS = {"=": "equivalent", "!": "different", "?": "unreadable"}


class Example(NamedTuple):
    expected: str
    typed: str
    variables: tuple[str, ...]
    kind: str


def examples(path):
    keys, previous = [], ""
    for line in path.read_text(encoding="utf-8").splitlines():
        mark, _, rest = line.partition(" ")
        if mark == "key":
            keys = [*keys, rest.split(" @ ")] if previous == "key" else [rest.split(" @ ")]
        elif mark in KINDS:
            for expected, variables in keys:
                yield Example(expected, rest, tuple(variables.split()), KINDS[mark])
        previous = mark
