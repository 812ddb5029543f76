// Suspects that turn on what a variable is: its scope, its type, what is stored in it.
#include "explain/suspects.h"

static const char WHOLE_TYPES[] = "int long short unsigned size_t";
static const char SIZED_CALLS[] = "memset memcpy memmove fgets snprintf strncpy strncat fread";
static const char STRING_WRITERS[] =
    "strcpy|strncpy|strcat|snprintf|sprintf|memset|memcpy|fgets ( @";

static const struct variable *variable_at(const struct syntax *syntax, size_t at) {
    return syntax_is(syntax, at - 1, ". ->") ? NULL
                                             : syntax_variable(syntax, syntax_text(syntax, at), at);
}

// `name` stands for @ in the shape.
static bool function_has(const struct syntax *syntax, size_t at, const char *shape,
                         const char *name) {
    const struct definition *function = syntax_function_at(syntax, at);
    const struct stretch body = {function->open, function->close};
    return shape_find(syntax, text_replace(shape, "@", name), body, syntax->tokens.count).count > 0;
}

// The outer one must be read afterwards, before it is given a new value.
bool is_hidden_variable(const struct syntax *syntax, struct stretch part, struct slip *slip) {
    const struct variable *inner = variable_at(syntax, part.first);
    const struct variable *outer = syntax_variable(syntax, slip->name, part.first - 1);
    if (inner == NULL || inner->at != part.first || outer == NULL ||
        syntax_function_at(syntax, outer->at) == NULL) {
        return false;
    }
    slip->other_line = syntax->tokens.items[outer->at].line;
    for (size_t at = inner->scope_end; at < outer->scope_end; at++) {
        if (syntax_is(syntax, at, slip->name) && variable_at(syntax, at) == outer) {
            return !syntax_is(syntax, at + 1, "=");
        }
    }
    return false;
}

// The size of a pointer is rightly asked for when an array of them is made, or one is copied.
bool is_size_of_pointer(const struct syntax *syntax, struct stretch part, struct slip *slip) {
    const struct variable *pointer = variable_at(syntax, part.first);
    if (pointer == NULL || !pointer->is_pointer || pointer->is_array) {
        return false;
    }
    const size_t size_of = part.first - (syntax_is(syntax, part.first - 1, "(") ? 2 : 1);
    const size_t open = syntax->holders[size_of];
    if (syntax_is(syntax, open - 1, "realloc")) {
        return syntax_is(syntax, open + 1, slip->name);
    }
    if (syntax_is(syntax, open - 1, "malloc calloc")) {
        const size_t before =
            syntax_is(syntax, open - 2, ")") ? syntax->partners[open - 2] : open - 1;
        return syntax_is(syntax, before - 1, "=") && variable_at(syntax, before - 2) == pointer &&
               (pointer->at == before - 2 || !syntax_is(syntax, before - 3, "*"));
    }
    if (syntax_is(syntax, open - 1, SIZED_CALLS)) {
        return !text_has(syntax_between(syntax, open, size_of), "&");
    }
    return syntax_is(syntax, size_of - 1, "< <= > >=");
}

static bool is_read_as_string(const struct syntax *syntax, const struct variable *text, size_t at) {
    if (text->is_parameter) {
        // A string is built in it from another, rather than changed in place.
        return function_has(syntax, at, "'\\0'|strlen", "") &&
               !function_has(syntax, at, "@ INDEX NO:=", text->name) &&
               !function_has(syntax, at, "(|, @ ,|)", text->name);
    }
    return function_has(syntax, at, "(|,|return @ ,|)|;", text->name) &&
           function_has(syntax, at, "'\\0'|strlen|strcpy|strcmp|puts|fputs|printf", "");
}

bool is_unterminated(const struct syntax *syntax, struct stretch part, struct slip *slip) {
    const struct variable *text = variable_at(syntax, part.first);
    const size_t at = part.first;
    const char *name = slip->name;
    if (text == NULL || !text_equal(text->type, "char") || text->is_array == text->is_pointer ||
        syntax_function_at(syntax, text->at) == NULL) {
        return false;
    }
    const bool starts_unset = text->is_parameter ||
                              function_has(syntax, at, "char @ INDEX ;|,", name) ||
                              function_has(syntax, at, "@ = malloc", name) ||
                              function_has(syntax, at, "@ = PARENS malloc", name);
    return starts_unset && !function_has(syntax, at, "= '\\0' ;", "") &&
           !function_has(syntax, at, "@ INDEX = 0 ;", name) &&
           !function_has(syntax, at, STRING_WRITERS, name) && is_read_as_string(syntax, text, at);
}

static bool is_whole(const struct syntax *syntax, size_t at) {
    if (syntax->tokens.items[at].kind == TOKEN_NUMBER) {
        return !text_has(syntax_text(syntax, at), ".") && !text_has(syntax_text(syntax, at), "e");
    }
    const struct variable *variable = variable_at(syntax, at);
    return variable != NULL && text_has_word(WHOLE_TYPES, variable->type);
}

static bool are_whole(const struct syntax *syntax, size_t first, size_t end) {
    for (size_t at = first; at < end; at++) {
        if (!syntax_is(syntax, at, "( ) [ ] + - * / %") && !is_whole(syntax, at)) {
            return false;
        }
    }
    return true;
}

static bool goes_into_fraction(const struct syntax *syntax, size_t start) {
    if (syntax_is(syntax, start - 1, "return")) {
        return syntax_is(syntax, syntax_function_at(syntax, start)->at - 1, "double float");
    }
    if (syntax_is(syntax, start - 1, "(")) {
        return syntax_is(syntax, start - 2, ")") && syntax_is(syntax, start - 3, "double float");
    }
    const struct variable *target = variable_at(syntax, start - 2);
    return target != NULL && text_has_word("double float", target->type);
}

// `part` is the / and the value after it.
bool is_whole_division(const struct syntax *syntax, struct stretch part, struct slip *slip) {
    (void)slip;
    size_t start = part.first;
    while (!syntax_is(syntax, start - 1, "return = += ; { }") &&
           are_whole(syntax, start - 1, start)) {
        start--;
    }
    // Only as far back as the bracket after a cast.
    if (syntax_is(syntax, start, ")") && syntax->holders[part.first] == start + 1) {
        start += 2;
    } else if (!syntax_is(syntax, start - 1, "return = +=")) {
        return false;
    }
    return are_whole(syntax, part.first, part.end) && goes_into_fraction(syntax, start);
}

bool are_arrays_compared(const struct syntax *syntax, struct stretch part, struct slip *slip) {
    (void)slip;
    const struct variable *left = variable_at(syntax, part.first);
    const struct variable *right = variable_at(syntax, part.end - 1);
    return left != NULL && right != NULL && left->is_array && right->is_array;
}
