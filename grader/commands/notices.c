#include "commands/notices.h"

#include <stdio.h>

#include "author/edits.h"
#include "base/display.h"
#include "explain/remarks.h"
#include "report/screens.h"
#include "report/terminal.h"

enum {
    MOST_NAMED = 3,
    SHORT_COMMIT = 10
};

static const char *way_to_restore(const struct edits *edits) {
    if (edits->commit == NULL) {
        return "  To restore: unpack the handout again, then make update FROM=that-folder\n";
    }
    return format("  To restore: git restore --source=%.*s FILE\n"
                  "  (If you are the course's author, commit the change instead.)\n",
                  SHORT_COMMIT, edits->commit);
}

const char *notice_of_edits(struct exercises exercises) {
    const struct edits edits = edits_find(work_in_starter(exercises));
    if (edits.paths.count == 0) {
        return NULL;
    }
    struct buffer text = {0};
    buffer_printf(&text, "%s\n",
                  inked(INK_RED, "! Your grade may differ from this. It is given with the "
                                 "course's own files,\n  and you have changed or deleted:"));
    for (size_t i = 0; i < edits.paths.count && i < MOST_NAMED; i++) {
        buffer_printf(&text, "    %s\n", printable_line(edits.paths.items[i]));
    }
    if (edits.paths.count > MOST_NAMED) {
        buffer_printf(&text, "    and %zu more\n", edits.paths.count - MOST_NAMED);
    }
    buffer_add(&text, way_to_restore(&edits));
    return buffer_text(&text);
}

void print_notices(const struct session *session, struct exercises exercises) {
    const struct work work = work_in_starter(exercises_with_uses(exercises));
    for (size_t i = 0; i < exercises.count; i++) {
        const struct answer answer = work_answer(work, exercises.items[i]);
        const struct verdict verdict = work_check(&session->checker, work, answer.exercise);
        printf("%s%s", remark_on_screen(remark_on_main(answer, &verdict)),
               remark_on_screen(remark_on_style(answer)));
    }
    const char *edits = notice_of_edits(exercises);
    if (edits != NULL) {
        printf("\n%s", edits);
    }
}
