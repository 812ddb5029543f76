#include "process/signals.h"

#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <time.h>

#include "base/memory.h"

enum {
    NANOSECONDS = 1000 * 1000 * 1000,
    MOMENTS_A_SECOND = 20
};

static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static volatile sig_atomic_t received;

static void note_signal(int signal_number) {
    received = signal_number;
}

static sigset_t child_signal(void) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    return set;
}

void signals_install(void) {
    const struct sigaction action = {.sa_handler = note_signal};
    for (size_t i = 0; i < COUNT(INTERRUPTIONS); i++) {
        sigaction(INTERRUPTIONS[i], &action, NULL);
    }
    // Blocked, the news of a child's end waits for signals_await_child.
    const sigset_t set = child_signal();
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &set, NULL);
}

bool signals_interrupted(void) {
    return received != 0;
}

void signals_obey(void) {
    if (received != 0) {
        fflush(NULL);
        signal(received, SIG_DFL);
        raise(received);
    }
}

void signals_await_child(void) {
    const sigset_t set = child_signal();
    sigtimedwait(&set, NULL, &(struct timespec){.tv_nsec = NANOSECONDS / MOMENTS_A_SECOND});
}

void signals_restore(void) {
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}
