"""The flow of Hexmines."""

from gemhex.core.cells import Cell
from gemhex.core.codes import Settings
from gemhex.core.scores import Score
from gemhex.games.hexmines.deduction import Reason
from gemhex.games.hexmines.grid import DENSITIES, LIVES, SIZES, ZONES, HexminesSettings
from gemhex.games.hexmines.hints import Hint, hint, verdict
from gemhex.games.hexmines.rules import Hexmines, Status
from gemhex.shell.app import App
from gemhex.shell.ids import Action, Choice, Counter, Dialog, HexTile, Note, Sound

LONGEST_TIME = 99 * 60 + 59


def note_for(found: Hint | None) -> Note:
    if found is None:
        return Note.HINT_NONE
    step = found.step
    if found.wrong_flags and step.reason is not Reason.START:
        return Note.HINT_WRONG_FLAG if step.numbers else Note.HINT_FLAG_TOO_MANY
    if step.reason is Reason.PAIR and not step.mines:
        return Note.HINT_PAIR_EQUAL
    return Note[f"HINT_{step.reason.name}"]


class HexminesApp(App[Hexmines]):
    name = "hexmines"

    def settings(self) -> HexminesSettings:
        chosen = self.desk.choices
        return HexminesSettings(
            SIZES[chosen[Choice.SIZE]],
            DENSITIES[chosen[Choice.DENSITY]],
            ZONES[chosen[Choice.ZONES]],
            LIVES[chosen[Choice.LIVES]],
            bool(chosen[Choice.FAIR]),
        )

    def use_settings(self, settings: Settings) -> None:
        assert isinstance(settings, HexminesSettings)
        self.desk.choices |= {
            Choice.SIZE: SIZES.index(settings.size),
            Choice.DENSITY: DENSITIES.index(settings.density),
            Choice.ZONES: ZONES.index(settings.zones),
            Choice.LIVES: LIVES.index(settings.lives),
            Choice.FAIR: int(settings.fair),
        }

    def _deal(self, settings: Settings, seed: int) -> Hexmines:
        assert isinstance(settings, HexminesSettings)
        return Hexmines.deal(settings, seed)

    def _greet(self) -> None:
        if self.on_palm and self.first_time:
            self.desk.show(Dialog.SETTINGS)

    @property
    def clock_runs(self) -> bool:
        return self.unfinished and not self.desk.dialogs

    def points(self) -> int:
        return self.game.score

    def counters(self) -> dict[Counter, int]:
        minutes, seconds = divmod(self.desk.seconds, 60)
        return {
            Counter.FLAGS: self.game.flags_left,
            Counter.LIVES: self.game.lives,
            Counter.MINUTES: minutes,
            Counter.SECONDS: seconds,
        } | {Counter[letter]: share for letter, share in self.game.percentages().items()}

    def step(self, cell: Cell | None, down: int, right: int) -> Cell:
        grid = self.game.grid
        if cell is None:
            return self.game.field.start or Cell(grid.rows // 2, grid.columns // 2)
        moved = Cell(cell.row + down, cell.column + right)
        return moved if moved in grid.around else cell

    def point(self, gesture: Action, cell: Cell | None) -> None:
        game = self.game
        if game.over:
            if gesture is Action.PRIMARY and not self.on_palm:
                self.deal_next()
            else:
                self.desk.show(Dialog.WHAT_NOW)
            return
        if cell is None:
            return
        self.desk.clear_aids()
        if gesture is Action.PRIMARY:
            self._open_hexes([cell] if game.is_dark(cell) else [])
        elif cell not in game.opened:
            if gesture is Action.SECONDARY or self.on_palm:
                self._flag(cell)
        elif game.number(cell) == 0:
            self.desk.show(Dialog.SCORE)
        elif gesture is Action.BOTH:
            self._open_hexes(game.chord_targets(cell))

    def _flag(self, cell: Cell) -> None:
        before = self.game.flags_left
        self.game.flag(cell)
        if self.game.flags_left != before:
            self._after_move(Sound.MARK)

    def _open_hexes(self, cells: list[Cell]) -> None:
        if not cells:
            return
        game = self.game
        mine = next((cell for cell in cells if cell in game.mines), None)
        note = mine and Note[verdict(game, mine).name]
        before = len(game.opened)
        for cell in cells:
            game.open(cell)
        if note:  # the last goes under the Palm's panel, which says the same
            self._say(note, None if game.over else mine)
        several = len(game.opened) > before + 1
        self._after_move(Sound.BOOM if mine else Sound.FLOOD if several else Sound.OPEN)

    def _say(self, note: Note, about: Cell | None) -> None:
        """The note goes to the half of the field that it is not about."""
        self.desk.note = note
        self.desk.note_low = about is None or about.row < self.game.grid.rows // 2

    def _after_move(self, sound: Sound) -> None:
        game, desk = self.game, self.desk
        desk.touched = True
        self.play(Sound.WIN if game.status is Status.WON else sound)
        if game.over:
            desk.new_best = desk.ranked and game.score > (desk.best.points if desk.best else 0)
            if desk.new_best:
                desk.best = Score(game.score, game.score)
            self.desk.show(Dialog.WIN if game.status is Status.WON else Dialog.BOOM)

    def _act(self, action: int) -> None:
        game, desk = self.game, self.desk
        if action in (Action.AFTER_PANEL, Action.PANEL_SCORE):
            self._say(Note.OVER, None)
            if desk.new_best or action == Action.PANEL_SCORE:
                self.desk.show(Dialog.SCORE)
        elif action == Action.RETRY:
            self.begin(game.again(), ranked=False)
        elif action in (Action.GIVE_UP, Action.HINT, Action.HINT_NOW) and game.over:
            self.desk.show(Dialog.WHAT_NOW)
        elif action == Action.GIVE_UP:
            game.escape()
            self.desk.clear_aids()
            self._say(Note.OVER, None)
        elif action == Action.HINT and desk.ranked:
            self.desk.show(Dialog.ASK_HINT)
        elif action in (Action.HINT, Action.HINT_NOW):
            self._hint()

    def _hint(self) -> None:
        found = hint(self.game)
        self.desk.ranked = False
        self.desk.overlay = {}
        if found:
            for tile, cells in (
                (HexTile.HINT_PROOF, found.step.numbers),
                (HexTile.HINT_SAFE, found.step.safe),
                (HexTile.HINT_MINE, found.step.mines),
                (HexTile.HINT_WRONG, found.wrong_flags),
            ):
                self.desk.overlay |= dict.fromkeys(cells, tile)
        shown = sorted(self.desk.overlay)
        self._say(note_for(found), shown[len(shown) // 2] if shown else None)
        self.play(Sound.HINT)
