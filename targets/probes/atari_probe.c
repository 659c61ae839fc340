/* Makes every call in os.h and logs what happens, so that systems can be compared.
   Keys are logged, and some are commands: see obey(). */
#include "os.h"

#define AT(type, address) (*(volatile type *)(address))
#define VBL_QUEUE AT(VblHandler *, 0x456)

typedef void (*volatile VblHandler)(void);

enum { SCREEN_SIZE = 32000, PACKET_QUEUE = 256, ESCAPE = 27 };

struct {
    s16 x, y; /* of the pointer */
    u16 log_length;
    char log[8000];
} app;

volatile u16 inputs_settled;

static s16 width, height;
static s8 packets[PACKET_QUEUE][3];
static volatile u8 packets_in;
static u8 packets_out;
static volatile u16 frames;
static volatile u16 disk_errors;
static volatile s16 disk_error;
static u16 palette[16], palette_at_start[16];
static u32 ticks;
static u8 key_click;
static u16 vbl_slots, vbl_slot;
static u32 video_counter;

__attribute__((noipa)) void idle_point(void) {
    __asm__ volatile("");
}

static void put(char character) {
    if (app.log_length < sizeof app.log)
        app.log[app.log_length++] = character;
}

static void put_text(const char *text) {
    while (*text)
        put(*text++);
}

static void put_digits(u32 number) {
    if (number > 9)
        put_digits(number / 10);
    put('0' + number % 10);
}

static void put_number(s32 number) {
    put_text(number < 0 ? " -" : " ");
    put_digits(number < 0 ? -number : number);
}

static void note(const char *what, s32 result) {
    put_text(what);
    put(':');
    put_number(result);
    put('\n');
}

/* The numbers of handles differ between systems. */
static s16 note_handle(const char *what, s32 handle) {
    note(what, handle >= 6 ? 6 : handle);
    return handle;
}

static void on_mouse(const s8 *packet) {
    for (int i = 0; i < 3; i++)
        packets[packets_in][i] = packet[i];
    packets_in++;
}

static void on_frame(void) {
    frames++;
}

static s32 on_disk_error(s32 error_and_drive) {
    disk_errors++;
    disk_error = error_and_drive >> 16;
    return disk_error;
}

static void read_hardware(void) {
    for (int i = 0; i < 16; i++)
        palette[i] = AT(u16, 0xffff8240 + 2 * i);
    ticks = AT(u32, 0x4ba);
    video_counter = AT(u8, 0xffff8205) << 16 | AT(u8, 0xffff8207) << 8 | AT(u8, 0xffff8209);
}

/* An ST reads back noise in the bits that only an STE has. */
static bool is_showing(const u16 *colours) {
    for (int i = 0; i < 16; i++) {
        if ((palette[i] & 0x777) != colours[i])
            return false;
    }
    return true;
}

static void take_over(void) {
    key_click = AT(u8, 0x484);
    AT(u8, 0x484) &= ~1;
    vbl_slots = AT(u16, 0x454);
    for (vbl_slot = 1; VBL_QUEUE[vbl_slot];)
        vbl_slot++;
    VBL_QUEUE[vbl_slot] = on_frame;
}

static void give_back(void) {
    VBL_QUEUE[vbl_slot] = 0;
    AT(u8, 0x484) = key_click;
}

static void note_mode(void) {
    const LineA *mode = linea_init();
    note("Line-A planes", mode->planes);
    note("Line-A bytes a line", mode->line_bytes);
    note("Line-A lines", mode->height);
}

