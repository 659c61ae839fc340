#include "records.h"

#include "lib/runtime.h"
#include "lib/text.h"
#include "shell/game.h"
#include "shell/saving.h"

enum { GAMES, WINS, PROVED, FEWEST, FEWEST_PROVED };
static const char row_names[RECORD_ROWS][14] = {"games", "wins", "proved", "fewest",
                                                "fewest_proved"};

static u16 *record(u16 row, u16 gems) {
    return &app.extras.records[row][gems - FEWEST_GEMS];
}

static void count(u16 *number) {
    *number += *number < MOST_GAMES;
}

void record_begin(void) {
    count(record(GAMES, app.game.gems));
    note_progress(false);
}

static void add_win(u16 *wins, u16 *fewest) {
    if (!*wins || app.game.shots < *fewest)
        *fewest = app.game.shots;
    count(wins);
}

void record_win(bool proved) {
    u16 gems = app.game.gems, *games = record(GAMES, gems), *wins = record(WINS, gems);
    add_win(wins, record(FEWEST, gems));
    if (*games < *wins) /* it began where no record was kept */
        *games = *wins;
    if (proved)
        add_win(record(PROVED, gems), record(FEWEST_PROVED, gems));
    note_progress(true);
}

void record_text(char *text, u16 gems, u16 row) {
    if (row >= FEWEST && !*record(row == FEWEST ? WINS : PROVED, gems))
        text_copy(text, "-");
    else
        text_number(text, *record(row, gems), 1);
}

/* Files are big-endian, like the 68000. */
void game_write_progress(Writer *writer) {
    for (u16 row = 0; row < RECORD_ROWS; row++)
        write_bytes(writer, row_names[row], (u8 *)app.extras.records[row],
                    sizeof *app.extras.records);
}

void game_read_progress(const Reader *fields) {
    memset(app.extras.records, 0, sizeof app.extras.records);
    for (u16 row = 0; row < RECORD_ROWS; row++)
        read_bytes(fields, row_names[row], (u8 *)app.extras.records[row],
                   sizeof *app.extras.records, 0xFF);
    for (u16 gems = FEWEST_GEMS; gems <= MOST_GEMS; gems++)
        require(fields, *record(PROVED, gems) <= *record(WINS, gems) &&
                            *record(WINS, gems) <= *record(GAMES, gems) &&
                            *record(GAMES, gems) <= MOST_GAMES &&
                            *record(FEWEST, gems) <= MOST_SHOTS &&
                            *record(FEWEST_PROVED, gems) <= MOST_SHOTS);
}
