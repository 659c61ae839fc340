// Preloaded into CloudpilotEmu. Its debugger port gives full control to whoever connects, and it
// binds every interface: this confines it to loopback. It also takes out the waiting and painting.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dlfcn.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static bool is_on_loopback(int socket) {
    struct sockaddr_in bound = {0};
    socklen_t size = sizeof bound;
    return getsockname(socket, (struct sockaddr *)&bound, &size) == 0 &&
           bound.sin_family == AF_INET && bound.sin_addr.s_addr == htonl(INADDR_LOOPBACK);
}

static int bind_to_loopback(int socket, const struct sockaddr *address, socklen_t size) {
    if (address->sa_family != AF_INET || size < sizeof(struct sockaddr_in)) {
        errno = EACCES;
        return -1;
    }
    struct sockaddr_in confined = *(const struct sockaddr_in *)address;
    confined.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on); // connections inherit it
    return syscall(SYS_bind, socket, &confined, sizeof confined);
}

static int listen_on_loopback(int socket, int backlog) {
    if (!is_on_loopback(socket))
        _exit(EXIT_FAILURE);
    return syscall(SYS_listen, socket, backlog);
}

int confined_bind(int, const struct sockaddr *, socklen_t) __asm__("bind")
    __attribute__((alias("bind_to_loopback")));
int confined_listen(int, int) __asm__("listen") __attribute__((alias("listen_on_loopback")));

// Runs before the emulator's own code. With GEMHEX_PROVE_SHIM set, that code never runs.
__attribute__((constructor)) static void prove_confinement(void) {
    if (dlsym(RTLD_DEFAULT, "bind") != (void *)bind_to_loopback ||
        dlsym(RTLD_DEFAULT, "listen") != (void *)listen_on_loopback)
        _exit(EXIT_FAILURE);
    int trial = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in everywhere = {.sin_family = AF_INET};
    if (bind_to_loopback(trial, (struct sockaddr *)&everywhere, sizeof everywhere) != 0 ||
        !is_on_loopback(trial))
        _exit(EXIT_FAILURE);
    close(trial);
    if (getenv("GEMHEX_PROVE_SHIM")) {
        puts("confined to loopback");
        fflush(stdout);
        _exit(EXIT_SUCCESS);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

// The emulator runs as many cycles as its clock says are due. This clock moves only when it sleeps.
static int64_t nanoseconds_slept;

int64_t system_clock_now(void) __asm__("_ZNSt6chrono3_V212system_clock3nowEv");
int64_t system_clock_now(void) {
    static time_t started;
    if (!started)
        started = time(NULL);
    return started * INT64_C(1000000000) + nanoseconds_slept;
}

void SDL_Delay(uint32_t milliseconds) {
    nanoseconds_slept += milliseconds * INT64_C(1000000) / 4; // short slices keep the clocks close
}

int SDL_RenderClear(void) {
    return 0;
}

int SDL_RenderCopy(void) {
    return 0;
}

int SDL_RenderFillRect(void) {
    return 0;
}

void SDL_RenderPresent(void) {}

// The stub sends a packet in pieces, the last beginning with '#'. While a reply is unfinished the
// machine is running, and nothing will come that is worth waiting for.
static int owed_a_reply = -1;

ssize_t send(int socket, const void *data, size_t size, int flags) {
    bool ends_packet = size > 0 && *(const char *)data == '#';
    owed_a_reply = ends_packet ? -1 : socket;
    return sendto(socket, data, size, ends_packet ? flags : flags | MSG_MORE, NULL, 0);
}

int impatient_poll(struct pollfd *, nfds_t, int) __asm__("poll");
int impatient_poll(struct pollfd *watched, nfds_t count, int milliseconds) {
    if (count == 1 && watched->fd == owed_a_reply)
        milliseconds = 0;
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    return ppoll(watched, count, milliseconds < 0 ? NULL : &limit, NULL);
}
