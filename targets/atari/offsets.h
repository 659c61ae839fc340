/* Where the assembly finds the members of structs. screen.h and pointer.h check them. */
#ifndef OFFSETS_H
#define OFFSETS_H

#include "screen_tables.h"

#define SCREEN_CANVAS 4
#define SCREEN_MONO 8
#define SCREEN_STYLES 42
#define SCREEN_FONT (SCREEN_STYLES + (STYLE_COUNT << INKS_SHIFT) + 4 * POINTER_SIZE)

#define INKS_SHIFT 6
#define INKS_OUTLINE 0
#define INKS_LIGHT 12
#define INKS_FACE 24
#define INKS_SHADE 36
#define INKS_TEXT 48
#define INKS_WRITER 60
#define INKS_PLANE_PLACES 61
#define INK_WHOLE 4

#define POINTER_DRAWING 8
#define POINTER_UNSETTLED 9
#define POINTER_TOP 14
#define POINTER_BOTTOM 18

#endif
