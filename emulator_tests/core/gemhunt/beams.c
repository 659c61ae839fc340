#include "beams.h"

static void place_gems(Survey *survey, int first, int left) {
    if (!left) {
        for (int laser = 0; laser < LASERS; laser++) {
            u8 exit = gem_trace(&survey->game, CELL_GEM, laser_slots[laser], NULL);
            survey->out[laser] = survey->laser_numbers[exit];
        }
        surveyed(survey);
        return;
    }
    for (int index = first; index < SIDE * SIDE; index++) {
        u8 *square = &survey->game.cell[(index / SIDE + 1) * (SIDE + 2) + index % SIDE + 1];
        *square = CELL_GEM;
        place_gems(survey, index + 1, left - 1);
        *square = 0;
    }
}

void survey_layouts(int gems, u8 *out) {
    Survey survey;
    survey.out = out;
    gem_clear(&survey.game, STATUS_PLAYING);
    for (int laser = 0; laser < LASERS; laser++)
        survey.laser_numbers[laser_slots[laser]] = laser;
    survey.laser_numbers[BEAM_STOPPED] = STOP_BYTE;
    place_gems(&survey, 0, gems);
}
