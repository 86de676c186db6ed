"""Real servers and a real browser, for the tests and the benchmark."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

from scripts.environment import CHROMIUMS, ROOT, on_path

CHROMIUM = {
    # With none on PATH this is None, and Playwright uses its own.
    "executable_path": on_path(CHROMIUMS),
    "args": [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        # Where there is no GPU, emulating one is far slower than doing without.
        "--disable-gpu",
    ],
    # Keep the limit on address changes that users' browsers have.
    "ignore_default_args": ["--disable-ipc-flooding-protection"],
}


@dataclass
class Server:
    url: str
    process: subprocess.Popen

    @property
    def port(self):
        return int(self.url.rsplit(":", 1)[1])


@contextmanager
def serving(port=0, command=(sys.executable, "-m", "webapp"), cwd=ROOT, **settings):
    """Run `mazetrace serve` on loopback, with these environment variables."""
    words = [*command, "--port", str(port), "--no-browser"]
    with subprocess.Popen(
        words, cwd=cwd, env=os.environ | settings, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            greeting = process.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+", greeting)
            assert address, f"The server did not start: {greeting!r}"
            yield Server(address[0], process)
        finally:
            process.terminate()
            try:
                process.wait(timeout=30)
            finally:
                process.kill()  # A server that is stuck fails its test, and does not hang the rest.
