#include "dealing.h"

#include "aids.h"
#include "dialog_stack.h"
#include "game.h"
#include "lib/codes.h"
#include "lib/rng.h"

void deal_begin(bool ranked) {
    aids_clear();
    dialog_close_all();
    app.saver.dealt_since = app.saver.holds_ranked;
    app.round.ranked = ranked;
    app.round.started = app.round.clean = false;
    app.round.puzzle = 0;
    app.round.seconds = 0;
    app.hundredths = 0;
    app.cursor = 0;
    game_begin();
}

static void deal(u16 kind, u32 seed, bool ranked) {
    app.round.kind = kind;
    app.round.seed = seed;
    game_deal(kind - FIRST_KIND, seed);
    deal_begin(ranked);
}

void deal_next(void) {
    u32 seed = app.next_seed;
    app.next_seed = scramble(seed);
    deal(FIRST_KIND + game_chosen_kind(), seed, true);
}

bool read_own_code(const char *text, u16 *kind, u32 *seed) {
    return code_read(text, kind, seed) && (u16)(*kind - FIRST_KIND) < KINDS;
}

void deal_typed_code(void) {
    u16 kind = 0;
    u32 seed = 0;
    if (read_own_code(app.dialogs.entries[ENTRY_CODE], &kind, &seed)) {
        deal(kind, seed, false);
    } else {
        dialog_show(DIALOG_CODE);
        dialog_show(DIALOG_BAD_CODE);
    }
}
