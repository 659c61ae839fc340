/* Hexmines between the rules and the shell. */
#include "deal.h"
#include "hints.h"
#include "lib/arithmetic.h"
#include "shell/aids.h"
#include "shell/dealing.h"
#include "shell/dialog_stack.h"
#include "shell/game.h"
#include "shell/paint.h"
#include "shell/saving.h"

_Static_assert(sizeof(Solver) <= sizeof app.scratch, "the reasoning borrows the scratch space");

/* A kind counts through these, the last one fastest. Game codes hold it, so it is frozen. */
enum { DENSITIES = 3, ZONE_OPTIONS = 3, LIFE_OPTIONS = 3, FAIR_OPTIONS = 2 };

u16 game_chosen_kind(void) {
    u16 kind = app.choices[CHOICE_SIZE];
    kind = kind * DENSITIES + app.choices[CHOICE_DENSITY];
    kind = kind * ZONE_OPTIONS + app.choices[CHOICE_ZONES];
    kind = kind * LIFE_OPTIONS + app.choices[CHOICE_LIVES];
    return kind * FAIR_OPTIONS + app.choices[CHOICE_FAIR];
}

static u8 take_option(u16 *kind, u16 options) {
    u8 option = modulo(*kind, options);
    *kind = divide(*kind, options);
    return option;
}

void game_deal(u16 kind, u32 seed) {
    HexSettings settings;
    settings.fair = take_option(&kind, FAIR_OPTIONS);
    settings.lives = take_option(&kind, LIFE_OPTIONS);
    settings.zones = take_option(&kind, ZONE_OPTIONS);
    settings.density = take_option(&kind, DENSITIES);
    settings.size = kind;
    hex_deal(&app.game, &settings, seed, (Knowledge *)app.scratch);
}

/* A title screen has the settings on it. */
void game_greet(bool first_time) {
    if (first_time && !HAS_TITLE_SCREEN)
        dialog_show(DIALOG_SETTINGS);
}

void game_clear_extras(void) {
    app.extras.shows_verdict = false;
}

bool game_over(void) {
    return app.game.status != STATUS_PLAYING;
}

/* The note goes to the half of the field that it is not about. */
static void say(u8 note, u16 about) {
    app.note = note;
    app.note_low = about < hex_rows[hex_sizes[app.game.size].rows / 2];
}

/* The marked hex that has as many before it as after it, or 0. */
static u16 middle_of_overlay(void) {
    const u8 *first = app.overlay, *last = first + SLOTS - 1;
    if (app.overlay_blank)
        return 0;
    for (u16 middle = 0;; first++, last--) {
        while (first <= last && !*first)
            first++;
        while (first <= last && !*last)
            last--;
        if (first > last)
            return middle;
        middle = last - app.overlay;
    }
}

static void advise(u8 note, u16 about) {
    u16 middle = middle_of_overlay();
    say(note, middle ? middle : about);
}

static void after_move(u8 sound) {
    const Hexmines *game = &app.game;
    app.round.started = true;
    app_play(game->status == STATUS_WON ? SOUND_WIN : sound);
    if (!game_over())
        return;
    app.scores.new_best = app.round.ranked && game->score > app.scores.best.points;
    if (app.scores.new_best)
        best_set(game->score, game->score, 0);
    dialog_show(game->status == STATUS_WON ? DIALOG_WIN : DIALOG_BOOM);
}

static void open_each(const u16 *slots, u16 count) {
    while (count--)
        hex_open(&app.game, *slots++);
}

/* The verdict takes the solver two frames, so the player sees the explosion first. Apart, so that
   only this move has a second game on the stack. */
static __attribute__((noinline)) void explode(const u16 *slots, u16 count, u16 mine) {
    Hexmines before = app.game;
    open_each(slots, count);
    after_move(SOUND_BOOM);
    paint_answer();
    app.extras.shows_verdict = true;
    advise(hex_verdict(&before, mine, aids_overlay(), app.figures, app.scratch), mine);
}

static bool only_mines_left(void) {
    return app.game.opened + app.game.mines == hex_sizes[app.game.size].hexes;
}

static void open_hexes(const u16 *slots, u16 count) {
    for (u16 at = 0; at < count; at++)
        if (app.game.cell[slots[at]] & CELL_MINE)
            return explode(slots, count, slots[at]);
    u16 before = app.game.opened;
    open_each(slots, count);
    if (app.game.opened == before)
        return;
    after_move(app.game.opened > before + 1 ? SOUND_FLOOD : SOUND_OPEN);
    if (only_mines_left() && !game_over())
        say(NOTE_ALL_SAFE_OPEN, 0);
}

