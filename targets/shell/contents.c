#include "contents.h"

#include "aids.h"
#include "dealing.h"
#include "dialog_stack.h"
#include "game.h"
#include "lib/codes.h"
#include "lib/runtime.h"
#include "lib/text.h"
#include "version1.h"

/* The generated lists of names have one after another, each with its NUL. */
static const char *name_at(const char *names, u16 number) {
    while (number--)
        names += text_length(names) + 1;
    return names;
}

/* 0, which stands for none, if the list lacks it. */
static u16 number_of(const Reader *name, const char *names, u16 count) {
    for (u16 number = 0; number < count && read_size(name); number++) {
        if (read_equals(name, names))
            return number;
        names = name_at(names, 1);
    }
    return 0;
}

/* Scores. */

static void write_score(Writer *writer, const char *name, const Score *score) {
    u8 *group = write_begin(writer, name);
    write_text(writer, "name", score->name);
    write_number(writer, "points", score->points);
    write_number(writer, "merit", score->merit);
    write_number(writer, "level", score->level);
    write_end(writer, group);
}

static void read_score(Reader data, Score *score) {
    Reader fields = read_as_group(data);
    read_text(&fields, "name", score->name, NAME_LENGTH);
    score->points = read_number(&fields, "points", ANY_NUMBER, 0);
    score->merit = read_number(&fields, "merit", ANY_NUMBER, 0);
    score->level = read_number(&fields, "level", 0xFFFF, 0);
    require(&fields, game_score_is_possible(score));
}

void write_table(Writer *writer, const ScoreTable *table) {
    for (u16 place = 0; place < table->count; place++)
        write_score(writer, "score", &table->entries[place]);
}

void accept_table(Reader payload, u16 version) {
    ScoreTable *table = &app.scores.table;
    Reader rest = read_as_group(version == 1 ? version1_scores(payload) : payload);
    memset(table, 0, sizeof *table);
    for (Reader data; (data = read_next(&rest, "score")).at; table->count++) {
        if (!require(&rest, table->count < PLACES))
            return;
        Score *score = &table->entries[table->count];
        read_score(data, score);
        require(&rest, !table->count || score[-1].merit >= score->merit);
    }
}

/* Preferences. */

static void write_choices(Writer *writer, const char *name, const u8 *choices) {
    u8 *group = write_begin(writer, name);
    for (u16 choice = 0; choice < CHOICE_COUNT; choice++)
        write_number(writer, name_at(choice_names, choice), choices[choice]);
    write_end(writer, group);
}

static void read_choices(Reader fields, u8 *choices, const u8 *missing) {
    for (u16 choice = 0; choice < CHOICE_COUNT; choice++) {
        const char *name = name_at(choice_names, choice);
        choices[choice] = read_number(&fields, name, option_counts[choice] - 1, missing[choice]);
    }
}

void write_preferences(Writer *writer) {
    write_choices(writer, "choices", app.choices);
    u8 *group = write_begin(writer, "game");
    game_write_preferences(writer);
    write_end(writer, group);
}

static void read_preferences(Reader payload) {
    Reader fields = read_as_group(payload), own = read_group(&fields, "game");
    read_choices(read_group(&fields, "choices"), app.choices, default_choices);
    game_read_preferences(&own);
}

void accept_preferences(Reader payload, u16 version) {
    (void)version;
    read_preferences(payload);
}

void default_preferences(void) {
    bool possible = true;
    read_preferences((Reader){NULL, NULL, &possible});
}

/* Progress, and the place in the book. */

#if HAS_BOOK

void write_progress(Writer *writer) {
    write_bytes(writer, "solved", app.book.solved, sizeof app.book.solved);
    u8 *group = write_begin(writer, "game");
    game_write_progress(writer);
    write_end(writer, group);
}

void accept_progress(Reader payload, u16 version) {
    (void)version;
    Reader fields = read_as_group(payload), own = read_group(&fields, "game");
    memset(app.book.solved, 0, sizeof app.book.solved);
    read_bytes(&fields, "solved", app.book.solved, sizeof app.book.solved, SOLVED_CLEAN);
    game_read_progress(&own);
}

void default_progress(void) {
    bool possible = true;
    accept_progress((Reader){NULL, NULL, &possible}, 0);
}

static void write_place_in_book(Writer *writer) {
    write_number(writer, "puzzle", app.round.puzzle);
    write_number(writer, "clean", app.round.clean);
    write_number(writer, "chapter", app.book.chapter);
}

/* The book may be a shorter one than that which the file was written with. */
static void read_place_in_book(const Reader *fields) {
    u8 puzzle = read_number(fields, "puzzle", sizeof app.book.solved, 0);
    u8 chapter = read_number(fields, "chapter", MOST_CHAPTERS - 1, 0);
    app.round.puzzle = puzzle <= PUZZLE_COUNT ? puzzle : 0;
    app.round.clean = read_flag(fields, "clean");
    app.book.chapter = chapter < CHAPTER_COUNT ? chapter : 0;
}

#endif

/* The position. */

