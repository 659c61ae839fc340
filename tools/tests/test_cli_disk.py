"""`gemhex replay --disk`."""

import json
from pathlib import Path

import pytest

from gemhex.storage.envelope import read_stored
from gemhex_tools.compare.session import Session
from gemhex_tools.errors import Crash
from gemhex_tools.formats.palm_database import Database, Record, read_database, write_database
from support.stored_files import sample_files

DISK = Path("my disk")
RESUME = "hexmines launch=1 screen={screen}\n"
SCREENS = {"oracle": "atari", "atari": "atari", "mono": "atari", "palm": "palm"}
everywhere = pytest.mark.parametrize("on", SCREENS)


def put(files):
    DISK.mkdir(exist_ok=True)
    for name, data in files.items():
        (DISK / name).write_bytes(data)
    return files


def on_disk():
    return {path.name: path.read_bytes() for path in DISK.iterdir()}


def samples(on):
    return sample_files(1, SCREENS[on], "hexmines")


def backup(name, *records):
    return write_database(Database(name, "data", "HexM", records=[*map(Record, records)]))


@pytest.fixture
def replay(gemhex):
    def run(on, script=RESUME, *options):
        script = script.format(screen=SCREENS[on])
        return gemhex("replay", "-", "--on", on, "--disk", DISK, "--json", *options, stdin=script)

    return run


def summary(result):
    assert result.status == 0, result.err
    return json.loads(result.out)


@everywhere
def test_the_first_line_alone_prints_the_resumed_game(replay, on):
    others = {"notes.txt": b"mine", "HEXMINES.PRG": b"old", "GEMHUNT.SAV": b"another game's"}
    before = put(samples(on) | others)
    result = replay(on)
    resumed = summary(result)
    assert "warning" not in result.err
    assert (resumed["flags_left"], resumed["percent"]) == (19, {"T": 38, "B": 5, "F": 36})
    after = on_disk()
    if on == "palm":  # which saves when it is left
        assert read_stored(after.pop("HEXMINES.PRF")).version == 1
        assert read_stored(after.pop("HEXMINES.SAV")).version == 2
        del before["HEXMINES.SAV"]
    assert after == before


@everywhere
def test_the_next_replay_goes_on_from_the_files_that_one_leaves(replay, on):
    put({})
    quitting = "" if on == "palm" else "key q\n"
    script = "hexmines size=S seed=7 screen={screen}\nflag a1\n"
    played = summary(replay(on, script + quitting))
    assert sorted(on_disk()) == ["HEXMINES.PRF", "HEXMINES.REC", "HEXMINES.SAV"]
    assert summary(replay(on)) == played
    assert played["rows"][0][0] == "F"


@everywhere
def test_progress_grows_from_replay_to_replay_and_can_be_inspected(gemhex, replay, on):
    put({"HEXMINES.REC": sample_files(2, SCREENS[on], "hexmines")["HEXMINES.REC"]})
    summary(replay(on, "hexmines puzzle=1\nopen d3\nopen e3\nflag f3\n"))
    second = replay("oracle", "hexmines puzzle=2\n")
    rows, mines = summary(second)["rows"], summary(second)["mines"]
    dark = [f"{'abcdefghi'[x]}{y + 1}" for y in range(9) for x in range(9) if rows[y][x] == "#"]
    moves = "".join(f"{'flag' if each in mines else 'open'} {each}\n" for each in dark)
    assert summary(replay(on, f"hexmines puzzle=2\nhint\n{moves}"))["status"] == "won"
    facts = json.loads(gemhex("inspect", DISK / "HEXMINES.REC", "--json").out)
    assert (facts["kind"], facts["solved"], facts["clean"]) == ("progress", [1, 2], [1])


@everywhere
@pytest.mark.parametrize("deal", ["size=S seed=3", "size=S at=a1,i9", "code=11000-00079"])
def test_a_script_may_deal_on_top_of_a_resumed_game(gemhex, replay, on, deal):
    put(sample_files(2, SCREENS[on], "hexmines"))
    script = f"hexmines {deal} screen={SCREENS[on]}\nflag a1\n"
    assert summary(replay(on, script)) == summary(gemhex("replay", "-", "--json", stdin=script))


