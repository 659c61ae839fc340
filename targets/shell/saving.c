#include "saving.h"

#include "contents.h"
#include "dialog_stack.h"
#include "lib/runtime.h"
#include "lib/scores.h"
#include "lib/text.h"
#include "store.h"

static void report(u8 outcome) {
    if (outcome & STORE_SET_ASIDE)
        dialog_show(DIALOG_SET_ASIDE);
    if (outcome & STORE_UNREADABLE)
        dialog_show(DIALOG_UNREADABLE);
}

static u8 load_table(void) {
    u8 outcome = store_load(FILE_SCORES, accept_table);
    if (!(outcome & STORE_FOUND))
        memset(&app.scores.table, 0, sizeof app.scores.table);
    return outcome;
}

bool restore(u8 *troubles) {
    u8 preferences = store_load(FILE_PREFERENCES, accept_preferences);
    if (!(preferences & STORE_FOUND))
        default_preferences();
    u8 position = store_load(FILE_GAME, accept_position);
    if (!(position & STORE_FOUND))
        clear_position();
    app.preferences_unread = preferences & STORE_READ_FAILED;
    app.position_unread = position & STORE_READ_FAILED;
    *troubles = preferences | position;
    return position & STORE_FOUND;
}

void finish_launch(u8 troubles) {
    report(load_table());
    report(troubles);
    keep_if_quick();
}

/* These files are read only at the launch. One that was missed then must not be replaced. */
static u8 prepare_to_replace(u8 kind, bool *unread) {
    u8 outcome = store_load(kind, NULL);
    if (*unread && outcome & STORE_FOUND)
        outcome |= STORE_UNREADABLE;
    else if (!(outcome & STORE_READ_FAILED))
        *unread = false;
    report(outcome);
    return outcome;
}

static bool keep_preferences(void) {
    u8 loaded = prepare_to_replace(FILE_PREFERENCES, &app.preferences_unread);
    if (loaded & STORE_FOUND && !app.saver.preferences_changed && !app.saver.migrating)
        return true;
    Writer writer = store_writer();
    write_preferences(&writer);
    app.saver.preferences_changed = !store_save(FILE_PREFERENCES, &writer, loaded);
    return !app.saver.preferences_changed;
}

static bool keep_position(void) {
    u8 loaded = prepare_to_replace(FILE_GAME, &app.position_unread);
    Writer writer = store_writer();
    write_position(&writer);
    if (!store_save(FILE_GAME, &writer, loaded))
        return false;
    app.saver.migrating = false;
    return true;
}

/* A saved game of version 1 stays until its preferences are safe in their own file. */
bool keep(void) {
    bool preferences_kept = keep_preferences();
    if (app.saver.migrating && !preferences_kept)
        return false;
    return keep_position() && preferences_kept;
}

void keep_or_warn(void) {
    if (!keep())
        dialog_show(DIALOG_KEEP_FAILED);
}

/* Such a machine can be reset at any time. A floppy takes seconds, and waits for Quit. */
void keep_if_quick(void) {
    if (HAS_QUICK_STORAGE)
        keep_or_warn();
}

void best_set(u32 points, s32 merit, u16 level) {
    app.scores.best.points = points;
    app.scores.best.merit = merit;
    app.scores.best.level = level;
    app.scores.has_best = true;
}

void best_forget(void) {
    memset(&app.scores.best, 0, sizeof app.scores.best);
    app.scores.has_best = false;
}

bool best_qualifies(void) {
    return app.scores.has_best && scores_place(&app.scores.table, app.scores.best.merit) < PLACES;
}

/* Apart, so that its copy of the table leaves the small stack before the position is saved. */
static __attribute__((noinline)) bool add_best_to_table(u8 loaded) {
    ScoreTable longer = app.scores.table;
    Score score = app.scores.best;
    if (!text_trimmed(score.name, app.dialogs.entries[ENTRY_PLAYER], sizeof score.name))
        text_copy(score.name, NAMELESS);
    u16 place = scores_add(&longer, &score);
    Writer writer = store_writer();
    write_table(&writer, &longer);
    if (!store_save(FILE_SCORES, &writer, loaded))
        return false;
    app.scores.table = longer;
    app.dialogs.new_place = place < PLACES ? place + 1 : 0;
    return true;
}

/* The table is read again first: its file may be gone, or another disk's. */
void best_enter(void) {
    if (!app.scores.has_best)
        return dialog_show(DIALOG_NO_SCORE);
    u8 loaded = load_table();
    bool saved = add_best_to_table(loaded);
    if (saved) {
        best_forget();
        dialog_show(DIALOG_SCORES);
    } else {
        dialog_show(DIALOG_NAME);
        dialog_show(DIALOG_SAVE_FAILED);
    }
    report(loaded);
    /* A saved game may hold that score too, and would offer it again. */
    if (saved && (HAS_QUICK_STORAGE || app.saver.worth_keeping))
        keep_or_warn();
}