static void write_aids(Writer *writer) {
    u8 *overlay = write_begin(writer, "overlay");
    for (u16 slot = 0; slot < SLOTS; slot++)
        if (!(app.game.cell[slot] & CELL_WALL))
            write_byte(writer, app.overlay[slot]);
    write_end(writer, overlay);
    write_text(writer, "note", name_at(note_names, app.note));
    write_bytes(writer, "figures", app.figures, MOST_FIGURES);
    write_number(writer, "note_low", app.note_low);
}

static void read_aids(const Reader *fields) {
    Reader marks = read_data(fields, "overlay"), note = read_data(fields, "note");
    for (u16 slot = 0; slot < SLOTS && marks.at; slot++) {
        if (app.game.cell[slot] & CELL_WALL)
            continue;
        if (!require(fields, read_size(&marks)))
            return;
        u8 mark = aids_overlay()[slot] = *marks.at++;
        require(fields, !mark || game_overlay_is_possible(slot, mark));
    }
    require(fields, !read_size(&marks));
    app.note = number_of(&note, note_names, NOTE_COUNT);
    read_bytes(fields, "figures", app.figures, MOST_FIGURES, HIGHEST_FIGURE);
    app.note_low = read_flag(fields, "note_low");
}

static void write_round(Writer *writer) {
    if (app.round.kind != NO_KIND) {
        char code[CODE_ROOM] __attribute__((aligned(2)));
        code_write(code, app.round.kind, app.round.seed);
        write_text(writer, "code", code);
    }
    write_number(writer, "ranked", app.round.ranked);
    write_number(writer, "started", app.round.started);
    write_number(writer, "seconds", app.round.seconds);
}

static void read_round(const Reader *fields) {
    char code[CODE_ROOM] __attribute__((aligned(2)));
    read_text(fields, "code", code, sizeof code - 1);
    app.round.kind = NO_KIND;
    require(fields, !*code || read_own_code(code, &app.round.kind, &app.round.seed));
    app.round.ranked = read_flag(fields, "ranked");
    app.round.started = read_flag(fields, "started");
    app.round.seconds = read_number(fields, "seconds", LONGEST_TIME, 0);
}

static void write_dialogs(Writer *writer) {
    const DialogStack *dialogs = &app.dialogs;
    for (u16 level = 0; level < dialogs->depth; level++)
        write_text(writer, "dialog", name_at(dialog_names, dialogs->stack[level]));
    write_number(writer, "new_place", dialogs->new_place);
    write_choices(writer, "draft", dialogs->draft);
    u8 *group = write_begin(writer, "typed");
    for (u16 entry = 0; entry < ENTRY_COUNT; entry++)
        write_text(writer, name_at(entry_names, entry), dialogs->entries[entry]);
    write_end(writer, group);
}

/* A dialog that this program lacks is not worth losing the game for. */
static void read_dialogs(const Reader *fields) {
    DialogStack *dialogs = &app.dialogs;
    Reader rest = *fields, typed = read_group(fields, "typed");
    for (Reader name; (name = read_next(&rest, "dialog")).at;) {
        u8 dialog = number_of(&name, dialog_names, DIALOG_COUNT);
        if (dialog != DIALOG_PLAY)
            dialog_show(dialog);
    }
    dialogs->new_place = read_number(fields, "new_place", PLACES, 0);
    read_choices(read_group(fields, "draft"), dialogs->draft, app.choices);
    for (u16 entry = 0; entry < ENTRY_COUNT; entry++)
        read_text(&typed, name_at(entry_names, entry), dialogs->entries[entry],
                  entry_lengths[entry]);
}

void write_position(Writer *writer) {
    u8 *group = write_begin(writer, "game");
    game_write_position(writer);
    write_end(writer, group);
    write_aids(writer);
    write_round(writer);
#if HAS_BOOK
    write_place_in_book(writer);
#endif
    write_number(writer, "next_seed", app.next_seed);
    if (app.scores.has_best)
        write_score(writer, "best", &app.scores.best);
    write_number(writer, "new_best", app.scores.new_best);
    write_dialogs(writer);
}

void clear_position(void) {
    memset(&app.round, 0, sizeof app.round);
    memset(&app.dialogs, 0, sizeof app.dialogs);
    memset(&app.scores, 0, sizeof app.scores);
    dialog_reset_draft();
    aids_clear();
    app.note_low = false;
#if HAS_BOOK
    app.book.chapter = 0;
#endif
    game_clear_extras();
}

static void read_position(Reader payload) {
    Reader fields = read_as_group(payload), own = read_group(&fields, "game");
    clear_position();
    game_read_position(&own);
    read_aids(&fields);
    read_round(&fields);
#if HAS_BOOK
    read_place_in_book(&fields);
#endif
    app.next_seed = read_number(&fields, "next_seed", ANY_NUMBER, 0);
    Reader best = read_data(&fields, "best");
    app.scores.has_best = best.at != NULL;
    if (best.at)
        read_score(best, &app.scores.best);
    app.scores.new_best = read_flag(&fields, "new_best");
    read_dialogs(&fields);
}

void accept_position(Reader payload, u16 version) {
    const Version1Shell *old = NULL;
    read_position(version == 1 ? version1_position(payload, &old) : payload);
    if (!*payload.possible)
        return;
    if (old)
        read_preferences(version1_preferences(old, payload.possible));
    app.saver.migrating = old != NULL;
}
