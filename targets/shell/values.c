#include "values.h"
#include "game.h"
#include "lib/arithmetic.h"
#include "lib/codes.h"
#include "lib/text.h"

static void cell_of_table(char *text, u8 column, u16 row) {
    const Score *score = &app.scores.table.entries[row];
    if (column == VALUE_PLACES && row + 1 == app.dialogs.new_place)
        text_copy(text, ">");
    else if (column == VALUE_PLACES)
        text_number(text, row + 1, 1);
    else if (row >= app.scores.table.count)
        *text = 0;
    else if (column == VALUE_NAMES)
        text_copy(text, score->name);
    else
        text_number(text, column == VALUE_SCORES ? score->points : score->level, 1);
}

static void note_on_one_line(char *text) {
    for (char *end = text_copy(text, &texts[note_texts[app.note]]); text < end; text++)
        if (*text == '\n')
            *text = ' ';
}

void value_text(char text[VALUE_ROOM], u8 value, u16 row) {
    if (game_value_text(text, value))
        return;
    switch (value) {
    case VALUE_CODE:
        if (app.round.kind == NO_KIND)
            text_copy(text, "-");
        else
            code_write(text, app.round.kind, app.round.seed);
        break;
    case VALUE_POINTS:
        text_number(text, game_points(), 1);
        break;
    case VALUE_BEST:
        text_number(text, app.scores.best.points, 1);
        break;
    case VALUE_TIME:
        text = text_copy(text_number(text, divide(app.round.seconds, 60), 1), ":");
        text_number(text, modulo(app.round.seconds, 60), 2);
        break;
    case VALUE_NOTE:
        note_on_one_line(text);
        break;
    default:
        cell_of_table(text, value, row);
    }
}
