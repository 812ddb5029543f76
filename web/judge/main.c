// The grader's own judging and explaining, built for the browser. It runs no
// process. Where it needs one it replies with a plan, and the page carries that
// out and asks again, with the results in place.
//
// The question is in the file `request`, a word to a line. The files of the
// course are as in a handout, with the learner's in starter/.
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "base/arguments.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "check/cast.h"
#include "check/drill_check.h"
#include "check/own_program.h"
#include "check/preparation.h"
#include "explain/prediction_story.h"
#include "host.h"
#include "judging.h"
#include "plan.h"
#include "repairs.h"
#include "reply.h"
#include "telling.h"
#include "verdict/linking.h"
#include "verdict/own_main.h"
#include "verdict/rules.h"

enum {
    WORD_VERB,
    WORD_NAME,
    WORD_ARGUMENTS,
    WORD_PASSED // and all after it
};

// The page need not know where the learner's copy of a drill belongs.
static const char DRILL_FILE[] = "starter/drill.c";

static struct course course;
static struct adviser adviser;
static struct checker checker;
static const char *wanted_plan;

static struct verdict examine(size_t number, const struct exercise *exercise, struct sources files,
                              struct modules earlier) {
    struct error error = {.message = "The plan has not been carried out."};
    struct module own;
    struct results results;
    if (!results_read(number, &results) || !module_of_exercise(exercise, files, &own, &error)) {
        wanted_plan = plan_check(&course, exercise, files, earlier, &error);
        return verdict_of(STATUS_GRADER_ERROR, error.message);
    }
    try_repairs(&own, results.diagnostics);
    struct verdict verdict = verdict_on_tests(&results, course.unset_values, exercise, files);
    judge_linking(exercise, own.files, &verdict);
    return verdict;
}

// The linker sends the grader's calls of these two functions here.

struct verdict __wrap_check_files(const struct checker *unused, const struct exercise *exercise,
                                  struct sources files, struct modules earlier) {
    (void)unused;
    for (size_t i = 0; i < files.count; i++) {
        if (strlen(files.items[i].text) > (size_t)course.limits.source_mb * MEGABYTE) {
            return verdict_of(STATUS_REJECTED, format("The file is larger than the limit of %d MB.",
                                                      course.limits.source_mb));
        }
    }
    struct verdict verdict = examine(0, exercise, files, earlier);
    const struct sources rest = verdict.status == STATUS_COMPILE_ERROR
                                    ? without_spare_main(exercise, files)
                                    : (struct sources){0};
    if (rest.count > 0) {
        verdict = verdict_without_main(verdict, examine(1, exercise, rest, earlier));
    }
    judge_rules(exercise, files, &verdict);
    return verdict;
}

bool __wrap_module_compile_cached(const struct workshop *unused, const struct module *module,
                                  struct build *build, struct error *error) {
    (void)unused;
    const char *planned = plan_module(module, ROLE_SUPPORT, error);
    *build = (struct build){.result = planned != NULL && host_compiles(planned) ? BUILD_DONE
                                                                                : BUILD_HAS_ERRORS};
    return planned != NULL;
}

static const char *check(struct strings words, struct error *error) {
    const struct exercise *exercise = course_exercise(&course, words.items[WORD_NAME], error);
    if (exercise == NULL) {
        return NULL;
    }
    const struct work work = work_in_starter(exercise_and_uses(exercise));
    const struct verdict verdict = work_check_fully(&checker, work, exercise);
    return wanted_plan != NULL ? "" : tell_verdict(&adviser, work_answer(work, exercise), &verdict);
}

static const char *drill(struct strings words, struct error *error) {
    struct drill found;
    const struct exercise *lesson = course_drill(&course, words.items[WORD_NAME], &found, error);
    if (lesson == NULL) {
        return NULL;
    }
    const char *path = drill_copy_path(lesson, found.name);
    if (!folder_make(path_folder(path), error) || rename(DRILL_FILE, path) != 0) {
        return NULL;
    }
    const struct drill_standing standing = drill_check(&checker, lesson, &found);
    if (found.kind == DRILL_PREDICT && standing.verdict.status != STATUS_PASSED) {
        const struct story story = story_of_prediction(&standing.prediction);
        return tell_report(standing.answer, &standing.verdict, &story);
    }
    return wanted_plan != NULL ? "" : tell_verdict(&adviser, standing.answer, &standing.verdict);
}

