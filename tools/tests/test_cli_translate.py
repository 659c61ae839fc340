"""Adding a language, and all that can be wrong with one."""

import shutil
from pathlib import Path

import polib
import pytest
from PIL import Image, ImageOps

from gemhex.core.errors import InputError
from gemhex.games import find_game
from gemhex.machines import SCREENS
from gemhex_tools.own_games.loading import loaded
from gemhex_tools.pack.catalogue import read_catalogue
from gemhex_tools.pack.resources import OURS, Resources, load_skin
from gemhex_tools.paths import RESOURCES

FRENCH = RESOURCES / "languages/fr/texts.po"
CANCEL = 'msgid "Cancel"\nmsgstr "Annulla"\n'


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, "utf-8")
    return Path(path)


def labels(resources, screen="atari", game="hexmines", dialog="ask_new"):
    forms = load_skin(find_game(game), SCREENS[screen], resources).ui.forms
    [form] = [form for each, form in forms.items() if each.key == dialog]
    return [text for widget in form.widgets for text in widget.texts]


@pytest.fixture
def unchecked(monkeypatch):
    """For tests of the file alone: checking it takes seconds."""
    monkeypatch.setattr("gemhex_tools.cli.translate.faults_of", lambda resources: [])


def starting(po, english):
    return next(entry for entry in po if entry.msgid.startswith(english) and not entry.msgctxt)


def test_a_new_language_grows_from_nothing(gemhex):
    status, out, _ = gemhex("translate", "IT", "--resources", "mes textes")
    path, count = Path("mes textes/languages/it/texts.po"), len({p.text for _, p in OURS.phrases()})
    assert (status, out.count("is not translated")) == (1, count)
    assert out.endswith(f"{path}: {count} to mend\n")
    po = polib.pofile(path)
    po.find("Cancel").msgstr = "Annulla"
    po.save()
    italian = Resources(Path("mes textes").rename("edited"), "it")  # skins are cached by folder
    assert labels(italian)[-2:] == ["New game", "Annulla"]
    assert f"it lacks {count - 1} of the texts" in italian.warnings()[0]


def test_every_fault_is_named_at_once_by_its_line(gemhex):
    po = polib.pofile(FRENCH)
    long = "Voici une phrase vraiment beaucoup trop longue. " * 3
    changes = {
        "Sound": ("", "is not translated"),
        "Play on": ("Continuer " * 4, "on atari, dialog ask_give_up: the buttons are"),
        "Lives": ("Nombre total de vies", "hexmines on palm, dialog settings: 'Nombre total"),
        "Hint finds": (long * 2, "gemhunt on palm, dialog help_3: the dialog is"),
        "Your shots proved it.": ("Vos tirs le prouvaient sans aucun doute.", "the limit is 1"),
        "The marked hex is safe": (long, "note hint_start: it has 143 characters"),
        "Deep Water": ("Dans les eaux les plus profondes", "characters, and 18 fit"),
        "Every hex that you open": ("MMMMMMMMM " * 9, "puzzle 4: it takes 9 lines"),
        "This {1} has all": ("Ce chiffre a ses mines.", "lacks {1}"),
        "Bad luck": ("Dommage {2}. {onward}", "has {2}, which the English lacks"),
        "Density": ("Mines, par case", "can have no comma"),
        "Save it": ("Oui # non", "would start a comment"),
        "Not Quite": ("Нет", "lacks the character"),
        "  Field size": ("  " + "x " * 40 + "x", "a line has 83 characters"),
    }
    for english, (words, _) in changes.items():
        starting(po, english).msgstr = words
    po.find("Music").flags = ["fuzzy"]
    po.append(polib.POEntry(msgid="Quit", msgctxt="plam", msgstr="Fin"))
    path = write("art/languages/it/texts.po", str(po))
    status, out, _ = gemhex("translate", "it", "--resources", "art")
    entries = {f"{path}:{entry.linenum}": entry for entry in polib.pofile(path)}
    faults = [line.split(": ", 1) for line in out.splitlines()[:-1]]
    assert status == 1 and {place for place, _ in faults} <= entries.keys()
    causes = {english: cause for english, (_, cause) in changes.items()}
    # A row of buttons is blamed on its last, and a dialog's height on its title.
    causes |= {"Give up": causes.pop("Play on"), "How to Play (3": causes.pop("Hint finds")}
    causes |= {"Music": "is marked fuzzy", "Quit": "is used nowhere in 'plam'"}
    for english, cause in causes.items():
        said = [text for place, text in faults if entries[place].msgid.startswith(english)]
        assert any(cause in each for each in said), (english, out)
    assert all(entries[place].msgid.startswith(tuple(causes)) for place, _ in faults), out


@pytest.mark.slow
def test_an_onward_that_the_game_would_leave_out(gemhex):
    write("art/languages/fr/texts.po", 'msgid "Click: go on."\nmsgstr "Cliquez pour la suite."')
    status, out, _ = gemhex("translate", "fr", "--resources", "art")
    assert status == 1 and "on atari, note onward: it must fit one line" in out
    assert out.endswith(": 1 to mend\n")


