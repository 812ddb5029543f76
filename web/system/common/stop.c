#include "common/stop.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/steps.h"
#include "common/streams.h"

struct run_ending system_ending;

long system_setting(const char *name) {
    const char *value = getenv(name);
    return value == NULL ? 0 : strtol(value, NULL, 10);
}

void system_end(enum outcome outcome, int status) {
    system_ending.record.outcome = outcome;
    steps_lift_limits();
    streams_finish(system_ending.record.printed, sizeof system_ending.record.printed);
    const int file = open(ENDING_FILE, O_WRONLY | O_CREAT | O_TRUNC);
    write(file, &system_ending, sizeof system_ending);
    _Exit(status);
}

void system_stop(struct finding finding) {
    if (finding.fault.line == 0) {
        finding.fault = steps_place();
    }
    if (finding.kind == FINDING_TIMEOUT || finding.kind == FINDING_OUTPUT_LIMIT) {
        finding.is_after_end_of_input = feof(stdin) != 0;
    }
    system_ending.finding = finding;
    for (enum ending_text i = TEXT_NAME; i < TEXT_COUNT; i++) {
        const char *text = *finding_text(&finding, i);
        strlcpy(system_ending.texts[i], text == NULL ? "" : text, sizeof system_ending.texts[i]);
    }
    system_end(OUTCOME_STOPPED, EXIT_FAILURE);
}
