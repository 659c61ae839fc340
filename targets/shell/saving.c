#include "saving.h"

#include "contents.h"
#include "dialog_stack.h"
#include "game.h"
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

static u8 load_known(u8 kind, Accept *accept, KnownFile *known) {
    u8 outcome = store_load(kind, accept);
    known->fingerprint = outcome & STORE_FOUND ? app.fingerprint : 0;
    known->unread = outcome & STORE_READ_FAILED;
    return outcome;
}

/* A title screen replaces a game that has not begun. */
static bool would_resume_ranked(void) {
    return app.round.ranked && (app.round.started || !HAS_TITLE_SCREEN) && !game_over();
}

bool restore(u8 *troubles) {
    u8 preferences = load_known(FILE_PREFERENCES, accept_preferences, &app.preferences_file);
    if (!(preferences & STORE_FOUND))
        default_preferences();
    u8 position = load_known(FILE_GAME, accept_position, &app.position_file);
    if (position & STORE_FOUND)
        app.saver.holds_ranked = would_resume_ranked();
    else
        clear_position();
    u8 progress = HAS_BOOK ? load_known(FILE_PROGRESS, accept_progress, &app.progress_file) : 0;
    if (HAS_BOOK && !(progress & STORE_FOUND))
        default_progress();
    *troubles = preferences | position | progress;
    return position & STORE_FOUND;
}

void finish_launch(u8 troubles) {
    report(load_table());
    report(troubles);
    keep_if_quick();
}

/* These files are read only at the launch. One that was missed then must not be replaced. */
static u8 prepare_to_replace(u8 kind, KnownFile *known) {
    u8 outcome = store_load(kind, NULL);
    if (known->unread && outcome & STORE_FOUND)
        outcome |= STORE_UNREADABLE;
    else if (!(outcome & STORE_READ_FAILED))
        known->unread = false;
    report(outcome);
    return outcome;
}

static Saved replace(u8 kind, KnownFile *known, const Writer *writer, u8 loaded, bool foreign_too) {
    bool swapped = HAS_REMOVABLE_DISK && !known->unread && app.fingerprint != known->fingerprint;
    if (loaded & STORE_FOUND && swapped && !foreign_too)
        return SAVE_FOREIGN;
    Saved saved = store_save(kind, writer, loaded);
    if (saved == SAVE_DONE)
        known->fingerprint = app.fingerprint;
    return saved;
}

static Saved keep_preferences(bool foreign_too) {
    u8 loaded = prepare_to_replace(FILE_PREFERENCES, &app.preferences_file);
    if (loaded & STORE_FOUND && !app.saver.preferences_changed && !app.saver.migrating)
        return SAVE_DONE;
    Writer writer = store_writer();
    write_preferences(&writer);
    Saved saved = replace(FILE_PREFERENCES, &app.preferences_file, &writer, loaded, foreign_too);
    app.saver.preferences_changed = saved != SAVE_DONE;
    return saved;
}

void note_progress(bool at_once) {
    app.saver.progress_changed = true;
    app.saver.progress_due |= at_once;
}

static Saved keep_progress(bool foreign_too) {
    if (!HAS_BOOK || !app.saver.progress_changed)
        return SAVE_DONE;
    u8 loaded = prepare_to_replace(FILE_PROGRESS, &app.progress_file);
    Writer writer = store_writer();
    write_progress(&writer);
    Saved saved = replace(FILE_PROGRESS, &app.progress_file, &writer, loaded, foreign_too);
    app.saver.progress_changed = saved != SAVE_DONE;
    return saved;
}

static Saved worse(Saved one, Saved other) {
    return one > other ? one : other;
}

static Saved keep_position(bool foreign_too) {
    u8 loaded = prepare_to_replace(FILE_GAME, &app.position_file);
    Writer writer = store_writer();
    write_position(&writer);
    Saved saved = replace(FILE_GAME, &app.position_file, &writer, loaded, foreign_too);
    if (saved == SAVE_DONE) {
        app.saver.migrating = app.saver.dealt_since = false;
        app.saver.holds_ranked = would_resume_ranked();
    }
    return saved;
}

/* A saved game of version 1 stays until its preferences are safe in their own file. */
static Saved keep_all(bool foreign_too) {
    Saved preferences = keep_preferences(foreign_too);
    if (app.saver.migrating && preferences != SAVE_DONE)
        return preferences;
    Saved progress = keep_progress(foreign_too);
    return worse(worse(preferences, progress), keep_position(foreign_too));
}

static void warn(Saved saved) {
    if (saved == SAVE_FAILED)
        dialog_show(DIALOG_KEEP_FAILED);
    else if (saved == SAVE_READ_ONLY)
        dialog_show(DIALOG_KEEP_READ_ONLY);
    else if (saved == SAVE_FOREIGN)
        dialog_show(DIALOG_OTHER_DISK);
}

Saved keep(void) {
    return keep_all(false);
}

void keep_or_warn(void) {
    warn(keep());
}

/* With nothing to keep, a protected disk is no reason to complain. */
void keep_at_quit(bool foreign_too) {
    bool everything = game_unfinished() || app.saver.worth_keeping;
    warn(everything ? keep_all(foreign_too) : keep_progress(foreign_too));
}

/* It is tried once, and in silence: the player did not ask for it. */
void keep_if_rank_lost(void) {
    if (app.saver.holds_ranked && (app.saver.dealt_since || game_over() || !app.round.ranked)) {
        app.saver.holds_ranked = app.saver.dealt_since = false;
        keep();
    } else if (app.saver.progress_due) {
        keep_progress(false);
    }
    app.saver.progress_due = false;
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
static __attribute__((noinline)) Saved add_best_to_table(u8 loaded, u16 *place) {
    ScoreTable longer = app.scores.table;
    Score score = app.scores.best;
    if (!text_trimmed(score.name, app.dialogs.entries[ENTRY_PLAYER], sizeof score.name))
        text_copy(score.name, NAMELESS);
    *place = scores_add(&longer, &score);
    Writer writer = store_writer();
    write_table(&writer, &longer);
    Saved saved = store_save(FILE_SCORES, &writer, loaded);
    if (saved == SAVE_DONE) {
        app.scores.table = longer;
        best_forget();
    }
    return saved;
}

/* The table is read again first: its file may be gone, or another disk's. */
void best_enter(void) {
    if (!app.scores.has_best)
        return dialog_show(DIALOG_NO_SCORE);
    u8 loaded = load_table();
    u16 place;
    Saved saved = add_best_to_table(loaded, &place);
    if (saved == SAVE_DONE) {
        app.dialogs.new_place = place < PLACES ? place + 1 : 0;
        dialog_show(DIALOG_SCORES);
    } else {
        dialog_show(DIALOG_NAME);
        dialog_show(saved == SAVE_READ_ONLY ? DIALOG_SAVE_READ_ONLY : DIALOG_SAVE_FAILED);
    }
    report(loaded);
    /* A saved game may hold that score too, and would offer it again. */
    if (saved == SAVE_DONE && (HAS_QUICK_STORAGE || app.saver.worth_keeping)) {
        Saved kept = keep();
        warn(kept == SAVE_FOREIGN ? SAVE_DONE : kept);
    }
}

void best_enter_unasked(void) {
    if (!best_qualifies())
        return;
    u8 loaded = load_table();
    u16 place;
    add_best_to_table(loaded, &place);
    report(loaded);
}