@pytest.mark.parametrize("on", ["oracle", "palm"])
@pytest.mark.parametrize("deal", ["gems=5 seed=3", "at=d3,a8,b8"])
def test_a_script_may_deal_on_top_of_a_resumed_practice(gemhex, replay, on, deal):
    put(sample_files(2, SCREENS[on], "gemhunt"))
    script = f"gemhunt {deal} screen={SCREENS[on]}\nfire left 3\n"
    assert summary(replay(on, script)) == summary(gemhex("replay", "-", "--json", stdin=script))


@pytest.mark.parametrize("on", ["oracle", "atari", "palm"])
def test_a_damaged_file_is_left_under_the_name_that_the_machine_gave_it(replay, on):
    put({"hexmines.scr": b"of 1993", "Hexmines.001": b"earlier"})
    result = replay(on)
    summary(result)
    assert [line for line in result.err.splitlines() if line.startswith("warning")] == [
        "warning: the game could not use my disk/hexmines.scr, and has set it aside; "
        "`gemhex inspect` on my disk/HEXMINES.002 says why"
    ]
    left = {name: data for name, data in on_disk().items() if not data.startswith(b"GHEX")}
    assert left == {"Hexmines.001": b"earlier", "HEXMINES.002": b"of 1993"}


def test_names_keep_their_letter_case_and_backups_stay_backups(replay):
    files = samples("palm")
    saved = backup("HEXMINES.SAV", files["HEXMINES.SAV"])
    put({"Hexmines.sav.PDB": saved, "hexmines.scr": files["HEXMINES.SCR"]})
    resumed = summary(replay("palm"))
    assert sorted(on_disk()) == ["HEXMINES.PRF", "Hexmines.sav.PDB", "hexmines.scr"]
    database = read_database(on_disk()["Hexmines.sav.PDB"])
    assert (database.name, read_stored(database.records[0].data).version) == ("HEXMINES.SAV", 2)
    assert resumed["flags_left"] == 19
    assert summary(replay("palm")) == resumed


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        (None, "my disk: there is no such folder"),
        ({"HEXMINES.SAV": b"", "hexmines.sav.pdb": b""}, "is the same stored file as HEXMINES.SAV"),
        ({"HEXMINES.SAV.pdb": b"junk"}, "HEXMINES.SAV.pdb: "),
        ({"HEXMINES.SAV.pdb": backup("HEXMINES.SAV", b"a", b"b")}, "has 2 records"),
        ({"HEXMINES.SAV": bytes(60_001)}, "limit of 60,000 bytes"),
    ],
    ids=["missing", "twice", "no backup", "two records", "too long"],
)
def test_mistakes_in_the_folder(replay, files, complaint):
    if files is not None:
        put(files)
    assert complaint in replay("oracle").complaint
    assert (on_disk() if DISK.exists() else None) == files


def test_a_folder_in_place_of_a_file(replay):
    (DISK / "HEXMINES.SAV").mkdir(parents=True)
    assert "HEXMINES.SAV" in replay("oracle").complaint


def test_a_picture_does_not_overwrite_a_stored_file(replay):
    before = put(samples("oracle"))
    result = replay("oracle", RESUME, "--screenshot", DISK / "HEXMINES.SAV")
    assert "would overwrite" in result.complaint
    assert on_disk() == before


def test_a_mistake_in_the_script_leaves_the_folder_untouched(replay):
    before = put(samples("palm"))
    assert "has ended" in replay("palm", RESUME + "escape\nopen a1\n").complaint
    assert on_disk() == before


def test_a_crash_leaves_the_folder_untouched_and_the_report_names_it(replay, monkeypatch):
    def crash(session, step):
        raise Crash("bus error")

    monkeypatch.setattr(Session, "step", crash)
    before = put(samples("palm"))
    assert replay("palm", RESUME + "flag a1\n").status == 1
    assert on_disk() == before
    [page] = Path("gemhex-failures").glob("*.html")
    assert "--disk &#x27;my disk&#x27;" in page.read_text()
