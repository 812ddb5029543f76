#include "report/feedback.h"

#include "base/display.h"
#include "check/style_cache.h"
#include "explain/remarks.h"
#include "report/layout.h"
#include "report/messages.h"
#include "report/style_changes.h"

static const char *out_of(double score, double max) {
    return format("%s of %s", score_text(score), score_text(max));
}

static struct point style_point(const struct grades *grades, const struct chapter *chapter) {
    const struct exercise *exercise = chapter->answer.exercise;
    struct point point = {
        .tone = chapter->verdict->is_formatted ? TONE_GOOD : TONE_BAD,
        .title = "style",
        .earned = out_of(style_score(chapter->verdict, exercise), style_worth(exercise))};
    if (point.tone == TONE_GOOD) {
        point.story = chapter->verdict->status == STATUS_PASSED
                          ? NULL
                          : "Style points grow with the tasks that you pass.";
        return point;
    }
    point.story = remark_on_style(chapter->answer);
    if (point.story != NULL) {
        return point;
    }
    point.story = "clang-format would change this file. Run make format.";
    const struct workshop workshop = checker_workshop(grades->checker, NULL);
    const struct sources files = chapter->answer.files;
    for (size_t i = 0; i < files.count && point.changes.count == 0; i++) {
        const char *formatted = style_recall_text(&workshop, files.items[i].text);
        if (formatted != NULL) {
            point.story =
                format("clang-format would change %s. Run make format.", files.items[i].origin);
            point.changes = style_changes(files.items[i].text, formatted);
        }
    }
    return point;
}

static void add_points(const struct grades *grades, struct chapter *chapter) {
    const struct verdict *verdict = chapter->verdict;
    const struct exercise *exercise = chapter->answer.exercise;
    if (verdict->tasks.count == 0) {
        APPEND(chapter->points,
               (struct point){.tone = TONE_BAD,
                              .title = status_words(verdict->status),
                              .earned = "",
                              .story = verdict_message(grades, chapter->answer, verdict)});
        return;
    }
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        const double worth = task_worth(exercise, task->id);
        APPEND(chapter->points,
               (struct point){.tone = task->passed ? TONE_GOOD : TONE_BAD,
                              .title = task->id,
                              .earned = out_of(task->passed ? worth : 0, worth),
                              .story = task->passed ? NULL
                                                    : task_message(grades, chapter->answer, verdict,
                                                                   task, true)});
    }
    if (exercise->style_points > 0) {
        APPEND(chapter->points, style_point(grades, chapter));
    }
    struct story story;
    if (story_of_warning(grades->adviser, chapter->answer, verdict, &story)) {
        APPEND(chapter->points, (struct point){.tone = TONE_NOTE,
                                               .title = "warning",
                                               .earned = "",
                                               .story = story_in_full(&story)});
    }
}

static struct chapter chapter_on(const struct grades *grades, const struct paper *paper,
                                 size_t index) {
    const struct exercise *exercise = grades->exercises.items[index];
    const struct mark *mark = &paper->student->marks[index];
    const bool is_extra = is_extra_credit(grades->checker->course, grades->exercises, exercise);
    struct chapter chapter = {.heading = exercise_heading(exercise),
                              .earned = mark->status == STATUS_GRADER_ERROR
                                            ? "not graded"
                                            : format("%s%s", out_of(mark->score, exercise->weight),
                                                     is_extra ? ", extra credit" : ""),
                              .answer = paper->answers[index],
                              .verdict = &paper->verdicts[index]};
    add_points(grades, &chapter);
    return chapter;
}

struct feedback feedback_on(const struct grades *grades, const struct paper *paper) {
    const struct student *student = paper->student;
    const bool is_groups = student->person != NULL && student->person->is_in_group;
    struct feedback feedback = {
        .name = is_groups ? student->submission->name : student->name,
        .earned = student_is_graded(grades, student)
                      ? out_of(student_score(grades, student), grades_max(grades))
                      : "Not fully graded",
        .subject = format("%s · %s%s", grades->checker->course->title, grades_title(grades),
                          student_is_late(student) ? " · handed in late" : ""),
    };
    strings_add_all(&feedback.notes, student->account);
    strings_add_all(&feedback.notes, paper->notes);

    for (size_t i = 0; i < grades->exercises.count; i++) {
        APPEND(feedback.chapters, chapter_on(grades, paper, i));
    }
    return feedback;
}

static void add_comment(struct buffer *text, const char *indent, const char *words) {
    const struct strings lines = text_lines(printable(words));
    for (size_t i = 0; i < lines.count; i++) {
        buffer_printf(text, "%s\n", text_trim(format("// %s%s", indent, lines.items[i])));
    }
}

const char *feedback_text(const struct feedback *feedback) {
    static const char *const VERDICTS[] = {
        [TONE_GOOD] = "[ok]  ", [TONE_BAD] = "[FAIL]", [TONE_NOTE] = "[note]"};
    static const char INDENT[] = "       ";
    struct buffer text = {0};
    add_comment(
        &text, "",
        format("Feedback for %s: %s\n%s\n", feedback->name, feedback->earned, feedback->subject));
    for (size_t i = 0; i < feedback->notes.count; i++) {
        add_comment(&text, "", feedback->notes.items[i]);
    }
    for (size_t i = 0; i < feedback->chapters.count; i++) {
        const struct chapter *chapter = &feedback->chapters.items[i];
        buffer_add(&text, "\n");
        add_comment(&text, "", format("%s: %s\n\n", chapter->heading, chapter->earned));
        for (size_t j = 0; j < chapter->points.count; j++) {
            const struct point *point = &chapter->points.items[j];
            add_comment(&text, "",
                        format("%s %s%s%s", VERDICTS[point->tone], point->title,
                               text_is_empty(point->earned) ? "" : ": ", point->earned));
            add_comment(&text, INDENT, point->story == NULL ? "" : point->story);
            add_comment(&text, INDENT, strings_join(point->changes, "\n"));
        }
    }
    return buffer_text(&text);
}
