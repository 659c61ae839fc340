/* Hexmines between the rules and the shell. */
#include "deal.h"
#include "hints.h"
#include "kinds.h"
#include "lib/arithmetic.h"
#include "records.h"
#include "shell/aids.h"
#include "shell/book.h"
#include "shell/dealing.h"
#include "shell/dialog_stack.h"
#include "shell/game.h"
#include "shell/paint.h"
#include "shell/platform.h"
#include "shell/saving.h"
#include "verdict.h"

_Static_assert(sizeof(Thinker) <= sizeof app.scratch, "the reasoning borrows the scratch space");
_Static_assert(sizeof(Prepared) <= sizeof app.idle_work, "the verdict is kept there");

static void forget_fatal_mine(void) {
    app.extras.fatal = 0;
    app.extras.score_before = 0;
}

void game_deal(u16 kind, u32 seed) {
    HexSettings settings;
    settings_of_kind(&settings, kind);
    if (settings.fair == FAIR_TRICKY)
        app_announce(NOTE_DEALING);
    hex_deal(&app.game, &settings, seed, (Knowledge *)app.scratch);
}

void game_begin(void) {
    forget_fatal_mine();
}

/* A title screen has the settings on it. */
void game_greet(bool first_time) {
    if (first_time && !HAS_TITLE_SCREEN)
        dialog_show(DIALOG_SETTINGS);
}

void game_clear_extras(void) {
    app.extras.shows_verdict = false;
    app.extras.records_size = 0;
    forget_fatal_mine();
}

bool game_over(void) {
    return app.game.status != STATUS_PLAYING;
}

/* The note goes to the half of the field that it is not about. */
static void say(u8 note, u16 about) {
    app.note = note;
    app.note_low = about < hex_rows[hex_sizes[app.game.size].rows / 2];
}

/* After a puzzle, the mouse's buttons do not do what NOTE_OVER says. */
static void say_over(void) {
    say(app.round.puzzle && !HAS_PEN ? NOTE_ONWARD : NOTE_OVER, 0);
}

/* The marked hex that has as many before it as after it, or 0. */
static u16 middle_of_overlay(void) {
    const Four *head = (const Four *)app.overlay, *tail = head + SLOTS / 4;
    if (app.overlay_blank)
        return 0;
    while (head < tail && !*head)
        head++;
    while (head < tail && !tail[-1])
        tail--;
    const u8 *first = (const u8 *)head, *last = (const u8 *)tail - 1;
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
    bool won = game->status == STATUS_WON, recorded = app.round.ranked && app.round.kind != NO_KIND;
    if (recorded && !app.round.started)
        record_begin();
    app.round.started = true;
    app_play(won ? SOUND_WIN : sound);
    if (!HAS_PEN && app.round.puzzle && game->status == STATUS_PLAYING) /* it covers no hex there */
        book_show_lesson();
    if (game->status == STATUS_PLAYING)
        return;
    if (recorded && won)
        record_win();
    app.scores.new_best = app.round.ranked && game->score > app.scores.best.points;
    if (app.scores.new_best)
        best_set(game->score, game->score, 0);
    if (won && app.round.puzzle) {
        say_over();
        book_record_win();
    } else {
        dialog_show(won ? DIALOG_WIN : DIALOG_BOOM);
    }
}

static void open_each(const u16 *slots, u16 count) {
    for (; count--; slots++) {
        if (app.game.cell[*slots] & CELL_MINE && app.game.lives == 1) {
            app.extras.fatal = *slots;
            app.extras.score_before = app.game.score;
        }
        hex_open(&app.game, *slots);
    }
}

bool game_idle(void) {
    return !game_over() && hex_prepare_verdict(&app.game, (Prepared *)app.idle_work, app.scratch,
                                               platform_disturbed);
}

/* A verdict that is not prepared takes some frames, so the player sees the explosion first. Apart,
   so that only this move has a second game on the stack. */
