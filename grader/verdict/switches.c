#include "verdict/switches.h"

#include "base/pattern.h"
#include "course/tokens.h"

#define RENAMED "checks_stay_on_"

// Each may also have two underscores on both sides.
static const char ATTRIBUTES[] =
    "no_sanitize no_sanitize_address no_sanitize_undefined no_sanitize_memory "
    "no_address_safety_analysis disable_sanitizer_instrumentation";

// Of the sanitizers' interface, the functions that can hide a fault.
static const char FUNCTIONS[] =
    "__asan_unpoison_memory_region __asan_unpoison_stack_memory __asan_handle_no_return "
    "__asan_set_shadow_00 __asan_allocas_unpoison __asan_unregister_globals __lsan_disable "
    "__lsan_ignore_object __lsan_register_root_region __msan_unpoison __msan_unpoison_string "
    "__msan_unpoison_param __msan_set_expect_umr __msan_set_keep_going "
    "__msan_scoped_disable_interceptor_checks __sanitizer_set_death_callback";

#define INTERFACE "__(asan|lsan|msan|ubsan|sanitizer|interceptor)_[a-z_0-9]*"
#define ATTRIBUTE                                                                                  \
    "no_sanitize(_(address|undefined|memory))?|no_address_safety_analysis|"                        \
    "disable_sanitizer_instrumentation"

// In each pattern the second group is the name. What is a switch in plain code...
static const char IN_CODE[] = "^()(" INTERFACE "|__SANITIZE_[A-Z]+__)$";

// ...and in the text of a directive, an attribute, a pragma or a symbol's name.
static const char *const IN_INSTRUCTIONS[] = {
    ("[ \"(,:](__)?(" ATTRIBUTE ")(__)?[ \"(),]"),
    ("[ \"]()(" INTERFACE ")"),
    "include [<\"] ?()(sanitizer) ?/",
    "__has_feature \\( ()((address|memory|leak|undefined_behavior)_sanitizer)",
    "optimize.*[\",](-f)?(wrapv|no-strict-overflow|no-sanitize|trivial-auto-var-init)",
};

static const char *const INSTRUCTING_WORDS[] = {"__attribute__", "__attribute", "_Pragma", "asm",
                                                "__asm",         "__asm__",     "dlsym"};

struct strings switch_renaming_options(void) {
    struct strings words = text_split(FUNCTIONS, " ");
    const struct strings attributes = text_split(ATTRIBUTES, " ");
    for (size_t i = 0; i < attributes.count; i++) {
        strings_add_all(&words,
                        STRINGS(attributes.items[i], format("__%s__", attributes.items[i])));
    }
    struct strings options = {0};
    for (size_t i = 0; i < words.count; i++) {
        APPEND(options, format("-D%s=" RENAMED "%s", words.items[i], words.items[i]));
    }
    return options;
}

// One past the instruction that begins at `first`; `first` itself if none does.
static size_t instruction_end(struct tokens tokens, size_t first) {
    const char *word = tokens.items[first].text;
    const size_t words = COUNT(INSTRUCTING_WORDS);
    if (text_index(word, INSTRUCTING_WORDS, words) < words && token_is(tokens, first + 1, "(")) {
        return tokens_closing(tokens, first + 1);
    }
    if (text_equal(word, "[") && token_is(tokens, first + 1, "[")) {
        return tokens_closing(tokens, first);
    }
    size_t end = first;
    if (text_equal(word, "#")) {
        do {
            end++;
        } while (end < tokens.count && tokens.items[end].in_directive &&
                 !token_is(tokens, end, "#"));
    }
    return end;
}

// Strings that stand side by side are joined, as the compiler joins them. Those in
// a macro are only text, unless an instruction within it holds them.
static const char *instruction_text(struct tokens tokens, size_t first, size_t end) {
    const bool is_macro = token_is(tokens, first + 1, "define");
    struct buffer text = {0};
    for (size_t i = first; i < end; i++) {
        if (!is_macro || tokens.items[i].kind != TOKEN_STRING) {
            buffer_printf(&text, " %s", tokens.items[i].text);
        }
    }
    return text_replace(format("%s ", buffer_text(&text)), "\" \"", "");
}

static const char *name_found(const char *pattern, const char *text) {
    struct strings groups;
    return pattern_match(pattern, text, &groups) ? groups.items[2] : NULL;
}

static const char *name_in_instruction(const char *text) {
    const char *name = NULL;
    for (size_t i = 0; i < COUNT(IN_INSTRUCTIONS) && name == NULL; i++) {
        name = name_found(IN_INSTRUCTIONS[i], text);
    }
    return name;
}

static struct finding switch_at(const char *name, struct place place) {
    return (struct finding){.kind = FINDING_CHECK_SWITCHED_OFF, .name = name, .fault = place};
}

// Nearly every directive is one of these, and patterns are slow to compile.
static bool is_plain_include(struct tokens tokens, size_t first) {
    return token_is(tokens, first + 1, "include") && first + 2 < tokens.count &&
           !text_has(tokens.items[first + 2].text, "sanitizer") &&
           !token_is(tokens, first + 3, "sanitizer");
}

static struct finding switch_in_source(const struct source *file) {
    const struct tokens tokens = tokens_read(file->text);
    size_t seen = 0; // an instruction within another is read again only in a macro
    for (size_t i = 0; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        const char *name = text_starts(token->text, "__") ? name_found(IN_CODE, token->text) : NULL;
        const size_t end = i < seen ? i : instruction_end(tokens, i);
        if (name == NULL && end > i && !is_plain_include(tokens, i)) {
            name = name_in_instruction(instruction_text(tokens, i, end));
            seen = token_is(tokens, i, "#") ? seen : end;
        }
        if (name != NULL) {
            return switch_at(name, (struct place){file->path, "", token->line});
        }
    }
    return (struct finding){0};
}

static struct finding switch_by_new_name(const struct verdict *verdict) {
    for (size_t i = 0; i < verdict->diagnostics.count; i++) {
        const struct diagnostic *warning = &verdict->diagnostics.items[i];
        const char *name = text_has(warning->message, " ignored")
                               ? name_found("(" RENAMED ")([a-z_]+)", warning->message)
                               : NULL;
        if (name != NULL) {
            return switch_at(name, (struct place){warning->file, "", warning->line});
        }
    }
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct finding *finding = &verdict->tasks.items[i].failure.finding;
        if (finding->kind == FINDING_UNDEFINED_FUNCTION && text_starts(finding->name, RENAMED)) {
            return switch_at(text_after(finding->name, RENAMED), finding->fault);
        }
    }
    return (struct finding){0};
}

struct finding find_check_switch(struct sources files, const struct verdict *verdict) {
    for (size_t i = 0; i < files.count; i++) {
        const struct finding finding =
            files.items[i].is_given ? (struct finding){0} : switch_in_source(&files.items[i]);
        if (finding.kind != FINDING_NONE) {
            return finding;
        }
    }
    return switch_by_new_name(verdict);
}
