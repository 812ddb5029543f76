#include "report/spreadsheet.h"

// Without it, Excel reads accented names as Windows-1252.
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

const char *grades_csv(const struct grades *grades) {
    struct table table = {.separator = ','};
    struct strings header = STRINGS("id", "name", "score", "max", "late");
    strings_add_all(&header, exercises_ids(grades->exercises));
    APPEND(header, "notes");
    APPEND(table, header);
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct student *student = &grades->students.items[i];
        const bool is_graded = student_is_graded(grades, student);
        struct strings row = STRINGS(
            student->id, student->name, is_graded ? score_text(student_score(grades, student)) : "",
            score_text(grades_max(grades)), student_is_late(student) ? "late" : "");
        for (size_t j = 0; j < grades->exercises.count; j++) {
            const bool is_known = student->marks[j].status != STATUS_GRADER_ERROR;
            APPEND(row, is_known ? score_text(student->marks[j].score) : "");
        }
        APPEND(row, student_remarks_text(grades, student));
        APPEND(table, row);
    }
    return format("%s%s", BYTE_ORDER_MARK, table_text(table));
}
