#include "codes.h"
#include "game.h"
#include "paint.h"
#include "platform.h"
#include "rng.h"
#include "runtime.h"
#include "scores.h"
#include "store.h"
#include "text.h"

void app_show(u8 dialog) {
    for (int level = 0; level < desk.depth; level++)
        if (desk.dialogs[level] == dialog)
            return;
    if (desk.depth < sizeof desk.dialogs)
        desk.dialogs[desk.depth++] = dialog;
    app.live.dialog_changed = true;
}

static void close_dialog(void) {
    if (app_dialog() == DIALOG_SCORES)
        desk.new_place = 0;
    desk.dialogs[--desk.depth] = 0;
    app.live.dialog_changed = true;
}

static void close_all_dialogs(void) {
    while (desk.depth)
        close_dialog();
}

static void open_dialog(u8 dialog) {
    if (!desk.depth)
        memcpy(desk.draft, desk.choices, sizeof desk.draft);
    if (dialog == DIALOG_CODE)
        memset(desk.entries[ENTRY_CODE], 0, sizeof *desk.entries);
    app_show(dialog);
}

void app_play(u8 sound) {
    if (desk.choices[CHOICE_SOUND]) {
        app.sound_due = app.live.sound = sound;
        app.live.sound_count++;
    }
}

void app_clear_aids(void) {
    desk.note = NOTE_NONE;
    if (!app.overlay_blank)
        memset(app.saved.overlay, 0, SLOTS);
    app.overlay_blank = true;
}

void app_begin(bool ranked) {
    app_clear_aids();
    close_all_dialogs();
    desk.ranked = ranked;
    desk.touched = false;
    desk.seconds = app.hundredths = app.live.cursor = 0;
}

static void deal(u16 kind, u32 seed, bool ranked) {
    desk.kind = kind;
    desk.seed = seed;
    game_deal(kind, seed);
    app_begin(ranked);
}

void app_deal_next(void) {
    u32 seed = desk.luck;
    desk.luck = scramble(seed);
    deal(game_chosen_kind(), seed, true);
}

static void play_code(void) {
    u16 kind = 0;
    u32 seed = 0;
    if (code_read(desk.entries[ENTRY_CODE], &kind, &seed) && (u16)(kind - FIRST_KIND) < KINDS) {
        deal(kind, seed, false);
    } else {
        app_show(DIALOG_CODE);
        app_show(DIALOG_BAD_CODE);
    }
}

static void report(u8 outcome) {
    if (outcome & STORE_SET_ASIDE)
        app_show(DIALOG_SET_ASIDE);
    if (outcome & STORE_UNREADABLE)
        app_show(DIALOG_UNREADABLE);
}

bool app_keep(void) {
    u8 outcome = store_load(STORE_GAME, NULL, sizeof app.saved);
    report(outcome);
    return store_save(STORE_GAME, &app.saved, sizeof app.saved, outcome);
}

void app_keep_or_warn(void) {
    if (!app_keep())
        app_show(DIALOG_KEEP_FAILED);
}

/* A Palm can be reset at any time, and saving is quick there. A floppy takes seconds. */
static void keep_if_quick(void) {
    if (ON_PALM)
        app_keep_or_warn();
}

void app_set_best(u32 points, s32 merit, u16 gems) {
    desk.best.points = points;
    desk.best.merit = merit;
    desk.best.gems = gems;
    desk.has_best = true;
}

static void forget_best(void) {
    app_set_best(0, 0, 0);
    desk.has_best = false;
}

static bool best_qualifies(void) {
    return desk.has_best && scores_place(&app.live.table, desk.best.merit) < PLACES;
}

static u8 load_table(void) {
    memset(&app.live.table, 0, sizeof app.live.table);
    return store_load(STORE_SCORES, &app.live.table, sizeof app.live.table);
}

