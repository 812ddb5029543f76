#include "check/program.h"

#include <signal.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "check/locate.h"
#include "check/sanitizers.h"
#include "verdict/report.h"

static const char REPORT_STEM[] = "sanitizer-report";

bool program_build(const struct workshop *workshop, struct modules modules,
                   struct strings libraries, struct build *build, struct error *error) {
    struct strings rest = STRINGS("-o", PROGRAM_FILE);
    for (size_t i = 0; i < modules.count; i++) {
        if (!module_compile_cached(workshop, &modules.items[i], build, error)) {
            return false;
        }
        if (build->result != BUILD_DONE) {
            return true;
        }
        APPEND(rest, build->path);
    }
    strings_add_all(&rest, libraries);
    APPEND(rest, "-lm");
    struct steps steps = {0};
    APPEND(steps, toolchain_command(workshop->toolchain, workshop->toolchain->link_program, rest));
    return build_run(workshop, steps, build, error);
}

struct command program_command(const struct workshop *workshop, struct strings arguments) {
    const int memory_mb = workshop->limits->memory_mb;
    struct command command = {
        .words = STRINGS(path_join(workshop->folder, PROGRAM_FILE)),
        .variables = sanitizer_variables(
            format("max_allocation_size_mb=%d:hard_rss_limit_mb=%d:log_path=%s", memory_mb,
                   2 * memory_mb, path_join(workshop->folder, REPORT_STEM))),
    };
    strings_add_all(&command.words, arguments);
    return command;
}

// The sanitizers add the process's id to the report's name.
const char *program_report(const struct workshop *workshop) {
    const struct strings paths = folder_paths(workshop->folder, "");
    for (size_t i = 0; i < paths.count; i++) {
        struct bytes contents;
        if (text_starts(path_name(paths.items[i]), REPORT_STEM) &&
            file_read_untrusted(paths.items[i], MEGABYTE, &contents)) {
            return contents.data;
        }
    }
    return "";
}

bool program_failure(const struct workshop *workshop, const struct ending *ending,
                     struct strings sources, const struct failure **failure, struct error *error) {
    const char *report = program_report(workshop);
    const char *cure = report_machine_fault(report);
    if (cure != NULL) {
        return fail(error, "%s", cure);
    }
    const struct limits *limits = workshop->limits;
    struct finding finding = report_finding(report);
    if (finding.kind != FINDING_NONE) {
        finding.limit = finding.kind == FINDING_MEMORY_LIMIT ? limits->memory_mb : 0;
    } else if (ending->signal == SIGXCPU || ending->ran_out_of_time) {
        finding = (struct finding){.kind = FINDING_TIMEOUT, .limit = limits->cpu_seconds};
    } else if (ending->signal != 0 && ending->signal != SIGINT && ending->signal != SIGPIPE) {
        finding = (struct finding){.kind = FINDING_SIGNAL, .name = strsignal(ending->signal)};
    } else {
        *failure = NULL;
        return true;
    }
    struct failure *found = allocate(sizeof *found);
    *found = failure_of(finding);
    *failure = found;
    return finding_locate(workshop, report, PROGRAM_FILE, sources, &found->finding, error);
}
