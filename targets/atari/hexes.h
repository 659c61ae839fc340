/* A flood draws 239 hexes in four frames. This is its fast path: each hex's place is worked out
   beforehand, and the blitter knows its shape. */
#ifndef HEXES_H
#define HEXES_H

#include "pointer.h"

typedef struct {
    u8 *to;
    void (*blit)(void);      /* takes the rows in a0 and `to` in a1, and spoils d0 and d1 */
    const u8 *const *shapes; /* the rows of each tile, as that blitter wants them */
    s16 x, y;
} HexPlace;

extern HexPlace hex_places[SLOTS];

/* After the board has changed its size. */
void hexes_prepare(void);

/* One of the tiles that fill a whole hex. */
INLINE void paint_hex(u8 tile, s16 slot) {
    const HexPlace *place = (const HexPlace *)((u8 *)hex_places + (s16)(slot * sizeof *place));
    pointer_avoid(place->x, place->y, 16, HEX_HEIGHT);
    register const u8 *rows __asm__("a0") = place->shapes[tile];
    register u8 *to __asm__("a1") = place->to;
    __asm__ volatile("jsr (%2)" : "+a"(rows), "+a"(to) : "a"(place->blit) : "d0", "d1", "cc");
}

#endif
