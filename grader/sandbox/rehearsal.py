"""Inside the fork server: grade a made-up submission a few times before the first fork.

Python and numpy fill caches and rewrite bytecode on first use. Done here, that is paid for once,
not by every child in time and in copied pages.
"""

import os
import pickle
import sys
from collections.abc import Collection

import numpy as np

from grader.sandbox.runner import Runner

_ROUNDS = 12
_SOURCE = '''
def answer(a, b):
    """Common operations."""
    total = 0
    for x, y in zip(a, b):
        total += abs(x - y) ** 2 / 2 if x == y else x * y
    c = np.abs(a - b) / 2 + np.sqrt(np.square(a)) * np.exp(-b) + np.maximum(0, a) ** 2
    flags = (a == 1) & (b != 0) | (a > b)
    counts = [np.sum(flags), np.mean(flags), a[flags].mean(), a.sum(), np.var(a), a @ b]
    return c, np.mean(c), counts, round(float(total), 2) / len(a), np.clip(np.log(a), -1, 1)
'''


def rehearse(allowed: Collection[str]) -> None:
    program = ([("rehearsal", [(1, "import numpy as np"), (2, _SOURCE)])], [0], ["answer"], False)
    arrays = [np.arange(1, 5, dtype=kind) for kind in (int, float)]
    cases = pickle.dumps([[("", (a, b), {})] for a in arrays for b in arrays])
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for _ in range(_ROUNDS):
        runner = Runner(program, allowed, nowhere)
        runner.reply(runner.run((0, "answer", cases)))
    os.close(nowhere)
    del sys.modules["submission.rehearsal"]
