/* Gem Hunt between the rules and the machine. */
#include "board.h"
#include "lib/runtime.h"
#include "lib/scores.h"
#include "registration.h"
#include "rules.h"
#include "shell/dealing.h"
#include "shell/dialog_stack.h"
#include "shell/game.h"
#include "shell/saving.h"

#define game (app.saved.game)

u16 game_chosen_kind(void) {
    return FIRST_KIND + desk.choices[CHOICE_GEMS];
}

static void empty_shelf(void) {
    memset(&app.saved.shelved, 0, sizeof game);
    desk.shelved = false;
}

void game_deal(u16 kind, u32 seed) {
    gem_deal(&game, FEWEST_GEMS + kind - FIRST_KIND, seed);
    empty_shelf();
}

void game_greet(bool first_time) {
    (void)first_time;
    if (ON_PALM && !*desk.owner)
        desk_show(DIALOG_ABOUT);
}

bool game_unfinished(void) {
    return desk.touched && !gem_over(desk.shelved ? &app.saved.shelved : &game);
}

static void tap_laser(u8 laser) {
    if (app.saved.overlay[laser] & (GLOW_FITS | GLOW_CONTRADICTS)) {
        for (int slot = 0; slot < SLOTS; slot++)
            desk_overlay()[slot] &= GLOW_FITS | GLOW_CONTRADICTS;
        show_beam(CELL_MARK, laser);
        return;
    }
    desk_clear_aids();
    bool fired = gem_fire(&game, laser);
    u8 result = game.cell[laser] & CELL_RESULT;
    if (game.status != STATUS_PLAYING) {
        u8 exit = show_beam(CELL_GEM, laser);
        result = exit == BEAM_STOPPED ? CELL_STOP : exit == laser ? CELL_REFLECTION : 1;
    } else if (fired) {
        desk.touched = true;
    } else {
        u8 other_end = result < CELL_STOP ? gem_trace(&game, CELL_GEM, laser, NULL) : laser;
        desk_overlay()[other_end] = GLOW_POINTED;
        return;
    }
    app_play(result < CELL_STOP ? SOUND_EXIT : result == CELL_STOP ? SOUND_STOP : SOUND_REFLECTION);
}

void game_point(u8 gesture, u16 slot) {
    if (game.cell[slot] & CELL_LASER) {
        tap_laser(slot);
    } else if (slot && !gem_over(&game)) {
        desk_clear_aids();
        if (gesture == ACTION_PRIMARY || desk.shelved)
            gem_mark(&game, slot);
        else
            gem_mark_empty(&game, slot);
        desk.touched |= !desk.shelved;
        app_play(SOUND_MARK);
    }
}

static void toggle_practice(void) {
    desk_clear_aids();
    if (desk.shelved) {
        game = app.saved.shelved;
        empty_shelf();
    } else {
        app.saved.shelved = game;
        desk.shelved = true;
        gem_clear(&game, STATUS_PRACTICE);
        desk.note = NOTE_PRACTICE;
    }
}

static void guess(void) {
    s16 penalty = gem_guess(&game);
    if (penalty == NO_GUESS) {
        desk_show(DIALOG_WRONG_COUNT);
    } else if (penalty) {
        desk.penalty = penalty;
        app_play(SOUND_WRONG);
        desk_show(DIALOG_WRONG_GUESS);
    } else {
        s32 merit = -gem_rank(&game);
        desk.new_best = desk.ranked && scores_place(&app.live.table, merit) < PLACES;
        if (desk.new_best)
            best_set(game.shots, merit, game.gems);
        desk.note = NOTE_OVER;
        app_play(SOUND_WIN);
        desk_show(gem_wrong_marks(&game) ? DIALOG_TWIN : DIALOG_WIN);
    }
}

/* Shows the first beam that the marks contradict, or else the first of all. */
static void check(void) {
    u8 shown = 0;
    desk.note = NOTE_CHECK_NO_SHOTS;
    for (int index = 0; index < LASERS; index++) {
        u8 laser = laser_slots[index];
        if (game.cell[laser] == CELL_LASER)
            continue;
        bool fits = gem_marks_fit(&game, laser);
        desk_overlay()[laser] = fits ? GLOW_FITS : GLOW_CONTRADICTS;
        if (!shown || (!fits && desk.note == NOTE_CHECK_FITS)) {
            shown = laser;
            desk.note = fits ? NOTE_CHECK_FITS : NOTE_CHECK_CONTRADICTS;
        }
    }
    if (shown)
        show_beam(CELL_MARK, shown);
}

void game_act(u8 action) {
    if (action == ACTION_APPLY) {
        bool unspent = game.status == STATUS_PLAYING && !game.shots;
        if (unspent && game.gems != FEWEST_GEMS + desk.choices[CHOICE_GEMS])
            deal_next();
    } else if (action == ACTION_PRACTICE) {
        toggle_practice();
    } else if (action == ACTION_AFTER_PANEL) {
        if (desk.new_best)
            desk_show(DIALOG_NAME);
#ifdef MACHINE_PALM
    } else if (action == ACTION_ABOUT) {
        desk_show(*desk.owner ? DIALOG_ABOUT_REGISTERED : DIALOG_ABOUT);
    } else if (action == ACTION_FILL_KEY || action == ACTION_REGISTER) {
        register_owner(action == ACTION_FILL_KEY);
#endif
    } else if (action == ACTION_GUESS || action == ACTION_CHECK || action == ACTION_GIVE_UP) {
        desk_clear_aids();
        if (game.status != STATUS_PLAYING) {
            desk_show(desk.shelved ? DIALOG_PRACTISING : DIALOG_WHAT_NOW);
        } else if (action == ACTION_GUESS) {
            guess();
        } else if (action == ACTION_CHECK) {
            check();
        } else {
            gem_give_up(&game);
            desk.note = NOTE_OVER;
        }
    }
}

u16 game_step(u16 slot, u8 action) {
    if (!slot)
        return SIDE / 2 * (SIDE + 2) + SIDE / 2;
    u16 row = slot_places[slot].down + (action == ACTION_DOWN) - (action == ACTION_UP);
    u16 column = slot_places[slot].across + (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    if (row >= SIDE + 2 || column >= SIDE + 2)
        return slot;
    u16 moved = row * (SIDE + 2) + column;
    /* Round the corner. */
    return game.cell[moved] & CELL_WALL ? moved + beam_steps[laser_headings[slot]] : moved;
}

u32 game_points(void) {
    return game.shots;
}

void game_counters(u16 *counters) {
    counters[COUNTER_SHOTS] = game.shots;
    counters[COUNTER_GEMS] = game.gems;
}
