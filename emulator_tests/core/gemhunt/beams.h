/* Every beam of every layout, for the host and for the 68000. */
#ifndef BEAMS_H
#define BEAMS_H

#include "games/gemhunt/rules.h"

enum { STOP_BYTE = LASERS };

typedef struct {
    GemHunt game;
    u8 laser_numbers[SLOTS];
    u8 *out;
} Survey;

/* Whoever links this provides it. `survey->out` holds one layout's 32 bytes. */
void surveyed(Survey *survey);
void survey_layouts(int gems, u8 *out);

#endif
