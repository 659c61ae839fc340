/* Choosing a display, and giving the screen back as it was. */
#include "deep.h"
#include "lib/arithmetic.h"
#include "lib/runtime.h"
#include "shell/app.h"

enum {
    FIRST_WITH_GREYS = 0x03300000,
    LARGEST_POINTER = 65000,
    HEADROOM = 12 * 1024, /* must stay free, for forms, menus and the system's own dialogs */
};

static u32 feature(u16 number) {
    u32 value = 0;
    return FtrGet(sysFtrCreator, number, &value) ? 0 : value;
}

static bool is_double_density(void) {
    u32 density = 0;
    if (feature(sysFtrNumWinVersion) >= 4)
        WinScreenGetAttribute(winScreenDensity, &density);
    return density == kDensityDouble;
}

static bool can_show(const DeepArt *art) {
    u32 depths = 0;
    WinScreenMode(winScreenModeGetSupportedDepths, &depths);
    return depths >> (art->depth - 1) & 1 && (!art->doubled || is_double_density());
}

/* The draw window may be gone with the last form. */
static Err screen_palette(u8 operation, s16 first, u16 count, const RGBColorType *colours) {
    WinSetDrawWindow(WinGetDisplayWindow());
    return WinPalette(operation, first, count, colours);
}

static void restore(DeepScreen *screen) {
    if (screen->art->colour_count)
        screen_palette(winPaletteSetToDefault, 0, 0, NULL);
    if (screen->found_depth != screen->art->depth)
        WinScreenMode(winScreenModeSet, &screen->found_depth);
    if (screen->found_depth == 8)
        screen_palette(winPaletteSet, 0, 256, screen->found_palette);
}

/* Our colours take the palette's spare entries, so the system's own dialogs keep theirs. */
static bool switch_to(DeepScreen *screen) {
    const DeepArt *art = screen->art;
    u32 depth = art->depth;
    WinScreenMode(winScreenModeGet, &screen->found_depth);
    if (screen->found_depth == 8)
        screen_palette(winPaletteGet, 0, 256, screen->found_palette);
    if (screen->found_depth != depth && WinScreenMode(winScreenModeSet, &depth))
        return false;
    if (!art->colour_count)
        return true;
    if (!screen_palette(winPaletteSetToDefault, 0, 0, NULL) &&
        !screen_palette(winPaletteSet, FIRST_SPARE_COLOUR, art->colour_count, art->colours))
        return true;
    restore(screen);
    return false;
}

static DeepScreen *open_with(const DeepArt *art) {
    u16 rows = (SCREEN_HEIGHT + NOTE_HEIGHT) << art->doubled;
    u32 size = sizeof(DeepScreen) + multiply(rows, art->row_bytes);
    DeepScreen *screen = size > LARGEST_POINTER ? MemChunkNewLarge(size) : MemPtrNew(size);
    if (!screen)
        return NULL;
    memset(screen, 0, size);
    memcpy(screen->header, art->header, sizeof screen->header);
    screen->art = art;
    void *headroom = MemPtrNew(HEADROOM);
    bool opened = headroom && switch_to(screen);
    if (headroom)
        MemPtrFree(headroom);
    if (opened)
        return screen;
    MemPtrFree(screen);
    return NULL;
}

static void release(MemHandle resource) {
    MemHandleUnlock(resource);
    DmReleaseResource(resource);
}

void deep_open(void) {
    if (feature(sysFtrNumROMVersion) < FIRST_WITH_GREYS)
        return;
    for (u16 id = BEST_ART_ID; id; id--) {
        MemHandle resource = DmGet1Resource(ART_TYPE, id);
        if (!resource)
            continue;
        const DeepArt *art = MemHandleLock(resource);
        if (can_show(art) && (app.machine.deep = open_with(art))) {
            app.machine.deep->resource = resource;
            return;
        }
        release(resource);
    }
}

void deep_close(void) {
    DeepScreen *screen = app.machine.deep;
    if (!screen)
        return;
    restore(screen);
    release(screen->resource);
    MemPtrFree(screen);
}
