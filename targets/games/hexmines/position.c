/* A game of Hexmines as the fields of a saved game. */
#include "rules.h"
#include "shell/game.h"

static const Legend legend[] = {
    {'.', 0},
    {'*', CELL_MINE},
    {'o', CELL_OPEN},
    {'X', CELL_OPEN | CELL_MINE},
    {'f', CELL_FLAG},
    {'F', CELL_FLAG | CELL_MINE},
    {'g', CELL_OPEN | CELL_START},
    {0, 0},
};
static const char zone_fields[MOST_ZONES][8] = {"zone_1", "zone_2"};

#define FOR_EACH_HEX(slot)                                                                         \
    for (u16 slot = 0; slot < SLOTS; slot++)                                                       \
        if (!(app.game.cell[slot] & CELL_WALL))

/* A file counts hexes from 1 in reading order, and 0 is none. */
static u16 place_of(u16 wanted) {
    u16 place = 0;
    FOR_EACH_HEX (slot)
        place += slot <= wanted;
    return place;
}

void game_write_position(Writer *writer) {
    const Hexmines *game = &app.game;
    write_number(writer, "size", game->size);
    u8 *hexes = write_begin(writer, "hexes");
    FOR_EACH_HEX (slot) {
        u8 bits = game->cell[slot] & (CELL_MINE | CELL_OPEN | CELL_FLAG);
        if (!game->start)
            bits |= game->cell[slot] & CELL_START;
        write_byte(writer, legend_letter(legend, bits));
    }
    write_end(writer, hexes);
    for (int zone = 0; zone < MOST_ZONES; zone++)
        write_number(writer, zone_fields[zone], place_of(game->zones[zone]));
    write_number(writer, "start", place_of(game->start));
    write_number(writer, "lives", game->lives_at_start);
    write_number(writer, "score", game->score);
    write_number(writer, "escaped", game->status == STATUS_ESCAPED);
    write_number(writer, "verdict", app.extras.shows_verdict);
    write_number(writer, "records_size", app.extras.records_size);
    write_number(writer, "fatal", place_of(app.extras.fatal));
    write_number(writer, "score_before", app.extras.score_before);
}

static void read_hexes(const Reader *fields) {
    Hexmines *game = &app.game;
    const u8 *letter = read_sized(fields, "hexes", hex_sizes[game->size].hexes);
    if (!letter)
        return;
    FOR_EACH_HEX (slot) {
        u8 bits = legend_bits(fields, legend, *letter++);
        if (bits & CELL_MINE) {
            hex_toggle_mine(game, slot);
            game->mines++;
        }
        game->cell[slot] |= bits;
        game->flags += !!(bits & CELL_FLAG);
        game->opened += (bits & (CELL_OPEN | CELL_MINE)) == CELL_OPEN;
        game->exploded += bits == (CELL_OPEN | CELL_MINE);
    }
    require(fields, game->mines && game->mines < hex_sizes[game->size].hexes);
    require(fields, game->flags <= game->mines);
}

/* Its slot, or 0. */
static u16 read_hex(const Reader *fields, const char *name) {
    u16 place = read_number(fields, name, hex_sizes[app.game.size].hexes, 0);
    FOR_EACH_HEX (slot)
        if (place && !--place)
            return slot;
    return 0;
}

static u16 read_blank_hex(const Reader *fields, const char *name) {
    u16 slot = read_hex(fields, name);
    require(fields, !(app.game.cell[slot] & (CELL_MINE | CELL_NUMBER)));
    return slot;
}

/* Returns the points of all that is open. */
static u32 check_open_hexes(const Reader *fields) {
    u32 points = 0;
    FOR_EACH_HEX (slot) {
        const u8 *cell = &app.game.cell[slot];
        if ((*cell & (CELL_OPEN | CELL_MINE)) != CELL_OPEN)
            continue;
        points += hex_points[*cell & CELL_NUMBER];
        for (int side = 0; side < NEIGHBOURS && !(*cell & CELL_NUMBER); side++)
            require(fields, cell[hex_neighbours[side]] & (CELL_OPEN | CELL_WALL));
    }
    return points;
}

void game_read_position(const Reader *fields) {
    Hexmines *game = &app.game;
    hex_clear(game, read_number(fields, "size", SIZES - 1, 0));
    read_hexes(fields);
    for (int zone = 0; zone < MOST_ZONES; zone++) {
        u16 slot = game->zones[zone] = read_blank_hex(fields, zone_fields[zone]);
        require(fields, !slot || (game->cell[slot] & CELL_OPEN && game->zones[0]));
    }
    game->start = read_blank_hex(fields, "start");
    FOR_EACH_HEX (slot)
        require(fields, !((game->start || game->zones[0]) && game->cell[slot] & CELL_START));
    if (game->start)
        game->cell[game->start] |= CELL_START;
    game->lives_at_start = read_number(fields, "lives", MOST_LIVES, 0);
    require(fields, game->lives_at_start && game->exploded <= game->lives_at_start);
    game->lives = game->lives_at_start - game->exploded;
    u32 points = check_open_hexes(fields);
    game->score = read_number(fields, "score", points, 0);
    hex_judge(game);
    app.extras.shows_verdict = read_flag(fields, "verdict");
    app.extras.records_size = read_number(fields, "records_size", SIZES - 1, 0);
    if ((app.extras.fatal = read_hex(fields, "fatal"))) {
        u8 exploded = CELL_OPEN | CELL_MINE;
        require(fields, !game->lives && (game->cell[app.extras.fatal] & exploded) == exploded);
        app.extras.score_before = read_number(fields, "score_before", points, 0);
    }
    if (read_flag(fields, "escaped")) {
        require(fields, game->status == STATUS_PLAYING && !game->score);
        hex_escape(game);
    }
}

bool game_overlay_is_possible(u16 slot, u8 mark) {
    (void)slot;
    return mark < sizeof aid_tiles;
}

bool game_score_is_possible(const Score *score) {
    return score->merit > 0 && score->points == (u32)score->merit && !score->level;
}
