#include "verdict/members.h"

#include "course/tokens.h"

static const char *const CHECKED[] = {"strcpy", "strcat",  "strncpy", "strncat", "memset",
                                      "memcpy", "memmove", "sprintf", "fgets"};

struct survey {
    bool names_a_member;
    bool has_obstacle;
};

static bool is_selector(struct tokens tokens, size_t index) {
    return token_is(tokens, index, ".") || token_is(tokens, index, "->");
}

// A macro would take the commas in braces for its own, and must not meet the
// learner's own function, macro or member of that name.
static void survey_use(struct tokens tokens, size_t name, struct survey *survey) {
    const struct token *token = &tokens.items[name];
    const bool follows_type =
        token_is(tokens, name - 1, "*") ||
        (name > 0 && tokens.items[name - 1].kind == TOKEN_NAME &&
         !token_is(tokens, name - 1, "else") && !token_is(tokens, name - 1, "return"));
    if (token->depth == 0 || token->in_directive || follows_type || is_selector(tokens, name - 1)) {
        survey->has_obstacle = true;
    }
    const size_t end = token_is(tokens, name + 1, "(") ? tokens_closing(tokens, name + 1) : name;
    for (size_t i = name + 2; i < end; i++) {
        survey->has_obstacle = survey->has_obstacle || token_is(tokens, i, "{");
        survey->names_a_member =
            survey->names_a_member || (is_selector(tokens, i) && token_is(tokens, i + 2, ","));
    }
}

// An array of no stated length has no size to ask for.
static bool is_unsized_array(struct tokens tokens, size_t index) {
    return token_is(tokens, index, "[") && token_is(tokens, index + 1, "]") &&
           (token_is(tokens, index + 2, ";") || token_is(tokens, index - 3, "extern"));
}

bool members_can_be_checked(struct sources files) {
    struct survey survey = {0};
    for (size_t file = 0; file < files.count; file++) {
        const struct tokens tokens = tokens_read(files.items[file].text);
        for (size_t i = 0; i < tokens.count && !survey.has_obstacle; i++) {
            survey.has_obstacle = is_unsized_array(tokens, i);
            if (text_index(tokens.items[i].text, CHECKED, COUNT(CHECKED)) < COUNT(CHECKED)) {
                survey_use(tokens, i, &survey);
            }
        }
    }
    return survey.names_a_member && !survey.has_obstacle;
}
