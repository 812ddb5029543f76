#include "classroom/documents.h"

#include "base/file.h"
#include "base/folder.h"

// Where a document's files are: with a student, or else here.
struct whereabouts {
    const struct grades *grades;
    const struct student *student;
    struct sources files;
};

struct gathering {
    const struct exercise *exercise;
    struct run_set given;
    struct documents documents;
};

static struct strings texts_of(struct sources files) {
    struct strings texts = {0};
    for (size_t i = 0; i < files.count; i++) {
        APPEND(texts, files.items[i].text);
    }
    return texts;
}

static struct sources files_at(const struct whereabouts *place, const struct exercise *exercise) {
    if (place->student == NULL) {
        return place->files;
    }
    const struct selection selection = student_selection(place->grades, place->student);
    size_t index = 0;
    while (place->grades->sought.items[index] != exercise) {
        index++;
    }
    return choice_answer(&selection.choices[index], exercise,
                         &place->grades->checker->course->limits)
        .files;
}

struct sources document_files(const struct document *document, const struct exercise *exercise) {
    return files_at(document->source, exercise);
}

static void add(struct gathering *gathering, struct document document, struct whereabouts place) {
    const struct region region = region_open();
    const struct strings texts = texts_of(files_at(&place, gathering->exercise));
    const struct run_set runs = run_set_of(texts, gathering->given);
    document.has_gap_markers = text_has(strings_join(texts, ""), "// BEGIN GAP");
    document.runs = runs;
    document.runs.items = region_keep_bytes(region, runs.items, runs.count * sizeof runs.items[0]);
    if (document.runs.count > 0 || document.has_gap_markers) {
        struct whereabouts *kept = allocate(sizeof *kept);
        *kept = place;
        document.source = kept;
        APPEND(gathering->documents, document);
    }
}

// `archive` is NULL for the class itself. A team's members share one submission, and count once.
static void add_class(struct gathering *gathering, const struct grades *grades,
                      const char *archive) {
    const struct submission *first = grades->class->submissions.items;
    bool *is_taken = allocate(grades->class->submissions.count * sizeof *is_taken);
    for (const struct student *student = grades->students.items;
         student != END_OF(grades->students); student++) {
        if (student->submission == NULL || is_taken[student->submission - first]) {
            continue;
        }
        is_taken[student->submission - first] = true;
        const struct document document = {
            .author = archive == NULL ? AUTHOR_STUDENT : AUTHOR_ARCHIVE,
            .id = archive == NULL ? student->id : format("%s:%s", archive, student->id),
            .name = student->name};
        add(gathering, document, (struct whereabouts){.grades = grades, .student = student});
    }
}

static bool add_solutions(struct gathering *gathering, struct error *error) {
    const struct exercise *exercise = gathering->exercise;
    struct whereabouts place = {0};
    if (!exercise_has_solution(exercise)) {
        return true;
    }
    if (!exercise_solution_files(exercise, &place.files, error)) {
        return false;
    }
    add(gathering,
        (struct document){
            .author = AUTHOR_COURSE, .id = "solution", .name = "The course's solution"},
        place);
    const struct strings others =
        folder_paths(exercise_path(exercise, FOLDER_SOLUTION, "alternatives"), ".c");
    for (size_t i = 0; i < others.count; i++) {
        const char *name = path_name(others.items[i]);
        place.files = (struct sources){0};
        if (!sources_add_file(&place.files, "", others.items[i], "", error)) {
            return false;
        }
        add(gathering,
            (struct document){.author = AUTHOR_COURSE,
                              .id = format("solution:%s", name),
                              .name = format("The course's %s", name)},
            place);
    }
    return true;
}

bool documents_gather(const struct exercise *exercise, const struct grades *grades,
                      const struct earlier_class earlier[], size_t earlier_count,
                      struct documents *documents, struct error *error) {
    struct sources skeleton;
    if (!exercise_skeleton_files(exercise, &skeleton, error)) {
        return false;
    }
    struct strings given = texts_of(skeleton);
    strings_add_all(&given, texts_of(exercise->given_sources));
    struct gathering gathering = {.exercise = exercise,
                                  .given = run_set_of(given, (struct run_set){0})};
    add_class(&gathering, grades, NULL);
    for (size_t i = 0; i < earlier_count; i++) {
        add_class(&gathering, &earlier[i].grades, earlier[i].name);
    }
    const bool has_solutions = add_solutions(&gathering, error);
    *documents = gathering.documents;
    return has_solutions;
}
