#include "verdict/linking.h"

#include "base/path.h"
#include "base/pattern.h"
#include "course/tokens.h"

// The name in the project, and not the origin: a verdict is shared by all who
// hand the same files in.
static const char *name_of(const struct exercise *exercise, const struct source *file) {
    return source_name_in(file, exercise->folders[FOLDER_STARTER]);
}

static bool defines_variable(const char *text, const char *name) {
    const struct tokens tokens = tokens_read(text);
    for (size_t i = 0; i < tokens.count; i++) {
        if (tokens.items[i].depth == 0 && token_is(tokens, i, name) &&
            !token_is(tokens, i + 1, "(")) {
            return true;
        }
    }
    return false;
}

static const char *where_defined(const struct exercise *exercise, struct sources files,
                                 const char *name) {
    struct strings homes = {0};
    for (const struct source *file = files.items; file != END_OF(files); file++) {
        if (strings_have(defined_functions(file->text), name) ||
            defines_variable(file->text, name)) {
            APPEND(homes, name_of(exercise, file));
        }
    }
    if (homes.count == 1 && text_ends(homes.items[0], ".h")) {
        return format(": it is in %s, and so in each file that includes that", homes.items[0]);
    }
    return homes.count < 2 ? "" : format(": it is in %s", strings_join(homes, " and in "));
}

static const char *where_declared(const struct exercise *exercise, struct sources files,
                                  const char *name) {
    for (const struct source *file = files.items; file != END_OF(files); file++) {
        if (text_ends(file->path, ".h") && strings_have(declared_functions(file->text), name)) {
            const char *partner = format("%s.c", path_stem(file->path));
            bool is_there = false;
            for (size_t i = 0; i < files.count; i++) {
                is_there = is_there || text_equal(path_name(files.items[i].path), partner);
            }
            return format(": %s declares it, but %s", name_of(exercise, file),
                          format(is_there ? "%s does not define it" : "there is no %s", partner));
        }
    }
    struct strings names = {0};
    for (size_t i = 0; i < files.count; i++) {
        APPEND(names, name_of(exercise, &files.items[i]));
    }
    return format(": it is not in %s", strings_join(names, " or "));
}

static void refuse_missing_function(struct verdict *verdict) {
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        if (!task->passed && task->failure.cause == CAUSE_MISSING_FUNCTION) {
            const char *message = format("undefined reference to `%s'", task->failure.finding.name);
            *verdict = verdict_of(STATUS_COMPILE_ERROR, message);
            APPEND(
                verdict->diagnostics,
                (struct diagnostic){.is_error = true, .file = "", .message = message, .note = ""});
            return;
        }
    }
}

void judge_linking(const struct exercise *exercise, struct sources files, struct verdict *verdict) {
    if (exercise_has_only_cases(exercise)) {
        refuse_missing_function(verdict);
    }
    for (size_t i = 0; i < verdict->diagnostics.count && exercise->source_name == NULL; i++) {
        struct diagnostic *diagnostic = &verdict->diagnostics.items[i];
        struct strings parts;
        if (diagnostic->line == 0 && pattern_match("^(undefined|multiple)[^`']*[`']([^']*)'$",
                                                   diagnostic->message, &parts)) {
            const char *places = text_equal(parts.items[1], "multiple")
                                     ? where_defined(exercise, files, parts.items[2])
                                     : where_declared(exercise, files, parts.items[2]);
            diagnostic->message = format("%s%s", diagnostic->message, places);
            verdict->message = diagnostics_first(verdict->diagnostics)->message;
        }
    }
}
