#include "scores.h"

u16 scores_place(const ScoreTable *table, s32 merit) {
    u16 place = 0;
    while (place < table->count && table->entries[place].merit >= merit)
        place++;
    return place;
}

u16 scores_add(ScoreTable *table, const Score *score) {
    u16 place = scores_place(table, score->merit);
    if (place < PLACES) {
        if (table->count < PLACES)
            table->count++;
        for (Score *entry = &table->entries[table->count - 1]; entry > &table->entries[place];
             entry--)
            *entry = entry[-1];
        table->entries[place] = *score;
    }
    return place;
}
