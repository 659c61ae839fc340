"""What each program understands of forms.txt. Anything else would crash it, or do nothing."""

from collections.abc import Iterator
from enum import IntEnum
from typing import TypeVar

from gemhex.core.errors import InputError
from gemhex.shell.ids import Action, Choice, Counter, Dialog, Entry, Note, Value

Named = TypeVar("Named", bound=IntEnum)

# By who has them: a game, a machine, one game on one machine, or both games everywhere.
_NAMES: dict[type[IntEnum], dict[str, str]] = {
    Dialog: {
        "games": "preferences scores name no_score code bad_code help_1 help_2 help_3 help_4 about "
        "ask_new save_failed keep_failed set_aside unreadable win what_now",
        "games atari": "title menu ask_quit",
        "gemhunt": "wrong_count wrong_guess twin practising",
        "gemhunt palm": "about_registered register bad_key",
        "hexmines": "settings ask_hint ask_retry boom score",
        "chooser": "title unreadable",
    },
    Action: {
        "games": "none close new new_now start apply give_up play_code save_score enter_name "
        "after_panel",
        "games atari": "quit quit_now leave primary secondary both left right up down",
        "gemhunt": "guess check practice",
        "gemhunt palm": "about fill_key register",
        "hexmines": "panel_score hint hint_now retry",
        "chooser": "none close leave run_hexmines run_gemhunt",
    },
    Note: {
        "games": "over",
        "gemhunt": "practice check_fits check_contradicts check_no_shots",
        "hexmines": "hint_none hint_start hint_satisfied hint_crowded hint_pair hint_pair_equal "
        "hint_no_mines_left hint_all_mines hint_wrong_flag hint_flag_too_many provably_a_mine "
        "another_was_safe nothing_to_offer",
    },
    Choice: {
        "games": "sound",
        "games atari": "music",
        "games palm": "mode",
        "gemhunt": "gems",
        "hexmines": "size density zones lives fair",
    },
    Entry: {"games": "player code", "gemhunt palm": "owner key"},
    Value: {
        "games": "code points best",
        "gemhunt": "penalty",
        "gemhunt palm": "owner",
        "hexmines": "time note",
    },
    Counter: {"gemhunt": "shots gems", "hexmines": "flags lives minutes seconds t b f"},
}
_OPTIONAL_DIALOGS = (Dialog.HELP_2, Dialog.HELP_3, Dialog.HELP_4)
# These make sense only at the moment when the game shows them, and so do their actions.
_PANELS = (Dialog.WIN, Dialog.TWIN, Dialog.BOOM)
_HOMES: dict[int, tuple[Dialog, ...]] = {
    Action.ENTER_NAME: (Dialog.NAME,),
    Action.AFTER_PANEL: _PANELS,
    Action.PANEL_SCORE: _PANELS,
}


class Vocabulary:
    def __init__(self, game: str, machine: str) -> None:
        self.game = game
        self._program = f"{game} on {machine}"
        owners = [game] if game == "chooser" else ["games", game]
        self._owners = owners + [f"{owner} {machine}" for owner in owners]

    def _members(self, kind: type[Named]) -> Iterator[Named]:
        for owner in self._owners:
            yield from (kind[name] for name in _NAMES[kind].get(owner, "").upper().split())

    def needed_dialogs(self) -> list[Dialog]:
        return [Dialog.PLAY, *(d for d in self._members(Dialog) if d not in _OPTIONAL_DIALOGS)]

    def named(self, kind: type[Named], name: str) -> Named:
        for member in self._members(kind):
            if member.name == name.upper():
                return member
        raise InputError(f"{self._program} has no {kind.__name__.lower()} called {name!r}")

    def action(self, name: str, within: Dialog | None) -> int:
        """Of a button or menu item within a form, or of a key, which has none."""
        verb, _, rest = (part.strip() for part in name.lower().partition(":"))
        if verb in ("show", "over") and self.game != "chooser":
            dialog = self.named(Dialog, rest)
            if dialog in (Dialog.NAME, *_PANELS):
                raise InputError(f"only the game itself can show the dialog {rest}")
            return (Action.SHOW if verb == "show" else Action.SHOW_OVER) + dialog
        action = self.named(Action, name)
        if action in _HOMES and within not in _HOMES[action]:
            homes = (d.name.lower() for d in self._members(Dialog) if d in _HOMES[action])
            raise InputError(f"{verb} belongs in the dialog {' or '.join(homes)}")
        if action >= Action.PRIMARY and within is not None:
            raise InputError(f"{verb} acts at the cursor, so it is only for a key")
        return action
