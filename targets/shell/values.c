#include "values.h"
#include "game.h"
#include "lib/arithmetic.h"
#include "lib/codes.h"
#include "lib/runtime.h"
#include "lib/text.h"

static bool table_text(char *text, u8 value, u16 row) {
    if (row >= (value == VALUE_PLACES ? PLACES : app.live.table.count))
        return false;
    const Score *score = &app.live.table.entries[row];
    if (value == VALUE_NAMES) {
        memcpy(text, score->name, sizeof score->name);
        text[sizeof score->name] = 0;
    } else if (value == VALUE_PLACES && row + 1 == desk.new_place) {
        text_copy(text, ">");
    } else {
        u32 number = value == VALUE_SCORES ? score->points : score->gems;
        text_number(text, value == VALUE_PLACES ? row + 1u : number, 1);
    }
    return true;
}

bool value_text(char text[VALUE_ROOM], u8 value, u16 row) {
    if (value >= VALUE_PLACES)
        return table_text(text, value, row);
    if (value == VALUE_CODE && desk.kind != NO_KIND && !desk.shelved) {
        code_write(text, desk.kind, desk.seed);
    } else if (value == VALUE_CODE) {
        text_copy(text, "-");
    } else if (!IS_HEXMINES && value == VALUE_OWNER) {
        text_copy(text, desk.owner);
    } else if (IS_HEXMINES && value == VALUE_TIME) {
        text = text_copy(text_number(text, divide(desk.seconds, 60), 1), ":");
        text_number(text, modulo(desk.seconds, 60), 2);
    } else if (IS_HEXMINES && value == VALUE_NOTE) {
        for (char *end = text_copy(text, &texts[note_texts[desk.note]]); text < end; text++)
            if (*text == '\n')
                *text = ' ';
    } else {
        u32 number = value == VALUE_POINTS ? game_points() : desk.best.points;
        text_number(text, value == VALUE_PENALTY ? desk.penalty : number, 1);
    }
    return row == 0;
}
