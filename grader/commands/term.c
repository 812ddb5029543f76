// make term: the whole term's gradebook, from one folder that it only reads.
#include "base/file.h"
#include "classroom/adjustments.h"
#include "classroom/term_gradebook.h"
#include "commands/commands.h"
#include "commands/term_reports.h"

// With no worksheet of its own, a section cannot use another week's: the numbers would be other people's.
static const char *roster_for(const struct section *section, const struct roster *roster) {
    if (section->worksheet != NULL) {
        return section->worksheet;
    }
    return roster == NULL || roster->lms == LMS_MOODLE ? NULL : roster->path;
}

// All the files are read before any code runs, so that a slip in one shows at once.
static bool read_book(struct grading *grading, struct term_book *book, struct grades grades[],
                      struct error *error) {
    const struct term *term = book->term;
    struct roster *roster = term->roster == NULL ? NULL : allocate(sizeof *roster);
    if (roster != NULL && !roster_read(term->roster, roster, error)) {
        return false;
    }
    book->roster = roster;
    for (size_t i = 0; i < term->sections.count; i++) {
        const struct section *section = &term->sections.items[i];
        const struct grading_order order = {.exercises = section->exercises,
                                            .downloads = section->downloads,
                                            .roster = roster_for(section, roster)};
        if (section->downloads.count > 0 && !grading_enrol(grading, order, &grades[i], error)) {
            return false;
        }
    }
    book->members = members_gather(term, roster, grades);
    const char *adjustments =
        term->adjustments == NULL ? "" : file_read_text(term->adjustments, error);
    return adjustments != NULL && adjustments_parse(adjustments, term, book->members, error) &&
           term_find_arrivals(term, book->members, error);
}

static bool grade_term(struct grading *grading, const struct term *term, struct error *error) {
    struct grades *grades = allocate(term->sections.count * sizeof *grades);
    struct term_book book = {.course = &grading->session->course, .term = term, .grades = grades};
    struct gradebook gradebook;
    if (!read_book(grading, &book, grades, error) ||
        !term_open_gradebook(term, book.roster, book.members, &gradebook, error)) {
        return false;
    }
    for (size_t i = 0; i < term->sections.count; i++) {
        if (term->sections.items[i].downloads.count > 0 &&
            !grading_run(grading, &grades[i], error)) {
            return false;
        }
    }
    term_mark_all(term, grades, book.members);
    term_fill_gradebook(term, grades, book.members, &gradebook);
    if (!term_publish(grading, &book, &gradebook, error)) {
        return false;
    }
    size_t unknown = 0;
    for (size_t i = 0; i < book.members.count * term->sections.count; i++) {
        unknown +=
            book.members.items[i / term->sections.count].marks[i % term->sections.count].state ==
            TERM_UNKNOWN;
    }
    return unknown == 0 ||
           fail(
               error,
               "The grader could not finish %s, and left those totals empty.\nPut the cause right (`make doctor` may help), and run this again.",
               counted(unknown, "mark"));
}

// Whether git would take the folder in. Outside any repository it would not.
static bool is_open_to_git(const char *folder) {
    const struct command command = {.words =
                                        STRINGS("git", "-c", "safe.directory=*", "check-ignore",
                                                "--quiet", path_join(folder, TERM_FILE))};
    struct ending ending;
    struct error no_git;
    return process_run(&command, &ending, &no_git) && ending.status == 1;
}

// Where a path would be, if it does not exist yet.
static const char *resolved_so_far(const char *path) {
    return path_resolve(path) != NULL
               ? path_resolve(path)
               : path_join(resolved_so_far(path_folder(path)), path_name(path));
}

bool command_term(struct session *session, struct error *error) {
    const char *given = session_value(session, "FROM");
    const char *folder = given != NULL ? given : "classroom";
    if (!is_file(path_join(folder, TERM_FILE))) {
        return fail(error,
                    "There is no %s. Give FROM= the term's folder; `make demo` makes one to copy.",
                    path_join(folder, TERM_FILE));
    }
    const char *out = resolved_so_far(reports_folder(session));
    if (path_is_within(out, path_resolve(folder))) {
        return fail(error, "Nothing is written in %s, so choose another OUT.", folder);
    }
    struct term term;
    struct grading grading;
    if (!term_read(&session->course, folder, &term, error) ||
        !grading_open(session, STRINGS(folder), &grading, error)) {
        return false;
    }
    if (is_open_to_git(folder)) {
        APPEND(
            term.warnings,
            format(
                "%s holds personal data, and git does not ignore it. Add it to .gitignore, or call it classroom.",
                folder));
    }
    const bool succeeded = grade_term(&grading, &term, error);
    grading_close(&grading);
    return succeeded;
}
