import platform
import subprocess
import sys

import pytest

from webapp import ROOT

THREAD_AT_WORK = """
import ctypes, threading, webapp
{setup}
thread = threading.Thread(target=bytearray, args=[10_000])
thread.start()
thread.join()
ctypes.CDLL(None).malloc_stats()
"""


def pools(setup):
    """How many glibc itself reports, once a second thread has asked for memory."""
    words = [sys.executable, "-c", THREAD_AT_WORK.format(setup=setup)]
    done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=True)
    return done.stderr.count("Arena ")


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc has these pools.")
def test_the_threads_of_any_server_share_one_pool():
    assert (pools(""), pools("webapp.create_app()")) == (2, 1)
