#include "aids.h"
#include "book.h"
#include "dealing.h"
#include "dialog_stack.h"
#include "draw.h"
#include "game.h"
#include "lib/runtime.h"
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

/* Apart, so that the other actions need no stack frame. */
static __attribute__((noinline)) void apply(void) {
    u8 before[CHOICE_COUNT];
    memcpy(before, app.choices, sizeof before);
    adopt_draft();
    for (u16 choice = 0; choice < CHOICE_COUNT; choice++)
        if (app.choices[choice] != before[choice])
            game_setting_changed(choice);
    keep_if_quick();
}

static void quit(bool foreign_too) {
    Score best = app.scores.best;
    bool had_best = app.scores.has_best;
    if (!game_unfinished())
        best_forget(); /* the sitting is over */
    keep_at_quit(foreign_too);
    app.running = app.dialogs.depth != 0;
    if (app.running && had_best)
        best_set(best.points, best.merit, best.level);
}

/* False if the action is no way of quitting. */
static bool quit_act(u8 action) {
    if (action == ACTION_LEAVE)
        app.running = false;
    else if (action == ACTION_QUIT && best_qualifies())
        dialog_show(DIALOG_ASK_QUIT);
    else if (action == ACTION_QUIT || action == ACTION_QUIT_NOW)
        quit(false);
    else if (action == ACTION_REPLACE_AND_QUIT)
        quit(true);
    else
        return false;
    return true;
}

static void point_at_cursor(u8 gesture) {
    game_point(gesture, app.cursor);
    if (!app.cursor)
        app.cursor = game_step(0, 0, 0);
}

static void move_cursor(s16 down, s16 right) {
    app.cursor = game_step(app.cursor, down, right);
}

bool app_point(u8 gesture, s16 x, s16 y) {
    const Rect *note = note_rect();
    if (note && rect_holds(note, x, y) && game_note_action()) {
        app_act(game_note_action());
        return false;
    }
    app.cursor = 0;
    app_begin_stroke(slot_at(x, y));
    game_point(gesture, app.stroke_at);
    return !app.dialogs.depth;
}

void app_begin_stroke(u16 slot) {
    app.stroke_at = slot;
    app.stroke_taken = false;
}

bool app_drag_to(u16 slot) {
    if (slot != app.stroke_at)
        app.stroke_taken |= game_drag(app.stroke_at, slot, !app.stroke_taken);
    app.stroke_at = slot;
    return app.stroke_taken;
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
        return apply();
    case ACTION_PLAY_CODE:
        return deal_typed_code();
    case ACTION_SAVE_SCORE:
        return dialog_show(best_qualifies() ? DIALOG_NAME : DIALOG_NO_SCORE);
    case ACTION_ENTER_NAME:
        return best_enter();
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
        if (!HAS_SUSPENDS && quit_act(action))
            return;
        if (!HAS_BOOK || !book_act(action))
            game_act(action);
    }
}

/* The build numbers the actions, then one that shows each dialog, then one that shows it over
   the open one. */
static void show_or_carry_out(u8 action) {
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

void app_act(u8 action) {
    if (action == ACTION_NONE)
        return;
    if (HAS_SUSPENDS) /* there is no Quit */
        return show_or_carry_out(action);
    app.quitting |= action == ACTION_SAVE_SCORE && dialog_on_top() == DIALOG_ASK_QUIT;
    show_or_carry_out(action);
    if (app.quitting && !app.dialogs.depth) {
        app.quitting = false;
        if (app.running && !best_qualifies())
            quit(false);
    }
}

void app_act_after_escape(u8 action) {
    app_act(action == ACTION_GIVE_UP && !game_over() ? FIRST_SHOW + DIALOG_ASK_GIVE_UP : action);
}

void app_launch(u32 seed) {
    app.running = true;
    u8 troubles;
    bool first_time = !restore(&troubles);
    if (first_time) {
        app.next_seed = seed;
        deal_next();
    }
    app.saver.worth_keeping = game_unfinished() || app.scores.has_best;
    if (!HAS_SUSPENDS)
        dialog_close_all();
    if (HAS_TITLE_SCREEN && !game_unfinished()) {
        /* A saved game that has not begun was not kept up with what the player saw of it. */
        app.round.ranked &= first_time || app.round.started;
        dialog_open(DIALOG_TITLE);
    }
    game_greet(first_time);
    finish_launch(troubles);
    app.dialogs.changed = true;
}

static void paint(void) {
    bool fresh = app.dialogs.changed;
    app.dialogs.changed = false;
    if (fresh)
        dialog_hide();
    if (fresh || !app.dialogs.depth)
        paint_play_screen();
    dialog_present(fresh);
}

void app_announce(u8 note) {
    if (!app.shown.valid)
        return; /* there is no screen yet */
    dialog_close_all();
    aids_clear();
    app.note = note;
    paint();
}

bool app_keep_working(u8 note) {
    if (app.note != note)
        app_announce(note);
    return !platform_input_waits();
}

/* The player sees the move before the disk is waited for. */
void app_present(void) {
    paint();
    keep_if_rank_lost();
    if (app.dialogs.changed)
        paint();
}
