"""What the ST shows while the floppy works."""

import json
from contextlib import contextmanager

import pytest
from PIL import ImageChops

from gemhex.core.inputs import NAMED_KEYS, Key
from gemhex_tools.bench.floppy import PICTURE_KEY, Load, booted, load_key, time_load
from gemhex_tools.cli import main
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.hatari.hardware import Monitor
from gemhex_tools.emulators.hatari.model import Model
from gemhex_tools.formats.floppy import read_floppy, write_floppy
from gemhex_tools.formats.prg import Prg, write_prg
from gemhex_tools.pack.atari.disk import FLOPPY
from gemhex_tools.pack.targets import CHOOSER, target_for
from support.roms import each_tos
from support.systems import COLOUR, MONO, on

BAR = (64, 110, 256, 118)  # in layout units
MSHRINK = bytes.fromhex("3f3c 004a 4e41")  # by this call a program is seen to start
each_monitor = pytest.mark.parametrize("mono", [False, True], ids=["colour", "mono"])


def changes(before, after, scale):
    box = ImageChops.difference(before.convert("RGB"), after.convert("RGB")).getbbox()
    return box and tuple(edge // scale for edge in box)


@contextmanager
def loading_hexmines(build, floppy, model):
    """Gives the ST, and a function that tells where its screen has changed since."""
    with booted(floppy, model) as st:
        monitor = Monitor(st.debugger, "st")
        st.start(build.program(CHOOSER))
        st.reach("idle_point")
        st.choose("hexmines")
        st.reach("system_run")
        empty = monitor.picture()
        yield st, lambda: changes(empty, monitor.picture(), 1 + model.mono)


def test_the_chooser_names_the_game_above_an_empty_bar(build):
    with Hatari(build.program(CHOOSER)) as hatari:
        hatari.start()
        menu = hatari.screen()
        hatari.deliver([Key(NAMED_KEYS["return"])])
        hatari.run_to("system_run")
        loading = hatari.screen()
    corner = (0, 0, 16, 16)
    assert loading.crop(corner) == menu.crop(corner)
    assert len(loading.crop(BAR).getcolors()) == 1
    assert len(loading.crop((64, 90, 256, 104)).getcolors()) == 2  # the game's name


@on(COLOUR, MONO)
def test_a_game_shows_its_picture_before_it_reads_a_file(build, platform):
    target = target_for("hexmines", "atari")
    with Hatari(build.program(CHOOSER), mono=platform.screen == MONO.screen) as hatari:
        hatari.start({target.file_name: (build.folder / target.file_name).read_bytes()})
        hatari.deliver([Key(NAMED_KEYS["return"])])
        hatari.run_to("system_run")
        loading = hatari.screen()
        hatari.enter(build.program(target))
        hatari.run_to("file_read")
        picture = hatari.screen()
    assert picture != loading
    assert len(picture.getcolors()) >= (2 if platform.screen == MONO.screen else 8)


@each_tos
@each_monitor
def test_the_bar_grows_steadily_and_is_full_when_the_game_starts(build, rom, mono):
    floppy, ends = (build.folder / FLOPPY).read_bytes(), []
    with loading_hexmines(build, floppy, Model(rom, mono)) as (st, bar):
        for _ in range(3):
            st.wait(1.2)
            left, top, right, bottom = bar()
            assert (left, top, bottom) == (BAR[0], BAR[1], BAR[3])
            ends.append(right)
        st.start(build.program(target_for("hexmines", "atari")))
        assert bar() == BAR
    assert ends[0] < ends[1] < ends[2] < BAR[2]


@each_tos
def test_the_bar_keeps_up_with_a_small_game(build, rom):
    game = write_prg(Prg(MSHRINK.ljust(40_000, b"\0")))
    files = read_floppy((build.folder / FLOPPY).read_bytes()) | {"HEXMINES.PRG": game}
    with loading_hexmines(build, write_floppy(files), Model(rom)) as (st, bar):
        st.start(build.program(target_for("hexmines", "atari")))
        assert bar() == BAR


@each_tos
def test_the_picture_comes_within_a_second_and_the_game_at_a_floppy_s_speed(build, rom):
    figures = time_load(Load(build, Model(rom), "gemhunt", small=True))
    size = (build.folder / "GEMHUNT.PRG").stat().st_size
    assert 0 < figures[PICTURE_KEY] <= 1
    assert figures[load_key("gemhunt")] > size / (5 * 9 * 512)  # five turns a second


def test_the_benchmark_needs_a_tos_to_time_the_floppy(monkeypatch, capsys):
    monkeypatch.delenv("TOS_ROM", raising=False)
    assert main(["bench", "--only", "floppy"]) != 0
    assert "name one in TOS_ROM" in capsys.readouterr().err


@each_tos
def test_the_benchmark_holds_the_floppy_to_its_budgets(build, rom, monkeypatch, capsys):
    monkeypatch.setenv("TOS_ROM", str(rom))
    main(["bench", "--only", "floppy", "--quick", "--json", "--build", str(build.folder)])
    report = json.loads(capsys.readouterr().out)
    for key in (PICTURE_KEY, load_key("gemhunt"), load_key("hexmines")):
        assert 0 < report[key] <= report["budgets"][key]
