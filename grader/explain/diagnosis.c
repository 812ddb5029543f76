#include "explain/diagnosis.h"

#include "base/pattern.h"
#include "explain/facts.h"
#include "explain/suspects.h"
#include "verdict/declarations.h"

// Warnings that, when a test fails, are likely to be the reason.
static const char TELLING_WARNING[] =
    "uninitialized|-Wreturn-type|-Wformat|-Wparentheses|-Wempty-body|-Wmisleading|-Wunused-value|"
    "-Wunused-comparison|-Waddress|-Wstring-compare|-Wreturn-|-Wsizeof|-Winfinite|-Wimplicit-fall|"
    "-Wdangling-else|-Wlogical-not|-Wtype-limits|-Wabsolute-value|unknown escape|"
    "-Wmain|-Wmultichar|-Wstring-plus|-Wbool-compare|-Wtautological-constant-out|between pointer";

const struct diagnostic *warning_to_show(struct diagnostics warnings) {
    for (size_t i = 0; i < warnings.count; i++) {
        if (!text_has(warnings.items[i].message, "-Wmaybe-uninitialized")) {
            return &warnings.items[i];
        }
    }
    return NULL;
}

const char *compilers_words(const struct diagnostic *diagnostic) {
    struct strings parts;
    const bool has_option = pattern_match("^(.*) \\[-W[^]]*\\]$", diagnostic->message, &parts);
    return has_option ? parts.items[1] : diagnostic->message;
}

struct search {
    const struct adviser *adviser;
    const struct source *file;
    struct syntax syntax;
    struct strings functions;
};

static struct search search_in(const struct adviser *adviser, const struct source *file,
                               const char *subject) {
    struct search search = {
        .adviser = adviser, .file = file, .syntax = syntax_read(file->is_given ? "" : file->text)};
    search.functions = functions_reached(&search.syntax, subject);
    return search;
}

// With no finding, the habits alone are wanted.
static bool is_wanted(const struct card *card, const struct finding *finding) {
    if (finding == NULL) {
        return card_value(card, "habit") != NULL;
    }
    const struct strings conditions = card_values(card, "finding");
    for (size_t i = 0; i < conditions.count; i++) {
        if (finding_meets(finding, conditions.items[i])) {
            return true;
        }
    }
    return false;
}

static struct diagnosis find_suspect(const struct search *search, const struct finding *finding) {
    const struct cards cards = search->adviser->suspects;
    for (const struct card *card = cards.items; card != END_OF(cards); card++) {
        if (is_wanted(card, finding)) {
            const struct slip slip = suspect_find(&search->syntax, card, search->functions);
            if (slip.kind != NULL) {
                return (struct diagnosis){search->file, NULL,
                                          advise_on_slip(search->adviser, card, slip)};
            }
        }
    }
    return (struct diagnosis){0};
}

static bool is_telling(const struct search *search, const struct diagnostic *warning) {
    if (!text_equal(warning->file, search->file->path) ||
        !pattern_match(TELLING_WARNING, warning->message, NULL)) {
        return false;
    }
    const struct definition *function = syntax_function_at(
        &search->syntax, syntax_token_at(&search->syntax, warning->line, warning->column));
    return function == NULL || strings_have(search->functions, function->name);
}

static struct diagnosis find_warning(const struct search *search, struct diagnostics warnings) {
    for (size_t i = 0; i < warnings.count; i++) {
        const struct diagnostic *warning = &warnings.items[i];
        if (is_telling(search, warning)) {
            return (struct diagnosis){
                search->file, warning,
                advise_on_message(search->adviser, warning, search->file->text)};
        }
    }
    return (struct diagnosis){0};
}

struct diagnosis diagnose_failure(const struct adviser *adviser, struct answer answer,
                                  const char *subject, const struct finding *finding,
                                  struct diagnostics warnings) {
    struct diagnosis diagnosis = {0};
    for (size_t i = 0; i < answer.files.count && diagnosis.file == NULL; i++) {
        const struct search search = search_in(adviser, &answer.files.items[i], subject);
        diagnosis = find_suspect(&search, finding);
        // A habit is less likely to be the cause than what the compiler saw.
        if (diagnosis.file == NULL || card_value(diagnosis.advice.card, "habit") != NULL) {
            const struct diagnosis warned = find_warning(&search, warnings);
            diagnosis = warned.file != NULL ? warned : diagnosis;
        }
    }
    return diagnosis;
}

struct diagnosis diagnose_habit(const struct adviser *adviser, struct answer answer) {
    struct diagnosis diagnosis = {0};
    for (size_t i = 0; i < answer.files.count && diagnosis.file == NULL; i++) {
        const struct search search = search_in(adviser, &answer.files.items[i], "");
        diagnosis = find_suspect(&search, NULL);
    }
    return diagnosis;
}
