from functools import cache

import pytest

from support.host_core import SANITIZERS, Shell


@pytest.fixture(scope="session")
def shells(tmp_path_factory):
    @cache
    def shell(game, sanitized):
        folder = tmp_path_factory.mktemp(game)
        return Shell(game, folder, SANITIZERS) if sanitized else Shell(game, folder)

    return shell


@pytest.fixture(params=[False, pytest.param(True, marks=pytest.mark.slow)], ids=["quick", "long"])
def thorough(request):
    """Each comparison runs briefly by default, and at length under the sanitizers."""
    return request.param
