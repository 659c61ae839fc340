"""The translated binaries. `gemhex dist` keeps their builds, so all tests share them."""

from dataclasses import replace
from functools import cache

import pytest

from gemhex.core.shell_ids import Action, Dialog, Entry
from gemhex.games import game_names
from gemhex_tools.bench.budgets import BUDGETS
from gemhex_tools.compare.replay import opened
from gemhex_tools.compare.session import Session
from gemhex_tools.compare.verify import Sitting
from gemhex_tools.emulators.palm_standin import PalmStandIn
from gemhex_tools.formats.floppy import read_floppy
from gemhex_tools.formats.palm_database import read_database
from gemhex_tools.pack.atari.disk import FLOPPY, doc_file, small_floppy_image
from gemhex_tools.pack.dist import build_in
from gemhex_tools.pack.resources import OURS, Resources, load_skin
from gemhex_tools.pack.targets import game_editions, target_for
from support.player import Player
from support.positions import POINTS, begin, earn_a_place
from support.stored_files import each_stand_in
from support.systems import each_game, on_both_machines
from support.tours import tour

each_language = pytest.mark.parametrize("language", OURS.languages())
built = cache(build_in)


class Translated(Player):
    """Knows the buttons by their English labels."""

    def _widgets(self, kind):
        english = load_skin(self.descriptor, self.skin.screen).ui.forms[self.dialog].of_kind(kind)
        pairs = zip(super()._widgets(kind), english, strict=True)
        return [replace(own, texts=ours.texts) for own, ours in pairs]


@each_language
def test_everything_fits_its_budget_and_the_small_floppy(language):
    build = built(language)
    assert build.resources == Resources(None, language)
    for target in game_editions():
        assert (build.folder / target.file_name).stat().st_size <= target.budget, target
    floppy = read_floppy(small_floppy_image((build.folder / FLOPPY).read_bytes()))
    for game in game_names():
        manual = floppy[f"{game.upper()}.DOC"]
        assert manual == doc_file(game, build.resources) != doc_file(game, OURS)


@each_language
@each_game
def test_a_palm_takes_it_for_the_same_application(build, language, game):
    """So installing it replaces the English one, and finds that one's scores."""
    target = target_for(game, "palm")
    english, own = (
        read_database(each.program(target).path.read_bytes()) for each in (build, built(language))
    )
    assert (own.name, own.creator) == (english.name, english.creator)
    assert own != english


@pytest.mark.slow
@each_language
@each_game
@on_both_machines
def test_a_game_agrees_with_the_oracle(platform, language, game):
    on = replace(platform, build=built(language))
    sitting = Sitting(game, on, seed=1, games=3, monkey_events=200)
    with opened(sitting.script([]).deal, on) as session:
        session.play(sitting.steps(session))
        assert len(session.seen) > 2


@each_language
@each_game
@on_both_machines
def test_a_tour_of_the_dialogs_stays_within_the_heap(platform, language, game):
    on = replace(platform, build=built(language))
    with on.emulator(game) as emulator:
        player = Translated(Session(on.skin(game), 1, emulator))
        player.session.start()
        tour(player)
        assert len(player.session.seen) > 15
        if isinstance(emulator, PalmStandIn):
            assert 0 < emulator.heap_used <= BUDGETS["palm_heap_bytes"]


def _dealt_by_a_code(player):
    descriptor = player.descriptor
    player.show(Dialog.CODE)
    player.type(descriptor.encode_code(descriptor.kinds[1], 1993))
    player.act(Action.PLAY_CODE)
    assert (player.dialogs, player.round.seed) == ([], 1993)
    return player.session.summary()


def _enter_a_score(player, name):
    earn_a_place(player)
    player.keys("backspace " * len(player.entry(Entry.PLAYER)))
    player.type(name)
    player.act(Action.ENTER_NAME)
    player.dismiss()


@each_stand_in
def test_scores_games_and_codes_pass_from_language_to_language(platform, game):
    files, table, position, deals = None, [], None, []
    for language, name in (("en", "Ann"), ("fr", "Zoé"), ("de", "Jörg"), ("en", "Bob")):
        on = replace(platform, build=built(language))
        with on.emulator(game) as emulator:
            player = Translated(Session(on.skin(game), 1, emulator, files))
            player.session.start()
            if files:
                assert (player.table, player.session.summary()) == (table, position)
            player.dismiss()
            deals.append(_dealt_by_a_code(player))
            _enter_a_score(player, name)
            table.append((name, POINTS[game]))
            begin(player)
            position = player.session.summary()
            if not player.on_palm:
                player.act(Action.QUIT)
            files = player.session.leave()
    assert deals == [deals[0]] * 4
