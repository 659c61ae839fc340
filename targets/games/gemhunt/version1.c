/* Gem Hunt's part of the reader of release 1's saved games. All here is frozen. */
#include "shell/version1.h"

enum { OLD_SLOTS = 100, ROW = 10, LAST = ROW - 1, SIDE_LASERS = 8 };
enum { GEM = 0x01, MARK = 0x02, LASER = 0x40, RESULT = 0x3F, STOP = 33 };

typedef struct {
    u8 cell[OLD_SLOTS]; /* ten rows of ten: squares, lasers around them, and walls in the corners */
    u16 shots;
    u8 status;
    u8 gems, marks, fired; /* how many */
} OldBoard;

typedef struct {
    OldBoard board;
    u8 overlay[OLD_SLOTS];
    Version1Shell shell;
    OldBoard aside; /* the game, during practice */
} Saved;

static const char letters[] = ".*mMeE"; /* by the bits gem, mark and empty */
static const u8 corners[] = {0, 9, 90, 99};
/* The lasers, clockwise from the top left. */
static const struct {
    s8 first, step;
} sides[] = {{1, 1}, {19, ROW}, {98, -1}, {80, -ROW}};

static void convert_squares(Writer *writer, const Reader *old, const OldBoard *board) {
    u8 *squares = write_begin(writer, "squares"), gems = 0, marks = 0;
    for (u16 row = 1; row < LAST; row++) {
        for (u16 column = 1; column < LAST; column++) {
            u8 square = board->cell[row * ROW + column];
            if (require(old, square < sizeof letters - 1))
                write_byte(writer, letters[square]);
            gems += !!(square & GEM);
            marks += !!(square & MARK);
        }
    }
    write_end(writer, squares);
    require(old, gems == board->gems && marks == board->marks);
}

static void convert_results(Writer *writer, const Reader *old, const OldBoard *board) {
    u8 *results = write_begin(writer, "results");
    u16 ends = 0;
    for (u16 side = 0; side < COUNT_OF(sides); side++) {
        for (s16 slot = sides[side].first, left = SIDE_LASERS; left--; slot += sides[side].step) {
            u8 result = board->cell[slot] & RESULT;
            require(old, board->cell[slot] == (LASER | result));
            write_byte(writer, result);
            ends += !result ? 0 : result < STOP ? 1 : 2;
        }
    }
    write_end(writer, results);
    require(old, ends == 2 * board->fired);
}

static void convert_board(Writer *writer, const Reader *old, const char *name,
                          const OldBoard *board) {
    for (u16 corner = 0; corner < sizeof corners; corner++)
        require(old, board->cell[corners[corner]] == VERSION1_WALL);
    u8 *group = write_begin(writer, name);
    convert_squares(writer, old, board);
    convert_results(writer, old, board);
    write_number(writer, "shots", board->shots);
    write_number(writer, "status", board->status);
    write_end(writer, group);
}

const Version1Shell *game_convert_version1(Writer *writer, const Reader *old) {
    const Saved *saved = (const Saved *)old->at;
    if (read_size(old) != sizeof *saved || saved->shell.practising > 1)
        return NULL;
    u8 *game = write_begin(writer, "game");
    convert_board(writer, old, "hunt", saved->shell.practising ? &saved->aside : &saved->board);
    if (saved->shell.practising)
        convert_board(writer, old, "practice", &saved->board);
    write_number(writer, "penalty", saved->shell.penalty);
    write_end(writer, game);

    u8 *overlay = write_begin(writer, "overlay");
    for (u16 slot = 0; slot < OLD_SLOTS; slot++) {
        if (saved->board.cell[slot] != VERSION1_WALL)
            write_byte(writer, saved->overlay[slot]);
        else
            require(old, !saved->overlay[slot]);
    }
    write_end(writer, overlay);
    return &saved->shell;
}
