#include "verdict/shape.h"

enum {
    LONGEST_RUN = 40 // of tokens and bracketed groups, for SOME and SEVERAL
};

enum word_class {
    CLASS_ANY,
    CLASS_NAME,
    CLASS_TYPE,
    CLASS_NUMBER,
    CLASS_STRING,
    CLASS_CHARACTER,
    CLASS_OPERATOR,
    CLASS_LOGIC,
    CLASS_VALUE,
    CLASS_END,
    CLASS_UNPAIRED,
    CLASS_PARENS,
    CLASS_INDEX,
    CLASS_BLOCK,
    CLASS_SOME,
    CLASS_SEVERAL,
    // From here to CLASS_LITERAL they take no token.
    CLASS_MARK,
    CLASS_START,
    CLASS_NEWLINE,
    CLASS_JOINED,
    CLASS_TOP,
    CLASS_INSIDE,
    CLASS_PART_START,
    CLASS_PART_END,
    CLASS_LITERAL,
};

static const char *const CLASS_NAMES[CLASS_LITERAL] = {
    "ANY",   "NAME",  "TYPE",     "NUMBER", "STRING", "CHARACTER", "OPERATOR", "LOGIC",
    "VALUE", "END",   "UNPAIRED", "PARENS", "INDEX",  "BLOCK",     "SOME",     "SEVERAL",
    "MARK",  "START", "NEWLINE",  "JOINED", "TOP",    "INSIDE",    "{{",       "}}",
};

static const char OPERATORS[] = "+ - * / % < > <= >= == != && || = += -= *= /= %= & | ^ << >> ! ?";

struct choice {
    enum word_class class;
    const char *text;
};

struct word {
    bool is_refusal;
    LIST(struct choice) choices;
};

struct search {
    const struct syntax *syntax;
    size_t mark;
    struct strings texts; // of the words
    LIST(struct word) words; // as many as have been reached, for most shapes fail at their first
    size_t part_start; // the words between {{ and }}
    size_t part_end;
    size_t starts[SHAPE_WORDS + 1];
};

static bool is_kind(const struct syntax *syntax, size_t at, enum token_kind kind) {
    return at < syntax->tokens.count && syntax->tokens.items[at].kind == kind;
}

static bool is_whole_value(const struct syntax *syntax, size_t at) {
    return syntax_is_name(syntax, at) || is_kind(syntax, at, TOKEN_NUMBER) ||
           is_kind(syntax, at, TOKEN_STRING) || is_kind(syntax, at, TOKEN_CHARACTER);
}

// The ) of a condition or of a cast ends no value.
static bool ends_value(const struct syntax *syntax, size_t at) {
    if (!syntax_is(syntax, at, ")")) {
        return is_whole_value(syntax, at) || syntax_is(syntax, at, "] ++ --");
    }
    const size_t open = syntax->partners[at];
    const bool is_cast = syntax_is_type(syntax, open + 1) && !syntax_is_name(syntax, open - 1) &&
                         !syntax_is(syntax, open - 1, "sizeof");
    return !is_cast && !syntax_is(syntax, open - 1, "if while for switch else");
}

// Whether a choice can start at a token.
static bool opens(const struct search *search, struct choice choice, size_t at) {
    const struct syntax *syntax = search->syntax;
    const struct token *tokens = syntax->tokens.items;
    const bool exists = at < syntax->tokens.count;
    const bool is_paired = syntax->partners[at] < syntax->tokens.count;
    switch (choice.class) {
    case CLASS_ANY:
        return exists;
    case CLASS_NAME:
        return syntax_is_name(syntax, at);
    case CLASS_TYPE:
        return syntax_is_type(syntax, at);
    case CLASS_NUMBER:
        return is_kind(syntax, at, TOKEN_NUMBER);
    case CLASS_STRING:
        return is_kind(syntax, at, TOKEN_STRING);
    case CLASS_CHARACTER:
        return is_kind(syntax, at, TOKEN_CHARACTER);
    case CLASS_OPERATOR:
        return syntax_is(syntax, at, OPERATORS);
    case CLASS_LOGIC:
        return syntax_is(syntax, at, "&& ||");
    case CLASS_VALUE:
        return is_whole_value(syntax, at) || syntax_is(syntax, at, "( sizeof");
    case CLASS_END:
        return ends_value(syntax, at);
    case CLASS_UNPAIRED:
        return !is_paired && syntax_is(syntax, at, "( ) [ ]");
    case CLASS_PARENS:
        return is_paired && syntax_is(syntax, at, "(");
    case CLASS_INDEX:
        return is_paired && syntax_is(syntax, at, "[");
    case CLASS_BLOCK:
        return is_paired && syntax_is(syntax, at, "{");
    case CLASS_SOME:
        return exists && !syntax_is(syntax, at, ", ; { } ) ]");
    case CLASS_SEVERAL:
        return exists && !syntax_is(syntax, at, "; { } ) ]");
    case CLASS_MARK:
        return at == search->mark;
    case CLASS_START:
        return syntax_starts_statement(syntax, at);
    case CLASS_NEWLINE:
        return !exists || syntax_starts_line(syntax, at);
    case CLASS_JOINED:
        return exists && at > 0 && token_end(&tokens[at - 1]) == tokens[at].offset;
    case CLASS_TOP:
        return exists && tokens[at].depth <= 0;
    case CLASS_INSIDE:
        return syntax_is(syntax, syntax->holders[at], "( [");
    case CLASS_LITERAL:
        return text_equal(syntax_text(syntax, at), choice.text);
    default:
        return true;
    }
}

