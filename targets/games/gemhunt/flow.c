/* Gem Hunt between the rules and the shell. */
#include "flow.h"
#include "board.h"
#include "lib/scores.h"
#include "lib/text.h"
#include "registration.h"
#include "shell/aids.h"
#include "shell/dealing.h"
#include "shell/dialog_stack.h"
#include "shell/game.h"
#include "shell/saving.h"

u16 game_chosen_kind(void) {
    return app.choices[CHOICE_GEMS];
}

static void forget_waiting_game(void) {
    memset(&app.extras.waiting, 0, sizeof app.extras.waiting);
}

void game_deal(u16 kind, u32 seed) {
    gem_deal(&app.game, FEWEST_GEMS + kind, seed);
    forget_waiting_game();
}

void game_greet(bool first_time) {
    (void)first_time;
    if (HAS_PERSONAL && !*app.extras.owner)
        dialog_show(DIALOG_ABOUT);
}

bool game_over(void) {
    return gem_over(the_hunt());
}

static u8 sound_of(u8 laser, u8 exit) {
    return exit == BEAM_STOPPED ? SOUND_STOP : exit == laser ? SOUND_REFLECTION : SOUND_EXIT;
}

static void tap_laser(u8 laser) {
    if (app.overlay[laser] & GLOW_VERDICTS) {
        for (int slot = 0; slot < SLOTS; slot++)
            aids_overlay()[slot] &= GLOW_VERDICTS;
        return show_beam(CELL_MARK, laser);
    }
    aids_clear();
    u8 exit = gem_trace(&app.game, CELL_GEM, laser, NULL);
    bool fired = gem_fire(&app.game, laser);
    if (app.game.status != STATUS_PLAYING) {
        show_beam(CELL_GEM, laser);
    } else if (fired) {
        app.round.started = true;
    } else {
        aids_overlay()[exit == BEAM_STOPPED ? laser : exit] = GLOW_POINTED;
        return;
    }
    app_play(sound_of(laser, exit));
}

void game_point(u8 gesture, u16 slot) {
    if (app.game.cell[slot] & CELL_LASER) {
        tap_laser(slot);
    } else if (slot && !gem_over(&app.game)) {
        aids_clear();
        if (gesture == GESTURE_PRIMARY || practising())
            gem_mark(&app.game, slot);
        else
            gem_mark_empty(&app.game, slot);
        app.round.started |= !practising();
        app_play(SOUND_MARK);
    }
}

static void toggle_practice(void) {
    aids_clear();
    if (practising()) {
        app.game = app.extras.waiting;
        forget_waiting_game();
    } else {
        app.extras.waiting = app.game;
        gem_clear(&app.game, STATUS_PRACTICE);
        app.note = NOTE_PRACTICE;
    }
}

static bool earns_a_place(s32 merit) {
    return app.round.ranked && scores_place(&app.scores.table, merit) < PLACES;
}

static void win(void) {
    const GemHunt *game = &app.game;
    app.note = NOTE_OVER;
    app_play(SOUND_WIN);
    dialog_show(gem_wrong_marks(game) ? DIALOG_TWIN : DIALOG_WIN);
    s32 merit = -gem_rank(game->shots, game->gems);
    if (earns_a_place(merit))
        best_enter_unasked();
    /* If the waiting score could not be saved, the better one stays. */
    bool beaten = app.scores.has_best && app.scores.best.merit >= merit;
    app.scores.new_best = earns_a_place(merit) && !beaten;
    if (app.scores.new_best)
        best_set(game->shots, merit, game->gems);
}

static void guess(void) {
    s16 penalty = gem_guess(&app.game);
    if (penalty == NO_GUESS) {
        dialog_show(DIALOG_WRONG_COUNT);
    } else if (penalty) {
        app.extras.penalty = penalty;
        app_play(SOUND_WRONG);
        dialog_show(DIALOG_WRONG_GUESS);
    } else {
        win();
    }
}

/* Shows the first beam that the marks contradict, or else the first of all. */
static void check(void) {
    u8 shown = 0;
    app.note = NOTE_CHECK_NO_SHOTS;
    for (int index = 0; index < LASERS; index++) {
        u8 laser = laser_slots[index];
        if (app.game.cell[laser] == CELL_LASER)
            continue;
        bool fits = gem_marks_fit(&app.game, laser);
        aids_overlay()[laser] = fits ? GLOW_FITS : GLOW_CONTRADICTS;
        if (!shown || (!fits && app.note == NOTE_CHECK_FITS)) {
            shown = laser;
            app.note = fits ? NOTE_CHECK_FITS : NOTE_CHECK_CONTRADICTS;
        }
    }
    if (shown)
        show_beam(CELL_MARK, shown);
}

static void act_in_the_hunt(u8 action) {
    aids_clear();
    if (app.game.status != STATUS_PLAYING) {
        dialog_show(practising() ? DIALOG_PRACTISING : DIALOG_WHAT_NOW);
    } else if (action == ACTION_GUESS) {
        guess();
    } else if (action == ACTION_CHECK) {
        check();
    } else {
        gem_give_up(&app.game);
        app.note = NOTE_OVER;
    }
}

void game_setting_changed(u8 choice) {
    bool unspent = app.game.status == STATUS_PLAYING && !app.game.shots;
    if (choice == CHOICE_GEMS && unspent && app.game.gems != FEWEST_GEMS + app.choices[CHOICE_GEMS])
        deal_next();
}

void game_act(u8 action) {
    switch (action) {
    case ACTION_PRACTICE:
        return toggle_practice();
    case ACTION_AFTER_PANEL:
        if (app.scores.new_best)
            dialog_show(DIALOG_NAME);
        return;
    case ACTION_ABOUT:
        return dialog_show(*app.extras.owner ? DIALOG_ABOUT_REGISTERED : DIALOG_ABOUT);
    case ACTION_FILL_KEY:
    case ACTION_REGISTER:
        return HAS_PERSONAL ? register_owner(action == ACTION_FILL_KEY) : (void)0;
    case ACTION_GUESS:
    case ACTION_CHECK:
    case ACTION_GIVE_UP:
        return act_in_the_hunt(action);
    }
}

u8 game_held_tile(u16 slot) {
    bool marks =
        app.game.status == STATUS_PLAYING && !(app.game.cell[slot] & (CELL_LASER | CELL_EMPTY));
    return marks ? TILE_HELD : TILE_CURSOR;
}

u16 game_step(u16 slot, s16 down, s16 right) {
    if (!slot)
        return SIDE / 2 * (SIDE + 2) + SIDE / 2;
    u16 row = slot_places[slot].down + down, column = slot_places[slot].across + right;
    if (row >= SIDE + 2 || column >= SIDE + 2)
        return slot;
    u16 moved = row * (SIDE + 2) + column;
    /* Round the corner. */
    return app.game.cell[moved] & CELL_WALL ? moved + beam_steps[laser_headings[slot]] : moved;
}

bool game_value_text(char *text, u8 value, u16 row) {
    (void)row;
    if (value == VALUE_CODE && practising())
        text_copy(text, "-");
    else if (value == VALUE_PENALTY)
        text_number(text, app.extras.penalty, 1);
    else if (value == VALUE_OWNER)
        text_copy(text, app.extras.owner);
    else
        return false;
    return true;
}

u32 game_points(void) {
    return app.game.shots;
}

void game_counters(u16 *counters) {
    counters[COUNTER_SHOTS] = app.game.shots;
    counters[COUNTER_GEMS] = app.game.gems;
}
