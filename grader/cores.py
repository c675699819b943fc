"""The CPU cores that this process may use, and how it can reach them."""

import os
import sys

CAN_FORK = sys.platform == "linux" and hasattr(os, "fork")


def cores() -> list[int]:
    if sys.platform == "linux":
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))


def keep_to(core: int) -> None:
    """This process and those that it starts, where the system can."""
    if sys.platform == "linux":
        os.sched_setaffinity(0, {core})
