#include "process/children.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

enum {
    MOST_CHILDREN = 1024
};

static pid_t started[MOST_CHILDREN];

// The place of `child` in the list, or a free one for 0; NULL if there is none.
static pid_t *find(pid_t child) {
    for (size_t i = 0; i < MOST_CHILDREN; i++) {
        if (started[i] == child) {
            return &started[i];
        }
    }
    return NULL;
}

pid_t children_fork(void) {
    pid_t *place = find(0);
    if (place == NULL) {
        errno = EAGAIN;
        return -1;
    }
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const pid_t child = fork();
    if (child == 0) {
        memset(started, 0, sizeof started);
    } else if (child > 0) {
        *place = child;
    }
    return child;
}

void children_forget(pid_t child) {
    pid_t *place = find(child);
    if (place != NULL) {
        *place = 0;
    }
}

static struct strings current_children(void) {
    FILE *file = fopen("/proc/thread-self/children", "re");
    if (file == NULL) {
        return (struct strings){0};
    }
    char *line = NULL;
    size_t capacity = 0;
    const struct strings ids = text_split(getline(&line, &capacity, file) < 0 ? "" : line, " \n");
    free(line);
    fclose(file);
    return ids;
}

static bool kill_strays(void) {
    const struct strings ids = current_children();
    bool found_any = false;
    for (size_t i = 0; i < ids.count; i++) {
        const pid_t child = (pid_t)strtol(ids.items[i], NULL, 10);
        const pid_t group = getpgid(child);
        // One in the group of a command that still runs is buried with that command.
        if (child > 0 && find(child) == NULL && find(group) == NULL) {
            // Its group goes at once, or the members could fork as fast as they die.
            kill(group > 1 && group != getpgrp() ? -group : child, SIGKILL);
            waitpid(child, NULL, 0);
            found_any = true;
        }
    }
    return found_any;
}

void children_bury(pid_t child) {
    children_forget(child);
    kill(-child, SIGKILL);
    // The death of a stray hands its own children to the grader in turn.
    while (kill_strays()) {
    }
}
