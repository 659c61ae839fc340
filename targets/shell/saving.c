#include "saving.h"

#include "dialog_stack.h"
#include "lib/runtime.h"
#include "lib/scores.h"
#include "lib/text.h"
#include "store.h"

void keep_report(u8 outcome) {
    if (outcome & STORE_SET_ASIDE)
        desk_show(DIALOG_SET_ASIDE);
    if (outcome & STORE_UNREADABLE)
        desk_show(DIALOG_UNREADABLE);
}

bool keep_game(void) {
    u8 outcome = store_load(STORE_GAME, NULL, sizeof app.saved);
    keep_report(outcome);
    return store_save(STORE_GAME, &app.saved, sizeof app.saved, outcome);
}

void keep_game_or_warn(void) {
    if (!keep_game())
        desk_show(DIALOG_KEEP_FAILED);
}

void best_set(u32 points, s32 merit, u16 gems) {
    desk.best.points = points;
    desk.best.merit = merit;
    desk.best.gems = gems;
    desk.has_best = true;
}

void best_forget(void) {
    best_set(0, 0, 0);
    desk.has_best = false;
}

bool best_qualifies(void) {
    return desk.has_best && scores_place(&app.live.table, desk.best.merit) < PLACES;
}

u8 keep_load_table(void) {
    memset(&app.live.table, 0, sizeof app.live.table);
    return store_load(STORE_SCORES, &app.live.table, sizeof app.live.table);
}

/* The table is read again first: the file may have been deleted, or the disk changed. */
__attribute__((noinline)) void best_enter(void) {
    u8 outcome = keep_load_table();
    ScoreTable longer = app.live.table;
    Score score = desk.best;
    if (!text_trimmed(score.name, desk.entries[ENTRY_PLAYER], sizeof score.name))
        text_copy(score.name, NAMELESS);
    u16 place = scores_add(&longer, &score);
    bool saved = store_save(STORE_SCORES, &longer, sizeof longer, outcome);
    if (saved) {
        app.live.table = longer;
        best_forget();
        desk.new_place = place < PLACES ? place + 1 : 0;
        desk_show(DIALOG_SCORES);
    } else {
        desk_show(DIALOG_NAME);
        desk_show(DIALOG_SAVE_FAILED);
    }
    keep_report(outcome);
    /* A saved game may hold that score too, and would offer it again. */
    if (saved && (ON_PALM || app.live.worth_keeping))
        keep_game_or_warn();
}
