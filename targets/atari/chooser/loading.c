/* TOS loads the game in one long read, which is the fastest that a floppy goes. The disk
   controller's address shows how far it has come, since the game lands just above us. */
#include "loading.h"
#include "os.h"
#include "pointer.h"
#include "shell/draw.h"
#include "system.h"

#define DMA_ADDRESS ((volatile u8 *)0xFFFF8609) /* its three bytes are at odd addresses */

enum { BAR_WIDTH = 192, BAR_HEIGHT = 8, BAR_X = (SCREEN_WIDTH - BAR_WIDTH) / 2, BAR_Y = 110 };
enum { PANEL_Y = 70, PANEL_HEIGHT = 58, HEADING_HEIGHT = 15, MARGIN = 12, BEVEL = 3 };
/* A file's last cluster goes through a buffer of TOS's, and a basepage lies before its first. */
enum { SLACK = 1024 };

typedef struct {
    u16 magic;
    u32 text_size, data_size;
} PrgHeader;

extern const u8 __bss_end[];

static u32 grows_at; /* an address */
static u32 unit_bytes, load_end;
static s16 filled;

/* It may move on between one byte and the next. */
static u32 dma_address(void) {
    for (u32 address = 0, before;;) {
        before = address;
        address = (u32)DMA_ADDRESS[0] << 16 | DMA_ADDRESS[2] << 8 | DMA_ADDRESS[4];
        if (address == before)
            return address;
    }
}

static void fill_unit(s16 x) {
    Pattern ink = screen.art.styles[STYLE_FIELD].text.whole;
    u32 mask = screen.mono ? 0xC0000000 >> 2 * (x & 15) : 0x80008000 >> (x & 15);
    u8 *at = screen_byte(x & ~15, BAR_Y);
    for (u16 left = BAR_HEIGHT; left; left--, at += ROW_BYTES) {
        u32 *first = (u32 *)at, *second = (u32 *)(at + second_long());
        *first ^= (*first ^ ink.first) & mask;
        *second ^= (*second ^ ink.second) & mask;
    }
}

/* Only a few units a frame: a longer interrupt could make TOS miss a sector. */
static void show_progress(void) {
    u32 address = dma_address();
    for (u16 left = 3; left && filled < BAR_WIDTH && address >= grows_at && address < load_end;
         left--) {
        fill_unit(BAR_X + filled++);
        grows_at += unit_bytes;
    }
}

static s16 at_least(s16 width, const char *text) {
    return draw_width(text) > width ? draw_width(text) : width;
}

static void draw_panel(const char *label) {
    s16 width = at_least(at_least(BAR_WIDTH, label), message_loading) + 2 * MARGIN;
    if (width > SCREEN_WIDTH)
        width = SCREEN_WIDTH;
    s16 x = (SCREEN_WIDTH - width) / 2;
    Rect heading = {x, PANEL_Y, width, HEADING_HEIGHT};
    gfx_backdrop();
    gfx_box(&(Rect){x, PANEL_Y, width, PANEL_HEIGHT}, STYLE_DIALOG);
    gfx_box(&heading, STYLE_HEADER);
    draw_centred(message_loading, &heading, STYLE_HEADER);
    draw_centred(label, &(Rect){x, PANEL_Y + HEADING_HEIGHT + 4, width, 15}, STYLE_DIALOG);
    gfx_box(&(Rect){BAR_X - BEVEL, BAR_Y - BEVEL, BAR_WIDTH + 2 * BEVEL, BAR_HEIGHT + 2 * BEVEL},
            STYLE_FIELD);
    pointer_avoid(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT); /* not released, so it stays hidden */
}

s32 load_and_run(const char *path, const char *label) {
    draw_panel(label);
    PrgHeader header = {0};
    s32 handle = Fopen(path, OPEN_READ);
    if (handle >= 0) { /* or else Pexec fails in its turn */
        Fread(handle, sizeof header, &header);
        Fclose(handle);
    }
    u32 size = header.text_size + header.data_size;
    filled = 0;
    grows_at = (u32)__bss_end;
    unit_bytes = size > 2 * SLACK ? (size - 2 * SLACK) / BAR_WIDTH : 0;
    load_end = grows_at + size + SLACK;
    return system_run(path, show_progress);
}
