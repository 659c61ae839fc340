/* A flood draws 239 cells in four frames. This is its fast path: each cell's place is worked out
   beforehand, and the blitter knows its shape. It serves boards whose cells are one strip wide. */
#ifndef CELLS_H
#define CELLS_H

#include "background.h"
#include "pointer.h"
#include "shell/slots.h"

typedef struct {
    u8 *to;                  /* its first byte on the screen */
    void (*blit)(void);      /* takes the rows in a0 and `to` in a1, and spoils d0 and d1 */
    const u8 *const *shapes; /* the rows of each tile, as that blitter wants them */
    s16 x, y;                /* its corner */
} CellPlace;

extern CellPlace cell_places[SLOTS];

/* After the board has changed. */
void cells_prepare(void);

/* Before these are painted, in the order of their slots. */
INLINE void cells_begin(const u16 *slots, const u16 *end) {
    if (CELLS_ARE_STRIPS && slots < end)
        background_spoil_cells(slots, end);
}

/* One of the opaque or the composed tiles. */
INLINE void paint_cell(u8 tile, s16 slot) {
    if (!CELLS_ARE_STRIPS)
        return paint_tile(tile, slot);
    const CellPlace *place = (const CellPlace *)((u8 *)cell_places + (s16)(slot * sizeof *place));
    pointer_avoid(place->x, place->y, 16, CELL_HEIGHT);
    register const u8 *rows __asm__("a0") = place->shapes[tile];
    register u8 *to __asm__("a1") = place->to;
    __asm__ volatile("jsr (%2)" : "+a"(rows), "+a"(to) : "a"(place->blit) : "d0", "d1", "cc");
}

#endif
