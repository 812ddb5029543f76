#include "intake/search.h"

#include "base/file.h"
#include "base/pattern.h"
#include "intake/file_names.h"

const char NEVER_THEIRS[] =
    "(^|/)(solutions( ?\\([0-9]+\\)|[- ]+copy| [0-9]+)?/[0-9]{2}[-_ ]|backups/[0-9]{4}-|"
    "build/handout/|assignments/[^/]+/|[0-9]{2}[-_ ][^/]*/(alternatives|mistakes|drills|examples)/)";
const char COURSE_CODE[] = "(^|/)(grader|tests|games|lessons|bench|scripts|docs|build|drills)/";

const char LESSON_FOLDER[] = "(^|/)starter/[0-9]{2,}-";

bool lies_in(const char *folders, const char *path) {
    return pattern_match(folders, text_lower(path), NULL);
}

bool search_open_entries(struct search *search, struct entries entries, int depth,
                         struct error *error) {
    const int deepest = search->lister->limits->archive_depth;
    for (size_t i = 0;
         i < entries.count && search->budget.entries >= 0 && search->budget.bytes >= 0; i++) {
        const struct entry entry = entries.items[i];
        const bool is_document = pattern_match("\\.(docx|odt|pages|xlsx|pptx)$", entry.path, NULL);
        if (entry.kind != ENTRY_ARCHIVE || is_document) {
            APPEND(search->entries, entry);
            continue;
        }
        if (depth == deepest) {
            APPEND(search->troubles,
                   format("%s is past the limit of archives %d deep.", entry.path, deepest));
            continue;
        }
        struct listing inner;
        if (!list_archive(search->lister, entry.stored, entry.path, &search->budget, &inner,
                          error)) {
            return false;
        }
        if (inner.trouble != NULL) {
            APPEND(search->troubles, inner.trouble);
        }
        for (size_t j = 0; j < inner.entries.count; j++) {
            inner.entries.items[j].path = path_join(entry.path, inner.entries.items[j].path);
            inner.entries.items[j].attempt = entry.attempt;
        }
        if (!search_open_entries(search, inner.entries, depth + 1, error)) {
            return false;
        }
    }
    return true;
}

void search_read_names(const struct course *course, struct search *search) {
    search->named_for = allocate(search->entries.count * sizeof(const struct exercise *));
    for (size_t i = 0; i < search->entries.count; i++) {
        const struct region region = region_open();
        const char *name = path_name(search->entries.items[i].path);
        for (size_t j = 0; j < course->lessons.count && search->named_for[i] == NULL; j++) {
            if (name_likeness(course->lessons.items[j], name) == LIKENESS_SAME) {
                search->named_for[i] = course->lessons.items[j];
            }
        }
        region_release(region);
    }
}
