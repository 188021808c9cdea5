import pytest
from hypothesis import settings

from game.tools.site.assembly import site_files

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the slow tests, which are marked `sweep`")


def pytest_configure(config):
    config.addinivalue_line("markers", "sweep: a slow test or parameter, which runs only with --all")


def pytest_collection_modifyitems(config, items):
    # Idle workers take tests from the end. With the browser's first, none starts its pages twice.
    items.sort(key=lambda item: item.path.parent.name != "browser")
    if config.getoption("all"):
        return
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("sweep")])
    items[:] = [item for item in items if not item.get_closest_marker("sweep")]


@pytest.fixture(scope="session")
def site():
    """The very files that `jungle-ascent build` writes."""
    return site_files()
