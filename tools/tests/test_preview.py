"""`gemhex preview`. What belongs on the page is taken from the games' ids, not from the page."""

import io
import shutil
import wave
from base64 import b64decode
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from gemhex.core.book_ids import BookNote
from gemhex.core.ids import DialogId, NoteId, SoundId
from gemhex.core.inputs import Pointer
from gemhex.core.shell_ids import Dialog
from gemhex.forms.form import Kind
from gemhex.forms.notes import NOTE_MARGIN
from gemhex.games import all_games
from gemhex.games.hexmines import HEXMINES
from gemhex.graphics.canvas import Canvas
from gemhex.graphics.palette import TEXT, Style
from gemhex.machines import MACHINES, SCREENS
from gemhex_tools.cli import main
from gemhex_tools.pack.own_game import COPY, games_of
from gemhex_tools.pack.resources import OURS, Resources, load_skin

HOSTILE = """<script>"&amp;'</pre>"""
FILES = {
    "hexmines/forms.txt": f"dialog about = Mine\ntext = {HOSTILE}\nbutton close = OK\n",
    "hexmines/manual.txt": HOSTILE,
    "hexmines/tune.txt": "".join(f"voice {each} step=25\nc4 e4 g4\n" for each in "abc"),
}
BACKDROP = "chooser/atari/backdrop.png"
each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.tags, self.text = folder, [], ""
        self.sources = {}  # by article, and then by screen
        self.feed((folder / "index.html").read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, given := dict(attrs)))
        if tag == "article":
            self._article = self.sources.setdefault(given["id"], {})
        elif tag == "figure":
            self._screen = given.get("data-screen")
        elif tag in ("img", "audio"):
            self._article[self._screen or given["src"]] = given["src"]

    def handle_data(self, data):
        self.text += data

    def picture(self, article, screen):
        data = b64decode(self.sources[article][str(screen)].partition(",")[2])
        return Image.open(io.BytesIO(data)).convert("RGB")


@pytest.fixture(scope="module")
def art(tmp_path_factory):
    folder = tmp_path_factory.mktemp("art") / "<i>&"
    (folder / BACKDROP).parent.mkdir(parents=True)
    ImageOps.mirror(OURS.picture(BACKDROP).convert("RGB")).save(folder / BACKDROP)
    (folder / "hexmines").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return Resources(folder)


@pytest.fixture(scope="module")
def page(art, tmp_path_factory):
    out = tmp_path_factory.mktemp("look")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", "")  # so there is no compiler, and no emulator
        assert main(["preview", "--out", str(out), "--resources", str(art.overlay)]) == 0
    return Page(out)


def check_dialogs(page, game, resources):
    for screen in SCREENS.values():
        skin = load_skin(game, screen, resources)
        for dialog in filter(None, game.ids.of(DialogId)):
            left_out = dialog.role.optional and dialog not in skin.ui.forms
            if left_out or not dialog.exists_with(screen.machine.traits):
                continue
            shown = page.picture(f"{game.name}-dialogs-{dialog.key}", screen)
            device = screen.machine.device(skin, 0)
            device.app.dialogs.stack[:] = [dialog]
            device.pointer = Pointer(400, 400)  # out of sight
            expected, form = device.picture().convert("RGB"), skin.ui.forms[dialog]
            fixed = [widget.rect for widget in form.of_kind(Kind.TEXT, Kind.TILE, Kind.BUTTON)]
            for box in (
                rect.box(skin.display.scale) for rect in (*fixed, form.rect._replace(height=9))
            ):
                assert shown.crop(box) == expected.crop(box), (dialog, screen)


def shows_note(picture, skin, note, lines):
    """As far as the first figure, which depends on the game."""
    for low in (False, True):
        canvas, rect = Canvas(skin), skin.ui.note_rect(note, low)
        canvas.box(rect, Style.NOTE)
        start = next((line for line in lines if not line.isprintable()), None)
        plain = lines[: lines.index(start)] if start else lines
        inner = rect.grown(-NOTE_MARGIN)
        canvas.text(plain, inner.x, inner.y, skin.styles[Style.NOTE][TEXT])
        height = NOTE_MARGIN + len(plain) * skin.font.line - 1 if start else rect.height
        box = rect._replace(height=height).box(canvas.scale)
        if picture.crop(box) == canvas.picture().convert("RGB").crop(box):
            return True
    return False


def check_notes(page, game, resources):
    """A machine may do without a note, but not both."""
    for note in filter(None, game.ids.of(NoteId)):
        skins = [load_skin(game, screen, resources) for screen in SCREENS.values()]
        for screen, skin in zip(SCREENS, skins, strict=True):
            if note not in skin.ui.notes:
                continue
            picture = page.picture(f"{game.name}-notes-{note.key}", screen)
            if note.role.banner:
                box = skin.ui.banner_rect.box(skin.display.scale)
                without = page.picture(f"{game.name}-screens-new-game", screen)
                assert picture.crop(box) != without.crop(box)
            else:
                assert shows_note(picture, skin, note, skin.ui.notes[note]), (note, screen)


