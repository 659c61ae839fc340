"""Plays Hexmines for `gemhex verify`."""

from gemhex.core.cells import Cell
from gemhex.core.ids import Show
from gemhex.core.inputs import Gesture
from gemhex.core.shell_ids import Action, Dialog
from gemhex.forms.form import Kind
from gemhex.games.hexmines.hints import hint
from gemhex.games.hexmines.ids import HexAction, HexChoice, HexDialog
from gemhex.play.operator import Steps, click
from gemhex.play.player import Player
from gemhex.play.steps import SystemStep
from gemhex.shell.play_screen import note_rect


class HexminesPlayer(Player):
    idle_gesture = Gesture.SECONDARY
    _takes_hints = True  # or else it guesses, and its game stays ranked

    def new_game(self) -> Steps:
        self._takes_hints = self.chance(0.6)
        if self.app.progress and self.chance(0.2):
            last = self.app.progress.count if self.chance(0.3) else min(self.app.progress.count, 10)
            yield from self.operator.open_puzzle(self.random.randint(1, last))
            return
        yield from self.operator.act(Show(HexDialog.SETTINGS))
        for widget in self.device.form.of_kind(Kind.CHOICE):
            small = widget.target is HexChoice.SIZE and self.chance(0.6)
            option = 0 if small else self.random.randrange(widget.count)
            yield from self.operator.choose(widget.target, option)
        yield from self.operator.act(Action.START)
        if self.chance(0.3):
            yield from self._switch_quick_open()

    def _switch_quick_open(self) -> Steps:
        yield from self.answer_dialogs()
        yield from self.operator.act(Show(Dialog.PREFERENCES))
        option = 1 - self.app.choices[HexChoice.QUICK_CHORD]
        yield from self.operator.choose(HexChoice.QUICK_CHORD, option)
        yield from self.operator.act(Action.APPLY)

    def _answer(self) -> Steps:
        if self.app.dialogs.top is HexDialog.BOOM and self.chance(0.4):
            return self.operator.act(HexAction.TAKE_BACK)
        return super()._answer()

    def _flag_the_rest(self) -> Steps:
        if (note := note_rect(self.device.skin, self.app)) and self.chance(0.5):
            yield click(note, "the note")
        else:
            yield from self.operator.act(HexAction.FLAG_REST)

    def _point(self, gesture: Gesture, cell: Cell) -> Steps:
        """A pause before every second mine lets the game prepare its verdict."""
        game = self.app.game
        if gesture is Gesture.PRIMARY and cell in game.mines and len(game.opened) % 2:
            yield SystemStep("wait", "1")
        yield from self.operator.point(gesture, cell)

    def move(self) -> Steps:
        game, random, point = self.app.game, self.random, self._point
        dark = [cell for cell in game.grid.cells if game.is_dark(cell)]
        chords = [cell for cell in sorted(game.opened) if len(game.chord_targets(cell)) > 1]
        found = hint(game)
        hard = not found or len(found.step.numbers) != 1
        if self.app.note_action() and self.chance(0.5):
            yield from self._flag_the_rest()
        elif self.chance((0.15 if self.care < 1 else 0) + (0.4 if hard else 0)):
            guess = point(Gesture.PRIMARY, random.choice(dark))
            yield from self.operator.act(HexAction.HINT) if self._takes_hints else guess
        elif not self.chance(self.care):
            gesture = random.choice(list(Gesture))
            yield from point(gesture, random.choice(dark if self.chance(0.7) else game.grid.cells))
        elif self.care < 1 and (safe := sorted(set(dark) - game.mines)) and self.chance(0.6):
            yield from point(Gesture.PRIMARY, random.choice(safe))  # which leaves mines unflagged
        elif chords and self.chance(0.5):
            quick = self.app.choices[HexChoice.QUICK_CHORD] and self.chance(0.7)
            yield from point(Gesture.PRIMARY if quick else Gesture.BOTH, random.choice(chords))
        else:
            settled = found.step.safe | found.step.mines if found else set(dark)
            cell = random.choice(sorted(settled - game.flags or settled))
            flagging = cell in game.mines or cell in game.flags
            yield from point(Gesture.SECONDARY if flagging else Gesture.PRIMARY, cell)
