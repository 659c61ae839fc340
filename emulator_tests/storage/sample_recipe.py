"""Has the binaries write the samples of a release that is not yet out:

PYTHONPATH=emulator_tests .venv/bin/python -m storage.sample_recipe
"""

from dataclasses import replace

from gemhex.core.shell_ids import Action, Dialog
from gemhex_tools.compare.session import Session
from gemhex_tools.pack.build import find_build
from support.player import Player
from support.positions import GAMES, earn_a_place
from support.stored_files import (
    LATEST,
    SAMPLES,
    SEED,
    UNSAVED,
    prepare_to_save_score,
    sample_files,
)
from support.systems import COLOUR, PALM

PLAYS = {
    "gemhunt": (
        "gems=4",
        "fire left 3, fire top b, mark c4, empty f6, practice, mark d4, fire top c",
    ),
    "hexmines": ("size=S lives=2", "open e1, flag g1, wait 65, hint"),
}


def make_samples(platform, game):
    """Goes on from the samples of the release before."""
    files = sample_files(LATEST - 1, platform.screen.machine.name, game)
    with platform.emulator(game) as emulator:
        player = Player(Session(platform.skin(game), 1, emulator, files))
        player.session.start()
        player.press(prepare_to_save_score(player))
        if not player.on_palm:  # there that was on the way out
            player.dismiss()
            player.do("switch")
        earn_a_place(player)
        player.keys(" ".join(["backspace"] * len(UNSAVED[LATEST - 1])))
        player.type(UNSAVED[LATEST])
        if player.descriptor.puzzles:
            player.deal("puzzle=1")
            player.do(GAMES[game].FIRST_PUZZLE)
        settings, moves = PLAYS[game]
        player.deal(f"{settings} seed={SEED}")
        player.do(moves)
        if player.on_palm:
            player.show(Dialog.CODE)
            player.type("12")
        else:
            player.act(Action.QUIT)
            player.press("Quit")
        return player.session.leave()


if __name__ == "__main__":
    for each in (PALM, COLOUR):
        folder = SAMPLES / str(LATEST) / each.screen.machine.name
        folder.mkdir(parents=True, exist_ok=True)
        for name in PLAYS:
            for file, data in make_samples(replace(each, build=find_build(None)), name).items():
                (folder / file).write_bytes(data)
