import pytest

from gemhex_tools.pack.build import find_build


@pytest.fixture(scope="session")
def build():
    return find_build(None)
