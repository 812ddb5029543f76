// The earlier results are read a student at a time: whole, those of a large
// class would take a gigabyte.
#include "classroom/changes.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "base/display.h"
#include "base/json.h"

static const double SMALLEST_CHANGE = 0.005;

// Reads up to the end of `mark`, minding no white space.
static bool skip_past(FILE *file, const char *mark) {
    size_t matched = 0;
    for (int letter; mark[matched] != '\0' && (letter = getc(file)) != EOF;) {
        if (!isspace(letter)) {
            matched = letter == mark[matched] ? matched + 1 : letter == mark[0];
        }
    }
    return mark[matched] == '\0';
}

static const json_t *with_id(const json_t *array, const char *id) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        const char *own = json_string_value(json_object_get(json_array_get(array, i), "id"));
        if (own != NULL && text_equal(own, id)) {
            return json_array_get(array, i);
        }
    }
    return NULL;
}

static void add_changes(const struct grades *grades, const struct student *student,
                        const json_t *before, struct strings *changes) {
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const char *id = grades->exercises.items[i]->id;
        const json_t *old =
            json_object_get(with_id(json_object_get(before, "lessons"), id), "score");
        const struct mark *mark = &student->marks[i];
        if (json_is_number(old) && mark->status != STATUS_GRADER_ERROR &&
            fabs(json_number_value(old) - mark->score) > SMALLEST_CHANGE) {
            const struct region region = region_open();
            const char *line = region_keep(region, format("%s, %s: %s → %s", student->name, id,
                                                          score_text(json_number_value(old)),
                                                          score_text(mark->score)));
            APPEND(*changes, line);
        }
    }
}

struct strings score_changes(const struct grades *grades, const char *path) {
    struct strings changes = {0};
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        return changes;
    }
    struct strings ids = {0};
    for (size_t i = 0; i < grades->students.count; i++) {
        APPEND(ids, printable(grades->students.items[i].id));
    }
    json_t *before = NULL;
    for (const char *mark = "\"students\":[";
         skip_past(file, mark) && (before = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL)) != NULL;
         mark = ",") {
        const size_t place = text_index(json_get_text(before, "id"), ids.items, ids.count);
        if (place < ids.count) {
            add_changes(grades, &grades->students.items[place], before, &changes);
        }
        json_decref(before);
    }
    fclose(file);
    return changes;
}
