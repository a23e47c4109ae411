import pytest


def pytest_itemcollected(item):
    """A browser test stays out of `make test` unless it is marked as brief."""
    if not item.get_closest_marker("brief"):
        item.add_marker(pytest.mark.journey)
