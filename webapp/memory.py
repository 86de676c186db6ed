"""Keep a server's memory to the size of one large job, however many threads it has."""

import ctypes
import platform

M_ARENA_MAX = -8
"""The number, in glibc's malloc.h, of the setting that limits its pools of memory."""


def share_one_pool() -> None:
    """Left alone, glibc keeps a pool for each thread, and each pool grows to a large job's size.

    This holds for the whole process. Call it before the server starts its threads.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
