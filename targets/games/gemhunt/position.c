/* A game of Gem Hunt as the fields of a saved game. */
#include "flow.h"
#include "lib/runtime.h"
#include "shell/game.h"

static const Legend legend[] = {
    {'.', 0},
    {'*', CELL_GEM},
    {'m', CELL_MARK},
    {'M', CELL_MARK | CELL_GEM},
    {'e', CELL_EMPTY},
    {'E', CELL_EMPTY | CELL_GEM},
    {0, 0},
};

static void write_board(Writer *writer, const char *name, const GemHunt *game) {
    u8 *group = write_begin(writer, name), *squares = write_begin(writer, "squares");
    for (u16 index = 0; index < SIDE * SIDE; index++)
        write_byte(writer, legend_letter(legend, game->cell[gem_square(index)]));
    write_end(writer, squares);
    u8 *results = write_begin(writer, "results");
    for (int laser = 0; laser < LASERS; laser++)
        write_byte(writer, game->cell[laser_slots[laser]] & CELL_RESULT);
    write_end(writer, results);
    write_number(writer, "shots", game->shots);
    write_number(writer, "status", game->status);
    write_end(writer, group);
}

void game_write_position(Writer *writer) {
    write_board(writer, "hunt", the_hunt());
    if (practising())
        write_board(writer, "practice", &app.game);
    write_number(writer, "penalty", app.extras.penalty);
}

static void read_squares(const Reader *fields, GemHunt *game, bool practice) {
    const u8 *letters = read_sized(fields, "squares", SIDE * SIDE);
    for (u16 index = 0; letters && index < SIDE * SIDE; index++) {
        u8 bits = game->cell[gem_square(index)] = legend_bits(fields, legend, letters[index]);
        game->gems += !!(bits & CELL_GEM);
        game->marks += !!(bits & CELL_MARK);
        require(fields, !practice || !(bits & (CELL_MARK | CELL_EMPTY)));
    }
    require(fields, practice || (game->gems >= FEWEST_GEMS && game->gems <= MOST_GEMS));
}

/* The laser that shows this number, or else a stop or reflection, which show none. 0 if all are
   fired. */
static u8 laser_to_fire(const GemHunt *game, const u8 *results, u8 number) {
    u8 other = 0;
    for (int laser = 0; laser < LASERS; laser++) {
        if (game->cell[laser_slots[laser]] != CELL_LASER)
            continue;
        if (results[laser] == number)
            return laser_slots[laser];
        if (results[laser] >= CELL_STOP)
            other = laser_slots[laser];
    }
    return other;
}

/* Firing the lasers again must give the same results. */
static void read_results(const Reader *fields, GemHunt *game) {
    const u8 *results = read_sized(fields, "results", LASERS);
    if (!results)
        return;
    for (u8 laser; (laser = laser_to_fire(game, results, game->fired + 1));)
        gem_fire(game, laser);
    for (int laser = 0; laser < LASERS; laser++)
        require(fields, (game->cell[laser_slots[laser]] & CELL_RESULT) == results[laser]);
}

static void read_board(Reader fields, GemHunt *game, bool practice) {
    gem_clear(game, STATUS_PLAYING);
    read_squares(&fields, game, practice);
    read_results(&fields, game);
    u8 status = read_number(&fields, "status", STATUS_PRACTICE, 0);
    require(&fields, practice == (status == STATUS_PRACTICE));
    require(&fields, status != STATUS_WON || gem_guess(game) == 0);
    game->status = status;
    game->shots = read_number(&fields, "shots", MOST_SHOTS, 0);
    require(&fields, game->shots >= game->fired);
}

void game_read_position(const Reader *fields) {
    read_board(read_group(fields, "hunt"), &app.game, false);
    if (read_data(fields, "practice").at) {
        app.extras.waiting = app.game;
        read_board(read_group(fields, "practice"), &app.game, true);
    }
    app.extras.penalty = read_number(fields, "penalty", PENALTY * MOST_GEMS, 0);
}

void game_clear_extras(void) {
    memset(&app.extras.waiting, 0, sizeof app.extras.waiting);
    app.extras.penalty = 0;
}

bool game_overlay_is_possible(u16 slot, u8 mark) {
    return !(mark &
             ~(app.game.cell[slot] & CELL_LASER ? GLOW_VERDICTS | GLOW_POINTED : GLOW_BEAMS));
}

bool game_score_is_possible(const Score *score) {
    return score->level >= FEWEST_GEMS && score->level <= MOST_GEMS &&
           score->points <= MOST_SHOTS && score->merit == -gem_rank(score->points, score->level);
}
