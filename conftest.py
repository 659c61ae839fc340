import pytest
from hypothesis import settings

from gemhex_tools.pack.build import find_build

# The same examples on every run, and no clock in any test.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def build():
    return find_build(None)
