#include "course/assignment_settings.h"

#include <math.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/pattern.h"
#include "course/assignment_tasks.h"
#include "course/lesson.h"

enum {
    ASSIGNMENT_FORMAT = 1,
    MOST_CPU_SECONDS = 600,
    PERCENT = 100
};

static const char *const STRICTNESS_NAMES[] = {
    [COMPARE_LINES] = "lines", [COMPARE_EXACT] = "exact", [COMPARE_WORDS] = "words"};

static bool read_strictness(const struct setting *setting, struct exercise *assignment,
                            struct error *error) {
    const size_t index =
        text_index(text_lower(setting->value), STRICTNESS_NAMES, COUNT(STRICTNESS_NAMES));
    assignment->comparison.strictness = (enum strictness)index;
    return index < COUNT(STRICTNESS_NAMES) ||
           fail_at(error, setting, "compare must be exact, lines or words, not \"%s\".",
                   setting->value);
}

static bool read_tolerance(const struct setting *setting, struct exercise *assignment,
                           struct error *error) {
    // Nobody groups thousands in a tolerance, so 0,01 has a decimal comma.
    const char *number = text_replace(setting->value, ",", ".");
    assignment->comparison.tolerance = strtod(number, NULL);
    return (pattern_match("^([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?$", number, NULL) &&
            isfinite(assignment->comparison.tolerance)) ||
           fail_at(error, setting, "tolerance must be a number such as 0.01, not \"%s\".",
                   setting->value);
}

static bool read_standard(const struct setting *setting, struct exercise *assignment,
                          struct error *error) {
    const char *name = text_lower(setting->value);
    // Compilers from before 2024 know C23 by its working name, and later ones still take that.
    assignment->standard = text_replace(name, "23", "2x");
    return pattern_match("^(c|gnu)(89|90|99|11|17|23)$", name, NULL) ||
           fail_at(
               error, setting,
               "standard must be c89, c99, c11, c17, c23 or a gnu form such as gnu11, not \"%s\".",
               setting->value);
}

static bool read_title(const struct setting *setting, struct exercise *assignment,
                       struct error *error) {
    assignment->title = setting->text;
    return !text_is_empty(setting->text) || fail_at(error, setting, "the title is empty.");
}

static bool read_style_points(const struct setting *setting, struct exercise *assignment,
                              struct error *error) {
    return setting_int(setting, 0, PERCENT, &assignment->style_points, error);
}

static bool read_cpu_seconds(const struct setting *setting, struct exercise *assignment,
                             struct error *error) {
    return setting_int(setting, 1, MOST_CPU_SECONDS, &assignment->cpu_seconds, error);
}

static bool read_format(const struct setting *setting, struct exercise *assignment,
                        struct error *error) {
    (void)assignment;
    int version = 0;
    return setting_int(setting, 1, ASSIGNMENT_FORMAT, &version, error);
}

static const struct {
    const char *name;
    bool (*read)(const struct setting *setting, struct exercise *assignment, struct error *error);
} READERS[] = {
    {"format", read_format},           {"title", read_title},
    {"compare", read_strictness},      {"tolerance", read_tolerance},
    {"standard", read_standard},       {"style_points", read_style_points},
    {"cpu_seconds", read_cpu_seconds}, {"forbids", exercise_read_forbids},
};

static bool read_setting(const struct setting *setting, struct exercise *assignment,
                         struct error *error) {
    if (is_rule_setting(setting)) {
        return rules_read(setting, &assignment->rules, error);
    }
    struct strings known = {0};
    for (size_t i = 0; i < COUNT(READERS); i++) {
        if (setting_is(setting, "assignment", READERS[i].name)) {
            return READERS[i].read(setting, assignment, error);
        }
        APPEND(known, format("[assignment] %s", READERS[i].name));
    }
    return setting_unknown(setting, known, error);
}

bool assignment_read_settings(struct exercise *assignment, struct sources tests,
                              struct error *error) {
    const char *path = exercise_path(assignment, FOLDER_TEXT, ASSIGNMENT_FILE);
    struct settings settings = {0};
    return (!is_file(path) || settings_read(path, &settings, error)) &&
           assignment_take_settings(assignment, settings, tests, error);
}

bool assignment_take_settings(struct exercise *assignment, struct settings settings,
                              struct sources tests, struct error *error) {
    struct settings tasks = {0};
    for (size_t i = 0; i < settings.count; i++) {
        if (text_equal(settings.items[i].section, "tasks")) {
            APPEND(tasks, settings.items[i]);
        } else if (!read_setting(&settings.items[i], assignment, error)) {
            return false;
        }
    }
    return assignment_make_tasks(assignment, tasks, suites_in(tests), error);
}

// Nothing needs saying where each case is a task, and all are worth the same.
static const char *tasks_text(const struct exercise *assignment) {
    bool is_plain = true;
    struct buffer text = {0};
    for (const struct task *task = assignment->tasks.items; task != END_OF(assignment->tasks);
         task++) {
        is_plain = is_plain && task->points == assignment->tasks.items[0].points;
        buffer_printf(&text, "%s = %d\n", task->id, task->points);
        for (size_t i = 0; i < assignment->cases.count; i++) {
            const struct io_case *one = &assignment->cases.items[i];
            if (text_equal(one->task, task->id)) {
                is_plain = is_plain && text_equal(one->name, task->id);
                buffer_printf(&text, "    %s\n", one->name);
            }
        }
    }
    return is_plain && assignment->tasks.items[0].points == 1
               ? ""
               : format("\n[tasks]\n%s", buffer_text(&text));
}

const char *assignment_settings_text(const struct exercise *assignment) {
    struct buffer text = {0};
    buffer_printf(
        &text,
        "[assignment]\nformat = %d\ntitle = %s\ncompare = %s\ntolerance = %.15g\nstyle_points = %d\ncpu_seconds = %d\n",
        ASSIGNMENT_FORMAT, assignment->title, STRICTNESS_NAMES[assignment->comparison.strictness],
        assignment->comparison.tolerance, assignment->style_points, assignment->cpu_seconds);
    if (assignment->standard != NULL) {
        buffer_printf(&text, "standard = %s\n", text_replace(assignment->standard, "2x", "23"));
    }
    if (assignment->forbids.count > 0) {
        buffer_printf(&text, "forbids = %s\n", strings_join(assignment->forbids, "\n    "));
    }
    buffer_add(&text, rules_text(assignment->rules));
    buffer_add(&text, tasks_text(assignment));
    return buffer_text(&text);
}
