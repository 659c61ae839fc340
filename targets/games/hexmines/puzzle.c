/* Unpacks a puzzle of the book. The oracle's puzzles.py has the code. */
#include "rules.h"
#include "shell/game.h"

typedef struct {
    const u8 *byte;
    u8 bit; /* the next to read */
} Bits;

static bool next_bit(Bits *bits) {
    bool set = *bits->byte & bits->bit;
    if (!(bits->bit >>= 1)) {
        bits->bit = 0x80;
        bits->byte++;
    }
    return set;
}

void game_lay_puzzle(const u8 *packed) {
    Hexmines *game = &app.game;
    Bits bits = {packed + 1, 0x80};
    hex_clear(game, *packed);
    for (u16 slot = 0; slot < SLOTS; slot++) {
        if (game->cell[slot] & CELL_WALL || !next_bit(&bits))
            continue;
        if (next_bit(&bits)) {
            game->cell[slot] |= CELL_START;
        } else {
            hex_toggle_mine(game, slot);
            game->mines++;
        }
    }
    game->lives_at_start = MOST_LIVES;
    hex_restart(game);

    /* The lesson keeps clear of the dark hexes. */
    u16 middle = hex_rows[hex_sizes[game->size].rows / 2];
    s16 lead_of_the_top = 0;
    for (u16 slot = 0; slot < SLOTS; slot++)
        if (hex_is_dark(game->cell[slot]))
            lead_of_the_top += slot < middle ? 1 : -1;
    app.note_low = lead_of_the_top > 0;
}
