"""The flow of Gem Hunt."""

from collections.abc import Set
from itertools import pairwise

from gemhex.core.cells import Cell
from gemhex.core.codes import Settings
from gemhex.core.scores import Score
from gemhex.games.gemhunt.registration import registration_code
from gemhex.games.gemhunt.rules import (
    CELLS,
    GEM_COUNTS,
    HEADINGS,
    LASER_AT,
    LASERS,
    SIDE,
    GemHunt,
    GemHuntSettings,
    Laser,
    Status,
    trace,
)
from gemhex.shell.app import App
from gemhex.shell.ids import Action, Choice, Counter, Dialog, Entry, Glow, Note, Sound

_TOWARDS = dict(zip(HEADINGS, (Glow.UP, Glow.RIGHT, Glow.DOWN, Glow.LEFT), strict=True))
_VERDICTS = Glow.FITS | Glow.CONTRADICTS


class GemHuntApp(App[GemHunt]):
    name = "gemhunt"

    def settings(self) -> GemHuntSettings:
        return GemHuntSettings(GEM_COUNTS[self.desk.choices[Choice.GEMS]])

    def use_settings(self, settings: Settings) -> None:
        assert isinstance(settings, GemHuntSettings)
        self.desk.choices[Choice.GEMS] = GEM_COUNTS.index(settings.gems)

    def _deal(self, settings: Settings, seed: int) -> GemHunt:
        assert isinstance(settings, GemHuntSettings)
        return GemHunt.deal(settings, seed)

    def _greet(self) -> None:
        if self.on_palm and not self.desk.owner:
            self.desk.show(Dialog.ABOUT)

    def points(self) -> int:
        return self.game.shots

    def counters(self) -> dict[Counter, int]:
        return {Counter.SHOTS: self.game.shots, Counter.GEMS: len(self.game.gems)}

    def step(self, cell: Cell | None, down: int, right: int) -> Cell:
        if cell is None:
            return Cell(SIDE // 2 - 1, SIDE // 2 - 1)
        moved = Cell(cell.row + down, cell.column + right)
        if moved in CELLS or moved in LASER_AT:
            return moved
        if all(-1 <= coordinate <= SIDE for coordinate in moved):  # round the corner
            inwards = LASER_AT[cell].heading
            return Cell(moved.row + inwards[0], moved.column + inwards[1])
        return cell

    def point(self, gesture: Action, cell: Cell | None) -> None:
        if cell in LASER_AT:
            self._tap_laser(LASER_AT[cell])
        elif cell and not self.game.over:
            self.desk.clear_aids()
            if gesture is Action.PRIMARY or self.shelved:
                self.game.mark(cell)
            else:
                self.game.mark_empty(cell)
            self.desk.touched |= not self.shelved
            self.play(Sound.MARK)

    def _tap_laser(self, laser: Laser) -> None:
        game, desk = self.game, self.desk
        verdicts = {c: glow & _VERDICTS for c, glow in desk.overlay.items() if glow & _VERDICTS}
        if laser.place in verdicts:
            desk.overlay = dict(verdicts)
            self._draw_beam(game.marks, laser)
            return
        self.desk.clear_aids()
        end = trace(game.gems, laser).exit
        fired = game.fire(laser)
        if game.status is not Status.PLAYING:
            self._draw_beam(game.gems, laser)
        elif not fired:
            desk.overlay = {(end or laser).place: Glow.POINTED}
            return
        desk.touched |= game.status is Status.PLAYING
        self.play(Sound.STOP if end is None else Sound.REFLECTION if end == laser else Sound.EXIT)

    def _draw_beam(self, gems: Set[Cell], laser: Laser) -> None:
        """A real beam's ends light up. Through the marks, they show a tick or a cross instead."""
        overlay = self.desk.overlay
        beam = trace(gems, laser)
        for here, there in pairwise(beam.path):
            for a, b in ((here, there), (there, here)):
                if a not in LASER_AT:
                    overlay[a] = overlay.get(a, 0) | _TOWARDS[b.row - a.row, b.column - a.column]
        for end in (laser, beam.exit or laser) if gems is self.game.gems else ():
            overlay[end.place] = overlay.get(end.place, 0) | Glow.POINTED

    def _act(self, action: int) -> None:
        game, desk = self.game, self.desk
        if action == Action.APPLY:
            unspent = game.status is Status.PLAYING and game.shots == 0
            if unspent and len(game.gems) != self.settings().gems:
                self.deal_next()
        elif action == Action.PRACTICE:
            self._toggle_practice()
        elif action == Action.AFTER_PANEL:
            if desk.new_best:
                self.desk.show(Dialog.NAME)
        elif action == Action.ABOUT:
            self.desk.show(Dialog.ABOUT_REGISTERED if desk.owner else Dialog.ABOUT)
        elif action in (Action.FILL_KEY, Action.REGISTER):
            self._register(fill_in=action == Action.FILL_KEY)
        elif action in (Action.GUESS, Action.CHECK, Action.GIVE_UP):
            self.desk.clear_aids()
            if game.status is not Status.PLAYING:
                self.desk.show(Dialog.PRACTISING if self.shelved else Dialog.WHAT_NOW)
            elif action == Action.GUESS:
                self._guess()
            elif action == Action.CHECK:
                self._check()
            else:
                game.give_up()
                desk.note = Note.OVER

    def _toggle_practice(self) -> None:
        self.desk.clear_aids()
        if self.shelved:
            self.game, self.shelved = self.shelved, None
        else:
            self.game, self.shelved = GemHunt((), Status.PRACTICE), self.game
            self.desk.note = Note.PRACTICE

    def _guess(self) -> None:
        game, desk = self.game, self.desk
        penalty = game.guess()
        if penalty is None:
            self.desk.show(Dialog.WRONG_COUNT)
        elif penalty:
            desk.penalty = penalty
            self.play(Sound.WRONG)
            self.desk.show(Dialog.WRONG_GUESS)
        else:
            score = Score(game.shots, -game.rank, len(game.gems))
            desk.new_best = desk.ranked and self.scores.admits(score)
            if desk.new_best:
                desk.best = score
            desk.note = Note.OVER
            self.play(Sound.WIN)
            self.desk.show(Dialog.WIN if game.marks == game.gems else Dialog.TWIN)

    def _check(self) -> None:
        fits = self.game.check()
        if not fits:
            self.desk.note = Note.CHECK_NO_SHOTS
            return
        self.desk.note = Note.CHECK_FITS if all(fits.values()) else Note.CHECK_CONTRADICTS
        self.desk.overlay = {
            laser.place: Glow.FITS if fit else Glow.CONTRADICTS for laser, fit in fits.items()
        }
        judged = [laser for laser in LASERS if laser in fits]
        self._draw_beam(self.game.marks, min(judged, key=fits.__getitem__))

    def _register(self, fill_in: bool) -> None:
        entries = self.desk.entries
        name = entries[Entry.OWNER].strip(" ")
        key = registration_code(name) if name else None
        if key and not fill_in and entries[Entry.KEY] == key:
            self.desk.owner = name
            self.desk.show(Dialog.ABOUT_REGISTERED)
            self.keep_or_warn()
            return
        self.desk.show(Dialog.REGISTER)
        if key and fill_in:
            entries[Entry.KEY] = key
        else:
            self.desk.show(Dialog.BAD_KEY)
