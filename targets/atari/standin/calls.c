/* Which BIOS, XBIOS and GEMDOS calls exist. */
#include "standin.h"

typedef struct {
    u16 status;
    u32 return_address;
} TrapFrame;

enum { INTERRUPT_MASK = 0x0700, USUAL_INTERRUPT_MASK = 0x0300 };

static void need_keyboard(u16 device) {
    if (device != DEVICE_KEYBOARD)
        refuse("a BIOS device other than the keyboard", device);
}

static s32 set_vector(u16 vector, s32 handler) {
    if (vector != VECTOR_CRITICAL_ERROR)
        refuse("Setexc on an unknown vector", vector);
    s32 old = (s32)CRITICAL_ERROR_VECTOR;
    if (handler != -1)
        CRITICAL_ERROR_VECTOR = (CriticalErrorHandler)handler;
    return old;
}

s32 bios_call(u16 number, Arguments arguments) {
    switch (number) {
    case 1:
        need_keyboard(arguments[0]);
        return key_is_waiting() ? -1 : 0;
    case 2:
        need_keyboard(arguments[0]);
        return wait_for_key();
    case 5:
        return set_vector(arguments[0], long_at(arguments + 1));
    }
    refuse("unknown BIOS call", number);
}

s32 xbios_call(u16 number, Arguments arguments) {
    switch (number) {
    case 2:
        return physical_screen();
    case 3:
        return LOGICAL_SCREEN;
    case 4:
        return get_resolution();
    case 5:
        set_screen(long_at(arguments), long_at(arguments + 2), arguments[4]);
        return SPOILED;
    case 6:
        set_palette(long_at(arguments));
        return SPOILED;
    case 16:
        return (s32)key_tables(long_at(arguments), long_at(arguments + 2), long_at(arguments + 4));
    case 34:
        return (s32)&keyboard_vectors;
    case 37:
        wait_for_vertical_blank();
        return SPOILED;
    case 38:
        ((void (*)(void))owned(long_at(arguments), 2))();
        return SPOILED;
    }
    refuse("unknown XBIOS call", number);
}

s32 gemdos_call(u16 number, Arguments arguments) {
    switch (number) {
    case 0x09:
        Cconws(owned(long_at(arguments), 1));
        return SPOILED;
    case 0x3c ... 0x41:
    case 0x56:
        return file_call(number, arguments);
    case 0x4a:
        return shrink_program(long_at(arguments + 1), long_at(arguments + 3));
    case 0x4b:
        if (arguments[0] != PEXEC_LOAD_AND_GO)
            refuse("unknown Pexec mode", arguments[0]);
        owned(long_at(arguments + 3), 1); /* TOS reads the command line, even an empty one */
        return run_program(owned(long_at(arguments + 1), 1));
    case 0x4c:
        end_program(arguments[0]);
    }
    refuse("unknown GEMDOS call", number);
}

s32 unknown_call(u16 number, Arguments arguments) {
    (void)number, (void)arguments;
    refuse("unknown trap", AT(u16, control.caller) & 15);
}

/* Unlike a trap, these leave the address of the instruction itself on the stack. */
void refuse_instruction(const TrapFrame *frame) {
    control.caller = frame->return_address;
    refuse("an unknown Line-A or Line-F instruction", 0);
}

s32 dispatch(s32 (*call)(u16, Arguments), const TrapFrame *frame, Arguments stack) {
    control.caller = frame->return_address - 2;
    if ((frame->status & INTERRUPT_MASK) > USUAL_INTERRUPT_MASK)
        refuse("a system call from an interrupt, or with interrupts off", stack[0]);
    return call(stack[0], stack + 1);
}

void install_calls(void) {
    volatile u32 *traps = &AT(u32, 0x80);
    host_gemdos = traps[1];
    for (int trap = 0; trap < 16; trap++)
        traps[trap] = (u32)unknown_trap;
    traps[1] = (u32)gemdos_trap;
    traps[13] = (u32)bios_trap;
    traps[14] = (u32)xbios_trap;
    AT(u32, 0x28) = (u32)line_a_instruction;
    AT(u32, 0x2c) = (u32)unknown_instruction;
    CRITICAL_ERROR_VECTOR = unguarded_disk;
}
