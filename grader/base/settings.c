// inih does the parsing. It is fed a line at a time, which tells the handler
// where it is and lets a value run on over several lines.
#include "base/settings.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/pattern.h"
#include "base/suggest.h"

struct reading {
    const char *path;
    struct strings lines;
    size_t next;
    struct settings *settings;
    struct error error;
};

static bool continues_value(const struct reading *reading, const char *line) {
    return reading->settings->count > 0 && pattern_match("^[ \t]+[^]=;# \t[][^=]*$", line, NULL);
}

static char *next_line(char *line, int size, void *context) {
    struct reading *reading = context;
    if (reading->next == reading->lines.count) {
        return NULL;
    }
    const char *original = reading->lines.items[reading->next++];
    const char *trimmed = text_trim(original);
    if (continues_value(reading, original)) {
        struct setting *last = &reading->settings->items[reading->settings->count - 1];
        last->value = text_trim(format("%s %s", last->value, trimmed));
        last->text = text_trim(format("%s %s", last->text, trimmed));
        trimmed = "";
    }
    const bool is_comment = trimmed[0] == '#' || trimmed[0] == ';';
    if (snprintf(line, (size_t)size, "%s\n", is_comment ? "" : trimmed) >= size) {
        reading->error.message = format("%s:%zu: this line is too long. Continue it on an "
                                        "indented line.",
                                        reading->path, reading->next);
        return NULL;
    }
    return line;
}

// inih knows only ` ;` for a comment after a value, and leaves quotation marks on.
static const char *bare_value(const char *value) {
    const char *comment = strstr(value, " # ");
    const char *bare =
        text_trim(comment == NULL ? value : text_copy(value, (size_t)(comment - value)));
    struct strings parts;
    return pattern_match("^\"([^\"]*)\"$", bare, &parts) ? parts.items[1] : bare;
}

static int keep_setting(void *context, const char *section, const char *name, const char *value) {
    struct reading *reading = context;
    const char *line = reading->lines.items[reading->next - 1];
    const struct setting setting = {
        reading->path,   (int)reading->next, text_lower(text_trim(section)),
        text_trim(name), bare_value(value),  text_trim(line + strcspn(line, "=:") + 1)};
    for (size_t i = 0; i < reading->settings->count; i++) {
        const struct setting *earlier = &reading->settings->items[i];
        if (setting_is(earlier, setting.section, setting.name)) {
            return fail_at(&reading->error, &setting, "%s is already set on line %d.", name,
                           earlier->line);
        }
    }
    APPEND(*reading->settings, setting);
    return true;
}

bool settings_read(const char *path, struct settings *settings, struct error *error) {
    const char *text = file_read_text(path, error);
    return text != NULL && settings_parse(text, path, settings, error);
}

bool settings_parse(const char *text, const char *path, struct settings *settings,
                    struct error *error) {
    *settings = (struct settings){0};
    text = text_replace(text, "\u00A0", " "); // as copied from a web page
    struct reading reading = {.path = path, .lines = text_lines(text), .settings = settings};
    const int bad_line = ini_parse_stream(next_line, &reading, keep_setting, &reading);
    if (reading.error.message != NULL) {
        *error = reading.error;
        return false;
    }
    return bad_line == 0 ||
           fail(error, "%s:%d: expected `[section]` or `name = value`.", path, bad_line);
}

bool setting_is(const struct setting *setting, const char *section, const char *name) {
    return text_equal(setting->section, section) && strcasecmp(setting->name, name) == 0;
}

bool setting_int(const struct setting *setting, int low, int high, int *number,
                 struct error *error) {
    return text_to_int(setting->value, low, high, number) ||
           fail_at(error, setting, "%s must be a whole number from %d to %d, not \"%s\".",
                   setting->name, low, high, setting->value);
}

bool setting_bool(const struct setting *setting, bool *answer, struct error *error) {
    const char *value = text_lower(setting->value);
    *answer = strings_have(STRINGS("yes", "true"), value);
    return *answer || strings_have(STRINGS("no", "false"), value) ||
           fail_at(error, setting, "%s must be yes or no, not \"%s\".", setting->name,
                   setting->value);
}

struct strings setting_words(const struct setting *setting) {
    return text_split(setting->value, " ,\t");
}

bool setting_unknown(const struct setting *setting, struct strings known, struct error *error) {
    const char *name = format("[%s] %s", setting->section, setting->name);
    return fail_at(error, setting, "there is no setting %s.%s", name, suggestion(name, known));
}