static void probe_screen(void) {
    static u8 spare[SCREEN_SIZE + 256];
    static const u16 colours[16] = {0x123, 0x456, [15] = 0x701};
    u8 *screen = Physbase(), *other = (u8 *)(((u32)spare + 255) & ~255);
    s16 resolution = Getrez();

    note("Getrez", resolution);
    note_mode();
    note("Physbase", (s32)screen);
    note("Logbase", (s32)Logbase());
    Supexec(read_hardware);
    note("video counter is within the screen", video_counter - (u32)screen <= SCREEN_SIZE);

    Vsync();
    Setpalette(colours);
    Supexec(read_hardware);
    note("Setpalette acts at once", is_showing(colours));
    Vsync();
    Supexec(read_hardware);
    note("Setpalette has acted after Vsync", is_showing(colours));

    other[0] = screen[0] = 1;
    Setscreen(other, ADDRESS_KEEP, REZ_KEEP);
    note("Setscreen moves Logbase alone", Logbase() == other && Physbase() == screen);
    Setscreen(screen, other, REZ_KEEP);
    note("Setscreen moves Physbase at once", Physbase() == other);
    note("moving clears a screen", !other[0] || !screen[0]);
    Setscreen(screen, screen, REZ_KEEP);

    Setscreen(ADDRESS_KEEP, ADDRESS_KEEP, resolution == REZ_MONO ? REZ_MONO : !resolution);
    note("Getrez after Setscreen", Getrez());
    note_mode();
    note("a new resolution clears the screen", !screen[0]);
    Vsync();
    Supexec(read_hardware);
    note("a new resolution keeps the palette", is_showing(colours));
    Setscreen(ADDRESS_KEEP, ADDRESS_KEEP, resolution);
    Setpalette(palette_at_start);
    Vsync();
}

static void probe_clocks(void) {
    Vsync();
    Supexec(read_hardware);
    u32 first_tick = ticks;
    u16 first_frame = frames;
    for (int i = 0; i < 60; i++)
        Vsync();
    Supexec(read_hardware);
    note("VBL queue calls in 60 Vsyncs", (u16)(frames - first_frame));
    note("200 Hz ticks in 60 Vsyncs, to the nearest 10", (ticks - first_tick + 5) / 10 * 10);
}

static void probe_files(void) {
    static char buffer[16];
    note_handle("Fopen missing", Fopen("MISSING.TMP", OPEN_READ));
    note("Fdelete missing", Fdelete("MISSING.TMP"));
    note("Frename missing", Frename(0, "MISSING.TMP", "OTHER.TMP"));

    s16 file = note_handle("Fcreate", Fcreate("FIRST.TMP", 0));
    note("Fwrite 10", Fwrite(file, 10, "0123456789"));
    note("Fwrite 0", Fwrite(file, 0, buffer));
    note("Fclose", Fclose(file));
    file = note_handle("Fopen", Fopen("first.tmp", OPEN_READ));
    note("Fread 3 to an odd address", Fread(file, 3, buffer + 1));
    note("Fread 16 of the last 7", Fread(file, 16, buffer));
    note("first byte of those", buffer[0]);
    note("Fread at the end", Fread(file, 16, buffer));
    Fclose(file);

    note("Frename", Frename(0, "FIRST.TMP", "SECOND.TMP"));
    note_handle("Fopen the old name", Fopen("FIRST.TMP", OPEN_READ));
    Fclose(note_handle("Fcreate existing", Fcreate("SECOND.TMP", 0)));
    file = Fopen("\\SECOND.TMP", OPEN_READ);
    note("Fread after that", Fread(file, 16, buffer));
    Fclose(file);
    Fclose(Fcreate("FIRST.TMP", 0));
    note("Frename onto existing", Frename(0, "FIRST.TMP", "SECOND.TMP"));
    Fdelete("FIRST.TMP");
    note("Fdelete", Fdelete("SECOND.TMP"));
    note("disk errors so far", disk_errors);
}

static void note_refusal(const char *what, s32 result) {
    note(what, result);
    note("  the handler on 0x101 was given", disk_error);
    disk_error = 0;
}

