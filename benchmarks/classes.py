"""Generated classes for the benchmarks. No two students share a file or a variable name."""

import random
import re
import textwrap
import tomllib
from pathlib import Path

from grader.classroom.sample import SAMPLES

TEN = ["mae", "mse", "rmse", "mape", "r2", "accuracy", "precision", "recall", "f1", "sigmoid"]
_BODIES = tomllib.loads(SAMPLES.read_text(encoding="utf-8"))["tasks"]
_LOCALS = re.compile(r"\b(y_true|y_pred|errors|total|squares|ratios|ss_res|ss_tot|tp|fp|fn|z)\b")


def submission(rng: random.Random, bodies: dict[str, str] | None = None) -> str:
    """Ten functions, one to four of them wrong, under this student's own variable names."""
    wrong = rng.sample(TEN, rng.randint(1, 4))
    parts = ["import numpy as np"]
    for name in TEN:
        task = _BODIES[name]
        body = (bodies or {}).get(name) or rng.choice(task["wrong" if name in wrong else "right"])
        text = f"def {name}({task['parameters']}):\n{textwrap.indent(body, '    ')}"
        parts.append(_LOCALS.sub(rf"\1_{rng.randrange(10**6)}", text))
    return "\n\n\n".join(parts) + "\n"


def write_class(folder: Path, count: int, seed: int = 0) -> Path:
    rng = random.Random(seed)
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"s{number:05}.py").write_text(submission(rng), encoding="utf-8")
    return folder
