/* Writes every layout's bytes to standard output, and how many have a twin to standard error. */
#include "beams.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_LAYOUTS = 7624512 };

/* A quarter of the room that the bytes themselves would take. A collision would fail the test. */
static uint64_t hashes[MOST_LAYOUTS];
static size_t count;

void surveyed(Survey *survey) {
    uint64_t hash = 0;
    for (int laser = 0; laser < LASERS; laser++) {
        hash = (hash + survey->out[laser] + 1) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 32;
    }
    hashes[count++] = hash;
    fwrite(survey->out, 1, LASERS, stdout);
}

static int compare(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

int main(int argc, char **argv) {
    u8 out[LASERS];
    if (argc != 2)
        return 2;
    survey_layouts(atoi(argv[1]), out);
    qsort(hashes, count, sizeof *hashes, compare);
    size_t twins = 0;
    for (size_t at = 0; at < count; at++)
        twins += (at && hashes[at] == hashes[at - 1]) ||
                 (at + 1 < count && hashes[at] == hashes[at + 1]);
    fprintf(stderr, "%zu\n", twins);
    return 0;
}
