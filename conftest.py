import os

import pytest
from hypothesis import settings

from gemhex_tools.pack.build import find_build
from gemhex_tools.toolchain.strictness import STRICT_VARIABLE

os.environ[STRICT_VARIABLE] = "1"

# The same examples on every run, and no clock in any test.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def build():
    return find_build(None)