def test_an_update_loses_nothing(gemhex, unchecked):
    text = f'# Mine.\n{CANCEL}\nmsgid "A text of an older release"\nmsgstr "Già tradotto"\n'
    path = write("art/Languages/IT/Texts.po", "")
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    gemhex("translate", "it", "--resources", "art")
    po = polib.pofile(path)
    assert po.find("Cancel").msgstr == "Annulla" and "# Mine." in path.read_text("utf-8")
    assert [entry.msgstr for entry in po.obsolete_entries()] == ["Già tradotto"]
    assert [each for each in Path("art").rglob("*") if each.is_file()] == [path]


def test_a_copy_of_ours_is_the_start_for_changing_it(gemhex, unchecked):
    assert gemhex("translate", "fr", "--resources", "art").status == 0
    assert Path("art/languages/fr/texts.po").read_bytes() == FRENCH.read_bytes()


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CANCEL.replace("\n", "\r\n"),
        'msgid "Cancel"\nmsgstr “Annulla”',
        '  msgid\t"Cancel"\rmsgstr ""\r"Ann"\r"ulla"  ',
    ],
)
def test_a_catalogue_as_people_save_it(text):
    assert read_catalogue("it.po", text)["Cancel"][0].words == "Annulla"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('msgid "Cancel"\nmsgstr "Annulla', "it.po:2: write the text between quotation marks"),
        ('msgid "Cancel"\nmsgstr Annulla', "it.po:2: write the text between quotation marks"),
        ('msgid "Cancel"\nmsgstr "a "b" c"', "it.po:2: a quotation mark within a text needs"),
        ('msgid "Cancel"\nmsgtxt "Annulla"', "it.po:2: this is no line of a .po file"),
        (f"{CANCEL}\n{CANCEL}", "it.po:4: 'Cancel' is translated at it.po:1 already"),
    ],
)
def test_a_broken_catalogue_is_refused_and_left_alone(gemhex, text, cause):
    with pytest.raises(InputError, match=cause):
        read_catalogue("it.po", text)
    if "already" not in cause:
        path = write("art/languages/it/texts.po", text)
        assert gemhex("translate", "it", "--resources", "art").status == 2
        assert path.read_text() == text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("build --out games --language it", "there is no language 'it', only en, de, fr"),
        ("build --out games --language ../fr", "there is no language '../fr'"),
        ("translate ../it --resources art", "a language is a code such as"),
        ("translate en --resources art", "English is what is translated"),
        ("translate it", "--resources or --game-dir"),
    ],
)
def test_a_wrong_language(gemhex, line, cause):
    assert cause in gemhex(*line.split()).complaint
    assert not Path("games").exists() and not Path("art").exists()


def test_the_narrowest_context_wins_and_the_users_catalogue_before_ours(tmp_path):
    contexts = {"palm": "P", "Ask_New palm": "NP", "palm hexmines ask_hint": "HHP"}
    entries = [f'msgctxt "{c}"\nmsgid "Cancel"\nmsgstr "{w}"\n' for c, w in contexts.items()]
    write(tmp_path / "languages/fr/texts.po", "\n".join(entries))
    french = Resources(tmp_path, "fr")
    assert labels(french, "palm")[-2:] == ["Nouvelle partie", "NP"]
    assert labels(french, "palm", "hexmines", "ask_hint")[-1] == "HHP"
    assert labels(french, "palm", "gemhunt", "ask_hint")[-1] == "P"
    assert labels(french)[-1] == "Annuler"


def test_a_users_texts_lie_over_a_language(tmp_path):
    ours = (RESOURCES / "forms.txt").read_text("utf-8")
    write(tmp_path / "forms.txt", ours.replace("new_now = New game", "new_now = Go!"))
    assert labels(Resources(tmp_path, "de"))[-2:] == ["Go!", "Abbruch"]


def test_a_language_may_have_files_of_its_own(tmp_path):
    write(tmp_path / "languages/de/forms.txt", "dialog ask_new = Neu\nbutton close = Cancel\n")
    pointer = tmp_path / "languages/de/pointer.png"
    ImageOps.mirror(Image.open(RESOURCES / "pointer.png")).save(pointer)
    ImageOps.flip(Image.open(RESOURCES / "pointer.png")).save(tmp_path / "pointer.png")
    german, french = Resources(tmp_path, "de"), Resources(tmp_path, "fr")
    assert (labels(german), labels(french)[-1]) == (["Neu", "Cancel"], "Annuler")
    assert german.path("pointer.png") == pointer
    assert french.path("pointer.png") == german.own_path("pointer.png") == tmp_path / "pointer.png"


def test_a_users_game_starts_with_the_texts_that_it_shares_with_ours(gemhex):
    gemhex("new", "lamps")
    status, out, _ = gemhex("translate", "de", "--game-dir", "lamps")
    po = polib.pofile("lamps/resources/languages/de/texts.po")
    assert status == 1 and out.count("\n") - 1 == len(po.untranslated_entries()) > 0
    assert po.find("Cancel").msgstr == "Abbruch" and "Juwel" not in str(po)
    po.find("Cancel").msgstr = "Lieber nicht"
    po.save()
    shutil.copytree("lamps", "edited")  # skins are kept for as long as a command runs
    with loaded(Path("edited")):
        assert labels(Resources(None, "de"), game="lamps")[-1] == "Lieber nicht"
