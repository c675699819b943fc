"""A generated class for the demo: right answers, common slips and broken files."""

import random
import tomllib
from pathlib import Path

from grader.locations import BUNDLED

SAMPLES = BUNDLED / "exercises" / "sample_answers.toml"
_SLIPS_A_STUDENT = (0, 1, 1, 2, 2, 3, 4, 6)


def write_sample_class(folder: Path, size: int = 24) -> list[str]:
    """Write a file for each made-up student, and give the ids of the tasks that they answer."""
    samples = tomllib.loads(SAMPLES.read_text(encoding="utf-8"))
    tasks, rng = samples["tasks"], random.Random(0)
    folder.mkdir(parents=True, exist_ok=True)
    mishaps = [{}] * (size - len(samples["mishaps"])) + samples["mishaps"]
    for number, mishap in enumerate(mishaps, 1):
        wrong = rng.sample(sorted(tasks), _SLIPS_A_STUDENT[(number - 1) % len(_SLIPS_A_STUDENT)])
        parts = ["# A generated submission: no real student wrote this.\nimport numpy as np"]
        for name, task in tasks.items():
            body = mishap.get(name) or rng.choice(task["wrong" if name in wrong else "right"])
            indented = "".join(f"    {line}\n" for line in body.strip("\n").split("\n"))
            parts.append(f"def {name}({task['parameters']}):\n{indented}".rstrip())
        text = mishap.get("file") or "\n\n\n".join([*parts, mishap.get("after", "")])
        path = folder / f"sample{number:02}{mishap.get('suffix', '.py')}"
        path.write_text(text.rstrip() + "\n", encoding="utf-8")
    return list(tasks)
