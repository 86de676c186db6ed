import gc

import pytest
from hypothesis import settings

from webapp import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The tests and their modules stay to the end, so the collector can pass them over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def app():
    return create_app()


@pytest.fixture(scope="session")
def client(app):
    return app.test_client()