static size_t step(const struct syntax *syntax, enum word_class class, size_t at) {
    if (class >= CLASS_MARK && class != CLASS_LITERAL) {
        return at;
    }
    const bool takes_groups = class >= CLASS_PARENS && class <= CLASS_SEVERAL;
    const size_t partner = syntax->partners[at];
    return (takes_groups && partner < syntax->tokens.count ? partner : at) + 1;
}

static struct word word_of(const char *text) {
    const char *refused = text_after(text, "NO:");
    struct word word = {.is_refusal = refused != NULL};
    const struct strings choices = text_split(word.is_refusal ? refused : text, "|");
    for (size_t i = 0; i < choices.count; i++) {
        const size_t class = text_index(choices.items[i], CLASS_NAMES, CLASS_LITERAL);
        APPEND(word.choices, (struct choice){(enum word_class) class, choices.items[i]});
    }
    return word;
}

static bool fits_from(struct search *search, size_t word, size_t at);

// A run is as short as it can be, and leaves its line only inside brackets.
static bool choice_fits(struct search *search, struct choice choice, size_t word, size_t at) {
    const struct syntax *syntax = search->syntax;
    const bool is_run = choice.class == CLASS_SOME || choice.class == CLASS_SEVERAL;
    for (int taken = 0; taken < (is_run ? LONGEST_RUN : 1) && opens(search, choice, at); taken++) {
        at = step(syntax, choice.class, at);
        if (fits_from(search, word + 1, at)) {
            return true;
        }
        if (syntax_starts_line(syntax, at) && !syntax_is(syntax, syntax->holders[at], "( [")) {
            break;
        }
    }
    return false;
}

static bool fits_from(struct search *search, size_t word, size_t at) {
    search->starts[word] = at;
    if (word == search->texts.count) {
        return true;
    }
    if (word == search->words.count) {
        APPEND(search->words, word_of(search->texts.items[word]));
    }
    const struct word wanted = search->words.items[word];
    for (size_t i = 0; i < wanted.choices.count; i++) {
        const struct choice choice = wanted.choices.items[i];
        if (wanted.is_refusal ? opens(search, choice, at) : choice_fits(search, choice, word, at)) {
            return !wanted.is_refusal;
        }
    }
    return wanted.is_refusal && fits_from(search, word + 1, at);
}

static struct search search_for(const struct syntax *syntax, const char *shape, size_t mark) {
    struct strings texts = text_split(shape, " ");
    texts.count = texts.count < SHAPE_WORDS ? texts.count : SHAPE_WORDS;
    const size_t opening = text_index("{{", texts.items, texts.count);
    return (struct search){.syntax = syntax,
                           .mark = mark,
                           .texts = texts,
                           .part_start = opening < texts.count ? opening + 1 : 0,
                           .part_end = text_index("}}", texts.items, texts.count)};
}

struct fits shape_find(const struct syntax *syntax, const char *shape, struct stretch where,
                       size_t mark) {
    if (where.first >= where.end) {
        return (struct fits){0};
    }
    struct search search = search_for(syntax, shape, mark);
    struct fits fits = {0};
    for (size_t at = where.first; at < where.end && at < syntax->tokens.count; at++) {
        if (fits_from(&search, 0, at)) {
            struct fit fit = {
                .part = {search.starts[search.part_start], search.starts[search.part_end]}};
            for (size_t i = search.part_start; i <= search.part_end; i++) {
                fit.starts[i - search.part_start] = search.starts[i];
            }
            APPEND(fits, fit);
        }
    }
    return fits;
}

struct stretch line_around(const struct syntax *syntax, size_t at) {
    if (at >= syntax->tokens.count) {
        return (struct stretch){syntax->tokens.count, syntax->tokens.count};
    }
    struct stretch line = {at, at + 1};
    while (!syntax_starts_line(syntax, line.first)) {
        line.first--;
    }
    while (line.end < syntax->tokens.count && !syntax_starts_line(syntax, line.end)) {
        line.end++;
    }
    return line;
}

struct stretch line_leading_to(const struct syntax *syntax, size_t at) {
    const size_t first = line_around(syntax, at).first;
    const bool leads = first > 0 && (first == at || !syntax_is(syntax, first - 1, "; { }"));
    return leads ? line_around(syntax, first - 1) : (struct stretch){first, first};
}
