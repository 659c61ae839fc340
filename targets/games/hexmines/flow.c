/* Hexmines between the rules and the machine. */
#include "deal.h"
#include "hints.h"
#include "lib/arithmetic.h"
#include "shell/dealing.h"
#include "shell/dialog_stack.h"
#include "shell/game.h"
#include "shell/paint.h"
#include "shell/saving.h"

#define game (app.saved.game)

u16 game_chosen_kind(void) {
    u16 kind = 0;
    for (int choice = CHOICE_SIZE; choice <= CHOICE_LIVES; choice++)
        kind = 3 * kind + desk.choices[choice];
    return FIRST_KIND + 2 * kind + desk.choices[CHOICE_FAIR];
}

static u8 take_option(u16 *kind, u16 options) {
    u32 both = divide_both(*kind, options);
    *kind = both;
    return both >> 16;
}

void game_deal(u16 kind, u32 seed) {
    HexSettings settings;
    kind -= FIRST_KIND;
    settings.fair = take_option(&kind, 2);
    settings.lives = take_option(&kind, 3);
    settings.zones = take_option(&kind, 3);
    settings.density = take_option(&kind, 3);
    settings.size = kind;
    hex_deal(&game, &settings, seed, &app.scratch.solver);
}

void game_greet(bool first_time) {
    if (ON_PALM && first_time)
        desk_show(DIALOG_SETTINGS);
}

bool game_unfinished(void) {
    return desk.touched && !game_revealed();
}

/* The note goes to the half of the field that it is not about. */
static void say(u8 note, u16 about) {
    desk.note = note;
    desk.note_low = about < hex_rows[hex_sizes[game.size].rows / 2];
}

static void after_move(u8 sound) {
    desk.touched = true;
    app_play(game.status == STATUS_WON ? SOUND_WIN : sound);
    if (game.status == STATUS_PLAYING)
        return;
    desk.new_best = desk.ranked && game.score > desk.best.points;
    if (desk.new_best)
        best_set(game.score, game.score, 0);
    desk_show(game.status == STATUS_WON ? DIALOG_WIN : DIALOG_BOOM);
}

static __attribute__((noinline)) void open_each(const u16 *slots, u16 count, bool boom) {
    u16 before = game.opened;
    while (count--)
        hex_open(&game, *slots++);
    after_move(boom ? SOUND_BOOM : game.opened > before + 1 ? SOUND_FLOOD : SOUND_OPEN);
}

/* The verdict takes the solver two frames, so the player sees the explosion first. */
static __attribute__((noinline)) void explode(const u16 *slots, u16 count, u16 mine) {
    Hexmines before = game;
    open_each(slots, count, true);
    paint_answer();
    /* The last goes under the Palm's panel, which says the same. */
    say(hex_verdict(&before, mine, &app.scratch.solver), game_revealed() ? 0 : mine);
}

static void open_hexes(const u16 *slots, u16 count) {
    for (u16 at = 0; at < count; at++)
        if (game.cell[slots[at]] & CELL_MINE)
            return explode(slots, count, slots[at]);
    if (count)
        open_each(slots, count, false);
}

void game_point(u8 gesture, u16 slot) {
    if (game.status != STATUS_PLAYING) {
        if (gesture == ACTION_PRIMARY && !ON_PALM)
            deal_next();
        else
            desk_show(DIALOG_WHAT_NOW);
        return;
    }
    if (!slot)
        return;
    u8 cell = game.cell[slot], flags = game.flags;
    desk_clear_aids();
    if (gesture == ACTION_PRIMARY) {
        open_hexes(&slot, hex_is_dark(cell));
    } else if (!(cell & CELL_OPEN) || cell & CELL_MINE) {
        if (gesture == ACTION_SECONDARY || ON_PALM)
            hex_flag(&game, slot);
        if (game.flags != flags)
            after_move(SOUND_MARK);
    } else if (!(cell & CELL_NUMBER)) {
        desk_show(DIALOG_SCORE);
    } else if (gesture == ACTION_BOTH) {
        u16 targets[NEIGHBOURS];
        open_hexes(targets, hex_chord_targets(&game, slot, targets));
    }
}

static u16 middle_of_overlay(void) {
    u16 slots[MOST_HEXES], *end = slots;
    for (const u8 *look = app.saved.overlay; look < app.saved.overlay + SLOTS; look++)
        if (*look)
            *end++ = look - app.saved.overlay;
    return end == slots ? 0 : slots[(end - slots) / 2];
}

static void hint(void) {
    desk_clear_aids();
    desk.ranked = false;
    u8 note = hex_hint(&game, desk_overlay(), &app.scratch.solver);
    say(note, middle_of_overlay());
    app_play(SOUND_HINT);
}

void game_act(u8 action) {
    if (action == ACTION_AFTER_PANEL || action == ACTION_PANEL_SCORE) {
        say(NOTE_OVER, 0);
        if (desk.new_best || action == ACTION_PANEL_SCORE)
            desk_show(DIALOG_SCORE);
    } else if (action == ACTION_RETRY) {
        hex_restart(&game);
        deal_begin(false);
    } else if (action != ACTION_GIVE_UP && action != ACTION_HINT && action != ACTION_HINT_NOW) {
        return;
    } else if (game.status != STATUS_PLAYING) {
        desk_show(DIALOG_WHAT_NOW);
    } else if (action == ACTION_GIVE_UP) {
        hex_escape(&game);
        desk_clear_aids();
        say(NOTE_OVER, 0);
    } else if (action == ACTION_HINT && desk.ranked) {
        desk_show(DIALOG_ASK_HINT);
    } else {
        hint();
    }
}

u16 game_step(u16 slot, u8 action) {
    const HexSize *size = &hex_sizes[game.size];
    if (!slot)
        return game.start ? game.start : hex_rows[size->rows / 2] + size->columns / 2;
    u16 row = slot_places[slot].down, column = slot - hex_rows[row];
    row += (action == ACTION_DOWN) - (action == ACTION_UP);
    column += (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    return row < size->rows && column < size->columns ? hex_rows[row] + column : slot;
}

u32 game_points(void) {
    return game.score;
}

void game_counters(u16 *counters) {
    u32 time = divide_both(desk.seconds, 60);
    counters[COUNTER_FLAGS] = game.mines - game.flags;
    counters[COUNTER_LIVES] = game.lives;
    counters[COUNTER_MINUTES] = time;
    counters[COUNTER_SECONDS] = time >> 16;
    hex_percentages(&game, &counters[COUNTER_T]);
}
