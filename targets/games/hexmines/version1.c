/* Hexmines' part of the reader of release 1's saved games. All here is frozen. */
#include "shell/version1.h"

enum { OLD_SLOTS = 300 };
enum { NUMBER = 0x07, MINE = 0x08, OPEN = 0x10, FLAG = 0x20, START = 0x40 };
enum { PLAYING, WON, LOST, ESCAPED };
enum { FIRST_HINT_TILE = 13, HINT_TILES = 4 };

typedef struct {
    u8 cell[OLD_SLOTS]; /* the bits above, or a wall */
    u32 score;
    u16 zones[2], start; /* slots, or 0 */
    u16 opened;          /* this, and `mines` to `exploded`, count hexes */
    u8 size, status, lives, lives_at_start, mines, flags, exploded;
    u8 overlay[OLD_SLOTS] __attribute__((aligned(2))); /* a hint's tile, or 0 */
    Version1Shell shell;
} Saved;

static const struct {
    u8 columns, rows;
} sizes[] = {{9, 9}, {12, 12}, {15, 16}};
static const s8 neighbours[] = {-17, -16, -1, 1, 16, 17};
static const char letters[] = ".*oXfF??"; /* by the bits mine, open and flag */

/* From 1 in reading order; 0 for a slot off the field. */
static u16 place_of(const Saved *saved, u16 slot) {
    u16 columns = sizes[saved->size].columns, first = 17, before = 0;
    for (u16 row = 0; row < sizes[saved->size].rows; row++, before += columns) {
        if (slot >= first && slot < first + columns)
            return before + slot - first + 1;
        first += row % 2 ? 16 : 17;
    }
    return 0;
}

static void check_slots(const Reader *old, const Saved *saved) {
    for (u16 slot = 0; slot < OLD_SLOTS; slot++) {
        const u8 *cell = &saved->cell[slot];
        u8 tile = saved->overlay[slot];
        if (!place_of(saved, slot)) {
            require(old, *cell == VERSION1_WALL && !tile);
            continue;
        }
        u8 expected = slot == saved->start ? START : 0;
        for (u16 side = 0; side < sizeof neighbours; side++)
            expected += !!(cell[neighbours[side]] & MINE);
        require(old, (*cell & (VERSION1_WALL | START | NUMBER)) == expected);
        require(old, !tile || (u8)(tile - FIRST_HINT_TILE) < HINT_TILES);
    }
}

static u16 count(const Saved *saved, u8 tested, u8 wanted) {
    u16 found = 0;
    for (u16 slot = 0; slot < OLD_SLOTS; slot++)
        found += (saved->cell[slot] & (VERSION1_WALL | tested)) == wanted;
    return found;
}

static void check_counts(const Reader *old, const Saved *saved) {
    require(old, saved->mines == count(saved, MINE, MINE));
    require(old, saved->opened == count(saved, OPEN | MINE, OPEN));
    require(old, saved->flags == count(saved, FLAG, FLAG));
    require(old, saved->exploded == count(saved, OPEN | MINE, OPEN | MINE));
    require(old, saved->lives + saved->exploded == saved->lives_at_start);
    u8 status = !saved->lives ? LOST : count(saved, OPEN | FLAG, 0) ? PLAYING : WON;
    require(old, saved->status == status || saved->status == ESCAPED);
    require(old, !saved->shell.practising && !saved->shell.penalty);
}

static void convert_place(Writer *writer, const Reader *old, const char *name, u16 slot) {
    u16 place = place_of((const Saved *)old->at, slot);
    require(old, place || !slot);
    write_number(writer, name, place);
}

const Version1Shell *game_convert_version1(Writer *writer, const Reader *old) {
    const Saved *saved = (const Saved *)old->at;
    if (read_size(old) != sizeof *saved || saved->size >= COUNT_OF(sizes))
        return NULL;
    check_slots(old, saved);
    check_counts(old, saved);

    u8 *game = write_begin(writer, "game"), *hexes = write_begin(writer, "hexes");
    for (u16 slot = 0; slot < OLD_SLOTS; slot++)
        if (saved->cell[slot] != VERSION1_WALL)
            write_byte(writer, letters[saved->cell[slot] >> 3 & 7]);
    write_end(writer, hexes);
    write_number(writer, "size", saved->size);
    convert_place(writer, old, "zone_1", saved->zones[0]);
    convert_place(writer, old, "zone_2", saved->zones[1]);
    convert_place(writer, old, "start", saved->start);
    write_number(writer, "lives", saved->lives_at_start);
    write_number(writer, "score", saved->score);
    write_number(writer, "escaped", saved->status == ESCAPED);
    write_end(writer, game);

    u8 *overlay = write_begin(writer, "overlay");
    for (u16 slot = 0; slot < OLD_SLOTS; slot++) {
        u8 tile = saved->overlay[slot];
        if (saved->cell[slot] != VERSION1_WALL)
            write_byte(writer, tile ? tile - FIRST_HINT_TILE + 1 : 0);
    }
    write_end(writer, overlay);
    return &saved->shell;
}
