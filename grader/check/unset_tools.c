// clang takes as long to say its version as to compile a file, so all that is
// learned about it is cached, under the identity of its file.
#include "check/unset_tools.h"

#include "base/digest.h"
#include "base/file.h"
#include "check/cache.h"
#include "check/harness.h"
#include "check/tool_files.h"

enum {
    PROBE_SECONDS = 120
};

static const char ANSWERS_FILE[] = "answers";
static const char SANITIZER[] = "-fsanitize=memory";

// The first pass has given the warnings. Unless copies are kept, a struct that
// is returned is built in the caller's variable, and goes by that one's name.
static const char COMPILE[] = "-std=c17 -fPIC -fno-omit-frame-pointer -fsigned-char -w "
                              "-Wno-return-type -fno-discard-value-names -fno-elide-constructors";

// Otherwise, unoptimised code calls memset to mark each variable as unset, and
// runs three times as slowly. The checks are the same either way.
static const char INLINE_MARKING[] = "-mllvm -fast-isel=false";

// At level 2, origins also tell where a value was stored on its way.
static const char ORIGINS[] = "-fsanitize-memory-track-origins=2";

// Newer versions take it for a fault even to pass an unset value on, or to end
// a function without a result that nobody uses.
static const char LENIENCE[] = "-fno-sanitize-memory-param-retval";

static const char PROGRAM[] = "#include <criterion/criterion.h>\n"
                              "#include <sanitizer/msan_interface.h>\n"
                              "int main(void) { return 0; }\n";

// Adds the first pass's fast linker to `answers`, if it can do this link too.
static bool try_fast_linker(const struct toolchain *toolchain, struct command link,
                            const char **answers, struct error *error) {
    struct ending ending;
    strings_add_all(&link.words, toolchain->fast_linker);
    if (!process_run(&link, &ending, error)) {
        return false;
    }
    if (ending.status == 0) {
        *answers = format("%s %s", *answers, strings_join(toolchain->fast_linker, " "));
    }
    return true;
}

// The file has the identity, then the options. It is empty if no options will do.
static bool probe(const char *scratch, const void *context, struct strings *kept,
                  struct error *error) {
    const struct toolchain *toolchain = context;
    const char *root = toolchain_root_options();
    const struct strings choices = STRINGS(LENIENCE, "", format("%s %s", root, LENIENCE), root);
    const char *answers = "";
    for (size_t i = 0; i < choices.count && text_is_empty(answers); i++) {
        const struct command link = {
            .words = toolchain_command(toolchain, STRINGS(SANITIZER, "-xc", "-", "-lffi"),
                                       text_split(choices.items[i], " ")),
            .folder = scratch,
            .input = PROGRAM,
            .wall_seconds = PROBE_SECONDS,
        };
        struct ending ending;
        struct strings files = STRINGS(toolchain->compiler);
        if (!process_run(&link, &ending, error) ||
            (ending.status == 0 && !tool_files_add(&files, link, error))) {
            return false;
        }
        if (ending.status == 0) {
            answers = format("%s %s", tool_files_digest(files), choices.items[i]);
            if (!try_fast_linker(toolchain, link, &answers, error)) {
                return false;
            }
        } else if (text_has(ending.errors, "No space left")) {
            return fail(error, "clang could not be tried: %s", ending.errors);
        }
    }
    *kept = STRINGS(ANSWERS_FILE);
    return file_write_text(path_join(scratch, ANSWERS_FILE), answers, error);
}

static void choose_options(struct toolchain *toolchain, struct strings answers) {
    struct digest digest = digest_begin(answers.items[0]);
    digest_add(&digest, GRADER_IDENTITY);
    toolchain->identity = digest_end(&digest);

    struct strings options = STRINGS(SANITIZER);
    for (size_t i = 1; i < answers.count; i++) {
        APPEND(options, answers.items[i]);
    }
    toolchain->compile = options;
    strings_add_all(&toolchain->compile, text_split(COMPILE, " "));
    toolchain->link_program = options;
    APPEND(toolchain->link_program, "-no-pie"); // as in the first pass, and for the same reason
}

static const char *key_with_origins(const char *key) {
    struct digest digest = digest_begin(key);
    digest_add(&digest, ORIGINS);
    return digest_end(&digest);
}

static struct unset_compiler with_origins(struct unset_compiler compiler) {
    APPEND(compiler.toolchain.compile, ORIGINS);
    compiler.toolchain.identity = key_with_origins(compiler.toolchain.identity);
    compiler.harness_key = key_with_origins(compiler.harness_key);
    return compiler;
}

bool unset_tools_find(const struct toolchain *first, struct unset_tools *tools,
                      struct error *error) {
    // A library needs no sanitizer to be linked, so the first pass's tools do that.
    *tools = (struct unset_tools){.quick.toolchain = *first};
    struct toolchain *toolchain = &tools->quick.toolchain;
    toolchain->compiler = first->is_clang ? first->compiler : program_find("clang");
    toolchain->is_clang = true;
    toolchain->finds_unset_values = true;
    toolchain->identity = "none";
    if (toolchain->compiler == NULL) {
        return true;
    }
    toolchain->version = "clang with MemorySanitizer";
    const char *folder =
        cache_product("toolchains", toolchain_probe_key(toolchain), probe, toolchain, error);
    struct bytes answers;
    if (folder == NULL || !file_read(path_join(folder, ANSWERS_FILE), &answers, error)) {
        return false;
    }
    tools->are_installed = answers.size > 0;
    if (tools->are_installed) {
        choose_options(toolchain, text_split(answers.data, " "));
        tools->quick.harness_key = harness_key(toolchain);
        tools->telling = with_origins(tools->quick);
        strings_add_all(&toolchain->compile, text_split(INLINE_MARKING, " "));
        toolchain->debugging = "-g0"; // only the telling one's lines are read
    }
    return true;
}
