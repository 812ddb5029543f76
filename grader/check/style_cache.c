#include "check/style_cache.h"

#include <string.h>

#include "base/digest.h"
#include "check/cache.h"
#include "check/style.h"
#include "verdict/style_rules.h"

static const char SHELF[] = "style";
static const char FORMATTED[] = "formatted";
static const char UNFORMATTED[] = "unformatted:"; // and then what it should be, if that is known
static const char DIVIDER_FILE[] = "divider.c";

// A text that takes clang-format past a limit is unformatted, so the limits count.
static const char *key_of(const struct workshop *workshop, const char *source) {
    struct digest digest = digest_begin(workshop->toolchain->identity);
    digest_add_files(&digest, STRINGS(STYLE_FILE));
    digest_add(&digest,
               format("%d %d", workshop->limits->compile_seconds, workshop->limits->compile_mb));
    digest_add(&digest, source);
    return digest_end(&digest);
}

bool style_recall(const struct workshop *workshop, const char *source, bool *is_formatted) {
    const char *entry = cache_read(SHELF, key_of(workshop, source));
    *is_formatted = entry != NULL && text_equal(entry, FORMATTED);
    return *is_formatted || (entry != NULL && text_starts(entry, UNFORMATTED));
}

const char *style_recall_text(const struct workshop *workshop, const char *source) {
    const char *entry = cache_read(SHELF, key_of(workshop, source));
    const char *formatted = entry == NULL ? NULL : text_after(entry, UNFORMATTED);
    return text_is_empty(formatted) ? NULL : formatted;
}

// `formatted` is NULL if clang-format could not cope.
static void style_remember(const struct workshop *workshop, const char *source,
                           const char *formatted) {
    const bool is_formatted = formatted != NULL && layout_agrees(source, formatted);
    cache_write(SHELF, key_of(workshop, source),
                is_formatted ? FORMATTED
                             : format("%s%s", UNFORMATTED, formatted == NULL ? "" : formatted));
}

static struct strings not_yet_known(const struct workshop *workshop, struct strings sources) {
    struct strings unknown = {0};
    for (size_t i = 0; i < sources.count; i++) {
        bool is_formatted = false;
        if (!style_recall(workshop, sources.items[i], &is_formatted)) {
            strings_add_once(&unknown, sources.items[i]);
        }
    }
    return unknown;
}

// A line that no style would change, and that none of the texts can hold,
// because it is made from all of them.
static const char *divider_for(struct strings sources) {
    struct digest digest = digest_begin("divider");
    digest_add_all(&digest, sources);
    return format("divider_%s\n", digest_end(&digest));
}

// clang-format prints its files one after another, so each gets the divider
// as a file after it. NULL on any failure.
static const char *format_together(const struct workshop *workshop, struct strings sources,
                                   const char *divider) {
    struct error ignored;
    struct strings words = STRINGS(workshop->toolchain->formatter);
    for (size_t i = 0; i < sources.count; i++) {
        const char *name = format("source.%zu.c", i);
        if (!workshop_put(workshop, name, sources.items[i], &ignored)) {
            return NULL;
        }
        strings_add_all(&words, STRINGS(name, DIVIDER_FILE));
    }
    const struct command command = workshop_command(workshop, words);
    struct ending ending;
    const bool has_worked = workshop_put(workshop, DIVIDER_FILE, divider, &ignored) &&
                            workshop_copy(workshop, STRINGS(STYLE_FILE), &ignored) &&
                            process_run(&command, &ending, &ignored) && ending.status == 0;
    return has_worked ? ending.output : NULL;
}

void style_survey(const struct workshop *workshop, struct strings sources) {
    const struct strings unknown = not_yet_known(workshop, sources);
    if (unknown.count == 0) {
        return;
    }
    const char *divider = divider_for(unknown);
    const char *output = format_together(workshop, unknown, divider);
    if (output == NULL || text_occurrences(output, divider) != unknown.count) {
        return;
    }
    for (size_t i = 0; i < unknown.count; i++) {
        const size_t length = (size_t)(strstr(output, divider) - output);
        style_remember(workshop, unknown.items[i], text_copy(output, length));
        output += length + strlen(divider);
    }
}

bool style_check_start(const struct workshop *workshop, struct sources files, bool ignores_cache,
                       struct style_check *check, struct error *error) {
    *check = (struct style_check){.is_formatted = true};
    for (size_t i = 0; i < files.count; i++) {
        bool is_formatted = false;
        if (files.items[i].is_given) {
            continue;
        }
        if (ignores_cache || !style_recall(workshop, files.items[i].text, &is_formatted)) {
            APPEND(check->unknown, files.items[i].text);
        } else if (!is_formatted) {
            *check = (struct style_check){.is_formatted = false};
            return true;
        }
    }
    return check->unknown.count == 0 ||
           style_start(workshop, check->unknown.items[0], &check->formatter, error);
}

bool style_check_finish(const struct workshop *workshop, struct style_check *check,
                        bool *is_formatted, struct error *error) {
    for (size_t i = 0; i < check->unknown.count && check->is_formatted; i++) {
        const char *text = check->unknown.items[i];
        const char *formatted = NULL;
        if ((i > 0 && !style_start(workshop, text, &check->formatter, error)) ||
            !style_finish(&check->formatter, &formatted, error)) {
            return false;
        }
        check->is_formatted = formatted != NULL && layout_agrees(text, formatted);
        style_remember(workshop, text, formatted);
    }
    *is_formatted = check->is_formatted;
    return true;
}
