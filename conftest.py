"""Long sweeps run in full only with --thorough."""

import gc

import pytest

# Searches make millions of tuples and no cycles, so frequent collections only cost time.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the long sweeps in full")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: runs only with --thorough")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        long = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if item not in long]


@pytest.fixture(scope="session")
def thorough(request):
    """For a sweep that otherwise takes a sample."""
    return request.config.getoption("thorough")
