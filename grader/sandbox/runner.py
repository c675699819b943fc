"""Inside the sandbox: load a submission, call its answers, and write down what they return."""

import builtins
import io
import os
import pickle
import sys
import warnings
from collections.abc import Callable, Collection
from contextlib import suppress
from importlib import import_module
from typing import Any

import numpy as np
from msgspec import Raw
from msgspec.msgpack import Encoder

from grader.model.steps import Step, perform
from grader.model.values import RAISED, TooLarge, encodable, plain
from grader.sandbox import limits
from grader.sandbox.messages import (
    LENGTH_BYTES,
    Job,
    Loaded,
    Place,
    Program,
    Raised,
    Reply,
    Returned,
    Started,
    Undefined,
    framed,
)
from grader.sandbox.modules import Modules, describe

_encode = Encoder().encode
_real_print = print
_TOO_LARGE = Raised("TooLarge", "", [])


class Printed(io.TextIOBase):
    """Standard output that keeps the start of what a call prints and drops the rest."""

    encoding = "utf-8"
    text = ""

    def write(self, text: str) -> int:
        if len(self.text) < limits.PRINTED_CHARACTERS:
            self.text += text[: limits.PRINTED_CHARACTERS - len(self.text)]
        return len(text)

    @property
    def buffer(self) -> io.RawIOBase:
        return io.FileIO(os.devnull, "w")

    def reconfigure(self, **settings: Any) -> None:
        pass

    def print(self, *values: Any, file: Any = None, **options: Any) -> None:
        # Text that would be dropped is not even formatted, so printing costs next to no time.
        if len(self.text) < limits.PRINTED_CHARACTERS or (file or sys.stdout) is not self:
            _real_print(*values, file=file, **options)


_printed = Printed()


def prepare() -> None:
    """Make this interpreter a quiet place with no keyboard. Done once, before any fork."""
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = _printed
    sys.argv = ["submission"]
    sys.breakpointhook = lambda *arguments, **keywords: None
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")


def serve(
    next_request: Callable[[], bytes], bell: int, replies: int, allowed: Collection[str]
) -> None:
    """Answer requests until there are no more, ringing the bell after each."""
    runner = None
    while request := next_request():
        program, jobs = pickle.loads(request)
        runner = runner or Runner(program, allowed, replies)
        for job in jobs:
            runner.reply(runner.run(job))
        os.write(bell, b".")


def read_frame(source: int) -> bytes:
    missing = int.from_bytes(os.read(source, LENGTH_BYTES))
    parts = []
    while missing and (part := os.read(source, missing)):
        parts.append(part)
        missing -= len(part)
    return b"".join(parts)


class Runner:
    def __init__(self, program: Program, allowed: Collection[str], replies: int) -> None:
        self.replies = replies
        files, entries, _, self.seeded = program
        self.names = [name for name, _ in files]
        self.modules = Modules(program, allowed, _printed.print, self._announce)
        if self.seeded:
            self.reset_seeds = _seed_resetter()
            self.reset_seeds()
            # A reset takes longer than most calls, so files that cannot draw numbers go without.
            self.drawing = {
                index
                for index, (_, statements) in enumerate(files)
                if any("random" in text for _, text in statements)
            }
        for index in entries:
            self.modules.load(self.names[index])
        self.modules.announce = None
        self.reply(Loaded(self.modules.failures))

    def reply(self, reply: Reply) -> None:
        os.write(self.replies, framed(_encode(reply)))

    def _announce(self, place: Place) -> None:
        self.reply(Started(place))

    def run(self, job: Job) -> Reply:
        cases = pickle.loads(job[2])
        if len(job) == 3:
            return self._call(job[0], job[1], cases)
        index, name, _, only, patch = job
        with self.modules.patched(*patch):
            return self._call(index, name, cases if only is None else [cases[only]])

    def _call(self, index: int, name: str, cases: list[list[Step]]) -> Reply:
        answer = vars(self.modules.load(self.names[index])).get(name)
        if not callable(answer):
            return Undefined()
        values, raised, printed = [], {}, {}
        sys.stdout = _printed  # earlier code may have redirected it
        for number, steps in enumerate(cases):
            if self.seeded and (self.modules.linked or index in self.drawing):
                self.reset_seeds()
            _printed.text = ""
            try:
                values.append(plain(perform(answer, steps)))
            except TooLarge:
                raised[number] = _TOO_LARGE
            except BaseException as error:
                raised[number] = describe(error)
            if number in raised:
                values.append({RAISED: raised[number].kind})
                if raised[number].kind in ("MemoryError", "TooLarge"):
                    break  # the same again for each case would only end as a timeout
            if _printed.text:
                printed[number] = encodable(_printed.text)
        encoded = _encode(values)
        if len(encoded) > limits.REPLY_BYTES:
            return Returned(Raw(_encode([{RAISED: _TOO_LARGE.kind}])), {0: _TOO_LARGE}, {})
        return Returned(Raw(encoded), raised, printed)


def _seed_resetter() -> Callable[[], None]:
    """Made before student code runs, which may say `np.random.seed = 42`."""
    import random

    # Where default_rng() takes its entropy from when it is given no seed.
    vars(np.random.bit_generator)["randbits"] = random.getrandbits
    seeders = random.seed, np.random.seed

    def reset() -> None:
        for seed in seeders:
            seed(0)

    return reset


def preload(name: str) -> None:
    """Import an allowed package with the parts that it would load late.

    On a student's time, scipy.stats alone would pass the limit for a statement.
    """
    package = import_module(name)
    for part in getattr(package, "__all__", ()) if name != "numpy" else ():
        with suppress(Exception):  # a part that needs something that is not installed
            getattr(package, part)
