"""Running commands and measuring their time and memory."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

BIN = Path(sys.executable).parent
GRADER = str(BIN / "grader")
# Every tool gets one BLAS thread, and may keep its bytecode as it would once installed.
ENVIRONMENT = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}

Command = Sequence[str | Path]


def start(command: Command, cwd: Path | None = None) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command, cwd=cwd, env=ENVIRONMENT, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    )


def seconds(*commands: Command, cwd: Path | None = None, expect: Sequence[int] = (0,)) -> float:
    """Wall time of the commands, run side by side."""
    began = time.perf_counter()
    for process in [start(command, cwd) for command in commands]:
        if process.wait() not in expect:
            raise SystemExit(f"{process.args!r} exited with {process.returncode}")
    return time.perf_counter() - began


def peak_megabytes(command: Command) -> float:
    """The largest sum of resident memory over the process tree, sampled every 50 ms."""
    process, peak = start(command), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            root, total = psutil.Process(process.pid), 0
            for one in (root, *root.children(recursive=True)):
                with suppress(psutil.Error):
                    total += one.memory_info().rss
            peak = max(peak, total)
        time.sleep(0.05)
    return peak / 1e6
