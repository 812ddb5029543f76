// The stories of what a compiler said, and of remarks on code that passes.
#include "explain/diagnosis.h"
#include "explain/excerpt.h"
#include "explain/story.h"

static const char NO_CARD[] = "Those are the compiler's own words. Read them slowly, and look at "
                              "the marked place and at the line before it.";

static int earlier_line(const struct source *file, const struct diagnostic *diagnostic,
                        const struct advice *advice) {
    const char *shows = advice->card == NULL ? NULL : card_value(advice->card, "shows");
    if (shows == NULL) {
        return advice->slip.other_line;
    }
    return text_equal(shows, "note") ? diagnostic->note_line
                                     : previous_code_line(file, advice->slip.line);
}

static const char *place_of(const struct source *file, const struct diagnostic *diagnostic,
                            const struct advice *advice) {
    if (file == NULL) {
        return diagnostic->line == 0 ? "" : format("%s:%d", diagnostic->file, diagnostic->line);
    }
    return excerpt(file, earlier_line(file, diagnostic, advice), advice->slip.line,
                   advice->slip.column);
}

struct story story_of_diagnostic(const struct adviser *adviser, struct answer answer,
                                 const struct diagnostic *diagnostic) {
    const struct source *file =
        diagnostic->line > 0 ? sources_find(answer.files, diagnostic->file) : NULL;
    const struct advice advice =
        advise_on_message(adviser, diagnostic, file == NULL ? "" : file->text);
    struct story story = {
        .headline = diagnostic->is_error ? "The file does not compile"
                                         : "The compiler has a warning. It costs no points",
        .card = advice.card,
    };
    const bool is_elsewhere = advice.slip.line != diagnostic->line;
    story_add(&story, PASSAGE_CODE, NEED_MUCH, place_of(file, diagnostic, &advice));
    story_add(&story, PASSAGE_PROSE, NEED_MUCH,
              format("%s%s: %s", diagnostic->is_error ? "error" : "warning",
                     is_elsewhere ? format(", noticed at line %d", diagnostic->line) : "",
                     compilers_words(diagnostic)));
    story_add(&story, PASSAGE_PROSE, NEED_MUCH, advice.card != NULL ? advice.text : NO_CARD);
    if (advice.slip.mended != NULL) {
        story_add(&story, PASSAGE_PICTURE, NEED_SOME,
                  format("Written like this, the compiler gets past it:\n%s",
                         numbered_line(advice.slip.line, advice.slip.mended)));
    }
    return story;
}

bool story_of_remark(const struct adviser *adviser, struct answer answer,
                     struct diagnostics warnings, struct story *story) {
    const struct diagnostic *warning = warning_to_show(warnings);
    if (warning != NULL) {
        *story = story_of_diagnostic(adviser, answer, warning);
        story->headline = warning->is_error ? "There is a mistake in your main" : story->headline;
        return true;
    }
    const struct diagnosis habit = diagnose_habit(adviser, answer);
    if (habit.file == NULL) {
        return false;
    }
    const struct slip slip = habit.advice.slip;
    *story = (struct story){.headline = "A habit worth changing. It costs no points",
                            .card = habit.advice.card};
    story_add(story, PASSAGE_CODE, NEED_MUCH, excerpt(habit.file, 0, slip.line, slip.column));
    story_add(story, PASSAGE_PROSE, NEED_MUCH, habit.advice.text);
    return true;
}
