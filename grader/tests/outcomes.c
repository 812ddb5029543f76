#include "tests/outcomes.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>

enum {
    ARCHIVE_ROOM = 8 * MEGABYTE
};

static const char OPENING[] = "size_t compact(int values[], size_t count) {\n";
static const char INCLUDES[] = "#define _GNU_SOURCE\n#include <limits.h>\n#include <signal.h>\n"
                               "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
                               "#include <unistd.h>\n";

const char *compaction_with(const char *statements) {
    return format(
        "%s%s", INCLUDES,
        replaced(solution_of("compaction"), OPENING, format("%s%s\n", OPENING, statements)));
}

int planted_line(const char *source) {
    return text_line_number(source, (size_t)(strstr(source, OPENING) - source)) + 1;
}

const json_t *results_in(const char *copy) {
    json_error_t problem;
    json_t **kept = allocate(sizeof(json_t *));
    *kept = json_loads(read_text(copy, "reports/results.json"), 0, &problem);
    cr_assert_not_null(*kept, "%s", problem.text);
    return *kept;
}

const json_t *student_in(const json_t *results, const char *id) {
    const json_t *students = json_object_get(results, "students");
    for (size_t i = 0; i < json_array_size(students); i++) {
        if (text_equal(json_get_text(json_array_get(students, i), "id"), id)) {
            return json_array_get(students, i);
        }
    }
    cr_assert_fail("There is no student %s", id);
    return NULL;
}

const json_t *first_lesson_of(const json_t *student) {
    return json_array_get(json_object_get(student, "lessons"), 0);
}

void assert_graded(const json_t *results, const char *id, const char *status, double score,
                   const char *words) {
    const json_t *student = student_in(results, id);
    const json_t *lesson = first_lesson_of(student);
    const char *all = json_to_text(json_deep_copy(student));
    cr_expect(text_equal(json_get_text(lesson, "status"), status) &&
                  fabs(json_number_value(json_object_get(lesson, "score")) - score) < 0.001 &&
                  (words == NULL || text_has(all, words)),
              "%s should be %s with %g, saying \"%s\":\n%.1500s", id, status, score,
              words == NULL ? "" : words, all);
}

struct packed packed_text(const char *name, const char *text) {
    return (struct packed){name, text_bytes(text), NULL};
}

static struct bytes pack(struct archive *archive, const struct packed entries[]) {
    char *room = allocate(ARCHIVE_ROOM);
    size_t used = 0;
    setlocale(LC_CTYPE, "C.UTF-8");
    archive_write_set_bytes_in_last_block(archive, 1);
    archive_write_open_memory(archive, room, ARCHIVE_ROOM - 1, &used);
    for (const struct packed *entry = entries; entry->name != NULL; entry++) {
        struct archive_entry *header = archive_entry_new();
        archive_entry_set_pathname(header, entry->name);
        archive_entry_set_filetype(header, entry->link == NULL ? AE_IFREG : AE_IFLNK);
        archive_entry_set_symlink(header, entry->link);
        archive_entry_set_size(header, (la_int64_t)entry->contents.size);
        cr_assert_geq(archive_write_header(archive, header), ARCHIVE_WARN);
        archive_write_data(archive, entry->contents.data, entry->contents.size);
        archive_entry_free(header);
    }
    archive_write_free(archive);
    setlocale(LC_CTYPE, "C");
    return (struct bytes){room, used};
}

struct bytes zip_of(const struct packed entries[]) {
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    return pack(archive, entries);
}

struct bytes tar_gz_of(const struct packed entries[]) {
    struct archive *archive = archive_write_new();
    archive_write_set_format_pax_restricted(archive);
    archive_write_add_filter_gzip(archive);
    return pack(archive, entries);
}

void write_bytes(const char *folder, const char *path, struct bytes contents) {
    MUST(file_write(path_join(folder, path), contents, &error));
}

void unpack(const char *path, const char *folder) {
    setlocale(LC_CTYPE, "C.UTF-8");
    struct archive *archive = archive_read_new();
    archive_read_support_format_zip(archive);
    cr_assert_eq(archive_read_open_filename(archive, path, BUFSIZ), ARCHIVE_OK, "%s", path);
    struct archive_entry *header = NULL;
    while (archive_read_next_header(archive, &header) == ARCHIVE_OK) {
        const size_t size = (size_t)archive_entry_size(header);
        char *contents = allocate(size + 1);
        cr_assert_eq(archive_read_data(archive, contents, size), (la_ssize_t)size);
        write_bytes(folder, archive_entry_pathname(header), (struct bytes){contents, size});
        chmod(path_join(folder, archive_entry_pathname(header)), archive_entry_perm(header));
    }
    archive_read_free(archive);
    setlocale(LC_CTYPE, "C");
}