static __attribute__((noinline)) void explode(const u16 *slots, u16 count, u16 mine) {
    Hexmines before = app.game;
    open_each(slots, count);
    app.round.clean = false;
    after_move(SOUND_BOOM);
    paint_answer();
    app.extras.shows_verdict = true;
    const Prepared *prepared = (const Prepared *)app.idle_work;
    advise(hex_verdict(&before, mine, prepared, aids_overlay(), app.figures, app.scratch), mine);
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
    if (only_mines_left() && !game_over()) {
        paint_answer();
        app.note = NOTE_ALL_SAFE_OPEN;
        app.note_low = hex_top_is_darker(&app.game); /* clear of the hexes to flag */
    }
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
    if (app.note == NOTE_BOTTOM_EDGE)
        return ACTION_HINT;
    return app.note == NOTE_ALL_SAFE_OPEN ? ACTION_FLAG_REST : ACTION_NONE;
}

/* A flag that will be lifted is crossed out, and an open hex lights up. */
u8 game_held_tile(u16 slot) {
    u8 cell = app.game.cell[slot];
    if (game_over() || (cell & CELL_OPEN && cell & CELL_MINE))
        return TILE_CURSOR;
    return cell & CELL_FLAG ? TILE_HINT_WRONG : cell & CELL_OPEN ? TILE_HINT_PROOF : TILE_HELD;
}

static void point_after_the_end(u8 gesture) {
    if (app.round.puzzle && app.game.status == STATUS_WON)
        dialog_show(DIALOG_SOLVED);
    else if (gesture == GESTURE_PRIMARY && !HAS_PEN && !app.round.puzzle)
        deal_next();
    else
        dialog_show(DIALOG_WHAT_NOW);
}

void game_point(u8 gesture, u16 slot) {
    if (game_over())
        return point_after_the_end(gesture);
    if (!slot)
        return;
    u8 cell = app.game.cell[slot];
    aids_clear();
    if (app.choices[CHOICE_QUICK_CHORD] && (gesture == GESTURE_PRIMARY || HAS_PEN) &&
        (cell & (CELL_OPEN | CELL_MINE)) == CELL_OPEN && cell & CELL_NUMBER)
        gesture = GESTURE_BOTH;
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
    app.round.ranked = app.round.clean = app.extras.shows_verdict = false;
    advise(hex_hint(&app.game, further, aids_overlay(), app.figures, app.scratch), 0);
    app_play(SOUND_HINT);
}

static void give_up(void) {
    hex_escape(&app.game);
    aids_clear();
    say_over();
}

static void retry(void) {
    u8 puzzle = app.round.puzzle;
    hex_restart(&app.game);
    deal_begin(false);
    app.round.puzzle = puzzle;
}

static void take_back(void) {
    aids_clear();
    if (!app.extras.fatal)
        return say(NOTE_NO_TAKE_BACK, 0);
    hex_take_back(&app.game, app.extras.fatal, app.extras.score_before);
    say(NOTE_TAKEN_BACK, app.extras.fatal);
    app.round.ranked = false;
    forget_fatal_mine();
}

void game_act(u8 action) {
    switch (action) {
    case ACTION_AFTER_PANEL:
    case ACTION_PANEL_SCORE:
        if (app.game.status != STATUS_LOST) /* the verdict stays */
            say_over();
        if (app.scores.new_best || action == ACTION_PANEL_SCORE)
            dialog_show(DIALOG_SCORE);
        return;
    case ACTION_RETRY:
        return retry();
    case ACTION_TAKE_BACK:
        return take_back();
    case ACTION_RECORDS:
        app.extras.records_size = app.game.size;
        return dialog_show(DIALOG_RECORDS);
    case ACTION_NEXT_SIZE:
        app.extras.records_size = modulo(app.extras.records_size + 1, SIZES);
        return dialog_show(DIALOG_RECORDS);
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
    counters[COUNTER_SCORE] = app.game.score < 0xFFFF ? app.game.score : 0xFFFF;
    counters[COUNTER_MINUTES] = time;
    counters[COUNTER_SECONDS] = time >> 16;
    hex_percentages(&app.game, &counters[COUNTER_T], &counters[COUNTER_B], &counters[COUNTER_F]);
}
