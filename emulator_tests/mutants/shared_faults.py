"""Faults in the oracle and the C alike. The two still agree, so only a promise can catch them."""

from gemhex_tools.promises.clock import ClockPromise
from gemhex_tools.promises.cursor import CursorPromise
from gemhex_tools.promises.dialogs import DialogPromise
from gemhex_tools.promises.hints import HintPromise
from gemhex_tools.promises.hold import HoldPromise
from gemhex_tools.promises.keeping import KeepingPromise
from gemhex_tools.promises.rank import RankPromise
from mutants.checks import (
    EVERY_ST_DIALOG,
    FIVE_WAY_AND_NOTE,
    GEM_PALM,
    HEX_PALM,
    RESUMED_AND_LOST,
    SECOND_ESC,
    TAKE_BACK,
    TYPED_CODES,
)
from mutants.mutant import Check, Mutant

_APP, _APP_C = "engine/gemhex/shell/app.py", "targets/shell/app.c"
_HEX, _HEX_C = "engine/gemhex/games/hexmines/flow.py", "targets/games/hexmines/flow.c"
_PEN, _PEN_C = "engine/gemhex/machines/palm/device.py", "targets/palm/main.c"


def _by(promise: type, check: Check) -> Check:
    return check._replace(sign_of_a_catch=f'breaks the promise "{promise.words}"')


SHARED_FAULTS = [
    Mutant(
        "both-new-game-never-asks",
        _by(KeepingPromise, GEM_PALM),
        *(
            _APP,
            "if self.unfinished:\n            self.dialogs.show(Dialog.ASK_NEW)",
            "if False:\n            pass",
        ),
        *(_APP_C, "game_unfinished() ? dialog_show(DIALOG_ASK_NEW)", "false ? (void)0"),
    ),
    Mutant(
        "both-a-gem-hint-keeps-the-rank",
        _by(RankPromise, GEM_PALM),
        "engine/gemhex/games/gemhunt/flow.py",
        *("self.round.ranked = self.round.clean = False", "self.round.clean = False"),
        "targets/games/gemhunt/flow.c",
        *("app.round.ranked = app.round.clean = false", "app.round.clean = false"),
    ),
    Mutant(
        "both-a-hint-calls-empties-gems",
        _by(HintPromise, GEM_PALM),
        "engine/gemhex/games/gemhunt/adviser.py",
        *("self._put(Glow.EMPTY, advice.empty)", "self._put(Glow.GEM, advice.empty)"),
        "targets/games/gemhunt/adviser.c",
        *("sign == ADVICE_EMPTY ? GLOW_EMPTY", "sign == ADVICE_EMPTY ? GLOW_GEM"),
    ),
    Mutant(
        "both-second-esc-gives-up",
        _by(KeepingPromise, SECOND_ESC),
        *(_APP, "action is Action.GIVE_UP and not self.over", "False"),
        *(_APP_C, "action == ACTION_GIVE_UP && !game_over()", "false"),
    ),
    Mutant(
        "both-a-deal-drops-the-score",
        _by(KeepingPromise, HEX_PALM),
        *(
            _APP,
            "self.game, self.cursor = game, None",
            "self.game, self.cursor, self.scores.best = game, None, None",
        ),
        "targets/shell/dealing.c",
        "app.round.ranked = ranked;",
        "app.round.ranked = ranked, app.scores.best = (Score){0}, app.scores.has_best = 0;",
    ),
    Mutant(
        "both-a-slide-ends-the-hold",
        _by(HoldPromise, HEX_PALM),
        *(
            _PEN,
            "app, first = self.app, self._held_on",
            "app, first = self.app, self._held_on\n        app.held &= cell == first",
        ),
        *(_PEN_C, "else if (app.held) {", "else if ((app.held &= slot == first)) {"),
    ),
    Mutant(
        "both-a-note-stays-over-the-cursor",
        _by(CursorPromise, FIVE_WAY_AND_NOTE),
        "engine/gemhex/machines/palm/keys.py",
        "app.note = Note.NONE\n        app.act(_ARROWS",
        "app.act(_ARROWS",
        "targets/palm/keys.c",
        "app.note = NOTE_NONE;\n    app_act(actions",
        "app.shown.same_note = false;\n    app_act(actions",  # so that it stays on top
    ),
    Mutant(
        "both-hint-calls-mines-safe",
        _by(HintPromise, HEX_PALM),
        _HEX,
        "self.play(HexSound.HINT)",
        "self.overlay = dict.fromkeys(self.overlay, 1); self.play(HexSound.HINT)",
        _HEX_C,
        "app_play(SOUND_HINT);",
        "for (int at = 0; at < SLOTS; at++) { app.overlay[at] = !!app.overlay[at]; }\n"
        "    app_play(SOUND_HINT);",
    ),
    Mutant(
        "both-hint-is-not-drawn",
        _by(HintPromise, HEX_PALM),
        *("engine/gemhex/games/hexmines/view.py", "AID_TILES[app.overlay[cell]]", "HexTile.START"),
        *(
            "targets/games/hexmines/board.c",
            "aid_tiles[app.overlay[slot]]",
            "aid_tiles[0] | TILE_START",
        ),
    ),
    Mutant(
        "both-clock-runs-with-no-game-on",
        _by(ClockPromise, HEX_PALM),
        *(_APP, "self.unfinished and not self.dialogs", "not self.dialogs"),
        *("targets/shell/clock.h", " && game_unfinished()", ""),
    ),
    Mutant(
        "both-second-try-is-ranked",
        _by(RankPromise, HEX_PALM),
        *(_HEX, "ranked=False", "ranked=True"),
        *(_HEX_C, "deal_begin(false)", "deal_begin(true)"),
    ),
    Mutant(
        "both-take-back-stays-ranked",
        _by(RankPromise, TAKE_BACK),
        *(_HEX, "self.round.ranked, self.fatal = False, None", "self.fatal = None"),
        *(_HEX_C, "app.round.ranked = false;\n    forget_fatal_mine();", "forget_fatal_mine();"),
    ),
    Mutant(
        "both-ended-game-comes-back",
        _by(RankPromise, RESUMED_AND_LOST),
        *("engine/gemhex/shell/saving.py", "if self.holds_ranked and (", "if False and ("),
        *("targets/shell/saving.c", "if (app.saver.holds_ranked && (", "if (false && ("),
    ),
    Mutant(
        "both-bad-code-cannot-be-left",
        _by(DialogPromise, TYPED_CODES),
        *(
            _APP,
            "        if not action:\n",
            "        if not action or self.dialogs.top is Dialog.BAD_CODE:\n",
        ),
        *(
            _APP_C,
            "(action == ACTION_NONE)",
            "(action == ACTION_NONE || dialog_on_top() == DIALOG_BAD_CODE)",
        ),
    ),
    Mutant(
        "both-lines-wrap-too-late",
        _by(DialogPromise, EVERY_ST_DIALOG),
        "engine/gemhex/forms/layout.py",
        "lines = self.font.wrap(words, self.room)",
        "lines = self.font.wrap(words, self.room + 6)",
    ),
]
