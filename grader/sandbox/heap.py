"""Inside the fork server: laying out its heap so that a fork costs less.

Nothing depends on this but speed. It suits CPython's allocator and Linux 6.1 or later.
"""

import ctypes
import gc
from collections.abc import Callable

_HUGE_PAGE, _ARENA, _POOL, _POOL_HEADER = 2 << 20, 1 << 20, 16 << 10, 48
_BLOCK_SIZES = range(48, 513, 16)
_BYTES_HEADER = 33
_MOST_HOLES = 20_000  # of one size
_LARGEST_HEAP = 32 << 20  # anything larger is a library's empty buffer
_MADV_COLLAPSE = 25

# Arenas that are taken now lie side by side, with no library between them, so they can share huge
# pages. A few objects in each keep them for the imports that follow.
_kept = [bytes(512 - _BYTES_HEADER) for _ in range(7 * _ARENA // 512)][::1000]


def packer() -> Callable[[], None]:
    """Made while /proc is still readable, to be called once the server has proved to be busy."""
    with open("/proc/self/maps", "rb") as maps:  # noqa: PTH123
        spans = [
            [int(address, 16) for address in span.split(b"-")]
            for span, rights, _, _, _, *name in map(bytes.split, maps)
            if rights == b"rw-p" and name in ([], [b"[heap]"])
        ]

    def pack() -> None:
        _fill_holes()
        gc.freeze()
        for start, end in spans:
            _use_huge_pages(start, end)

    return pack


def _fill_holes() -> None:
    """A child would scatter its objects over them, and copy a page for each."""
    for size in _BLOCK_SIZES:
        for _ in range(_MOST_HOLES):
            _kept.append(bytes(size - _BYTES_HEADER))
            if id(_kept[-1]) - size == id(_kept[-2]) and id(_kept[-2]) % _POOL == _POOL_HEADER:
                break  # a new pool


def _use_huge_pages(start: int, end: int) -> None:
    """The kernel then copies and frees their page tables in runs, not page by page."""
    start, end = start + -start % _HUGE_PAGE, end - end % _HUGE_PAGE
    if 0 < end - start < _LARGEST_HEAP:
        ctypes.CDLL(None).madvise(*map(ctypes.c_size_t, (start, end - start, _MADV_COLLAPSE)))
