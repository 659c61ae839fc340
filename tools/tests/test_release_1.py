"""A user's copy of release 1's resources, and scripts that release 1 wrote, work as they did.

Release 1 itself gave the summaries and the digests in fixtures/release1/results.json.
"""

import json
import re
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from gemhex.core.ids import DialogId
from gemhex.core.shell_ids import Choice, Dialog
from gemhex.core.traits import Trait
from gemhex.forms.form import Kind
from gemhex.games import chooser, find_game
from gemhex.machines import SCREENS
from gemhex.script import parse_script
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.resources import Resources, load_skin

RELEASE = Path(__file__).parent / "fixtures" / "release1"
RESULTS = json.loads((RELEASE / "results.json").read_text())
each_script = pytest.mark.parametrize("name", RESULTS)


def digest(data):
    return sha256(data).hexdigest()[:8]


def screen_of(session):
    return digest(session.picture().convert("RGB").tobytes())


def layout_of(widget):
    """Release 1 gave a column of names no width, and so let it run into the next."""
    return (tuple(widget.rect), widget.texts) if widget.texts else tuple(widget.rect)[:2]


def script_path(name):
    return RELEASE / "scripts" / f"{name}.play"


@pytest.fixture(scope="module")
def uncompiled(tmp_path_factory):
    """As much of a build as the oracle reads."""
    build = Build(tmp_path_factory.mktemp("release1"))
    shutil.copytree(RELEASE / "resources", build.folder / "symbols" / "resources")
    assert build.resources.own_files() and not build.resources.own.warnings
    return build


def on_the_oracle(name, build):
    script = parse_script(name, script_path(name).read_text())
    return script, opened(script.deal, Platform(script.deal.screen, build, oracle_only=True))


@each_script
def test_a_script_passes_the_same_dialogs_and_positions(uncompiled, name):
    (script, running), steps = on_the_oracle(name, uncompiled), []
    with running as session:
        app = session.app
        play_lines(
            session, script, lambda: steps.append((app.dialogs.top.name, app.game.summary()))
        )
    assert session.summary().items() >= RESULTS[name]["summary"].items()
    assert digest(repr(steps).encode()) == RESULTS[name]["steps"]


@each_script
def test_every_dialog_looks_the_same(uncompiled, name):
    drawn = {}
    with on_the_oracle(name, uncompiled)[1] as session:
        for key in RESULTS[name]["dialogs"]:
            dialog = session.game.ids.named(DialogId, key)
            session.app.dialogs.stack[:] = [dialog] if dialog else []
            drawn[key] = screen_of(session)
            if dialog and session.app.has(Trait.NATIVE_FORMS):  # the system draws it
                layout = [layout_of(widget) for widget in session.device.form.widgets]
                drawn[key] = digest(repr(layout).encode())
    assert drawn == RESULTS[name]["dialogs"]


def test_the_chooser_may_list_its_games_one_by_one(uncompiled):
    skin = load_skin(chooser("atari"), SCREENS["atari"], uncompiled.resources)
    buttons = skin.ui.forms[Dialog.TITLE].of_kind(Kind.BUTTON)
    assert [button.target.key for button in buttons] == ["run_hexmines", "run_gemhunt", "leave"]


@pytest.mark.parametrize("game", ["gemhunt", "hexmines"])
def test_one_file_may_hold_the_effects_of_both_games(tmp_path, game):
    text = (RELEASE / "resources" / "sounds.txt").read_text()
    (tmp_path / "sounds.txt").write_text(re.sub(r"volume=\d+", "volume=3", text))
    sounds = load_skin(find_game(game), SCREENS["atari"], Resources(tmp_path)).sounds
    assert [voice.volume for voice in sounds.values()].count(3) == 6


def test_the_resources_build_and_the_binaries_draw_what_the_oracle_does(gemhex):
    status, _, err = gemhex("build", "--out", "mes jeux", "--resources", RELEASE / "resources")
    assert (status, err) == (0, "")
    for name in ("gemhunt-atari", "hexmines-palm"):
        options = ("--on", name.partition("-")[2], "--build", "mes jeux", "--json")
        status, out, err = gemhex("replay", script_path(name), *options)
        assert status == 0, err
        assert json.loads(out).items() >= RESULTS[name]["summary"].items()


@pytest.mark.parametrize("game", ["gemhunt", "hexmines"])
def test_the_scroll_buttons_work_with_those_forms(uncompiled, game):
    lines = ["button scroll-down", "menu how to play", *["button scroll-down"] * 3]
    lines += ["button scroll-up"] * 3
    script = parse_script(game, "\n".join([f"{game} screen=palm", *lines]))
    seen = []
    with opened(script.deal, Platform(script.deal.screen, uncompiled, oracle_only=True)) as session:
        play_lines(session, script, lambda: seen.append(session.app.dialogs.top))
        assert session.app.choices[Choice.MODE] == 1
    assert seen[1:] == [Dialog[f"HELP_{page}"] for page in (1, 2, 3, 3, 2, 1, 1)]
