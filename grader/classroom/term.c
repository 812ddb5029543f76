#include "classroom/term.h"

#include <limits.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "base/suggest.h"
#include "classroom/zones.h"
#include "intake/listing.h"
#include "intake/numbers.h"
#include "intake/titles.h"

enum {
    TERM_FORMAT = 1,
    MOST_DAYS = 10000,
    MOST_WEIGHT = 1000000
};

// A section's reports go in a folder of its name, beside these.
static const char RESERVED[] = "^(students|feedback|id|name|total|roster|adjustments)$";

static bool read_amount(const struct setting *setting, double most, double *amount,
                        struct error *error) {
    if (!number_read(text_trim(text_replace(setting->value, "%", "")), MARK_UNKNOWN, amount,
                     error)) {
        return fail_at(error, setting, "%s", error->message);
    }
    return (*amount >= 0 && *amount <= most) ||
           fail_at(error, setting, "%s must be from 0 to %.0f.", setting->name, most);
}

static bool read_zone(const struct setting *setting, const char **zone, struct error *error) {
    *zone = zone_named(setting->value);
    return *zone != NULL ||
           fail_at(
               error, setting,
               "this machine knows no time zone \"%s\". Name one as in Europe/Madrid; they come with the package tzdata.",
               setting->value);
}

static bool read_rule(const struct setting *setting, struct term *term, struct error *error) {
    int version = 0;
    if (setting_is(setting, "term", "format")) {
        return setting_int(setting, 1, TERM_FORMAT, &version, error);
    }
    if (setting_is(setting, "term", "timezone")) {
        return read_zone(setting, &term->timezone, error);
    }
    if (setting_is(setting, "term", "download_timezone")) {
        return read_zone(setting, &term->download_timezone, error);
    }
    if (setting_is(setting, "term", "late_percent_per_day")) {
        return read_amount(setting, FULL_MARKS, &term->late.percent_per_day, error);
    }
    if (setting_is(setting, "term", "late_days_most")) {
        return setting_int(setting, 0, MOST_DAYS, &term->late.most_days, error);
    }
    if (setting_is(setting, "term", "drop_lowest")) {
        return setting_int(setting, 0, MOST_DAYS, &term->drop_lowest, error);
    }
    return setting_unknown(setting,
                           STRINGS("[term] format", "[term] timezone", "[term] download_timezone",
                                   "[term] late_percent_per_day", "[term] late_days_most",
                                   "[term] drop_lowest"),
                           error);
}

static bool read_detail(const struct course *course, const struct setting *setting,
                        struct section *section, struct error *error) {
    const char *name = text_lower(setting->name);
    if (text_equal(name, "lessons")) {
        return course_select(course, setting->value, &section->exercises, error) ||
               fail_at(error, setting, "%s", error->message);
    }
    if (text_equal(name, "due")) {
        return deadline_read(setting->value, &section->due, error) ||
               fail_at(error, setting, "%s", error->message);
    }
    if (text_equal(name, "weight")) {
        return read_amount(setting, MOST_WEIGHT, &section->weight, error);
    }
    if (text_equal(name, "column")) {
        section->column = text_is_empty(setting->text) ? NULL : setting->text;
        return true;
    }
    return fail_at(error, setting, "a section has no setting %s.%s", setting->name,
                   suggestion(name, STRINGS("lessons", "due", "weight", "column")));
}

size_t term_section_named(const struct term *term, const char *typed) {
    size_t index = 0;
    while (index < term->sections.count &&
           !text_equal(plain_words(term->sections.items[index].name), plain_words(typed))) {
        index++;
    }
    return index;
}

static bool read_setting(const struct course *course, const struct setting *setting,
                         struct term *term, struct error *error) {
    if (text_equal(setting->section, "term")) {
        return read_rule(setting, term, error);
    }
    if (!pattern_match("^[^-./\\=+@][^/\\]*$", setting->section, NULL) ||
        pattern_match(RESERVED, setting->section, NULL)) {
        return fail_at(error, setting, "[%s] cannot be a section's name. Try one such as [week-1].",
                       setting->section);
    }
    const size_t index = term_section_named(term, setting->section);
    if (index == term->sections.count) {
        APPEND(term->sections, (struct section){.name = setting->section, .weight = 1});
    }
    return read_detail(course, setting, &term->sections.items[index], error);
}

// "week-1 (2).zip" is week-1's, and "week-10.zip" is not. The longest name wins.
static struct section *section_of_file(const struct term *term, const char *file) {
    const char *words = format("%s ", plain_words(file));
    struct section *found = NULL;
    for (struct section *section = term->sections.items; section != END_OF(term->sections);
         section++) {
        if (text_starts(words, format("%s ", plain_words(section->name))) &&
            (found == NULL || strlen(section->name) > strlen(found->name))) {
            found = section;
        }
    }
    return found;
}

static bool place_file(struct term *term, const char *name, struct error *error) {
    const char *path = path_join(term->folder, name);
    const char *lower = text_lower(name);
    struct section *section = section_of_file(term, name);
    const bool is_sheet = text_ends(lower, ".csv");
    const bool is_workbook = pattern_match("\\.(xlsx?|ods)$", lower, NULL);
    const bool is_download = is_folder(path) ? folder_names(path).count > 0
                                             : !is_workbook && (text_ends(lower, ".zip") ||
                                                                is_archive(path_resolve(path)));
    if (text_equal(lower, "roster.csv")) {
        term->roster = path;
    } else if (text_equal(lower, "adjustments.csv")) {
        term->adjustments = path;
    } else if (section != NULL && is_download) {
        APPEND(section->downloads, path);
    } else if (section != NULL && is_sheet) {
        if (section->worksheet != NULL) {
            return fail(error, "%s has two worksheets: %s and %s. Keep the later.", section->name,
                        section->worksheet, path);
        }
        section->worksheet = path;
    } else if (is_download || is_sheet || is_workbook) {
        APPEND(term->warnings,
               format("%s was not read: %s", path,
                      is_workbook ? "save it as CSV." : "it is named after no section."));
    }
    return true;
}

bool term_from_settings(const struct course *course, const char *folder, struct settings settings,
                        struct term *term, struct error *error) {
    *term = (struct term){.folder = folder, .late.most_days = INT_MAX};
    const char *path = path_join(folder, TERM_FILE);
    for (size_t i = 0; i < settings.count; i++) {
        if (!read_setting(course, &settings.items[i], term, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < term->sections.count; i++) {
        if (term->sections.items[i].exercises.count == 0) {
            return fail(error, "%s: [%s] needs a line such as `lessons = 1-2`.", path,
                        term->sections.items[i].name);
        }
    }
    if (term->download_timezone != NULL && term->timezone == NULL) {
        return fail(error, "%s: download_timezone needs a timezone to convert to.", path);
    }
    return term->sections.count > 0 || fail(error, "%s has no section, such as [week-1].", path);
}

bool term_read(const struct course *course, const char *folder, struct term *term,
               struct error *error) {
    struct settings settings;
    if (!settings_read(path_join(folder, TERM_FILE), &settings, error) ||
        !term_from_settings(course, folder, settings, term, error)) {
        return false;
    }
    const struct strings paths = folder_paths(folder, "");
    for (size_t i = 0; i < paths.count; i++) {
        if (path_resolve(paths.items[i]) != NULL &&
            !place_file(term, path_name(paths.items[i]), error)) {
            return false;
        }
    }
    return true;
}
