// No file is stray. A misnamed test or mistake would otherwise be skipped in
// silence, or end up in a handout. starter/ is the learner's, and is left alone.
#include "author/review.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"

static void review_folder(struct review *review, enum exercise_folder place, const char *allowed) {
    const char *folder = exercise_path(review->lesson, place, "");
    const struct strings names = folder_files(folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(folder, names.items[i]);
        if (!pattern_match(format("^(%s)$", allowed), names.items[i], NULL) &&
            !strings_have(review->lesson->given, path) && names.items[i][0] != '.') {
            complain(review, "%s: is stray. Files there match %s.", path, allowed);
        }
    }
}

void review_files(struct review *review) {
    const char *stem = path_stem(review->lesson->source_name);
    review_folder(review, FOLDER_TEXT,
                  "README\\.md|hints\\.md|lesson\\.ini|[a-z0-9_]+\\.h|drills/[a-z0-9-]+\\.c");
    review_folder(review, FOLDER_TESTS, "(test|hidden)_[a-z0-9_]+\\.c|support_[a-z0-9_]+\\.[ch]");
    review_folder(review, FOLDER_SOLUTION,
                  format("%s\\.c|README\\.md|equivalents\\.txt|mistakes/[a-z0-9-]+\\.txt|"
                         "alternatives/[a-z0-9_]+\\.c",
                         stem));
}

struct strings review_course(const struct course *course) {
    struct strings problems = {0};
    struct strings folders = STRINGS("harness");
    for (size_t i = 0; i < course->lessons.count; i++) {
        APPEND(folders, course->lessons.items[i]->folder);
    }
    const char *const places[] = {"lessons", "solutions", "tests"};
    for (size_t i = 0; i < COUNT(places); i++) {
        const struct strings paths = folder_paths(places[i], "");
        for (size_t j = 0; j < paths.count; j++) {
            if (!strings_have(folders, path_name(paths.items[j]))) {
                APPEND(problems, format("%s: is stray: it belongs to no lesson.", paths.items[j]));
            }
        }
    }
    struct strings pages = folder_paths(".", ".md");
    strings_add_all(&pages, folder_paths("docs", ".md"));
    for (size_t i = 0; i < pages.count; i++) {
        review_links(pages.items[i], &problems);
    }
    return problems;
}
