"""What crosses the wall.

Requests go in as pickles of built-in types. Replies come out as MessagePack, appended to a file
so that writing one never waits and never wakes the grader. Each has its length in front. If the
interpreter dies, its own account of where follows the last reply.
"""

from msgspec import Raw, Struct

Place = tuple[int, int]  # (index of the file, line)
Statements = list[tuple[int, str]]  # (first line, text)
# (dotted name and statements of each file, files to run, graded names, whether to reset seeds)
Program = tuple[list[tuple[str, Statements]], list[int], list[str], bool]
Patch = tuple[int, str]  # (file, a definition that stands in for its namesake)
# (file, name of the answer, pickled cases), and perhaps (the one case to run, a patch)
Job = tuple[int, str, bytes] | tuple[int, str, bytes, int | None, Patch]

LENGTH_BYTES = 4
FILE_PREFIX = "submission:"  # code from file 3 is compiled as "submission:3"


class Raised(Struct, array_like=True):
    kind: str  # the nearest built-in exception class
    message: str
    places: list[Place]  # in the student's files, outermost first


class Started(Struct, array_like=True, tag=0):
    """A top-level statement is about to run."""

    place: Place


class Loaded(Struct, array_like=True, tag=1):
    failures: list[tuple[Place, Raised]]  # of top-level statements


class Returned(Struct, array_like=True, tag=2):
    values: Raw  # one for each case
    raised: dict[int, Raised]  # by case
    printed: dict[int, str]


class Undefined(Struct, array_like=True, tag=3):
    """The answer's name is bound to nothing that can be called."""


Reply = Started | Loaded | Returned | Undefined


def framed(body: bytes) -> bytes:
    return len(body).to_bytes(LENGTH_BYTES) + body
