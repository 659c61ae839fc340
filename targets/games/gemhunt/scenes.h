/* A puzzle, or a board of a lesson: the number of gems and their slots, then the same for lasers.
 */
#ifndef SCENES_H
#define SCENES_H

#include "lib/types.h"

void scene_lay_gems(const u8 *scene, u8 status);

static inline const u8 *scene_lasers(const u8 *scene) {
    return scene + 1 + *scene;
}

#endif
