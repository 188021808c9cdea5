import pytest
from hypothesis import settings

from game.tools.site.assembly import site_files

OTHER_BROWSERS = ("firefox", "webkit")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    for browser in OTHER_BROWSERS:
        parser.addoption(f"--{browser}", action="store_true", help=f"also play a game in {browser}, as CI does")


def pytest_ignore_collect(collection_path, config):
    return any(collection_path.stem == f"test_{name}" and not config.getoption(name) for name in OTHER_BROWSERS) or None


@pytest.fixture(scope="session")
def site():
    """The very files that `jungle-ascent build` writes."""
    return site_files()