/* Needs GIVEN.DAT on the disk. */
static void probe_protected_disk(void) {
    static char buffer[4];
    note_refusal("protected: Fcreate", Fcreate("NEW.TMP", 0));
    note_refusal("protected: Fdelete missing", Fdelete("MISSING.TMP"));
    note_refusal("protected: Fdelete", Fdelete("GIVEN.DAT"));
    note_refusal("protected: Frename", Frename(0, "GIVEN.DAT", "NEW.TMP"));
    s16 file = note_handle("protected: Fopen", Fopen("GIVEN.DAT", OPEN_READ));
    if (file >= 0) {
        note("protected: Fread", Fread(file, 4, buffer));
        note("protected: Fclose", Fclose(file));
    }
}

/* CHILD.PRG returns 7. */
static void probe_programs(void) {
    note("Pexec missing", Pexec(PEXEC_LOAD_AND_GO, "\\MISSING.PRG", "", 0));
    note("Pexec", Pexec(PEXEC_LOAD_AND_GO, "\\CHILD.PRG", "", 0));
}

static void obey(char command) {
    switch (command) {
    case 'S':
        return probe_screen();
    case 'C':
        return probe_clocks();
    case 'F':
        return probe_files();
    case 'P':
        return probe_protected_disk();
    case 'X':
        return probe_programs();
    case 'W':
        return Cconws("probe\r\n");
    }
}

static s16 clamp(s16 value, s16 size) {
    return value < 0 ? 0 : value >= size ? size - 1 : value;
}

static void note_packet(const s8 *packet) {
    put_text("mouse:");
    put_number((u8)packet[0]);
    put_number(packet[1]);
    put_number(packet[2]);
    put('\n');
    app.x = clamp(app.x + packet[1], width);
    app.y = clamp(app.y + packet[2], height);
}

static void log_inputs_until_escape(void) {
    for (;; Vsync()) {
        for (; packets_out != packets_in; inputs_settled++)
            note_packet(packets[packets_out++]);
        if (!Bconstat(DEVICE_KEYBOARD)) {
            idle_point();
            continue;
        }
        s16 waiting = Bconstat(DEVICE_KEYBOARD);
        s32 key = Bconin(DEVICE_KEYBOARD);
        put_text("key:");
        put_number(waiting);
        put_number(key >> 16);
        put_number(key & 0xffff);
        put('\n');
        if ((u8)key == ESCAPE)
            return;
        obey(key);
        inputs_settled++;
    }
}

static const KeyTables *key_tables;

/* The driver's tables lie where only the supervisor can read. */
static void note_key_tables(void) {
    note("Keytbl, scancode 3", key_tables->plain[3]);
    note("Keytbl, scancode 3 with Shift", key_tables->shifted[3]);
}

int atari_main(void) {
    bool mono = Getrez() == REZ_MONO;
    width = mono ? 640 : 320;
    height = mono ? 400 : 200;
    app.x = width / 2;
    app.y = height / 2;

    Supexec(read_hardware);
    for (int i = 0; i < 16; i++)
        palette_at_start[i] = palette[i];
    Supexec(take_over);
    note("$484", key_click);
    note("VBL queue slots", vbl_slots);
    void *old_error_handler = Setexc(VECTOR_CRITICAL_ERROR, on_disk_error);
    note("Setexc reads back", Setexc(VECTOR_CRITICAL_ERROR, ADDRESS_KEEP) == on_disk_error);
    MouseHandler old_mouse = Kbdvbase()->mouse;
    Kbdvbase()->mouse = on_mouse;
    key_tables = Keytbl(ADDRESS_KEEP, ADDRESS_KEEP, ADDRESS_KEEP);
    Supexec(note_key_tables);
    note("Bconstat with no key", Bconstat(DEVICE_KEYBOARD));

    log_inputs_until_escape();

    Kbdvbase()->mouse = old_mouse;
    Setexc(VECTOR_CRITICAL_ERROR, old_error_handler);
    Supexec(give_back);
    return 0;
}
