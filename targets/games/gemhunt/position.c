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
    write_bytes(writer, "history", game->history, game->changes);
    write_end(writer, group);
}

void game_write_position(Writer *writer) {
    write_board(writer, "hunt", the_hunt());
    if (hunt_waits())
        write_board(writer, "practice", &app.game);
    write_number(writer, "penalty", app.extras.penalty);
    write_number(writer, "lesson", app.extras.lesson);
    write_number(writer, "phase", app.extras.phase);
    write_number(writer, "proof", app.extras.proof);
    if (app.extras.proof == PROOF_LUCKY)
        write_bytes(writer, "other", app.extras.other, the_hunt()->gems);
}

static void read_squares(const Reader *fields, GemHunt *game, bool practice) {
    const u8 *letters = read_sized(fields, "squares", SIDE * SIDE);
    for (u16 index = 0; letters && index < SIDE * SIDE; index++) {
        u8 bits = game->cell[gem_square(index)] = legend_bits(fields, legend, letters[index]);
        game->gems += !!(bits & CELL_GEM);
        game->marks += !!(bits & CELL_MARK);
        require(fields, !practice || !(bits & (CELL_MARK | CELL_EMPTY)));
    }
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

static void read_history(const Reader *fields, GemHunt *game) {
    Reader history = read_data(fields, "history");
    if (history.at && require(fields, read_size(&history) <= LONGEST_HISTORY))
        memcpy(game->history, history.at, game->changes = read_size(&history));
}

/* A lesson's board is a practice, or a hunt for any number of gems. */
static void read_board(Reader fields, GemHunt *game, bool practice, bool lesson) {
    u8 status = read_number(&fields, "status", STATUS_PRACTICE, 0);
    practice &= !(lesson && status == STATUS_PLAYING);
    gem_clear(game, STATUS_PLAYING);
    read_squares(&fields, game, practice);
    require(&fields, practice || lesson || (game->gems >= FEWEST_GEMS && game->gems <= MOST_GEMS));
    read_results(&fields, game);
    read_history(&fields, game);
    require(&fields, practice == (status == STATUS_PRACTICE));
    require(&fields, status != STATUS_WON || gem_guess(game) == 0);
    game->status = status;
    game->shots = read_number(&fields, "shots", MOST_SHOTS, 0);
    require(&fields, game->shots >= game->fired);
}

/* The other layout is of slots in rising order. */
static void read_verdict(const Reader *fields) {
    const GemHunt *hunt = the_hunt();
    u8 highest = hunt->status == STATUS_WON ? PROOF_LUCKY : PROOF_UNDECIDED;
    app.extras.proof = read_number(fields, "proof", highest, 0);
    if (app.extras.proof != PROOF_LUCKY || !*fields->possible)
        return;
    const u8 *other = read_sized(fields, "other", hunt->gems);
    for (u16 gem = 0; other && gem < hunt->gems; gem++) {
        u8 slot = app.extras.other[gem] = other[gem];
        require(fields, slot < SLOTS && !(hunt->cell[slot] & (CELL_WALL | CELL_LASER)) &&
                            (!gem || other[gem - 1] < slot));
    }
}

void game_read_position(const Reader *fields) {
    bool waits = read_data(fields, "practice").at;
    u8 lesson = app.extras.lesson = read_number(fields, "lesson", waits ? LESSON_COUNT : 0, 0);
    app.extras.phase = read_number(fields, "phase", lesson ? PHASE_PASSED : 0, 0);
    read_board(read_group(fields, "hunt"), &app.game, false, false);
    if (waits) {
        app.extras.waiting = app.game;
        read_board(read_group(fields, "practice"), &app.game, true, lesson);
    }
    app.extras.penalty = read_number(fields, "penalty", PENALTY * MOST_GEMS, 0);
    read_verdict(fields);
}

void game_clear_extras(void) {
    game_begin();
    app.extras.penalty = 0;
}

bool game_overlay_is_possible(u16 slot, u8 mark) {
    if (app.game.cell[slot] & CELL_LASER)
        return !(mark & ~(GLOW_VERDICTS | GLOW_POINTED | GLOW_PROOF | GLOW_FIRE));
    return mark <= GLOW_BEAMS || mark == GLOW_GEM || mark == GLOW_EMPTY || mark == GLOW_OTHER;
}

bool game_score_is_possible(const Score *score) {
    return score->level >= FEWEST_GEMS && score->level <= MOST_GEMS &&
           score->points <= MOST_SHOTS && score->merit == -gem_rank(score->points, score->level);
}
