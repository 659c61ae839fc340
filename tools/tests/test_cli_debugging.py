"""`replay --trace`, `play --debug`, options for the emulator, and the symbols behind them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from gemhex_tools.emulators.cloudpilot import window
from gemhex_tools.formats.prg import HEADER_SIZE
from gemhex_tools.pack.targets import game_editions, target_for
from gemhex_tools.toolchain.source_lines import source_lines
from support.roms import each_tos, empty_tos

from .support.folders import copy_build

SCRIPT = "gemhunt at=d3,a8,b8 screen={}\nfire left 3\nswitch\n"
CHECKOUT = Path(__file__).parents[2]


def traced(gemhex, build, on):
    """The calls of each move."""
    arguments = ("replay", "-", "--on", on, "--build", build.folder, "--json")
    status, out, err = gemhex(*arguments, "--trace", stdin=SCRIPT.format(on))
    assert status == 0
    assert json.loads(out) == json.loads(gemhex(*arguments, stdin=SCRIPT.format(on)).out)
    calls = re.findall(r"^  (\w+)\(.* (\S+):(\d+), in \w+$", err, re.MULTILINE)
    assert len(calls) == len(re.findall(r"^  \w+\(", err, re.MULTILINE)) > 20
    for name, file, number in calls:
        line = (CHECKOUT / file).read_text().splitlines()[int(number) - 1]
        assert file.endswith(".S") or name in line
    return dict(re.findall(r"^(\S.*)\n((?:  .*\n)*)", err, re.MULTILINE))


def test_a_trace_of_the_palm(gemhex, build):
    moves = traced(gemhex, build, "palm")
    assert "DmFindDatabase('GEMHUNT.SAV') = 0 " in moves["at the start"]
    fire = moves["standard input:2: fire left 3"]
    assert re.match(r"  EvtGetEvent\(timeout=-1\) = pen down at \d+,\d+ ", fire)
    assert re.search(r"SndDoCmd\(\d+ Hz, \d+ ms, amplitude=64\) = 0 ", fire)
    assert "SysAppExit" not in fire
    assert re.search(
        "(?s)= app stop .*SysAppExit.*SysAppStartup", moves["standard input:3: switch"]
    )


def test_a_trace_of_the_st(gemhex, build):
    moves = traced(gemhex, build, "atari")
    assert moves["at the start"].startswith("  Mshrink(")
    assert "Fopen(name='GEMHUNT.SAV', mode=0) = -33 " in moves["at the start"]
    assert "Supexec(function=hook) " in moves["at the start"]
    fire = moves["standard input:2: fire left 3"]
    assert re.search(r"^  in between: \d+ Bconstat, \d+ Vsync$", fire, re.MULTILINE)
    assert "Mshrink" not in fire


def test_only_a_stand_in_is_traced(gemhex):
    Path("tos.img").write_bytes(empty_tos())
    for options in ([], ["--on", "pose"], ["--on", "atari", "--rom", "tos.img"]):
        complaint = gemhex("replay", "-", "--trace", *options, stdin="gemhunt").complaint
        assert re.search("--trace needs (a|the) stand-in", complaint)


def test_every_function_has_its_own_lines(build):
    """Also where the linker lists those that it dropped, and in both halves of the Palm's code."""
    for target in game_editions():
        program = build.program(target)
        listed = map(str.split, program.elf.with_suffix(".sym").read_text().splitlines())
        code = [(int(address, 16), name) for address, kind, name in listed if kind == "T"]
        assert code[0] == (0, "_start")
        for address, name in [*code[:3], *code[-2:]]:
            assert name.startswith(source_lines(program.elf, address)[-1].function)
        assert os.fsencode(CHECKOUT) not in program.elf.read_bytes()


def debugged(tmp_path, folder, commands, *options):
    """What Hatari says. Nobody could see its window, so it has none."""
    environment = {name: value for name, value in os.environ.items() if name != "TOS_ROM"}
    environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "HOME": str(tmp_path)}
    command = [sys.executable, "-m", "gemhex_tools", "play", "--debug", "--build", folder]
    done = subprocess.run(
        [*command, *options, "--", "--fast-forward", "on", "--machine", "ste", "--memsize", "1"],
        input="\n".join([*commands, "q", ""]),
        env=environment | {"XDG_DATA_HOME": str(tmp_path / "my data")},
        capture_output=True,
        text=True,
        timeout=300,  # only keeps a failing test from hanging
    )
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def check_breakpoint(tmp_path, build, *options):
    commands = ["b pc = app_present", "c", "e pc - _start", "e app - _start", "e ($42e)"]
    said = debugged(tmp_path, build.folder, commands, *options)
    symbols = build.program(target_for("hexmines", "atari")).symbols
    *offsets, memory = map(int, re.findall(r"#(\d+) \(dec\)", said))
    assert offsets == [symbols["app_present"].address, symbols["app"].address]
    assert "WARNING" not in said
    return memory


def test_the_debugger_stops_at_a_function(tmp_path, build):
    check_breakpoint(tmp_path, build)


@each_tos
def test_so_it_does_under_tos_which_gets_the_memory_asked_for(tmp_path, build, rom):
    assert check_breakpoint(tmp_path, build, "--rom", rom) == 1024 * 1024


def test_a_crash_opens_the_debugger(tmp_path, build):
    folder = copy_build(build, tmp_path / "games")
    program = build.program(target_for("hexmines", "atari"))
    data, at = bytearray(program.path.read_bytes()), program.symbols["app_present"].address
    data[HEADER_SIZE + at : HEADER_SIZE + at + 2] = bytes.fromhex("4afc")
    (folder / program.path.name).write_bytes(data)
    said = debugged(tmp_path, folder, ["c", "e pc - app_present"])
    assert re.search(r"(?s)Illegal instruction exception.*#0 \(dec\)", said)


def test_a_palm_has_no_debugger(gemhex):
    assert "--debug is for Hatari" in gemhex("play", "--on", "pose", "--debug").complaint


@pytest.fixture
def palm_command(gemhex, build, monkeypatch):
    """What CloudpilotEmu would be started with. Nothing is started."""

    def stop_here(command, *_):
        commands.append([str(word) for word in command[2:]])
        raise KeyboardInterrupt

    def play(*options):
        return gemhex(
            "play", "--on", "pose", "--rom", "palm.rom", "--build", build.folder, *options
        )

    commands = []
    Path("palm.rom").write_bytes(b"ROM")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(window, "find_cloudpilot", lambda: Path("cloudpilot-emu"))
    monkeypatch.setattr(window, "Process", stop_here)
    return play, commands


@pytest.mark.parametrize("game", [["--"], ["hexmines", "--"], ["--", "hexmines"]])
def test_options_reach_cloudpilot(palm_command, game):
    play, commands = palm_command
    play(*game, "--small-window", "--mount=card.img", "--device-id", "PalmV")
    card = str(Path("card.img").absolute())
    assert commands == [["--small-window", "--mount", card, "--device-id", "PalmV"]]


@pytest.mark.parametrize(
    "options",
    [
        "--listen 2000",
        "--listen=2000",
        "-l 2000",
        "-l2000",
        "--mount --listen",
        "--mount=-l",
        "--gdb 1",
    ],
)
def test_none_that_could_open_a_port_does(palm_command, options):
    play, commands = palm_command
    assert "opens no port" in play("--", *options.split()).complaint
    assert commands == []
