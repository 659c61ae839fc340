"""Brings a game to each of its boards, dialogs and notes, and draws it on a machine's displays.

The game's test player plays a few rounds, so that endings and hints show in their true setting.
Whatever it does not meet is laid over a game in progress.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import islice
from random import Random

from PIL import Image

from gemhex.core.book_ids import BookDialog, BookNote
from gemhex.core.errors import InputError
from gemhex.core.ids import DialogId, NoteId
from gemhex.core.scores import Score
from gemhex.core.shell_ids import Action, Dialog, Note
from gemhex.forms.form import Form, Kind
from gemhex.forms.notes import ONWARD
from gemhex.machines.atari.device import AtariDevice
from gemhex.play.device import Device
from gemhex.play.operator import Steps
from gemhex.shell.skin import Skin
from gemhex.shell.values import note_lines
from gemhex_tools.compare.session import Session
from gemhex_tools.preview.gallery import Gallery, Section, Shot

_CARE = (1.0, 0.9, 0.5, 0.5, 0.9, 1.0)  # of the player, in each round
_OPENING, _MOST_MOVES = 6, 150
_MOST_STEPS = 50  # of one move: a user's dialogs may lead round in a circle
_FIGURES = (2, 1, 1, 10)  # for a note that the player did not meet
_NAMES = ("Ada", "Grace", "Wim W.")


def words_of(form: Form) -> list[str]:
    return [form.title, *(" ".join(widget.texts) for widget in form.widgets)]


def _picture(device: Device, skin: Skin) -> Image.Image:
    """All displays of a machine share a layout, and so can show the same game."""
    other = copy(device)
    other.skin = skin
    if isinstance(other, AtariDevice):
        other.focus = other.form.of_kind(Kind.BUTTON)[0]
        return other.picture(pointer=False)
    return other.picture()


class _Stage:
    def __init__(self, gallery: Gallery, skins: Sequence[Skin]) -> None:
        self._gallery, self._ui, self._game = gallery, skins[0].ui, skins[0].descriptor
        self._skins = dict(zip(map(str, skins[0].screen.machine.screens), skins, strict=True))
        self._layout = skins[0].display.layout
        self._session = Session(skins[0], seed=1)
        self._app = self._session.app
        self._player = self._game.player(self._session.operator, Random(1), faults=False)
        self._taken: set[tuple[Section, str]] = set()
        self._scores: list[Score] = []

    def _shoot(self, section: Section, key: str, words: Sequence[str] = ()) -> None:
        """The first time counts."""
        if (section, key) not in self._taken:
            self._taken.add((section, key))
            exhibit = self._gallery.exhibit(section, key)
            exhibit.words |= dict.fromkeys(words)
            for screen, skin in self._skins.items():
                picture = _picture(self._session.device, skin)
                exhibit.shots[screen] = Shot.of(picture, skin.display.scale)

    def _shoot_dialog(self, key: str) -> None:
        self._shoot(Section.DIALOGS, key, words_of(self._session.device.form))

    def _shoot_note(self, key: str) -> None:
        self._shoot(Section.NOTES, key, [" ".join(note_lines(self._app, self._ui))])

    def _watch(self, steps: Steps) -> None:
        app = self._app
        with suppress(InputError):  # a user's forms may lack a button that the player wants
            for step in islice(steps, _MOST_STEPS):
                self._session.step(step)
                if app.dialogs.top.role.panel:
                    self._shoot_dialog(app.dialogs.top.key)
                elif not app.dialogs and app.note in self._ui.notes:
                    self._shoot_note(app.note.key)

    def _play(self, moves: int) -> None:
        for _ in range(moves):
            if not self._app.over:
                self._watch(self._player.move())
                self._watch(self._session.operator.dismiss())
        self._app.dialogs.close_all()

    def _deal(self, settings: object, seed: int) -> None:
        self._app.adopt(self._app.choices_for(settings))
        self._app.deal(settings, seed, ranked=True)

    def _open_game(self, settings: object) -> None:
        """A few sound moves, with the game still on and no note in the way."""
        for moves in range(_OPENING, -1, -1):
            self._deal(settings, seed=moves)
            self._player.care = 1.0
            self._play(moves)
            if not self._app.over:
                break
        self._app.clear_aids()

    def _settings_by_board(self) -> Iterator[tuple[int, object]]:
        """The player's usual ones first."""
        view, kinds = self._game.view, list(self._game.kinds)
        unseen = set(range(len(view.boards(self._layout))))
        for settings in (self._app.settings(), *Random(1).sample(kinds, len(kinds))):
            if not unseen:
                return
            if (number := view.board_number(self._app.dealt(settings, 1))) in unseen:
                unseen.remove(number)
                yield number, settings

    def _play_rounds(self, settings: object) -> None:
        app = self._app
        for seed, care in enumerate(_CARE):
            self._player.care = care
            self._deal(settings, seed)
            self._play(_MOST_MOVES)
            if app.scores.best:
                self._scores.append(app.scores.best)
                app.scores.best = None
            self._shoot_ending()
        for score, name in zip(self._scores, _NAMES, strict=False):
            app.scores.table.add(replace(score, name=name))

    def _shoot_ending(self) -> None:
        if self._app.over:
            self._shoot(Section.SCREENS, str(self._app.game.summary().get("status", "over")))

    def _give_up(self, settings: object) -> None:
        self._open_game(settings)
        self._app.act(Action.GIVE_UP)
        self._app.dialogs.close_all()
        self._shoot_ending()

    def _lay_dialogs(self, panels: bool) -> None:
        dialog: DialogId
        for dialog in self._ui.forms:
            if dialog and dialog.role.panel == panels:
                self._app.dialogs.show(dialog)
                self._shoot_dialog(dialog.key)
                self._app.dialogs.close_all()

    def _lay_notes(self, after_the_end: bool) -> None:
        app = self._app
        for note, lines in self._ui.notes.items():
            ends = note in (Note.OVER, Note.ONWARD) or ONWARD in "".join(lines)
            if note.role.banner and not after_the_end:
                self._lay_banner(note)
            elif ends == after_the_end and not note.role.banner:
                app.note, app.figures, app.note_low = note, _FIGURES, False
                self._shoot_note(note.key)
                app.clear_aids()

    def _lay_banner(self, note: NoteId) -> None:
        """Only the game knows what brings it up, so its answer is put aside meanwhile."""
        vars(self._app)["banner"] = lambda: (note, 0)
        self._shoot(Section.NOTES, note.key, self._ui.notes[note])
        del vars(self._app)["banner"]

    def _lay_book(self) -> None:
        if not (progress := self._app.progress):
            return
        for chapter in range(1, len(progress.book.chapters)):
            progress.chapter = chapter
            self._app.dialogs.show(BookDialog.BOOK)
            self._shoot_dialog(f"{BookDialog.BOOK.key} {chapter + 1}")
        for number in self._ui.lessons:
            progress.begin(number)
            self._shoot_note(f"{BookNote.LESSON.key} {number}")
        progress.begin(1)
        self._player.care = 1.0
        self._play(_MOST_MOVES)

    def run(self) -> None:
        boards = list(self._settings_by_board())
        usual, words = boards[0][1], words_of(self._ui.forms[Dialog.PLAY])
        self._deal(usual, seed=1)
        self._shoot(Section.SCREENS, "new game", words)
        for number, settings in sorted(boards, key=lambda board: board[0]):
            self._open_game(settings)
            self._shoot(Section.SCREENS, f"board {number + 1}" if boards[1:] else "playing")
        self._play_rounds(usual)
        self._give_up(usual)
        self._lay_notes(after_the_end=True)
        self._open_game(usual)
        self._app.scores.best = next(iter(self._scores), None)
        self._lay_dialogs(panels=False)
        self._lay_notes(after_the_end=False)
        self._lay_book()
        self._lay_dialogs(panels=True)


def stage_game(gallery: Gallery, skins: Sequence[Skin]) -> None:
    """There is a skin for each display of one machine."""
    _Stage(gallery, skins).run()
