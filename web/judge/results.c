#include "results.h"

#include <string.h>

#include "base/display.h"
#include "base/file.h"
#include "base/path.h"
#include "base/pattern.h"
#include "host.h"

// The cards know the GNU linker's words for these.
static const char *in_gnu_words(const char *line) {
    struct strings parts;
    if (!pattern_match("^wasm-ld: error: .*(undefined|duplicate) symbol: (learner\\.)?(.*)", line,
                       &parts)) {
        return line;
    }
    return format("%s `%s'",
                  text_equal(parts.items[1], "undefined") ? "undefined reference to"
                                                          : "multiple definition of",
                  parts.items[3]);
}

static struct diagnostics diagnostics_in(const char *messages) {
    const struct strings lines = text_lines(messages);
    for (size_t i = 0; i < lines.count; i++) {
        lines.items[i] = in_gnu_words(lines.items[i]);
    }
    return diagnostics_parse(strings_join(lines, "\n"));
}

static struct endings read_endings(const char *path) {
    struct endings endings = {0};
    struct error absence;
    struct bytes all = {0};
    file_read(path, &all, &absence);
    for (size_t at = 0; at + sizeof(struct run_ending) <= all.size;
         at += sizeof(struct run_ending)) {
        struct run_ending *ending = memcpy(allocate(sizeof *ending), all.data + at, sizeof *ending);
        for (enum ending_text i = TEXT_NAME; i < TEXT_COUNT; i++) {
            const char *text = ending->texts[i];
            *finding_text(&ending->finding, i) = text[0] == '\0' ? NULL : printable_line(text);
        }
        if (ending->record.outcome == OUTCOME_STOPPED) {
            ending->record.stop.kind = ending->finding.kind;
        }
        APPEND(endings, ending);
    }
    return endings;
}

// NULL if there is no such file.
static const char *text_in(const char *folder, const char *name) {
    struct error absence;
    struct bytes contents;
    return file_read(path_join(folder, name), &contents, &absence) ? contents.data : NULL;
}

bool results_read(size_t number, struct results *results) {
    const char *folder = format("results/%zu", number);
    *results = (struct results){.messages = text_in(folder, MESSAGES_FILE),
                                .was_built = is_file(path_join(folder, ADDRESS_FILE)),
                                .address = read_endings(path_join(folder, ADDRESS_FILE)),
                                .unset = read_endings(path_join(folder, UNSET_FILE))};
    if (results->messages == NULL) {
        return false;
    }
    results->diagnostics = diagnostics_in(results->messages);
    const char *text = NULL;
    while ((text = text_in(folder, format(FORMATTED_FILE, results->formatted.count))) != NULL) {
        APPEND(results->formatted, text);
    }
    return true;
}
