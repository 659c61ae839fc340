"""Words that forms.txt sets into pictures."""

import pytest
from PIL import Image, ImageChops

from gemhex.core.errors import InputError
from gemhex.games.hexmines import HEXMINES
from gemhex.machines import SCREENS
from gemhex_tools.pack.resources import OURS, load_skin

from .support.folders import lay

BACKDROP, FORMS = "hexmines/atari/backdrop.png", "hexmines/forms.txt"
FLAGS, LIVES = (266, 9, 293, 18), (269, 25, 301, 34)
PANEL = "#224466"


def picture(folder, name, files, screen="atari"):
    """As the player sees it."""
    skin = load_skin(HEXMINES, SCREENS[screen], lay(folder, files) if files else OURS)
    pixels = skin.tiles[skin.sheets[name].first].pixels.copy()
    pixels.putpalette([channel for colour in skin.palette for channel in colour])
    return pixels.convert("RGB")


def bare():
    return OURS.picture(BACKDROP).convert("RGB")


def changed(one, other):
    return ImageChops.difference(one, other).getbbox()


def test_our_backdrop_gets_its_words_from_the_forms(tmp_path):
    shown = picture(tmp_path, "backdrop", {})
    assert [len(bare().crop(box).getcolors()) for box in (FLAGS, LIVES)] == [1, 1]
    assert [len(shown.crop(box).getcolors()) for box in (FLAGS, LIVES)] == [2, 2]


def test_a_users_labels_replace_all_of_ours_on_that_picture(tmp_path):
    forms = "atari: place label backdrop 269 25 32 5 = É"
    shown = picture(tmp_path, "backdrop", {FORMS: forms})
    assert changed(shown, bare()) == (283, 25, 287, 32)


@pytest.mark.parametrize("forms", [{}, {FORMS: OURS.text(FORMS) + "note dealing = Wait"}])
def test_words_that_a_user_has_painted_in_are_not_doubled(tmp_path, forms):
    painted = bare()
    for x, y, _, _ in (FLAGS, LIVES):
        painted.paste("#eeeeee", (x + 2, y + 2, x + 9, y + 4))
    assert not changed(picture(tmp_path, "backdrop", {BACKDROP: painted, **forms}), painted)


def test_a_backdrop_of_another_design_gets_no_words_unless_its_forms_ask(tmp_path):
    plain = Image.new("RGB", (320, 200), "#662222")
    assert not changed(picture(tmp_path / "alone", "backdrop", {BACKDROP: plain}), plain)
    forms = "atari: place label backdrop 266 9 27 5 = MINES"
    assert changed(picture(tmp_path / "both", "backdrop", {BACKDROP: plain, FORMS: forms}), plain)


def test_a_backdrop_that_is_changed_elsewhere_keeps_our_words(tmp_path):
    edited = bare()
    edited.paste(PANEL, (0, 0, 9, 9))
    shown = picture(tmp_path / "edited", "backdrop", {BACKDROP: edited})
    assert changed(shown, picture(tmp_path, "backdrop", {})) == (0, 0, 9, 9)


def test_a_users_screen_line_keeps_our_words(tmp_path):
    forms = "screen = Mines\natari: place button hint 259 140 28 14 = Hint"
    shown = picture(tmp_path / "own", "backdrop", {FORMS: forms})
    assert not changed(shown, picture(tmp_path, "backdrop", {}))


@pytest.mark.parametrize("screen", ["palm", "palm-hires", "atari"])
def test_a_headline_stays_within_its_box(tmp_path, screen):
    line = "place headline boom 30 10 70 20 9 10 8 = {}"
    one, other = (
        picture(tmp_path / str(n), "boom", {FORMS: line.format(text)}, screen)
        for n, text in enumerate(("I", "TRÈS BIEN"))
    )
    left, top, right, bottom = (each / SCREENS[screen].scale for each in changed(one, other))
    assert 29 <= left < 35 and 95 < right <= 101
    assert top >= 9 and bottom <= 31


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("label backdrop 266 9 27 5 = DRAPEAUX", "'DRAPEAUX' is 41 pixels wide"),
        ("label backdrop 266 9 27 16 = A", "the colours are 0 to 15, not 16"),
        ("label backdrop 300 9 27 5 = A", "past the edge of the picture"),
        ("label backdrop 266 9 27 = A", "write: place label PICTURE X Y WIDTH COLOUR"),
        ("label back 1 1 9 5 = A", "no picture called 'back'"),
        ("label backdrop 1 1 20 5 = Ł", "lacks the character 'Ł'"),
        ("headline boom 1 1 60 20 1 2 3 = UNGLAUBLICH", "pixels wide, and the limit is 56"),
        ("headline boom 1 1 60 9 1 2 3 = A", "at least 16 pixels high"),
    ],
)
def test_a_faulty_line_is_named(tmp_path, line, cause):
    with pytest.raises(InputError, match=rf"forms\.txt:1: .*{cause}"):
        picture(tmp_path, "boom", {FORMS: f"atari: place {line}"})
