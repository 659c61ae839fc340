#include "records.h"

#include "kinds.h"
#include "lib/arithmetic.h"
#include "lib/runtime.h"
#include "lib/text.h"
#include "shell/game.h"
#include "shell/saving.h"
#include "shell/values.h"

static const char column_names[RECORD_COLUMNS][12] = {"games",       "wins",      "streak",
                                                      "best_streak", "best_time", "unwon"};

/* A record is the address of its first column. These are the ways to the others. */
enum {
    GAMES = 0,
    WINS = RECORD_COUNT,
    STREAK = 2 * RECORD_COUNT,
    BEST_STREAK = 3 * RECORD_COUNT,
    BEST_TIME = 4 * RECORD_COUNT,
    UNWON = 5 * RECORD_COUNT, /* 1 if the last game was not won, or not yet */
};

static u16 *record_at(u16 size, u16 row) {
    return &app.extras.records[(u16)multiply(size, RECORDS_A_SIZE) + row];
}

static u16 *record_in_play(void) {
    HexSettings settings;
    settings_of_kind(&settings, app.round.kind - FIRST_KIND);
    bool tricky = settings.fair == FAIR_TRICKY;
    return record_at(settings.size,
                     tricky ? RECORDS_A_SIZE - 1 : 2 * settings.density + settings.fair);
}

void record_begin(void) {
    u16 *record = record_in_play();
    if (record[UNWON])
        record[STREAK] = 0;
    record[GAMES] += record[GAMES] < MOST_GAMES;
    record[UNWON] = true;
    note_progress(false);
}

void record_win(void) {
    u16 *record = record_in_play();
    if (!record[UNWON]) /* it was begun where no record was kept */
        record_begin();
    if (!record[WINS] || app.round.seconds < record[BEST_TIME])
        record[BEST_TIME] = app.round.seconds;
    record[UNWON] = false;
    record[WINS] += record[WINS] < record[GAMES];
    record[STREAK] += record[STREAK] < record[WINS];
    record[BEST_STREAK] += record[BEST_STREAK] < record[STREAK];
    note_progress(true);
}

bool game_value_text(char *text, u8 value, u16 row) {
    const u16 *record = record_at(app.extras.records_size, row);
    const HexSize *size = &hex_sizes[app.extras.records_size];
    if (value == VALUE_FIELD)
        text_number(text_copy(text_number(text, size->columns, 1), " x "), size->rows, 1);
    else if (value != VALUE_GAMES && value != VALUE_WINS && value != VALUE_STREAK &&
             value != VALUE_BEST_TIME)
        return false;
    else if (!record[GAMES] || (value == VALUE_BEST_TIME && !record[WINS]))
        text_copy(text, "-");
    else if (value == VALUE_BEST_TIME)
        time_text(text, record[BEST_TIME]);
    else
        text_number(text,
                    record[value == VALUE_GAMES  ? GAMES
                           : value == VALUE_WINS ? WINS
                                                 : BEST_STREAK],
                    1);
    return true;
}

/* Files are big-endian, like the 68000. */
enum { COLUMN_BYTES = 2 * RECORD_COUNT };

void game_write_progress(Writer *writer) {
    const u8 *column = (u8 *)app.extras.records;
    for (u16 number = 0; number < RECORD_COLUMNS; number++, column += COLUMN_BYTES)
        write_bytes(writer, column_names[number], column, COLUMN_BYTES);
}

void game_read_progress(const Reader *fields) {
    u8 *column = memset(app.extras.records, 0, sizeof app.extras.records);
    for (u16 number = 0; number < RECORD_COLUMNS; number++, column += COLUMN_BYTES)
        read_bytes(fields, column_names[number], column, COLUMN_BYTES, 0xFF);
    for (const u16 *record = app.extras.records; record < app.extras.records + RECORD_COUNT;
         record++)
        require(fields, record[STREAK] <= record[BEST_STREAK] &&
                            record[BEST_STREAK] <= record[WINS] && record[WINS] <= record[GAMES] &&
                            record[GAMES] <= MOST_GAMES && record[BEST_TIME] <= LONGEST_TIME &&
                            record[UNWON] <= 1);
}
