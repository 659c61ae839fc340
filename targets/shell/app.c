#include "dealing.h"
#include "dialog_stack.h"
#include "game.h"
#include "paint.h"
#include "platform.h"
#include "saving.h"
#include "slots.h"

void app_play(u8 sound) {
    if (app.choices[CHOICE_SOUND]) {
        app.sound = sound;
        app.sound_count++;
        sound_play(sound);
    }
}

static void adopt_draft(void) {
    for (u16 choice = 0; choice < CHOICE_COUNT; choice++) {
        if (app.choices[choice] != app.dialogs.draft[choice])
            app.saver.preferences_changed = app.saver.worth_keeping = true;
        app.choices[choice] = app.dialogs.draft[choice];
    }
}

/* With nothing to keep, a protected disk is no reason to complain. */
static void quit(void) {
    if (game_unfinished() || app.saver.worth_keeping)
        keep_or_warn();
    app.running = app.dialogs.depth != 0;
}

static void point_at_cursor(u8 gesture) {
    game_point(gesture, app.cursor);
    if (!app.cursor)
        app.cursor = game_step(0, 0, 0);
}

static void move_cursor(s16 down, s16 right) {
    app.cursor = game_step(app.cursor, down, right);
}

void app_point(u8 gesture, s16 x, s16 y) {
    app.cursor = 0;
    game_point(gesture, slot_at(x, y));
}

static void carry_out(u8 action) {
    switch (action) {
    case ACTION_CLOSE:
        return;
    case ACTION_NEW:
        return game_unfinished() ? dialog_show(DIALOG_ASK_NEW) : deal_next();
    case ACTION_NEW_NOW:
        return deal_next();
    case ACTION_START:
        adopt_draft();
        return deal_next();
    case ACTION_APPLY:
        adopt_draft();
        game_act(action);
        return keep_if_quick();
    case ACTION_PLAY_CODE:
        return deal_typed_code();
    case ACTION_SAVE_SCORE:
        return dialog_show(best_qualifies() ? DIALOG_NAME : DIALOG_NO_SCORE);
    case ACTION_ENTER_NAME:
        return best_enter();
    case ACTION_QUIT:
        return best_qualifies() ? dialog_show(DIALOG_ASK_QUIT) : quit();
    case ACTION_QUIT_NOW:
        return quit();
    case ACTION_LEAVE:
        app.running = false;
        return;
    case ACTION_PRIMARY:
        return point_at_cursor(GESTURE_PRIMARY);
    case ACTION_SECONDARY:
        return point_at_cursor(GESTURE_SECONDARY);
    case ACTION_BOTH:
        return point_at_cursor(GESTURE_BOTH);
    case ACTION_LEFT:
        return move_cursor(0, -1);
    case ACTION_RIGHT:
        return move_cursor(0, 1);
    case ACTION_UP:
        return move_cursor(-1, 0);
    case ACTION_DOWN:
        return move_cursor(1, 0);
    default:
        return game_act(action);
    }
}

/* The build numbers the actions, then one that shows each dialog, then one that shows it over
   the open one. */
void app_act(u8 action) {
    if (action == ACTION_NONE)
        return;
    dialog_reset_draft();
    if (action >= FIRST_SHOW_OVER)
        return dialog_open(action - FIRST_SHOW_OVER);
    if (app.dialogs.depth)
        dialog_close();
    if (action >= FIRST_SHOW)
        dialog_open(action - FIRST_SHOW);
    else
        carry_out(action);
}

void app_launch(u32 seed) {
    app.running = true;
    u8 troubles;
    bool first_time = !restore(&troubles);
    if (first_time) {
        app.next_seed = seed;
        deal_next();
    }
    app.saver.worth_keeping = game_unfinished();
    if (!HAS_SUSPENDS)
        dialog_close_all();
    if (HAS_TITLE_SCREEN && !game_unfinished()) {
        best_forget(); /* a new sitting */
        dialog_open(DIALOG_TITLE);
    }
    game_greet(first_time);
    finish_launch(troubles);
    app.dialogs.changed = true;
}

void app_present(void) {
    bool fresh = app.dialogs.changed;
    app.dialogs.changed = false;
    if (fresh)
        dialog_hide();
    if (fresh || !app.dialogs.depth)
        paint_play_screen();
    dialog_present(fresh);
}
