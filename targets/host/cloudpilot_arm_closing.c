// Preloaded into CloudpilotEmu's ARM emulator while a person plays. Closing the window would end it
// at once. This only reports the wish, so that the session can be saved first.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>

enum { SDL_QUIT = 0x100 };

// An event begins with its type.
int SDL_PollEvent(uint32_t *event) {
    static int (*poll_event)(uint32_t *);
    if (!poll_event)
        poll_event = (int (*)(uint32_t *))dlsym(RTLD_NEXT, "SDL_PollEvent");
    int found = poll_event(event);
    if (!found || !event || *event != SDL_QUIT)
        return found;
    puts("window closed");
    fflush(stdout);
    return 0;
}
