#include "verdict/unset.h"

#include <ctype.h>
#include <string.h>

#include "course/tokens.h"
#include "runner/order.h"
#include "verdict/judge.h"

// What clang calls every array whose length is not a constant.
static const char VARIABLE_ARRAY[] = "vla";

// The tokens of one function, from where the search begins to its closing brace.
struct body {
    struct tokens tokens;
    size_t first;
    size_t last;
};

static bool find_body(const struct source *file, int line, struct body *body) {
    const struct tokens tokens = tokens_read(file->text);
    size_t first = 0;
    while (first < tokens.count && tokens.items[first].line < line) {
        first++;
    }
    for (size_t last = first; last < tokens.count; last++) {
        if (token_is(tokens, last, "}") && tokens.items[last].depth == 1) {
            *body = (struct body){tokens, first, last};
            return true;
        }
    }
    return false;
}

static bool is_type_word(struct tokens tokens, size_t index) {
    const struct strings others = STRINGS("return", "else", "do", "case", "goto", "sizeof");
    return index < tokens.count && tokens.items[index].kind == TOKEN_NAME &&
           !strings_have(others, tokens.items[index].text);
}

// Where the statement around a token begins; tokens.count if it is inside brackets.
static size_t statement_start(struct tokens tokens, size_t index) {
    int open = 0;
    for (; index > 0; index--) {
        const char *before = tokens.items[index - 1].text;
        const bool ends_initializer =
            text_equal(before, "}") && (open > 0 || token_is(tokens, index, ","));
        open += text_equal(before, ")") || text_equal(before, "]") || ends_initializer;
        open -= text_equal(before, "(") || text_equal(before, "[") || text_equal(before, "{");
        if (open < 0) {
            return text_equal(before, "{") || token_is(tokens, index - 2, "for") ? index
                                                                                 : tokens.count;
        }
        if (open == 0 && (text_equal(before, ";") || text_equal(before, "}"))) {
            break;
        }
    }
    return index;
}

// A name is declared if a type, or a comma in a declaration, stands before it.
static bool is_declared_at(struct tokens tokens, size_t index) {
    const size_t start = statement_start(tokens, index);
    size_t before = index - 1;
    while (token_is(tokens, before, "*")) {
        before--;
    }
    const bool is_declaration = is_type_word(tokens, start) && (is_type_word(tokens, start + 1) ||
                                                                token_is(tokens, start + 1, "*"));
    return tokens.items[index].depth > 0 && is_declaration && before >= start &&
           (token_is(tokens, before, ",") ||
            (is_type_word(tokens, before) && !token_is(tokens, before - 1, "=")));
}

// clang numbers the later ones of a function's variables that share a name.
static bool goes_by(struct tokens tokens, size_t index, const char *name) {
    const char *own = tokens.items[index].text;
    const char *number = text_after(name, own);
    const char *array_number = text_after(name, VARIABLE_ARRAY);
    if (array_number != NULL && strspn(array_number, "0123456789") == strlen(array_number)) {
        number = token_is(tokens, index + 1, "[") && index + 2 < tokens.count &&
                         islower((unsigned char)tokens.items[index + 2].text[0])
                     ? ""
                     : number;
    }
    return tokens.items[index].kind == TOKEN_NAME && number != NULL &&
           strspn(number, "0123456789") == strlen(number);
}

static bool line_has_name(const char *text, int line, const char *name) {
    const char *code = line > 0 ? text_line(text, line) : NULL;
    const struct tokens tokens = tokens_read(code == NULL ? "" : code);
    for (size_t i = 0; i < tokens.count; i++) {
        if (token_is(tokens, i, name)) {
            return true;
        }
    }
    return false;
}

// Of the declarations that could be meant, the likeliest has the highest rank.
// Each reason outweighs all those after it.
static int rank(const struct source *file, struct tokens tokens, size_t index,
                const struct finding *finding) {
    const struct token *token = &tokens.items[index];
    const bool reasons[] = {
        text_equal(token->text, finding->name),
        !token_is(tokens, index + 1, "="),
        token->line == finding->allocated.line,
        finding->fault.line == 0 || token->line <= finding->fault.line,
        line_has_name(file->text, finding->fault.line, token->text),
    };
    int total = 1;
    for (size_t i = 0; i < COUNT(reasons); i++) {
        total = 2 * total + reasons[i];
    }
    return total;
}