def check_sounds(page, game, resources):
    skin = load_skin(game, SCREENS["atari"], resources)
    wanted = {"the-tune": (1, skin.tune[0])}
    for sound in filter(None, game.ids.of(SoundId)):
        wanted[sound.key] = (len(MACHINES), skin.sounds[sound])
    for key, (count, voice) in wanted.items():
        names = page.sources[f"{game.name}-sounds-{key}"]
        assert len(names) == count
        for name in names:
            with wave.open(str(page.folder / name)) as file:
                assert file.getnframes() * 50 == voice.ticks * file.getframerate()
                assert any(file.readframes(file.getnframes()))


@each_game
@pytest.mark.parametrize("check", [check_dialogs, check_notes, check_sounds])
def test_nothing_is_missing_on_any_display(page, art, game, check):
    check(page, game, art)


@each_game
def test_every_lesson_chapter_and_picture_is_there(page, art, game):
    for screen in SCREENS.values():
        skin = load_skin(game, screen, art)
        for number, lines in skin.ui.lessons.items():
            picture = page.picture(f"{game.name}-notes-lesson-{number}", screen)
            assert shows_note(picture, skin, BookNote.LESSON, lines)
        names = ["book", *(f"book-{n + 1}" for n in range(1, len(skin.book.chapters)))]
        books = {page.sources[f"{game.name}-dialogs-{name}"][str(screen)] for name in names}
        assert len(books) == len(skin.book.chapters)
        for name, sheet in skin.sheets.items():
            width = page.picture(f"{game.name}-pictures-{name}", screen).width
            assert width == sheet.width * sheet.count * skin.display.scale


def test_each_board_and_the_chooser_are_there(page):
    boards = [page.sources[f"hexmines-screens-board-{number}"] for number in (1, 2, 3)]
    assert all(len({board[screen] for board in boards}) == 3 for screen in SCREENS)
    for dialog in (Dialog.TITLE, Dialog.UNREADABLE):
        assert list(page.sources[f"chooser-dialogs-{dialog.key}"]) == ["atari", "mono"]


def test_it_shows_the_users_picture(page, art):
    shown = page.picture("chooser-pictures-backdrop", "atari")
    theirs, ours = (each.picture(BACKDROP).convert("RGB").tobytes() for each in (art, OURS))
    assert shown.tobytes() == theirs != ours


def test_the_users_text_stays_text(page, art):
    assert HOSTILE in page.text and str(art.overlay) in page.text
    tags = [tag for tag, _ in page.tags]
    assert (tags.count("script"), tags.count("i")) == (1, 0)
    about = next(given for _, given in page.tags if given.get("id") == "hexmines-dialogs-about")
    assert HOSTILE in about["data-words"]


def test_every_link_leads_somewhere_without_a_network(page):
    anchors = [given["id"] for _, given in page.tags if "id" in given]
    assert len(anchors) == len(set(anchors))
    for _, given in page.tags:
        if (address := given.get("href", given.get("src"))) and not address.startswith("data:"):
            assert address[1:] in anchors or (page.folder / address).is_file()


def test_faults_come_together_and_nothing_is_written(gemhex):
    Path("art").mkdir()
    for name in ("sounds.txt", "froms.txt"):
        Path("art", name).write_text("c4")
    status, _, err = gemhex("preview", "--out", "look", "--resources", "art")
    assert (status, err.count("\n"), Path("look").exists()) == (2, 2, False)


def test_somebody_elses_page_is_not_overwritten(gemhex):
    Path("index.html").write_text("mine")
    assert "would be overwritten" in gemhex("preview", "--out", ".").complaint
    assert "is not a folder" in gemhex("preview", "--out", "index.html/look").complaint


def test_a_users_own_game_is_shown_whole(gemhex):
    assert gemhex("new", "lamps").status == 0
    shutil.copytree("lamps", Path("built", COPY))  # all of a build that the oracle reads
    assert gemhex("preview", "--out", "look", "--build", "built").status == 0
    page = Page(Path("look"))
    assert {name.partition("-")[0] for name in page.sources} == {"lamps"}
    with games_of(Path("built")):
        for check in (check_dialogs, check_notes, check_sounds):
            check(page, *all_games(), OURS)


@pytest.mark.slow
def test_a_language_is_shown_whole(gemhex):
    assert gemhex("preview", "--out", "look", "--language", "fr")[::2] == (0, "")
    page = Page(Path("look"))
    for check in (check_dialogs, check_notes):
        check(page, HEXMINES, Resources(None, "fr"))
        with pytest.raises(AssertionError):
            check(page, HEXMINES, OURS)
