"""Gives freed memory back to the system, which glibc is slow to do."""

import sys
from ctypes import CDLL

# The parameters of mallopt.
TRIM_THRESHOLD, MMAP_THRESHOLD = -1, -3
MEGABYTE = 2**20


def _glibc() -> CDLL | None:
    libc = CDLL(None) if sys.platform == "linux" else None
    return libc if hasattr(libc, "malloc_trim") else None


def return_large_blocks() -> None:
    """Makes large blocks, such as a software renderer's pictures, go back as they are freed."""
    if glibc := _glibc():
        glibc.mallopt(MMAP_THRESHOLD, MEGABYTE)
        glibc.mallopt(TRIM_THRESHOLD, 4 * MEGABYTE)


def trim_heap() -> None:
    """Returns the heap's free pages, which a start leaves behind, and each game that is closed."""
    if glibc := _glibc():
        glibc.malloc_trim(0)