// NULL if the name is the compiler's own, or comes from a macro.
static const struct token *find_declaration(const struct source *file, struct body body,
                                            const struct finding *finding) {
    const struct token *best = NULL;
    int best_rank = 0;
    for (size_t i = body.first; i < body.last; i++) {
        const struct token *token = &body.tokens.items[i];
        if (!goes_by(body.tokens, i, finding->name) || !is_declared_at(body.tokens, i)) {
            continue;
        }
        // Of two alike the later is nearer the use, but only the first has a plain name.
        const int own_rank = rank(file, body.tokens, i, finding);
        if (own_rank > best_rank ||
            (own_rank == best_rank && !text_equal(token->text, finding->name))) {
            best = token;
            best_rank = own_rank;
        }
    }
    return best;
}

// The function's only `return`; 0 if it has more or none. With more, the
// sanitizer has seen the value stored, and has given that line.
static int only_return(struct body body) {
    int line = 0;
    size_t count = 0;
    for (size_t i = body.first; i < body.last; i++) {
        if (token_is(body.tokens, i, "return")) {
            line = body.tokens.items[i].line;
            count++;
        }
    }
    return count == 1 ? line : 0;
}

// These two return the line where the value leaves its function; 0 if not known.

static int refine_missing_return(struct finding *finding, struct body body) {
    finding->name = finding->allocated.function;
    return body.tokens.items[body.last].line;
}

static int refine_variable(struct finding *finding, const struct source *file, struct body body,
                           struct place stored) {
    const struct token *declaration = find_declaration(file, body, finding);
    finding->name = declaration == NULL ? NULL : declaration->text;
    finding->allocated.line = declaration == NULL ? 0 : declaration->line;
    const bool was_stored_here =
        stored.line > 0 && text_equal(stored.function, finding->allocated.function);
    const int line = only_return(body);
    return !was_stored_here && declaration != NULL && line_has_name(file->text, line, finding->name)
               ? line
               : 0;
}

void unset_refine(struct finding *finding, struct place stored, struct sources files) {
    const struct source *file = sources_find(files, finding->allocated.file);
    struct place way_out = finding->allocated;
    struct body body;
    if (finding->kind == FINDING_UNSET_BLOCK || file == NULL ||
        !find_body(file, finding->allocated.line, &body)) {
        way_out.line = 0;
    } else if (finding->kind == FINDING_MISSING_RETURN) {
        way_out.line = refine_missing_return(finding, body);
    } else {
        way_out.line = refine_variable(finding, file, body, stored);
    }
    if (finding->fault.line == 0) {
        finding->fault = way_out.line > 0 ? way_out : stored;
    }
}

// The second pass does not see a step outside an array, and may blame what it
// finds lying there. So a memory error stands, unless it is in the same
// array as the unset value, or else the line that used that value names it.
bool unset_explains(const struct finding *unset, const struct failure *failure,
                    struct sources files) {
    if (failure->cause != CAUSE_MEMORY_ERROR) {
        return true;
    }
    if (failure->finding.kind == FINDING_OUTSIDE_LOCAL && failure->finding.name != NULL) {
        return unset->name != NULL && text_equal(unset->name, failure->finding.name);
    }
    const struct source *file = sources_find(files, unset->fault.file);
    return file != NULL && unset->name != NULL &&
           line_has_name(file->text, unset->fault.line, unset->name);
}

// Whether `unset`, which the second pass found in the test of `second`, should
// be told in place of `failure`, which the first found in the test of `first`.
static bool comes_first(const struct test_record *second, const struct finding *unset,
                        const struct test_record *first, const struct failure *failure,
                        struct sources files) {
    if (!text_equal(second->test, first->test)) {
        return is_written_before(second->file, second->line, first->file, first->line);
    }
    return second->case_number == first->case_number ? unset_explains(unset, failure, files)
                                                     : second->case_number < first->case_number;
}

void unset_judge_task(const struct unset_trials *trials, struct finding finding,
                      struct task_verdict *task, struct verdict *verdict) {
    if (finding.kind == FINDING_NONE) {
        if (task->passed && !trial_passed(trials->second, task->id) &&
            trials->check->state == UNSET_CHECKED) {
            *trials->check = (struct unset_check){UNSET_INCOMPLETE, task->id};
        }
        return;
    }
    const struct test_record *record = &trial_first_failure(trials->second, task->id)->record;
    const struct task_verdict failed = {task->id, false, judge_failure(record, finding)};
    if (task->passed && trials->rule == UNSET_WARN) {
        APPEND(verdict->warnings, failed);
    } else if (task->passed ||
               comes_first(record, &finding, &trial_first_failure(trials->first, task->id)->record,
                           &task->failure, trials->files)) {
        *task = failed;
        verdict->status = STATUS_FAILED;
    }
}