/* The table is read again first: the file may have been deleted, or the disk changed. */
static __attribute__((noinline)) void enter_name(void) {
    u8 outcome = load_table();
    ScoreTable longer = app.live.table;
    Score score = desk.best;
    if (!text_trimmed(score.name, desk.entries[ENTRY_PLAYER], sizeof score.name))
        text_copy(score.name, NAMELESS);
    u16 place = scores_add(&longer, &score);
    bool saved = store_save(STORE_SCORES, &longer, sizeof longer, outcome);
    if (saved) {
        app.live.table = longer;
        forget_best();
        desk.new_place = place < PLACES ? place + 1 : 0;
        app_show(DIALOG_SCORES);
    } else {
        app_show(DIALOG_NAME);
        app_show(DIALOG_SAVE_FAILED);
    }
    report(outcome);
    /* A saved game may hold that score too, and would offer it again. */
    if (saved && (ON_PALM || app.live.worth_keeping))
        app_keep_or_warn();
}

static void adopt_draft(void) {
    for (u16 choice = 0; choice < sizeof desk.choices; choice++) {
        app.live.worth_keeping |= desk.choices[choice] != desk.draft[choice];
        desk.choices[choice] = desk.draft[choice];
    }
}

#ifdef MACHINE_ATARI
/* With nothing to keep, a protected disk is no reason to complain. */
static void quit(void) {
    if (game_unfinished() || app.live.worth_keeping)
        app_keep_or_warn();
    app.live.running = desk.depth != 0;
}

static void act_at_cursor(u8 action) {
    if (action < ACTION_LEFT)
        game_point(action, app.live.cursor);
    if (action >= ACTION_LEFT || !app.live.cursor)
        app.live.cursor = game_step(app.live.cursor, action);
}
#endif

void app_act(u8 action) {
    if (action == ACTION_NONE)
        return;
    if (desk.depth && action < ACTION_SHOW_OVER)
        close_dialog();
    if (action >= ACTION_SHOW) {
        open_dialog(action % ACTION_SHOW);
    } else if (action == ACTION_NEW && game_unfinished()) {
        app_show(DIALOG_ASK_NEW);
    } else if (action == ACTION_NEW || action == ACTION_NEW_NOW) {
        app_deal_next();
    } else if (action == ACTION_START) {
        adopt_draft();
        app_deal_next();
    } else if (action == ACTION_APPLY) {
        adopt_draft();
        game_act(action);
        keep_if_quick();
    } else if (action == ACTION_PLAY_CODE) {
        play_code();
    } else if (action == ACTION_SAVE_SCORE) {
        app_show(best_qualifies() ? DIALOG_NAME : DIALOG_NO_SCORE);
    } else if (action == ACTION_ENTER_NAME) {
        enter_name();
#ifdef MACHINE_ATARI
    } else if (action >= ACTION_PRIMARY) {
        act_at_cursor(action);
    } else if (action == ACTION_QUIT && best_qualifies()) {
        app_show(DIALOG_ASK_QUIT);
    } else if (action == ACTION_QUIT || action == ACTION_QUIT_NOW) {
        quit();
    } else if (action == ACTION_LEAVE) {
        app.live.running = false;
#endif
    } else {
        game_act(action);
    }
}

void app_launch(u32 luck) {
    app.live.running = app.live.dialog_changed = true;
    u8 outcome = store_load(STORE_GAME, &app.saved, sizeof app.saved);
    if (!(outcome & STORE_FOUND)) {
        memcpy(desk.choices, default_choices, sizeof default_choices);
        memcpy(desk.draft, default_choices, sizeof default_choices);
        desk.luck = luck;
        app_deal_next();
    }
    app.live.worth_keeping = game_unfinished();
    if (!ON_PALM) {
        close_all_dialogs();
        if (!game_unfinished()) {
            forget_best(); /* a new sitting */
            open_dialog(DIALOG_TITLE);
        }
    }
    game_greet(!(outcome & STORE_FOUND));
    report(load_table());
    report(outcome);
    keep_if_quick();
}

void app_present(void) {
    bool fresh = app.live.dialog_changed;
    app.live.dialog_changed = false;
    if (fresh)
        dialog_hide();
    if (fresh || !desk.depth)
        paint_play_screen();
    dialog_present(fresh);
    if (app.sound_due)
        sound_play(app.sound_due);
    app.sound_due = SOUND_NONE;
}
