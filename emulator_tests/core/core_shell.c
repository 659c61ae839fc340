#include "core_shell.h"
#include "lib/checksum.h"
#include "lib/codes.h"
#include "lib/rng.h"
#include "lib/scores.h"
#include "lib/text.h"

static char line[4096];
static ScoreTable table;

static const char *word(void) {
    const char *found = strtok(NULL, " \n");
    if (!found) {
        fputs("an argument is missing\n", stderr);
        exit(2);
    }
    return found;
}

long long number(void) {
    return atoll(word());
}

/* A count, then as many bytes. The room is exact, so that the sanitizer sees an overrun. */
static char *bytes(size_t *size) {
    *size = number();
    char *data = calloc(*size + 1, 1);
    for (size_t at = 0; at < *size; at++)
        data[at] = number();
    return data;
}

static void add_score(void) {
    Score score = {0};
    score.points = number();
    score.merit = number();
    u16 foreseen = scores_place(&table, score.merit);
    printf("%u %u", foreseen, scores_add(&table, &score));
    for (u16 place = 0; place < table.count; place++)
        printf(" %u", table.entries[place].points);
}

static bool text_command(const char *command) {
    size_t size;
    char *text = bytes(&size);
    bool known = true;
    if (IS("checksum")) {
        printf("%u", checksum(CHECKSUM_START, text, size));
    } else if (IS("trimmed")) {
        char trimmed[32];
        u16 length = text_trimmed(trimmed, text, sizeof trimmed);
        printf("%u <%s>", length, trimmed);
    } else if (IS("read_code")) {
        u16 kind;
        u32 seed;
        if (code_read(text, &kind, &seed))
            printf("%u %u", kind, seed);
        else
            printf("refused");
    } else {
        known = false;
    }
    free(text);
    return known;
}

static bool shared_command(const char *command) {
    char text[12];
    if (IS("random")) {
        Rng rng;
        u32 seed = number();
        u16 limit = number();
        rng_seed(&rng, seed);
        printf("%u", scramble(seed));
        for (int left = number(); left; left--)
            printf(" %u", rng_below(&rng, limit));
    } else if (IS("write_code")) {
        u16 kind = number();
        code_write(text, kind, number());
        printf("%s", text);
    } else if (IS("digits")) {
        u32 value = number();
        text_number(text, value, number());
        printf("%s", text);
    } else if (IS("new_table")) {
        memset(&table, 0, sizeof table);
    } else if (IS("score")) {
        add_score();
    } else {
        return text_command(command);
    }
    return true;
}

int main(void) {
    while (fgets(line, sizeof line, stdin)) {
        const char *command = strtok(line, " \n");
        if (!game_command(command) && !shared_command(command))
            return 2;
        putchar('\n');
    }
    return 0;
}
