#include "check/unset_report.h"

#include <string.h>

#include "base/display.h"
#include "base/file.h"
#include "check/harness.h"
#include "check/locate.h"
#include "verdict/report.h"
#include "verdict/unset.h"

static const char HARMLESS_FUNCTIONS[] = "grader/check/harmless-functions.txt";

static bool place_in(const struct workshop *workshop, const char *stack, const char *binary,
                     struct sources files, struct place *place, struct error *error) {
    struct finding finding = {0};
    const bool was_read =
        finding_locate(workshop, stack, binary, sources_paths(files), &finding, error);
    *place = finding.fault;
    return was_read;
}

bool unset_locate(const struct workshop *workshop, const char *report, const char *binary,
                  struct sources files, struct finding *finding, struct error *error) {
    const struct unset_report parts = report_unset(report);
    *finding = parts.finding;
    if (finding->kind == FINDING_NONE) {
        return true;
    }
    if (!place_in(workshop, parts.origin, binary, files, &finding->allocated, error) ||
        !place_in(workshop, parts.use, binary, files, &finding->fault, error)) {
        return false;
    }
    if (finding->allocated.line == 0) {
        const bool is_theirs = finding->fault.line > 0 && finding->kind != FINDING_MISSING_RETURN;
        *finding = (struct finding){.kind = is_theirs ? FINDING_UNSET_VARIABLE : FINDING_NONE,
                                    .fault = finding->fault};
        return true;
    }
    struct place stored = {0};
    for (size_t i = parts.stores.count; i > 0 && finding->fault.line == 0 && stored.line == 0;
         i--) {
        if (!place_in(workshop, parts.stores.items[i - 1], binary, files, &stored, error)) {
            return false;
        }
    }
    unset_refine(finding, stored, files);
    return true;
}

struct symbols {
    struct strings wanted;
    struct strings defined;
};

// nm's portable format has a name and a letter on each line. U is undefined.
// Unless it is told the target, it loads all of LLVM to try the file on.
static bool add_symbols(const struct workshop *workshop, const char *file, struct symbols *symbols,
                        struct error *error) {
    struct strings words = STRINGS("nm", "--portability", "--target=default", file);
    APPEND(words, text_ends(file, ".o") ? "--extern-only" : "--dynamic");
    const struct command command = workshop_command(workshop, words);
    struct ending ending;
    if (!process_run(&command, &ending, error)) {
        return false;
    }
    const struct strings lines = text_lines(ending.output);
    for (size_t i = 0; i < lines.count; i++) {
        const char *name = text_copy(lines.items[i], strcspn(lines.items[i], "@ "));
        if (text_has(lines.items[i], " U")) {
            APPEND(symbols->wanted, name);
        } else if (!text_has(lines.items[i], " w")) {
            APPEND(symbols->defined, name);
        }
    }
    return ending.status == 0 || fail(error, "nm failed: %s", ending.errors);
}

static bool add_harmless(struct strings *known, struct error *error) {
    const char *text = file_read_text(HARMLESS_FUNCTIONS, error);
    const struct strings lines = text_lines(text == NULL ? "" : text);
    for (size_t i = 0; i < lines.count; i++) {
        const struct strings names = text_split(lines.items[i], " ");
        for (size_t j = 0; j < names.count && lines.items[i][0] != '#'; j++) {
            const char *name = names.items[j];
            strings_add_all(known, STRINGS(name, format("%sf", name), format("%sl", name)));
        }
    }
    return text != NULL;
}

bool unset_unknown_function(const struct workshop *workshop, struct strings callers,
                            const char *program, const char **name, struct error *error) {
    struct symbols symbols = {.defined = harness_unset_calls()};
    if (!add_symbols(workshop, program, &symbols, error) ||
        !add_harmless(&symbols.defined, error)) {
        return false;
    }
    symbols.wanted = (struct strings){0};
    for (size_t i = 0; i < callers.count; i++) {
        if (!add_symbols(workshop, callers.items[i], &symbols, error)) {
            return false;
        }
    }
    *name = NULL;
    for (size_t i = 0; i < symbols.wanted.count; i++) {
        const char *wanted = symbols.wanted.items[i];
        if (!text_starts(wanted, "__msan_") && !strings_have(symbols.defined, wanted)) {
            *name = printable_line(wanted);
        }
    }
    return true;
}
