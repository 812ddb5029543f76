#include "author/mistakes.h"

#include "author/review.h"
#include "base/file.h"
#include "base/folder.h"
#include "report/layout.h"

enum {
    FEWEST_MISTAKES = 3
};

bool mistakes_read(const struct exercise *lesson, struct cards *mistakes, struct error *error) {
    const struct strings fields = STRINGS("why", "task", "cause", "says", "replace", "with");
    const struct strings paths =
        folder_paths(exercise_path(lesson, FOLDER_SOLUTION, "mistakes"), ".txt");
    *mistakes = (struct cards){0};
    for (size_t i = 0; i < paths.count; i++) {
        if (!cards_read(paths.items[i], fields, mistakes, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < mistakes->count; i++) {
        if (!card_require(&mistakes->items[i], fields, error)) {
            return false;
        }
    }
    return true;
}

const char *mistake_apply(const struct card *mistake, const char *solution, struct error *error) {
    const struct strings old = card_values(mistake, "replace");
    const struct strings new = card_values(mistake, "with");
    for (size_t i = 0; i < old.count; i++) {
        const size_t found = text_occurrences(solution, text_trim(old.items[i]));
        if (old.count != new.count || found != 1 || text_is_empty(old.items[i])) {
            error->message = format("%s: each `--- replace` needs a `--- with`, and text that the "
                                    "solution has once. It has this %s:\n%s",
                                    mistake->path, counted(found, "time"), old.items[i]);
            return NULL;
        }
        solution = text_replace(solution, text_trim(old.items[i]), text_trim(new.items[i]));
    }
    return solution;
}

static const char *on_one_line(const char *text) {
    return strings_join(text_split(text, " \n"), " ");
}

// The words must be on the learner's screen, not in a part that was cut to fit.
static void expect_words(struct review *review, const struct card *mistake, const char *source,
                         const struct verdict *verdict, const struct task_verdict *task) {
    const struct answer answer =
        answer_of_text(review->lesson, exercise_starter_path(review->lesson), source);
    const struct story story = story_of_failure(review->reviewer->adviser, answer, task->id,
                                                &task->failure, verdict->diagnostics);
    const char *screen = story_on_screen(&story, "", INK_PLAIN, STORY_ROWS);
    const struct strings phrases = card_values(mistake, "says");
    for (size_t i = 0; i < phrases.count; i++) {
        if (!text_has(on_one_line(screen), on_one_line(phrases.items[i]))) {
            complain(review, "%s: the message does not say \"%s\".\n%s", mistake->path,
                     phrases.items[i], screen);
        }
    }
}

static void expect_failure(struct review *review, const struct checker *checker,
                           const struct card *mistake, const char *source) {
    const char *compiler = path_name(checker->toolchain.compiler);
    const char *id = card_value(mistake, "task");
    const char *cause = card_value(mistake, "cause");
    struct checker fitted = *checker;
    fitted.rules.only_task = id;
    fitted.skips_style = true;
    if (cause_named(cause) == CAUSE_UNDEFINED_BEHAVIOR) {
        fitted.unset_rule = UNSET_FAIL;
    }
    const struct verdict verdict = check_text(&fitted, review->lesson, source);
    const struct task_verdict *task = verdict_task(&verdict, id);
    if (task == NULL) {
        complain(review, "%s: cannot be tested under %s.\n%s", mistake->path, compiler,
                 review_story(review, source, &verdict));
    } else if (task->passed) {
        complain(review, "%s: passes %s under %s.", mistake->path, id, compiler);
    } else if (task->failure.cause != cause_named(cause)) {
        complain(review, "%s: fails %s as %s under %s, not as %s.", mistake->path, id,
                 cause_name(task->failure.cause), compiler, cause);
    } else {
        expect_words(review, mistake, source, &verdict, task);
    }
}

void review_mistakes(struct review *review) {
    struct cards mistakes;
    struct error error;
    if (!mistakes_read(review->lesson, &mistakes, &error)) {
        complain(review, "%s", error.message);
        return;
    }
    if (mistakes.count < FEWEST_MISTAKES) {
        complain(review, "%s: a lesson needs at least %d named mistakes.",
                 exercise_path(review->lesson, FOLDER_SOLUTION, "mistakes"), FEWEST_MISTAKES);
    }
    const char *solution = gaps_fill(&review->solution, exercise_task_ids(review->lesson));
    for (size_t i = 0; i < mistakes.count; i++) {
        const char *source = mistake_apply(&mistakes.items[i], solution, &error);
        if (source == NULL) {
            complain(review, "%s", error.message);
            continue;
        }
        const char *id = card_value(&mistakes.items[i], "task");
        if (!strings_have(exercise_task_ids(review->lesson), id)) {
            complain(review, "%s: lesson.ini has no task %s.", mistakes.items[i].path, id);
            continue;
        }
        for (size_t j = 0; j < review->reviewer->checkers.count; j++) {
            expect_failure(review, review->reviewer->checkers.items[j], &mistakes.items[i], source);
        }
    }
}
