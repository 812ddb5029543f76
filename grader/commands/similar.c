// make similar: pairs of submissions that are worth a look. It runs no student's code.
#include "commands/similar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/file.h"
#include "classroom/documents.h"
#include "classroom/groups.h"
#include "commands/commands.h"
#include "commands/learner.h"
#include "commands/rounds.h"
#include "report/similar_page.h"
#include "report/tables.h"

static const char *summary_of(const struct exercise *exercise,
                              const struct similarity *similarity) {
    size_t marked = 0;
    for (size_t i = 0; i < similarity->documents.count; i++) {
        const struct document *document = &similarity->documents.items[i];
        marked += document->author == AUTHOR_STUDENT && document->has_gap_markers;
    }
    const size_t groups = similarity_groups(similarity).count;
    const char *found =
        groups == 0 ? "no pair stands out" : format("%s worth a look", counted(groups, "group"));
    return format(
        "%s: %s%s", exercise_label(exercise),
        similarity->is_too_short ? "too short to tell" : found,
        marked == 0 ? "" : format("; %s with the solution's gap markers", counted(marked, "file")));
}

static void compare(const struct exercise *exercise, struct documents documents,
                    struct alike *alike) {
    const struct similarity similarity = similarity_of(documents);
    for (size_t i = 0; i < similarity.pairs.count; i++) {
        const struct likeness_pair *pair = &similarity.pairs.items[i];
        APPEND(alike->rows, (struct alike_row){exercise->id, documents.items[pair->first].id,
                                               documents.items[pair->second].id, pair->score});
    }
    APPEND(alike->sections, similar_section(exercise, &similarity, document_files));
    APPEND(alike->summary, summary_of(exercise, &similarity));
}

bool alike_search(struct grading *grading, const struct grades *grades, struct strings archives,
                  struct alike *alike, struct error *error) {
    struct earlier_class *earlier = allocate(archives.count * sizeof *earlier);
    for (size_t i = 0; i < archives.count; i++) {
        const struct grading_order order = {.exercises = grades->exercises,
                                            .downloads = STRINGS(archives.items[i])};
        earlier[i].name = archives.items[i];
        if (!grading_enrol(grading, order, &earlier[i].grades, error) ||
            !rounds_find(&earlier[i].grades, &grading->lister, grading->session->jobs, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < grades->exercises.count; i++) {
        struct documents documents;
        if (!documents_gather(grades->exercises.items[i], grades, earlier, archives.count,
                              &documents, error)) {
            return false;
        }
        compare(grades->exercises.items[i], documents, alike);
    }
    return true;
}

static int most_alike_first(const void *left_item, const void *right_item) {
    const struct alike_row *left = left_item;
    const struct alike_row *right = right_item;
    const int order = (left->score < right->score) - (left->score > right->score);
    const char *const left_words[] = {left->exercise, left->first, left->second};
    const char *const right_words[] = {right->exercise, right->first, right->second};
    for (size_t i = 0; i < COUNT(left_words) && order == 0; i++) {
        if (!text_equal(left_words[i], right_words[i])) {
            return strcmp(left_words[i], right_words[i]);
        }
    }
    return order;
}

const char *alike_csv(const struct alike *alike) {
    if (alike->rows.count > 1) {
        qsort(alike->rows.items, alike->rows.count, sizeof alike->rows.items[0], most_alike_first);
    }
    struct table table = {.separator = ','};
    APPEND(table, STRINGS("lesson", "first", "second", "score"));
    for (size_t i = 0; i < alike->rows.count; i++) {
        const struct alike_row *row = &alike->rows.items[i];
        APPEND(table, STRINGS(row->exercise, row->first, row->second, format("%.4f", row->score)));
    }
    return table_text(table);
}

const char *alike_page(const struct alike *alike, const char *subject, struct error *error) {
    return similar_page(subject, alike->sections, error);
}

struct strings session_archives(const struct session *session) {
    const char *list = session_value(session, "ARCHIVE");
    return list == NULL || path_resolve(list) != NULL ? STRINGS(list) : text_split(list, ",");
}

static bool search_and_write(struct grading *grading, struct grading_order order,
                             struct error *error) {
    const struct session *session = grading->session;
    struct grades grades;
    struct alike alike = {0};
    if (!grading_enrol(grading, order, &grades, error) ||
        !rounds_find(&grades, &grading->lister, session->jobs, error) ||
        !alike_search(grading, &grades, session_archives(session), &alike, error)) {
        return false;
    }
    const char *page_path = path_join(reports_folder(session), "similar.html");
    const char *page =
        alike_page(&alike, format("%s · %s", session->course.title, grades_title(&grades)), error);
    if (page == NULL ||
        !learner_replace(path_join(reports_folder(session), "similar.csv"), alike_csv(&alike),
                         error) ||
        !learner_replace(page_path, page, error)) {
        return false;
    }
    printf("%s%s\nLikeness is a reason to look, and no proof. See %s, and similar.csv beside it.\n",
           listed_under("Could not be placed", grades.class->unplaced),
           listed_under("Alike answers", alike.summary), printable_line(page_path));
    return true;
}

bool command_similar(struct session *session, struct error *error) {
    struct exercises exercises;
    struct grading grading;
    if (session_value(session, "CLASS") == NULL) {
        return fail(error,
                    "Say which class to compare: make similar CLASS=submissions.zip LESSONS=22-24");
    }
    if (!session_exercises(session, &exercises, error) ||
        !grading_open(session, (struct strings){0}, &grading, error)) {
        return false;
    }
    const bool succeeded = search_and_write(&grading, session_order(session, exercises), error);
    grading_close(&grading);
    return succeeded;
}
