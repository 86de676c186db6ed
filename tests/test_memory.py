import gc
import platform
import subprocess
import sys

import pytest

from tests.mazes import walled_room
from webapp import ROOT
from webapp.link import encode
from webapp.trace import Trace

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


@pytest.mark.parametrize("path", ["/partials/trace", "/partials/compare"])
def test_a_trace_is_freed_with_its_request(client, path):
    """In a cycle it would wait for the collector, while the next large job needs its room."""
    maze = walled_room(131)
    gc.collect()
    gc.disable()
    try:
        assert client.post(path, data={"m": encode(maze)}).status_code == 200
        assert not [each for each in gc.get_objects() if type(each) is Trace and each.maze == maze]
    finally:
        gc.enable()
