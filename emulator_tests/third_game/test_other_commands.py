"""`translate` and `inspect` for a user's game."""

import json
from pathlib import Path

from gemhex.core.shell_ids import Action
from gemhex.machines import SCREENS
from gemhex.script import parse_script
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.pack.resources import Resources, load_skin


def test_only_its_own_texts_are_left_to_translate(copy, gemhex):
    status, out, _ = gemhex("translate", "fr", "--game-dir", "lights")
    *faults, _ = out.splitlines()
    assert status == 1
    assert all(fault.endswith("is not translated") for fault in faults)
    assert ("'Moves'" in out, "'Cancel'" in out) == (True, False)
    name = "resources/languages/fr/texts.po"
    assert "hexmines" not in (copy.folder / name).read_text().lower()
    copy.edit(name, 'msgid "Easy"\nmsgstr ""', 'msgid "Easy"\nmsgstr "Aisé"')
    with copy.loaded() as game:
        forms = load_skin(game, SCREENS["atari"], Resources(None, "fr")).ui.forms.values()
    assert "Aisé" in {text for form in forms for each in form.widgets for text in each.texts}


def test_its_scores_can_be_inspected_without_it(copy, gemhex):
    with copy.loaded():
        saving = "menu save score\nkey a; key d; key a"
        script = parse_script("test", f"lights presses=3 at=a1 screen=palm\ntoggle a1\n{saving}")
        with opened(script.deal, Platform(SCREENS["palm"])) as session:
            play_lines(session, script)
            session.play(session.operator.act(Action.ENTER_NAME))
            Path("LIGHTS.SCR").write_bytes(session.leave()["LIGHTS.SCR"])
    status, out, err = gemhex("inspect", "LIGHTS.SCR", "--json")
    assert (status, err) == (0, "")
    assert [(each["name"].lower(), each["points"]) for each in json.loads(out)["scores"]] == [
        ("ada", 29)
    ]
