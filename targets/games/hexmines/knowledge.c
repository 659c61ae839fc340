#include "knowledge.h"

extern void know_settled(Knowledge *known, u16 slot, u8 state);
extern void know_mine(Knowledge *known, u16 slot);
extern void know_number(Knowledge *known, u16 slot);
extern void know_to_pair(Knowledge *known, u16 slot);

void know_nothing(Knowledge *known, const Hexmines *game) {
    _Static_assert(CELL_WALL >> 7 == KNOWN_NOTHING, "walls are picked out by a shift");
    const Four *cells = (const Four *)game->cell;
    for (Four *four = (Four *)known->slots; four < (Four *)(known->slots + SLOTS); four++)
        *four = ~*cells++ >> 7 & KNOWN_NOTHING * 0x01010101u;
    known->alone_end = known->alone;
    known->pairs_end = known->pairs;
    known->cell = game->cell;
    known->unknown = hex_sizes[game->size].hexes;
    known->mines_left = game->mines;
}

void know_to_retry(Knowledge *known, u16 slot) {
    u16 *end = known->alone_end;
    QUEUE(&known->slots[slot], slot)
    known->alone_end = end;
}
