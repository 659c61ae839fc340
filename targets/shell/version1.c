#include "version1.h"

#include "app.h"
#include "lib/codes.h"
#include "lib/runtime.h"
#include "lib/text.h"

enum { LARGEST_PAYLOAD = 812, PLACES_IN_TABLE = 10, LONGEST_OWNER = 20, KIND_OF_NO_CODE = 0xFFFF };

typedef struct {
    u16 count;
    Version1Score entries[PLACES_IN_TABLE];
} Version1Table;

/* A name that this game never stored is left out, and only a dash holds its place. */
#define EITHER(name) name "\0"
#define NEITHER(name) "-\0"
#if GAME_NUMBER == 1
#define GEM_HUNT EITHER
#define HEXMINES NEITHER
#else
#define GEM_HUNT NEITHER
#define HEXMINES EITHER
#endif

/* By their numbers. Each list ends in an empty entry. */
// clang-format off
static const char dialogs[] =
    NEITHER("play")
    EITHER("title")
    HEXMINES("settings")
    EITHER("preferences")
    EITHER("menu")
    EITHER("scores")
    EITHER("name")
    EITHER("no_score")
    EITHER("code")
    EITHER("bad_code")
    EITHER("help_1")
    EITHER("help_2")
    EITHER("help_3")
    EITHER("help_4")
    EITHER("about")
    GEM_HUNT("about_registered")
    GEM_HUNT("register")
    GEM_HUNT("bad_key")
    EITHER("ask_new")
    HEXMINES("ask_hint")
    HEXMINES("ask_retry")
    EITHER("ask_quit")
    EITHER("save_failed")
    EITHER("keep_failed")
    EITHER("set_aside")
    EITHER("unreadable")
    GEM_HUNT("wrong_count")
    GEM_HUNT("wrong_guess")
    EITHER("win")
    GEM_HUNT("twin")
    HEXMINES("boom")
    HEXMINES("score")
    EITHER("what_now")
    GEM_HUNT("practising");
static const char notes[] =
    EITHER("none")
    HEXMINES("hint_none")
    HEXMINES("hint_start")
    HEXMINES("hint_satisfied")
    HEXMINES("hint_crowded")
    HEXMINES("hint_pair")
    HEXMINES("hint_no_mines_left")
    HEXMINES("hint_all_mines")
    HEXMINES("hint_pair_equal")
    HEXMINES("hint_wrong_flag")
    HEXMINES("hint_flag_too_many")
    HEXMINES("provably_a_mine")
    HEXMINES("another_was_safe")
    HEXMINES("nothing_to_offer")
    EITHER("over")
    GEM_HUNT("practice")
    GEM_HUNT("check_fits")
    GEM_HUNT("check_contradicts")
    GEM_HUNT("check_no_shots");
// clang-format on
static const struct {
    char name[9];
    u8 options;
} choices[] = {
    {"size", 3}, {"density", 3}, {"zones", 3}, {"lives", 3}, {"fair", 2},
    {"gems", 3}, {"sound", 2},   {"music", 2}, {"mode", 2},
};
static const char entries[][8] = {"player", "code", "owner", "key"};

/* The fields are written from the start of the scratch space, and the old payload lies at its
   end. */
static u8 *old_payload(void) {
    return (u8 *)app.scratch + sizeof app.scratch - LARGEST_PAYLOAD;
}

static Reader moved_aside(Reader payload) {
    u16 size = require(&payload, read_size(&payload) <= LARGEST_PAYLOAD) ? read_size(&payload) : 0;
    memcpy(old_payload(), payload.at, size);
    return (Reader){old_payload(), old_payload() + size, payload.possible};
}

static Writer new_writer(void) {
    return (Writer){(u8 *)app.scratch, old_payload(), false};
}

static Reader written(const Writer *writer, bool *possible) {
    Reader fields = {(u8 *)app.scratch, writer->at, possible};
    require(&fields, !writer->overflowed);
    return fields;
}

static bool has_an_end(const char *text, u16 room) {
    while (room && *text++)
        room--;
    return room;
}

static void convert_text(Writer *writer, const Reader *old, const char *name, const char *text,
                         u16 room) {
    if (require(old, has_an_end(text, room)))
        write_text(writer, name, text);
}

