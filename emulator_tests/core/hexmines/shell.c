#include "core_shell.h"
#include "games/hexmines/deal.h"
#include "games/hexmines/hints.h"
#include "games/hexmines/verdict.h"

/* The rules read `cell` and `slots` four bytes at a time. */
static _Alignas(4) Hexmines game;
/* Twice the programs' room, as pointers are wider here. */
static _Alignas(8) u8 scratch[2 * SCRATCH_SIZE];
static _Alignas(4) Prepared prepared;
static u32 askings_left;

static bool interrupt(void) {
    return !askings_left--;
}

static u16 read_slot(void) {
    u16 row_start = hex_rows[number()];
    return row_start + number();
}

#define EACH_HEX(slot)                                                                             \
    for (u16 row = 0; row < hex_sizes[game.size].rows; row++)                                      \
        for (u16 slot = hex_rows[row]; slot < hex_rows[row] + hex_sizes[game.size].columns; slot++)

static char letter(u16 slot) {
    u8 cell = game.cell[slot];
    if (cell & CELL_OPEN)
        return cell & CELL_MINE ? '*' : '0' + (cell & CELL_NUMBER);
    if (cell & CELL_FLAG)
        return cell & CELL_MINE ? 'F' : 'f';
    return cell & CELL_MINE ? 'm' : slot == game.start ? 's' : '#';
}

static void print_state(void) {
    u16 shares[3];
    hex_percentages(&game, &shares[0], &shares[1], &shares[2]);
    printf("%u %u %u %d %u %u %u ", game.status, game.score, game.lives, game.mines - game.flags,
           shares[0], shares[1], shares[2]);
    EACH_HEX(slot) {
        putchar(letter(slot));
    }
}

/* The verdict on `mine`, or else a hint. */
static void print_advice(bool further, u16 mine) {
    _Alignas(4) u8 overlay[SLOTS] = {0};
    u8 figures[MOST_FIGURES] = {0};
    printf("%u", mine ? hex_verdict(&game, mine, &prepared, overlay, figures, scratch)
                      : hex_hint(&game, further, overlay, figures, scratch));
    for (int figure = 0; figure < MOST_FIGURES; figure++)
        printf(" %u", figures[figure]);
    int index = 0;
    EACH_HEX(slot) {
        if (overlay[slot])
            printf(" %d:%u", index, overlay[slot]);
        overlay[slot] = 0;
        index++;
    }
    for (u16 slot = 0; slot < SLOTS; slot++)
        if (overlay[slot])
            printf(" wall:%u", slot);
}

static void deal(void) {
    HexSettings settings;
    settings.size = number();
    settings.density = number();
    settings.zones = number();
    settings.lives = number();
    settings.fair = number();
    hex_deal(&game, &settings, number(), (Knowledge *)scratch);
}

static void chord(void) {
    u16 targets[NEIGHBOURS], count = hex_chord_targets(&game, read_slot(), targets);
    for (u16 at = 0; at < count; at++)
        hex_open(&game, targets[at]);
}

bool game_command(const char *command) {
    /* The programs keep other things in the scratch space between calls. */
    memset(scratch, 0xA5, sizeof scratch);
    if (IS("hint")) {
        print_advice(number(), 0);
        return true;
    }
    if (IS("verdict")) {
        print_advice(false, read_slot());
        return true;
    }
    if (IS("idle")) {
        askings_left = number();
        hex_prepare_verdict(&game, &prepared, scratch, interrupt);
    } else if (IS("deal"))
        deal();
    else if (IS("open"))
        hex_open(&game, read_slot());
    else if (IS("flag"))
        hex_flag(&game, read_slot());
    else if (IS("chord"))
        chord();
    else if (IS("escape"))
        hex_escape(&game);
    else if (IS("restart"))
        hex_restart(&game);
    else
        return false;
    print_state();
    return true;
}
