import pytest


def sweep(*values):
    """One set of a test's parameters that is run only with `--all`."""
    return pytest.param(*values, marks=pytest.mark.sweep)
