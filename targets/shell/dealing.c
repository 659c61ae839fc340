#include "dealing.h"

#include "dialog_stack.h"
#include "game.h"
#include "lib/codes.h"
#include "lib/rng.h"

void deal_begin(bool ranked) {
    desk_clear_aids();
    desk_close_all();
    desk.ranked = ranked;
    desk.touched = false;
    desk.seconds = app.hundredths = app.live.cursor = 0;
}

static void deal(u16 kind, u32 seed, bool ranked) {
    desk.kind = kind;
    desk.seed = seed;
    game_deal(kind, seed);
    deal_begin(ranked);
}

void deal_next(void) {
    u32 seed = desk.luck;
    desk.luck = scramble(seed);
    deal(game_chosen_kind(), seed, true);
}

void deal_typed_code(void) {
    u16 kind = 0;
    u32 seed = 0;
    if (code_read(desk.entries[ENTRY_CODE], &kind, &seed) && (u16)(kind - FIRST_KIND) < KINDS) {
        deal(kind, seed, false);
    } else {
        desk_show(DIALOG_CODE);
        desk_show(DIALOG_BAD_CODE);
    }
}