static const char *launch(struct modules modules, struct strings words, struct error *error) {
    struct results results;
    if (results_read(0, &results)) {
        struct answer whole = {.origin = ""};
        for (size_t i = 0; i < modules.count; i++) {
            const struct module *module = &modules.items[i];
            try_repairs(module, results.diagnostics);
            for (size_t j = 0; j < module->files.count && module_is_learners(module); j++) {
                APPEND(whole.files, module->files.items[j]);
            }
        }
        return tell_ending(&adviser, whole, &results);
    }
    struct strings arguments;
    if (split_arguments(words.items[WORD_ARGUMENTS], &arguments, error)) {
        wanted_plan = plan_program(&course, modules, arguments, error);
    }
    return wanted_plan;
}

static const char *run(struct strings words, struct error *error) {
    const struct exercise *exercise = course_exercise(&course, words.items[WORD_NAME], error);
    if (exercise == NULL) {
        return NULL;
    }
    const struct work work = work_in_starter(exercise_and_uses(exercise));
    struct modules modules;
    struct module own;
    if (!work_earlier_modules(&checker, work, exercise, &modules, error) ||
        !module_of_exercise(exercise, work_answer(work, exercise).files, &own, error) ||
        !modules_add_given(&modules, exercise->given, own.headers, error)) {
        return NULL;
    }
    if (!strings_have(sources_functions(own.files), "main")) {
        error->message = "Your code has no `main` to run. Add one to try your functions out: it "
                         "costs no points.";
        return NULL;
    }
    strings_add_once(&own.exports, "main");
    APPEND(modules, own);
    return launch(modules, words, error);
}

static const char *run_file(struct strings words, struct error *error) {
    const char *path = words.items[WORD_NAME];
    const char *text = file_read_text(path, error);
    struct own_program program;
    if (text == NULL || !own_program_of(&checker, work_in_starter(course.lessons), NULL,
                                        sources_of(path, text), &program, error)) {
        return NULL;
    }
    for (size_t i = 0; i < program.others.count; i++) {
        APPEND(program.own, program.others.items[i]);
    }
    return launch(program.own, words, error);
}

static const char *play(struct strings words, struct error *error) {
    struct game game;
    if (!game_read(&course, words.items[WORD_NAME], &game, error)) {
        return NULL;
    }
    struct exercises passed = {0};
    for (size_t i = WORD_PASSED; i < words.count; i++) {
        const struct exercise *lesson = exercises_find(course.lessons, words.items[i]);
        if (lesson != NULL) {
            APPEND(passed, lesson);
        }
    }
    const struct exercise *lacking = cast_first_lacking(&game, passed);
    if (lacking != NULL) {
        error->message = format("%s runs on your own code, and needs lesson %s. Finish that first.",
                                game.name, exercise_label(lacking));
        return NULL;
    }
    const struct cast cast = cast_choose(&game, passed);
    struct modules modules;
    return cast_modules(&cast, &game, work_in_starter(cast.chosen), &modules, error)
               ? launch(modules, words, error)
               : NULL;
}

static const struct {
    const char *verb;
    const char *(*answer)(struct strings words, struct error *error);
} QUESTIONS[] = {
    {"check", check}, {"drill", drill}, {"run", run}, {"file", run_file}, {"play", play},
};

static const char *answer_request(struct error *error) {
    const char *request = file_read_text("request", error);
    const struct strings words = text_lines(request == NULL ? "" : request);
    for (size_t i = 0; i < COUNT(QUESTIONS) && words.count > WORD_ARGUMENTS; i++) {
        if (text_equal(QUESTIONS[i].verb, words.items[WORD_VERB])) {
            return QUESTIONS[i].answer(words, error);
        }
    }
    error->message = "The judge was asked something that it does not know.";
    return NULL;
}

// The course and the cards are read once, and outlast every region.
static bool open_course(struct error *error) {
    setlocale(LC_CTYPE, "C.UTF-8");
    if (checker.course == NULL && course_read(&course, error) &&
        adviser_open(&course, &adviser, error)) {
        checker.course = &course;
    }
    return checker.course != NULL;
}

// Prints an object with one member: plan, answer or error.
__attribute__((export_name("reply"))) void judge_reply(void) {
    struct error error = {0};
    const bool is_open = open_course(&error);
    const struct region region = region_open();
    wanted_plan = NULL;
    const char *answer = is_open ? answer_request(&error) : NULL;
    if (wanted_plan != NULL) {
        puts(OBJECT("plan", wanted_plan));
    } else {
        puts(answer != NULL ? OBJECT("answer", answer)
                            : OBJECT("error", reply_text(error.message)));
    }
    fflush(stdout);
    region_release(region);
}
