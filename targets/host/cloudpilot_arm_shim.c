// Preloaded into CloudpilotEmu's ARM emulator, in place of a debugger. The emulator then runs only
// when asked to, takes its input from a pipe, and shows its screen and the 68000's memory there.
// tools/gemhex_tools/emulators/cloudpilot/arm/remote.py is the other end.
#define _GNU_SOURCE
#include <link.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { RUN, POST_EVENT, READ, WRITE, REGISTERS, RETURN_TO, FRAME };
enum { SDL_EVENT_SIZE = 56, LONGEST_SIDE = 480, A5 = 5, SP = 7 };

typedef struct {
    uint32_t kind, value, size;
} Request;

// The emulator's own functions for the 68000 that Palm OS 5 imitates. It does not export them.
static struct {
    uint8_t (*get_byte)(uint32_t address);
    void (*put_byte)(uint32_t address, uint8_t value);
    void (*forget_fault)(void);
    uint32_t (*get_pc)(void);
    void (*set_pc)(uint32_t pc);
    uint32_t (*get_address_register)(uint8_t number);
    bool (*save_registers)(void);
} m68k;

static FILE *requests, *answers;
static uint64_t microseconds = 1000000;
static uint8_t event[SDL_EVENT_SIZE];
static bool event_waits;
static uint32_t frame[LONGEST_SIDE * LONGEST_SIDE];

static void receive(void *data, size_t size) {
    if (fread(data, 1, size, requests) != size)
        _exit(EXIT_SUCCESS);
}

static int note_load_address(struct dl_phdr_info *first, size_t size, void *address) {
    (void)size;
    *(uintptr_t *)address = first->dlpi_addr;
    return 1;
}

__attribute__((constructor)) static void connect_to_driver(void) {
    const char *pipes = getenv("GEMHEX_PIPES");
    int in, out;
    if (!pipes || sscanf(pipes, "%d %d", &in, &out) != 2)
        _exit(EXIT_FAILURE);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    requests = fdopen(in, "r");
    answers = fdopen(out, "w");
    uintptr_t load_address, functions[sizeof m68k / sizeof m68k.get_pc];
    dl_iterate_phdr(note_load_address, &load_address);
    receive(functions, sizeof functions);
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        functions[i] += load_address;
    memcpy(&m68k, functions, sizeof m68k);
}

static void answer_registers(void) {
    uint32_t values[] = {m68k.get_pc(), m68k.get_address_register(A5),
                         m68k.get_address_register(SP)};
    fwrite(values, sizeof values, 1, answers);
}

// Memory that is not there reads as zero.
static void serve(Request request) {
    switch (request.kind) {
    case POST_EVENT:
        receive(event, sizeof event);
        event_waits = true;
        break;
    case READ:
        for (uint32_t i = 0; i < request.size; i++)
            putc(m68k.get_byte(request.value + i), answers);
        break;
    case WRITE:
        for (uint32_t i = 0; i < request.size; i++)
            m68k.put_byte(request.value + i, getc(requests));
        break;
    case REGISTERS:
        answer_registers();
        break;
    case RETURN_TO:
        m68k.set_pc(request.value);
        m68k.save_registers();
        break;
    case FRAME:
        fwrite(frame, 1, request.size, answers);
        break;
    }
}

static bool is_main_thread(void) {
    return syscall(SYS_gettid) == getpid();
}

// The emulator sleeps after each slice of time, and then catches up with its clock.
int usleep(useconds_t duration) {
    if (!is_main_thread())
        return nanosleep(&(struct timespec){duration / 1000000, duration % 1000000 * 1000L}, NULL);
    Request request;
    for (;;) {
        fflush(answers);
        receive(&request, sizeof request);
        if (request.kind == RUN)
            break;
        m68k.forget_fault();
        serve(request);
        m68k.forget_fault();
    }
    microseconds += request.value;
    return 0;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    if (clock != CLOCK_MONOTONIC || !is_main_thread())
        return syscall(SYS_clock_gettime, clock, now);
    *now = (struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000};
    return 0;
}

int SDL_PollEvent(void *into) {
    if (!event_waits)
        return 0;
    memcpy(into, event, sizeof event);
    event_waits = false;
    return 1;
}

int SDL_QueryTexture(void *texture, uint32_t *format, int *access, int *width, int *height);

int SDL_LockTexture(void *texture, const void *part, void **pixels, int *pitch) {
    (void)part;
    int width, height;
    if (SDL_QueryTexture(texture, NULL, NULL, &width, &height) ||
        (size_t)width * height > sizeof frame / sizeof *frame)
        _exit(EXIT_FAILURE);
    *pixels = frame;
    *pitch = width * sizeof *frame;
    return 0;
}

void SDL_UnlockTexture(void) {}

int SDL_RenderClear(void) {
    return 0;
}

int SDL_RenderCopy(void) {
    return 0;
}

void SDL_RenderPresent(void) {}
