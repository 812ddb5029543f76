#include "commands/term_reports.h"

#include <stdio.h>

#include "base/display.h"
#include "base/file.h"
#include "commands/publish.h"
#include "commands/similar.h"
#include "process/signals.h"
#include "report/import_file.h"
#include "report/tables.h"
#include "report/term_files.h"
#include "report/term_pages.h"

struct writing {
    struct grading *grading;
    const struct term_book *book;
    const char *folder;
    struct strings warnings;
    struct strings written;
    struct alike alike;
};

// `text` is NULL if making it has failed.
static bool put(const struct writing *writing, const char *name, const char *text,
                struct error *error) {
    return text != NULL && file_write_text(path_join(writing->folder, name), text, error);
}

// An archive may be an earlier term's folder, of which the sections with the same exercises count.
static bool archives_for(const struct session *session, const struct section *section,
                         struct strings *paths, struct error *error) {
    const struct strings archives = session_archives(session);
    for (size_t i = 0; i < archives.count; i++) {
        struct term earlier = {0};
        if (!is_file(path_join(archives.items[i], TERM_FILE))) {
            APPEND(*paths, archives.items[i]);
        } else if (!term_read(&session->course, archives.items[i], &earlier, error)) {
            return false;
        }
        for (size_t j = 0; j < earlier.sections.count; j++) {
            bool shares_one = false;
            for (size_t k = 0; k < section->exercises.count; k++) {
                shares_one = shares_one || exercises_have(earlier.sections.items[j].exercises,
                                                          section->exercises.items[k]);
            }
            strings_add_all(paths,
                            shares_one ? earlier.sections.items[j].downloads : (struct strings){0});
        }
    }
    return true;
}

static bool write_section(struct writing *writing, size_t index, struct error *error) {
    const struct term_book *book = writing->book;
    const struct section *section = &book->term->sections.items[index];
    for (size_t i = 0; i < book->members.count; i++) {
        const struct term_mark *mark = &book->members.items[i].marks[index];
        if (mark->student != NULL) {
            mark->student->account = mark_notes(book->term, index, mark);
        }
    }
    const struct gradebook no_import = gradebook_begin(NULL);
    struct strings unlisted = {0};
    struct strings archives = {0};
    return reports_write(writing->grading, &book->grades[index], &no_import,
                         path_join(writing->folder, section->name), &unlisted, error) &&
           archives_for(writing->grading->session, section, &archives, error) &&
           alike_search(writing->grading, &book->grades[index], archives, &writing->alike, error);
}

static bool write_import(struct writing *writing, const struct gradebook *gradebook,
                         struct error *error) {
    if (gradebook->roster != NULL) {
        APPEND(writing->written, import_file_summary(gradebook));
        return put(writing, import_file_name(gradebook), import_file_text(gradebook), error);
    }
    const char *moodle = term_moodle_csv(writing->book);
    if (moodle != NULL) {
        APPEND(writing->written,
               "moodle-import.csv: for Moodle's Grades > Import, by e-mail address; out of 100");
    }
    return moodle == NULL || put(writing, "moodle-import.csv", moodle, error);
}

static bool write_all(struct writing *writing, const struct gradebook *gradebook,
                      struct error *error) {
    const struct term_book *book = writing->book;
    for (size_t i = 0; i < book->term->sections.count; i++) {
        if (book->term->sections.items[i].downloads.count > 0 &&
            !write_section(writing, i, error)) {
            return false;
        }
    }
    for (const struct member *member = book->members.items; member != END_OF(book->members);
         member++) {
        const struct region region = region_open();
        if (!put(writing, member_page_path(book, member), member_page(book, member, error),
                 error)) {
            return false;
        }
        region_release(region);
    }
    writing->written = STRINGS(
        "index.html: the term's page", "term.csv: every mark, and the totals",
        "similar.html, similar.csv: alike answers", "students/: how each one's total came about",
        "a folder of reports and feedback for each section");
    return write_import(writing, gradebook, error) &&
           put(writing, "term.csv", term_csv(book), error) &&
           put(writing, "term.json", term_json(book), error) &&
           put(writing, "index.html", term_page(book, writing->warnings, error), error) &&
           put(writing, "similar.csv", alike_csv(&writing->alike), error) &&
           put(writing, "similar.html", alike_page(&writing->alike, book->course->title, error),
               error);
}

static const char *headline(const struct term_book *book) {
    size_t graded = 0;
    size_t stopped = 0;
    for (size_t i = 0; i < book->term->sections.count; i++) {
        graded += book->term->sections.items[i].downloads.count > 0;
    }
    for (size_t i = 0; i < book->members.count; i++) {
        stopped += member_has_stopped(book->term, &book->members.items[i]);
    }
    return format("%s, and %zu of %s graded. Stopped handing in: %zu.\n",
                  counted(book->members.count, "student"), graded,
                  counted(book->term->sections.count, "section"), stopped);
}

bool term_publish(struct grading *grading, const struct term_book *book,
                  const struct gradebook *gradebook, struct error *error) {
    struct outbox outbox = {.folder = reports_folder(grading->session),
                            .subject = format("the term in %s", path_resolve(book->term->folder)),
                            .inputs = STRINGS(book->term->folder)};
    const struct strings changes = term_changes(book, path_join(outbox.folder, "term.json"));
    if (!outbox_open(&outbox, error)) {
        return false;
    }
    struct writing writing = {
        .grading = grading, .book = book, .folder = outbox.draft, .warnings = term_warnings(book)};
    strings_add_all(&writing.warnings, gradebook->warnings);
    const bool is_delivered = write_all(&writing, gradebook, error) &&
                              (!signals_interrupted() || fail(error, "Interrupted.")) &&
                              outbox_deliver(&outbox, error);
    outbox_close(&outbox);
    if (is_delivered) {
        printf("%s%s%s%s%s%s%s", headline(book),
               listed_under("Check these first", writing.warnings),
               listed_under("Marks that have moved", changes),
               listed_under("Grades in the LMS that the import would replace", gradebook->replaced),
               listed_under("Alike answers", writing.alike.summary),
               listed_under(format("In %s", printable_line(outbox.folder)), writing.written),
               backup_notice(&outbox));
    }
    return is_delivered;
}
