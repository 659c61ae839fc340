/* The layouts follow each other in memory. */
#include "beams.h"

void surveyed(Survey *survey) {
    survey->out += LASERS;
}
