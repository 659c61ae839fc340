/* Loads, relocates and runs programs, each in the memory above its parent. */
#include "standin.h"

/* Near where EmuTOS puts a program, so that about as much memory is free. */
enum { FIRST_BASEPAGE = 0x16000, BASEPAGE_SIZE = 256 };
enum { PRG_MAGIC = 0x601a, TOS_OUT_OF_MEMORY = -39, TOS_NOT_A_PROGRAM = -66 };

typedef struct {
    u16 magic;
    u32 text_size, data_size, bss_size, symbols_size, reserved, flags;
    u16 is_absolute;
} PrgHeader;

typedef struct {
    u32 start, end, text, text_size, data, data_size, bss, bss_size;
} Basepage;

typedef struct {
    u32 start, end;
    u32 resume; /* the supervisor stack to return to */
} Process;

static Process current = {.end = FIRST_BASEPAGE};

static bool within(u32 address, u32 size, u32 start, u32 end) {
    return address >= start && address <= end && size <= end - address;
}

void *owned(u32 address, u32 size) {
    if (!within(address, size, current.start, current.end) &&
        !within(address, size, SCREEN_START, SCREEN_START + SCREEN_SIZE))
        refuse("a system call was given memory outside the program", address);
    return (void *)address;
}

static void clear(u32 start, u32 size) {
    for (u32 address = start; address < start + size; address += 4)
        AT(u32, address) = 0;
}

static void relocate(u32 text, const u8 *table) {
    u32 offset = 0;
    for (int i = 0; i < 4; i++)
        offset = offset << 8 | *table++;
    if (!offset)
        return;
    AT(u32, text + offset) += text;
    for (; *table; table++) {
        offset += *table == 1 ? 254 : *table;
        if (*table != 1)
            AT(u32, text + offset) += text;
    }
}

static s32 load(s16 file, u32 start) {
    PrgHeader header;
    u32 text = start + BASEPAGE_SIZE;
    if (Fread(file, sizeof header, &header) != sizeof header || header.magic != PRG_MAGIC)
        return TOS_NOT_A_PROGRAM;
    u32 data = text + header.text_size, bss = data + header.data_size;
    if (bss + header.bss_size + BASEPAGE_SIZE > SCREEN_START)
        return TOS_OUT_OF_MEMORY;
    if (Fread(file, SCREEN_START - text, (void *)text) < (s32)(bss - text))
        return TOS_NOT_A_PROGRAM;
    if (!header.is_absolute)
        relocate(text, (const u8 *)bss + header.symbols_size);
    clear(start, BASEPAGE_SIZE);
    clear(bss, header.bss_size);
    *(Basepage *)start = (Basepage){start, SCREEN_START,     text, header.text_size,
                                    data,  header.data_size, bss,  header.bss_size};
    return 0;
}

s32 run_program(const char *name) {
    u32 start = (current.end + 3) & ~3u;
    s32 file = Fopen(name, OPEN_READ);
    if (file < 0)
        return file;
    s32 error = load(file, start);
    Fclose(file);
    if (error)
        return error;

    Process parent = current;
    current = (Process){.start = start, .end = SCREEN_START};
    control.programs_started++;
    u32 stack = SCREEN_START - 8;
    AT(u32, stack + 4) = start;
    s32 exit_code = enter_program(start + BASEPAGE_SIZE, stack, &current.resume);
    current = parent;
    return exit_code;
}

void end_program(s16 exit_code) {
    leave_program((u16)exit_code, current.resume);
}

s32 shrink_program(u32 basepage, u32 size) {
    if (basepage != current.start || size > current.end - current.start)
        refuse("Mshrink of memory that the program does not have", basepage);
    current.end = basepage + size;
    return 0;
}
