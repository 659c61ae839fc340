/* Reads the files of release 1, which were plain structs, by turning them into fields.

   Players have such files, so all here is frozen. It checks what the fields do not carry over; the
   reader of the fields checks the rest. Each game's own part is in its folder. */
#ifndef VERSION1_H
#define VERSION1_H

#include "lib/fields.h"

enum { VERSION1_WALL = 0x80 };

/* Its members are the fields of the same names. */
typedef struct {
    char name[14];
    u32 points, merit;
    u16 level;
} Version1Score;

/* The part of a saved game that both games had. Most members are the fields of the same names. */
typedef struct {
    u32 next_seed, seed;
    u16 kind, seconds;
    Version1Score best;
    u8 choices[12], draft[12];
    u8 dialogs[12]; /* the first `depth` are open */
    char entries[4][22], owner[22];
    u8 depth, ranked, started, has_best, new_best, new_place, penalty, note, note_low, practising;
} Version1Shell;

/* Each takes a payload in the scratch space, and leaves fields there. */
Reader version1_scores(Reader payload);
Reader version1_position(Reader payload, const Version1Shell **shell);
/* Once the position has been read. */
Reader version1_preferences(const Version1Shell *shell, bool *possible);

/* A game of release 1 writes its fields `game` and `overlay`. NULL if it cannot. */
const Version1Shell *game_convert_version1(Writer *writer, const Reader *old);

#endif
