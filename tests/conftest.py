import gc
import os
import signal
import subprocess
import sys

import pytest
from hypothesis import settings

from tests.servers import serving
from webapp import ROOT, create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Many tests start the app anew. Where this is set, each start would compile all of it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell's background job ignores Ctrl+C, and so would the programs that tests try to interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """The tests and their modules stay to the end, so the collector can pass them over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def runtime():
    """For the tests that need Pyodide or the editor, and fail without them."""
    done = subprocess.run([sys.executable, ROOT / "scripts/runtime.py"], capture_output=True)
    if done.returncode:
        pytest.fail(done.stderr.decode(errors="replace"), pytrace=False)


@pytest.fixture(scope="session")
def app():
    return create_app()


@pytest.fixture(scope="session")
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def server():
    """For the tests that neither stop a server nor measure its memory."""
    with serving() as running:
        yield running