static void convert_score(Writer *writer, const Reader *old, const char *name,
                          const Version1Score *score) {
    u8 *group = write_begin(writer, name);
    convert_text(writer, old, "name", score->name, sizeof score->name);
    write_number(writer, "points", score->points);
    write_number(writer, "merit", score->merit);
    write_number(writer, "level", score->level);
    write_end(writer, group);
}

Reader version1_scores(Reader payload) {
    Reader old = moved_aside(payload);
    Writer writer = new_writer();
    const Version1Table *table = (const Version1Table *)old.at;
    if (require(&old, read_size(&old) == sizeof *table && table->count <= PLACES_IN_TABLE))
        for (u16 place = 0; place < table->count; place++)
            convert_score(&writer, &old, "score", &table->entries[place]);
    return written(&writer, old.possible);
}

static void convert_name(Writer *writer, const Reader *old, const char *field, const char *entry,
                         u8 number) {
    for (; number && *entry; number--)
        entry += text_length(entry) + 1;
    if (require(old, *entry && *entry != '-'))
        write_text(writer, field, entry);
}

static void convert_choices(Writer *writer, const char *name, const u8 *options) {
    u8 *group = write_begin(writer, name);
    for (u16 choice = 0; choice < COUNT_OF(choices); choice++)
        write_number(writer, choices[choice].name, options[choice]);
    write_end(writer, group);
}

static void convert_dialogs(Writer *writer, const Reader *old, const Version1Shell *shell) {
    if (require(old, shell->depth <= sizeof shell->dialogs))
        for (u16 level = 0; level < shell->depth; level++)
            convert_name(writer, old, "dialog", dialogs, shell->dialogs[level]);
    write_number(writer, "new_place", shell->new_place);
    convert_choices(writer, "draft", shell->draft);
    u8 *group = write_begin(writer, "typed");
    for (u16 entry = 0; entry < COUNT_OF(entries); entry++)
        convert_text(writer, old, entries[entry], shell->entries[entry], sizeof *shell->entries);
    write_end(writer, group);
}

/* Now, because those of another file must not give way to preferences that turn out impossible. */
static void check_preferences(const Reader *old, const Version1Shell *shell) {
    for (u16 choice = 0; choice < COUNT_OF(choices); choice++) {
        u8 options = choices[choice].options;
        require(old, shell->choices[choice] < options && shell->draft[choice] < options);
    }
    if (require(old, has_an_end(shell->owner, LONGEST_OWNER + 1)))
        for (const char *letter = shell->owner; *letter; letter++)
            require(old, text_is_typable(*letter));
}

static void convert_shell(Writer *writer, const Reader *old, const Version1Shell *shell) {
    check_preferences(old, shell);
    convert_dialogs(writer, old, shell);
    convert_name(writer, old, "note", notes, shell->note);
    if (shell->kind != KIND_OF_NO_CODE && require(old, shell->kind < CODE_BASE * CODE_BASE)) {
        char code[CODE_ROOM] __attribute__((aligned(2)));
        code_write(code, shell->kind, shell->seed);
        write_text(writer, "code", code);
    }
    if (require(old, shell->has_best <= 1) && shell->has_best)
        convert_score(writer, old, "best", &shell->best);
    write_number(writer, "next_seed", shell->next_seed);
    write_number(writer, "seconds", shell->seconds);
    write_number(writer, "ranked", shell->ranked);
    write_number(writer, "started", shell->started);
    write_number(writer, "new_best", shell->new_best);
    write_number(writer, "note_low", shell->note_low);
}

Reader version1_position(Reader payload, const Version1Shell **shell) {
    Reader old = moved_aside(payload);
    Writer writer = new_writer();
    *shell = game_convert_version1(&writer, &old);
    if (require(&old, *shell))
        convert_shell(&writer, &old, *shell);
    return written(&writer, old.possible);
}

Reader version1_preferences(const Version1Shell *shell, bool *possible) {
    Writer writer = new_writer();
    convert_choices(&writer, "choices", shell->choices);
    u8 *group = write_begin(&writer, "game");
    write_text(&writer, "owner", shell->owner);
    write_end(&writer, group);
    return written(&writer, possible);
}
