from contextlib import ExitStack
from dataclasses import replace

import pytest

from gemhex_tools.compare.session import Session
from support.player import Machine, Player


@pytest.fixture
def platform(request, build):
    return replace(request.param, build=build).following_rom()


@pytest.fixture
def machine_for(platform):
    """Gives a game's binary on its own, not yet switched on."""
    with ExitStack() as stack:
        yield lambda game: Machine(
            platform.skin(game), stack.enter_context(platform.emulator(game))
        )


@pytest.fixture
def launch(platform):
    """Starts a game beside the oracle, and makes the deal if one is given."""
    with ExitStack() as stack:

        def start(game, deal=None, emulator=None, files=None):
            emulator = stack.enter_context(emulator or platform.emulator(game))
            player = Player(Session(platform.skin(game), 1, emulator, files))
            player.session.start()
            if deal is not None:
                player.deal(deal)
            return player

        yield start
