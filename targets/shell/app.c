#include "dealing.h"
#include "dialog_stack.h"
#include "game.h"
#include "lib/runtime.h"
#include "paint.h"
#include "platform.h"
#include "saving.h"
#include "store.h"

void app_play(u8 sound) {
    if (desk.choices[CHOICE_SOUND]) {
        app.live.sound = sound;
        app.live.sound_count++;
        sound_play(sound);
    }
}

/* A Palm can be reset at any time, and saving is quick there. A floppy takes seconds. */
static void keep_if_quick(void) {
    if (ON_PALM)
        keep_game_or_warn();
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
        keep_game_or_warn();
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
        desk_close();
    if (action >= ACTION_SHOW) {
        desk_open(action % ACTION_SHOW);
    } else if (action == ACTION_NEW && game_unfinished()) {
        desk_show(DIALOG_ASK_NEW);
    } else if (action == ACTION_NEW || action == ACTION_NEW_NOW) {
        deal_next();
    } else if (action == ACTION_START) {
        adopt_draft();
        deal_next();
    } else if (action == ACTION_APPLY) {
        adopt_draft();
        game_act(action);
        keep_if_quick();
    } else if (action == ACTION_PLAY_CODE) {
        deal_typed_code();
    } else if (action == ACTION_SAVE_SCORE) {
        desk_show(best_qualifies() ? DIALOG_NAME : DIALOG_NO_SCORE);
    } else if (action == ACTION_ENTER_NAME) {
        best_enter();
#ifdef MACHINE_ATARI
    } else if (action >= ACTION_PRIMARY) {
        act_at_cursor(action);
    } else if (action == ACTION_QUIT && best_qualifies()) {
        desk_show(DIALOG_ASK_QUIT);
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
        deal_next();
    }
    app.live.worth_keeping = game_unfinished();
    if (!ON_PALM) {
        desk_close_all();
        if (!game_unfinished()) {
            best_forget(); /* a new sitting */
            desk_open(DIALOG_TITLE);
        }
    }
    game_greet(!(outcome & STORE_FOUND));
    keep_report(keep_load_table());
    keep_report(outcome);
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
}
