"""Keeping glibc's heap small. With any other C library these do nothing."""

import ctypes
import platform

M_ARENA_MAX = -8

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Keep glibc from giving each thread a heap of its own, which under the GIL only costs memory."""
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)


def give_back_free_memory() -> None:
    """Return the gaps between what is kept. By itself glibc returns only the end of the heap."""
    if _glibc:
        _glibc.malloc_trim(0)
