#include "gauge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "process/signals.h"

enum {
    KILOBYTES = 1024
};

// A line of a file under /proc, such as "VmHWM:  1234 kB". Negative if there is none.
static double megabytes_in(const char *path, const char *label) {
    FILE *file = fopen(path, "re");
    double megabytes = -1;
    for (char line[BUFSIZ]; file != NULL && fgets(line, sizeof line, file) != NULL;) {
        if (text_starts(line, label)) {
            megabytes = strtod(line + strlen(label), NULL) / KILOBYTES;
        }
    }
    if (file != NULL) {
        fclose(file);
    }
    return megabytes;
}

double own_peak(pid_t id) {
    return megabytes_in(format("/proc/%d/status", id), "VmHWM:");
}

double whole_tree(pid_t id) {
    double total = megabytes_in(format("/proc/%d/smaps_rollup", id), "Pss:");
    FILE *children = fopen(format("/proc/%d/task/%d/children", id, id), "re");
    for (pid_t child = 0; children != NULL && fscanf(children, "%d", &child) == 1;) {
        total += whole_tree(child);
    }
    if (children != NULL) {
        fclose(children);
    }
    return total < 0 ? 0 : total;
}

double gauged(struct command command, double (*gauge)(pid_t), double *seconds) {
    struct process process;
    signals_install();
    MUST(process_start(&command, &process, &error));
    double most = 0;
    for (bool is_alive = true; is_alive; usleep(MOMENT_MICROSECONDS)) {
        const struct region region = region_open();
        const double now = gauge(process.id);
        most = now > most ? now : most;
        is_alive = own_peak(process.id) >= 0;
        region_release(region);
    }
    struct ending ending;
    MUST(process_finish(&process, &ending, &error));
    cr_assert_eq(ending.status, 0, "%s", ending.errors);
    *seconds = ending.seconds;
    return most;
}
