#include "core_shell.h"
#include "games/gemhunt/rules.h"

static GemHunt game;

static u8 slot_at(int row, int column) {
    return (row + 1) * (SIDE + 2) + column + 1;
}

static u8 read_slot(void) {
    int row = number();
    return slot_at(row, number());
}

static void print_state(void) {
    printf("%u %u %d %u %u ", game.status, game.shots, gem_rank(game.shots, game.gems), game.gems,
           game.marks);
    for (int at = 0; at < SIDE * SIDE; at++) {
        u8 cell = game.cell[slot_at(at / SIDE, at % SIDE)];
        putchar((cell & CELL_GEM ? "GME" : ".me")[cell & CELL_MARK    ? 1
                                                  : cell & CELL_EMPTY ? 2
                                                                      : 0]);
    }
    for (int laser = 0; laser < LASERS; laser++) {
        u8 result = game.cell[laser_slots[laser]] & CELL_RESULT;
        if (result == CELL_STOP || result == CELL_REFLECTION)
            printf(" %s", result == CELL_STOP ? "stop" : "reflection");
        else
            printf(" %u", result);
        if (result)
            putchar(gem_marks_fit(&game, laser_slots[laser]) ? '+' : '-');
    }
}

static void print_path(void) {
    u8 path[LONGEST_PATH];
    u8 bit = number() ? CELL_MARK : CELL_GEM;
    gem_trace(&game, bit, read_slot(), path);
    for (const u8 *slot = path; *slot; slot++)
        printf("%d,%d;", *slot / (SIDE + 2) - 1, *slot % (SIDE + 2) - 1);
}

bool game_command(const char *command) {
    if (IS("path")) {
        print_path();
        return true;
    }
    if (IS("deal")) {
        u8 gems = number();
        gem_deal(&game, gems, number());
    } else if (IS("lay")) {
        gem_clear(&game, STATUS_PRACTICE);
        for (int left = number(); left; left--)
            gem_mark(&game, read_slot());
        game.status = STATUS_PLAYING;
    } else if (IS("practice")) {
        gem_clear(&game, STATUS_PRACTICE);
    } else if (IS("fire")) {
        printf("%d ", gem_fire(&game, read_slot()));
    } else if (IS("mark")) {
        gem_mark(&game, read_slot());
    } else if (IS("empty")) {
        gem_mark_empty(&game, read_slot());
    } else if (IS("guess")) {
        printf("%d ", gem_guess(&game));
    } else if (IS("give_up")) {
        gem_give_up(&game);
    } else {
        return false;
    }
    print_state();
    return true;
}
