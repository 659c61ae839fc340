// Watches every instruction and memory access of the Palm stand-in's 68000. The same checks in
// Python would be ten times slower. palm_standin/guard.py declares Guard and the enums again.
#include <stdint.h>

enum { NO_ACCESS, READ_ONLY, CODE, WRITABLE };
enum { NO_FAULT, ODD_ADDRESS, BAD_READ, BAD_WRITE, BAD_JUMP, STACK_OVERRUN };
enum { REGISTER_SR = 17, REGISTER_SP = 18, SUPERVISOR = 0x2000, END_RUN = 0x100 };

typedef struct {
    unsigned (*get_register)(void *context, int number);
    int (*cycles_run)(void);
    void (*end_run)(int flag);
    const uint8_t *rights; // for each byte of memory
    uint64_t *profile;     // cycles for each byte of code, or null
    uint64_t cycles;
    uint64_t reached_at; // the cycles when `watched` first ran, or 0
    uint32_t watched;
    uint32_t memory_size, code_start, code_size;
    uint32_t stack_limit, lowest_sp;
    uint32_t offset;        // in the code, of the program's latest instruction
    int32_t offset_started; // the cycle at which it began, or -1 once it is counted
    uint32_t fault, fault_address;
} Guard;

Guard *guard;

// The program runs in user mode, so what happens in supervisor mode is an exception being taken.
static int in_exception(void) {
    return guard->get_register(0, REGISTER_SR) & SUPERVISOR;
}

static void refuse(uint32_t fault, uint32_t address) {
    if (guard->fault || in_exception())
        return;
    guard->fault = fault;
    guard->fault_address = address;
    guard->end_run(END_RUN);
}

static uint8_t right_at(uint32_t address) {
    return address < guard->memory_size ? guard->rights[address] : NO_ACCESS;
}

void on_access(int mode, int width_log2, unsigned address, unsigned value, void *context) {
    (void)value, (void)context;
    uint8_t needed = mode == 'W' ? WRITABLE : READ_ONLY;
    if (width_log2 && address & 1)
        refuse(ODD_ADDRESS, address);
    else if (right_at(address) < needed || right_at(address + (1 << width_log2) - 1) < needed)
        refuse(mode == 'W' ? BAD_WRITE : BAD_READ, address);
}

void on_instruction(unsigned pc) {
    int now = guard->cycles_run();
    if (guard->offset_started >= 0) {
        guard->cycles += now - guard->offset_started;
        if (guard->profile)
            guard->profile[guard->offset] += now - guard->offset_started;
        guard->offset_started = -1;
    }
    if (pc & 1 || right_at(pc) != CODE) {
        refuse(BAD_JUMP, pc);
    } else if (pc - guard->code_start < guard->code_size) {
        uint32_t sp = guard->get_register(0, REGISTER_SP);
        if (sp < guard->lowest_sp)
            guard->lowest_sp = sp;
        if (sp < guard->stack_limit) {
            refuse(STACK_OVERRUN, sp);
        } else {
            guard->offset = pc - guard->code_start;
            guard->offset_started = now;
            if (guard->offset == guard->watched && !guard->reached_at)
                guard->reached_at = guard->cycles;
        }
    }
}
