"""Resource limits on this process, on Linux."""

import resource
from pathlib import Path

from grader.sandbox import limits


def lower(kind: int, most: int) -> None:
    _, hard = resource.getrlimit(kind)
    most = most if hard == resource.RLIM_INFINITY else min(most, hard)
    resource.setrlimit(kind, (most, most))


def limit_memory() -> None:
    pages = int(Path("/proc/self/statm").read_bytes().split()[0])
    lower(resource.RLIMIT_AS, pages * resource.getpagesize() + limits.MEMORY)
    lower(resource.RLIMIT_CORE, 0)  # nor is that memory written out after a crash
