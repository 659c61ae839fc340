#include "values.h"
#include "book.h"
#include "game.h"
#include "lib/arithmetic.h"
#include "lib/codes.h"
#include "lib/text.h"

INLINE void cell_of_table(char *text, u8 column, u16 row) {
    const Score *score = &app.scores.table.entries[row];
    if (column == VALUE_PLACES && row + 1 == app.dialogs.new_place)
        text_copy(text, ">");
    else if (column == VALUE_PLACES)
        text_number(text, row + 1, 1);
    else if (row >= app.scores.table.count)
        *text = 0;
    else if (column == VALUE_NAMES)
        text_copy(text, text_equal(score->name, NAMELESS) ? &texts[NAMELESS_TEXT] : score->name);
    else
        text_number(text, column == VALUE_SCORES ? score->points : score->level, 1);
}

void time_text(char *text, u16 seconds) {
    text = text_copy(text_number(text, divide(seconds, 60), 1), ":");
    text_number(text, modulo(seconds, 60), 2);
}

static u16 note_start(void) {
#if HAS_BOOK
    if (app.note == NOTE_LESSON && book_lesson())
        return book_lesson();
#endif
    return note_texts[app.note];
}

/* A code is a pair of codes, a figure, the note `onward`, or a character. */
char *unpack_text(char *text, u16 start) {
    u8 second_halves[DEEPEST_PAIR + 1], *waiting = second_halves;
    const char *from = &texts[start];
    for (u8 code; (code = waiting > second_halves ? *--waiting : *from++);) {
        for (const u8 *pair;
             code >= FIRST_PAIR && *(pair = &text_pairs[2 * (code - FIRST_PAIR)]);) {
            code = pair[0];
            *waiting++ = pair[1];
        }
        if (code <= MOST_FIGURES)
            text = text_number(text, app.figures[code - 1], 1);
        else if (code != ONWARD_MARK)
            *text++ = code;
        else if (game_over())
            text = unpack_text(text, note_texts[NOTE_ONWARD]);
    }
    *text = 0;
    return text;
}

void note_text(char text[VALUE_ROOM]) {
    unpack_text(text, note_start());
}

static void cut_at_line_end(char *text) {
    for (; *text && *text != '\n'; text++)
        ;
    *text = 0;
}

void first_line_of(char *text, u8 note) {
    unpack_text(text, note_texts[note]);
    cut_at_line_end(text);
}

/* A machine that draws its own dialogs asks for every row of the score table or the book while the
   player waits, so those ways are short and save few registers. The others are shorter of room. */
#if HAS_NATIVE_FORMS
#define APART_IF_DRAWN
#else
#define APART_IF_DRAWN __attribute__((noinline))
#endif

static APART_IF_DRAWN void shell_value_text(char text[VALUE_ROOM], u8 value, u16 row) {
    if (HAS_BOOK && book_value_text(text, value, row))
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
        time_text(text, app.round.seconds);
        break;
    case VALUE_NOTE:
        note_text(text);
        cut_at_line_end(text);
        break;
    default:
        cell_of_table(text, value, row);
    }
}

void value_text(char text[VALUE_ROOM], u8 value, u16 row) {
#if HAS_BOOK && !HAS_NATIVE_FORMS
    if (value == VALUE_PUZZLES && book_value_text(text, value, row))
        return;
#endif
    if (game_value_text(text, value, row))
        return;
    if (!HAS_NATIVE_FORMS && (value == VALUE_PLACES || value == VALUE_NAMES ||
                              value == VALUE_SCORES || value == VALUE_LEVELS))
        cell_of_table(text, value, row);
    else
        shell_value_text(text, value, row);
}
