"""The letters of Western Europe in a user's fonts, forms and manuals, and in scripts."""

import unicodedata

import pytest
from PIL import ImageOps

from gemhex import InputError, registration_code
from gemhex.core.charset import ASCII, BEYOND_ASCII, SHOWN
from gemhex.core.inputs import Key
from gemhex.core.scores import NAMELESS, Score
from gemhex.core.shell_ids import Dialog, Value
from gemhex.games.hexmines import HEXMINES
from gemhex.machines import SCREENS
from gemhex.machines.atari import charset
from gemhex.script import parse_script
from gemhex.shell.values import value_texts
from gemhex_tools.pack.atari.disk import doc_file
from gemhex_tools.pack.pairs import FIRST_PAIR, pack_pairs
from gemhex_tools.pack.resources import OURS, load_skin
from gemhex_tools.pack.targets import CHOOSER

from .support.folders import lay

ATARI, MONO, PALM = (SCREENS[name] for name in ("atari", "mono", "palm"))
FRENCH = "Où est l'œuf ? « Déjà gagné »"


def asking(text):
    return f"dialog ask_new = New\ntext = {text}\nbutton close = OK\n"


def steps(screen, text):
    return [line.step for line in parse_script("s", f"hexmines screen={screen}\n{text}").lines]


@pytest.mark.parametrize("screen", [ATARI, MONO])
def test_every_letter_has_a_shape_of_its_own(screen):
    glyphs = load_skin(HEXMINES, screen).glyphs
    letters = [each for each in SHOWN if each.isalpha()]
    assert len({glyphs[each].tobytes() for each in letters}) == len(letters)
    assert all(glyphs[each].getbbox() for each in BEYOND_ASCII)


@pytest.mark.parametrize("screen", [ATARI, PALM])
@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.encode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace(" ?", "\u202f?").replace(" »", "\xa0»").encode(),
    ],
    ids=["UTF-8", "Windows-1252", "decomposed", "no-break spaces"],
)
def test_a_dialog_takes_the_letters_however_they_are_saved(tmp_path, screen, saved):
    skin = load_skin(HEXMINES, screen, lay(tmp_path, {"forms.txt": saved(asking(FRENCH))}))
    assert (FRENCH,) in [each.texts for each in skin.ui.forms[Dialog.ASK_NEW].widgets]


def test_no_line_starts_with_a_french_sign_or_ends_with_an_opening_one():
    font = load_skin(HEXMINES, ATARI).font
    assert font.wrap("un mot ? « oui »", font.width("un mot") + 4) == ["un", "mot ?", "« oui »"]


def test_a_font_of_ascii_alone_gets_our_other_letters(tmp_path):
    fonts = {}
    for name in ("font.png", "font-mono.png"):
        ours = OURS.picture(name).convert("RGB")
        fonts[name] = ours.crop((0, 0, ours.width, ours.height * 6 // 14))
        width, height = ours.width // 16, ours.height // 14
        cell = (width, 2 * height, 2 * width, 3 * height)
        fonts[name].paste(ImageOps.flip(ours.crop(cell)), cell)
    resources = lay(tmp_path, {**fonts, "forms.txt": asking(FRENCH)})
    for screen in (ATARI, MONO):
        theirs, ours = (load_skin(HEXMINES, screen, each).glyphs for each in (resources, OURS))
        assert [each for each in SHOWN if theirs[each] != ours[each]] == ["A"]


def test_a_manual_is_in_the_characters_of_the_st(tmp_path):
    resources = lay(tmp_path, {"gemhunt/manual.txt": "Größe é\u0061\u0300œ À Ê þ 5€\n"})
    assert doc_file("gemhunt", resources) == b"Gr\x94\x9ee \x82\x85\xb4 \xb6 E th 5EUR\r\n"


def test_a_manual_can_have_whatever_a_screen_can():
    assert len(charset.spelt(SHOWN)) >= len(SHOWN)
    assert charset.decode(charset.spelt(ASCII)) == ASCII


def test_type_keeps_the_case_and_finds_the_keys_of_each_machine():
    on_palm, on_st = (steps(screen, "TYPE Êa; ß")[0].parts for screen in ("palm", "atari"))
    assert bytes(key.code for key in on_palm) == b"\xcaa; \xdf"
    assert bytes(key.code for key in on_st) == b"^Ea; \xdf"


def test_every_key_is_read_back_as_a_report_writes_it():
    for character in SHOWN:
        burst = steps("palm", f"key {Key.of(character).code}")[0]
        assert steps("palm", str(burst)) == [burst]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("type Łukasz", "'Ł' cannot be typed"), ("key 127", "cannot be typed"), ("type", "1 to 20")],
)
def test_what_cannot_be_typed(line, cause):
    with pytest.raises(InputError, match=f"s:2: .*{cause}"):
        steps("atari", line)


def test_a_decomposed_name_has_the_same_registration_code():
    assert registration_code("Andre\u0301") == registration_code("Andr\xe9")


def test_a_player_with_no_name_is_shown_in_the_language_of_the_build(tmp_path):
    skin = load_skin(HEXMINES, ATARI, lay(tmp_path, {"forms.txt": "message nameless = Inconnu"}))
    app = HEXMINES.flow(HEXMINES, ATARI.machine.traits, seed=0)
    app.scores.table.entries = [Score(2, 2, 0, NAMELESS), Score(1, 1, 0, "Ada")]
    assert value_texts(app, skin.ui, Value.NAMES) == ["Inconnu", "Ada"]


def test_the_chooser_takes_its_taglines_from_the_games(tmp_path):
    resources = lay(tmp_path, {"hexmines/forms.txt": "message tagline = le démineur"})
    title = load_skin(CHOOSER.program, ATARI, resources).ui.forms[Dialog.TITLE]
    assert ("Hexmines: le démineur",) in [each.texts for each in title.widgets]


def test_packed_texts_are_shorter_and_unpack_to_what_they_were():
    notes = load_skin(HEXMINES, ATARI).ui.all_notes()
    texts = [*("\n".join(lines).encode() for lines in notes), SHOWN.encode("cp1252"), b""]
    packed, table = pack_pairs(texts)

    def unpacked(text):
        pairs = (table[2 * (c - FIRST_PAIR) :][:2] if c >= FIRST_PAIR else b"" for c in text)
        parts = zip(text, pairs, strict=True)
        return b"".join(unpacked(pair) if any(pair) else bytes([code]) for code, pair in parts)

    assert list(map(unpacked, packed)) == texts
    assert sum(map(len, packed)) < 0.8 * sum(map(len, texts))