static void flag(u16 slot) {
    u8 before = app.game.flags;
    hex_flag(&app.game, slot);
    if (app.game.flags != before)
        after_move(SOUND_MARK);
}

static void flag_rest(void) {
    aids_clear();
    if (!only_mines_left())
        return say(NOTE_SAFE_REMAIN, 0);
    for (u16 slot = 0; slot < SLOTS; slot++)
        if (app.game.cell[slot] & CELL_MINE && hex_is_dark(app.game.cell[slot]))
            hex_flag(&app.game, slot);
    after_move(SOUND_MARK);
}

u8 game_note_action(void) {
    return app.note == NOTE_ALL_SAFE_OPEN ? ACTION_FLAG_REST : ACTION_NONE;
}

/* A flag that will be lifted is crossed out, and an open hex lights up. */
u8 game_held_tile(u16 slot) {
    u8 cell = app.game.cell[slot];
    if (game_over() || (cell & CELL_OPEN && cell & CELL_MINE))
        return TILE_CURSOR;
    return cell & CELL_FLAG ? TILE_HINT_WRONG : cell & CELL_OPEN ? TILE_HINT_PROOF : TILE_HELD;
}

void game_point(u8 gesture, u16 slot) {
    if (game_over())
        return gesture == GESTURE_PRIMARY && !HAS_PEN ? deal_next() : dialog_show(DIALOG_WHAT_NOW);
    if (!slot)
        return;
    u8 cell = app.game.cell[slot];
    aids_clear();
    if (gesture == GESTURE_PRIMARY) {
        if (hex_is_dark(cell))
            open_hexes(&slot, 1);
    } else if (!(cell & CELL_OPEN) || cell & CELL_MINE) {
        if (gesture == GESTURE_SECONDARY || HAS_PEN)
            flag(slot);
    } else if (!(cell & CELL_NUMBER)) {
        dialog_show(DIALOG_SCORE);
    } else if (gesture == GESTURE_BOTH) {
        u16 targets[NEIGHBOURS];
        open_hexes(targets, hex_chord_targets(&app.game, slot, targets));
    }
}

static void hint(void) {
    bool further = middle_of_overlay() && !app.extras.shows_verdict;
    aids_clear();
    app.round.ranked = app.extras.shows_verdict = false;
    advise(hex_hint(&app.game, further, aids_overlay(), app.figures, app.scratch), 0);
    app_play(SOUND_HINT);
}

static void give_up(void) {
    hex_escape(&app.game);
    aids_clear();
    say(NOTE_OVER, 0);
}

void game_act(u8 action) {
    switch (action) {
    case ACTION_AFTER_PANEL:
    case ACTION_PANEL_SCORE:
        if (app.game.status != STATUS_LOST) /* the verdict stays */
            say(NOTE_OVER, 0);
        if (app.scores.new_best || action == ACTION_PANEL_SCORE)
            dialog_show(DIALOG_SCORE);
        return;
    case ACTION_RETRY:
        hex_restart(&app.game);
        return deal_begin(false);
    case ACTION_GIVE_UP:
        return game_over() ? dialog_show(DIALOG_WHAT_NOW) : give_up();
    case ACTION_FLAG_REST:
        return game_over() ? dialog_show(DIALOG_WHAT_NOW) : flag_rest();
    case ACTION_HINT:
    case ACTION_HINT_NOW:
        if (game_over())
            return dialog_show(DIALOG_WHAT_NOW);
        return action == ACTION_HINT && app.round.ranked ? dialog_show(DIALOG_ASK_HINT) : hint();
    }
}

u16 game_step(u16 slot, s16 down, s16 right) {
    const HexSize *size = &hex_sizes[app.game.size];
    if (!slot)
        return app.game.start ? app.game.start : hex_rows[size->rows / 2] + size->columns / 2;
    u16 row = slot_places[slot].down, column = slot - hex_rows[row];
    row += down;
    column += right;
    return row < size->rows && column < size->columns ? hex_rows[row] + column : slot;
}

u32 game_points(void) {
    return app.game.score;
}

void game_counters(u16 *counters) {
    u32 time = divide_both(app.round.seconds, 60);
    counters[COUNTER_FLAGS] = app.game.mines - app.game.flags;
    counters[COUNTER_LIVES] = app.game.lives;
    counters[COUNTER_MINUTES] = time;
    counters[COUNTER_SECONDS] = time >> 16;
    hex_percentages(&app.game, &counters[COUNTER_T], &counters[COUNTER_B], &counters[COUNTER_F]);
}
