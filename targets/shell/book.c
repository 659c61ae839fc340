#include "book.h"

#if HAS_BOOK

#include "dealing.h"
#include "dialog_stack.h"
#include "game.h"
#include "lib/text.h"
#include "saving.h"
#include "values.h"

_Static_assert(ACTION_PUZZLE_9 == ACTION_PUZZLE_0 + 9, "ids are numbered by their names");

u16 book_lesson(void) {
    u16 index = app.round.puzzle - 1;
    return index < COUNT_OF(lesson_texts) ? lesson_texts[index] : 0;
}

void book_show_lesson(void) {
    if (book_lesson())
        app.note = NOTE_LESSON;
}

static void begin(u16 number) {
    app.round.kind = NO_KIND;
    app.round.seed = 0;
    game_lay_puzzle(&puzzles[puzzle_starts[number - 1]]);
    deal_begin(false);
    app.round.puzzle = number;
    app.round.clean = true;
    book_show_lesson();
}

/* In the chapter on show, or 0 beyond its end. */
static u16 number_in_row(u16 row) {
    u16 number = chapter_starts[app.book.chapter] + row + 1;
    return number <= chapter_starts[app.book.chapter + 1] ? number : 0;
}

static u8 first_unsolved_chapter(void) {
    for (u16 index = 0, chapter = 0; index < PUZZLE_COUNT; index++) {
        chapter += index == chapter_starts[chapter + 1];
        if (!app.book.solved[index])
            return chapter;
    }
    return 0;
}

bool book_act(u8 action) {
    u8 *chapter = &app.book.chapter;
    u16 number = 0;
    if (action >= ACTION_PUZZLE_0 && action <= ACTION_PUZZLE_9)
        number = number_in_row(action - ACTION_PUZZLE_0);
    else if (action == ACTION_NEXT_PUZZLE && app.round.puzzle < PUZZLE_COUNT)
        number = app.round.puzzle + 1;
    else if (action == ACTION_NEXT_CHAPTER)
        *chapter = *chapter + 1 < CHAPTER_COUNT ? *chapter + 1 : 0;
    else if (action == ACTION_PREVIOUS_CHAPTER)
        *chapter = (*chapter ? *chapter : CHAPTER_COUNT) - 1;
    else if (action == ACTION_BOOK || action == ACTION_NEXT_PUZZLE)
        *chapter = first_unsolved_chapter();
    else
        return false;
    if (number)
        begin(number);
    else
        dialog_show(DIALOG_BOOK);
    return true;
}

void book_record_win(void) {
    u8 *solved = &app.book.solved[app.round.puzzle - 1];
    u8 how = app.round.clean ? SOLVED_CLEAN : SOLVED_SOMEHOW;
    if (how > *solved) {
        *solved = how;
        note_progress(true);
    }
    dialog_show(DIALOG_SOLVED);
}

static void write_entry(char *text, u16 number) {
    *text = 0;
    if (number) {
        text = text_copy(text_number(text, number, 1), " ");
        unpack_text(text, solved_words[app.book.solved[number - 1]]);
    }
}

static void write_count(char *text, u8 least) {
    u16 count = 0;
    for (u16 index = 0; index < PUZZLE_COUNT; index++)
        count += app.book.solved[index] >= least;
    text_number(text_copy(text_number(text, count, 1), " / "), PUZZLE_COUNT, 1);
}

bool book_value_text(char *text, u8 value, u16 row) {
    if (value == VALUE_CHAPTER) {
        text = text_copy(text_number(text, app.book.chapter + 1, 1), ". ");
        unpack_text(text, chapter_titles[app.book.chapter]);
    } else if (value == VALUE_PUZZLES || value == VALUE_PUZZLE) {
        write_entry(text, value == VALUE_PUZZLE ? app.round.puzzle : number_in_row(row));
    } else if (value == VALUE_SOLVED || value == VALUE_CLEAN) {
        write_count(text, value == VALUE_CLEAN ? SOLVED_CLEAN : SOLVED_SOMEHOW);
    } else {
        return false;
    }
    return true;
}

#endif
