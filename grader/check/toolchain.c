// Options that only some machines have are tried once, and the answers cached.
// Installing any package has them tried again, but all else in the cache stays
// unless a file that the tools use has changed.
#include "check/toolchain.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"
#include "check/cache.h"
#include "check/quick_link.h"
#include "check/tool_files.h"
#include "process/process.h"

enum {
    PROBE_SECONDS = 120
};

static const char SANITIZERS[] = "-fsanitize=address,undefined,float-cast-overflow";
static const char ANSWERS_FILE[] = "options";
static const char LINK_FILE[] = "link";
static const char IDENTITY_FILE[] = "identity";

// Fills unset variables with a pattern, so that reading one misbehaves in the
// same way on every run.
static const char FILL_VARIABLES[] = "-ftrivial-auto-var-init=pattern";
static const char FAST_LINKER[] = "-fuse-ld=gold";

// Linked statically, Criterion does not load libgit2 and its twenty libraries
// for every test.
static const char STATIC_CRITERION[] = "-l:libcriterion.a -l:libboxfort.a -l:libprotobuf-nanopb.a "
                                       "-Wl,--as-needed -lnanomsg -lffi -Wl,--no-as-needed";

static const char PLAIN_PROGRAM[] = "int main(void) { return 0; }\n";
static const char CRITERION_PROGRAM[] = "#include <criterion/criterion.h>\n"
                                        "int git_libgit2_init, git_libgit2_shutdown;\n"
                                        "int git_diff_buffers;\n"
                                        "Test(probe, links) {}\n";

// These change whenever a library or any package is installed or upgraded.
static const char *const SYSTEM_STATE[] = {"/etc/ld.so.cache", "/var/lib/dpkg/status"};

struct strings toolchain_command(const struct toolchain *toolchain, struct strings options,
                                 struct strings rest) {
    struct strings words = STRINGS(toolchain->compiler);
    strings_add_all(&words, options);
    strings_add_all(&words, rest);
    return words;
}

const char *toolchain_root_options(void) {
    const struct strings libraries = folder_paths("/usr/lib", "-linux-gnu");
    const char *machine = libraries.count == 0 ? "" : path_name(libraries.items[0]);
    return format("--sysroot=/ -B/usr/lib/%s -L/usr/lib/%s -isystem/usr/include/%s", machine,
                  machine, machine);
}

static bool try_build(const struct toolchain *toolchain, const char *scratch, const char *program,
                      const char *options, bool *works, const char **said, struct error *error) {
    const struct command command = {
        .words = toolchain_command(toolchain, STRINGS("-xc", "-"), text_split(options, " ")),
        .folder = scratch,
        .input = program,
        .wall_seconds = PROBE_SECONDS,
    };
    struct ending ending;
    if (!process_run(&command, &ending, error)) {
        return false;
    }
    *works = ending.status == 0;
    *said = text_trim(ending.errors);
    return true;
}

static bool write_identity(const struct toolchain *toolchain, const char *scratch,
                           const char *options, struct error *error) {
    const struct command link = {
        .words = toolchain_command(toolchain, STRINGS("-xc", "-"), text_split(options, " ")),
        .folder = scratch,
        .input = CRITERION_PROGRAM,
        .wall_seconds = PROBE_SECONDS,
    };
    struct strings files = STRINGS(toolchain->compiler, toolchain->formatter);
    if (!tool_files_add(&files, link, error)) {
        return false;
    }
    struct digest digest = digest_begin(toolchain->version);
    digest_add(&digest, tool_files_digest(files));
    digest_add(&digest, GRADER_IDENTITY);
    return file_write_text(path_join(scratch, IDENTITY_FILE), digest_end(&digest), error);
}

// Writes a line for each optional set of options that works.
static bool probe(const char *scratch, const void *context, struct strings *kept,
                  struct error *error) {
    const struct toolchain *toolchain = context;
    bool works = false;
    const char *said = NULL;
    if (!try_build(toolchain, scratch, CRITERION_PROGRAM, "-E", &works, &said, error)) {
        return false;
    }
    const char *root = works ? "" : toolchain_root_options();
    const char *needed = format("%s %s -lcriterion", root, SANITIZERS);
    if (!try_build(toolchain, scratch, CRITERION_PROGRAM, needed, &works, &said, error)) {
        return false;
    }
    if (!works) {
        return fail(error,
                    "%s cannot build a Criterion test with the sanitizers. `make setup` installs "
                    "what is missing. It said:\n%s",
                    toolchain->compiler, said);
    }

    struct strings answers = STRINGS(root);
    const char *const optional[] = {FILL_VARIABLES, FAST_LINKER, STATIC_CRITERION};
    for (size_t i = 0; i < COUNT(optional); i++) {
        const char *program = optional[i] == FILL_VARIABLES ? PLAIN_PROGRAM : CRITERION_PROGRAM;
        const char *usual = optional[i] == FAST_LINKER ? needed : root;
        if (!try_build(toolchain, scratch, program, format("%s %s", usual, optional[i]), &works,
                       &said, error)) {
            return false;
        }
        APPEND(answers, works ? optional[i] : "");
    }
    const char *recipe = NULL;
    *kept = STRINGS(ANSWERS_FILE, IDENTITY_FILE, LINK_FILE);
    return quick_link_find(toolchain_command(toolchain, text_split(root, " "), (struct strings){0}),
                           scratch, &recipe, error) &&
           file_write_text(path_join(scratch, LINK_FILE), recipe, error) &&
           file_write_text(path_join(scratch, ANSWERS_FILE), strings_join(answers, "\n"), error) &&
           write_identity(toolchain, scratch, needed, error);
}

static void choose_options(struct toolchain *toolchain, struct strings answers) {
    const char *root = answers.items[0];
    const char *fill = strings_have(answers, FILL_VARIABLES) ? FILL_VARIABLES : "";
    const char *linker = strings_have(answers, FAST_LINKER) ? FAST_LINKER : "";
    const bool is_gcc = !toolchain->is_clang;

    // bounds-strict: gcc otherwise trusts any index into a struct's last array.
    toolchain->compile =
        text_split(format("%s -std=c17 -pipe -fPIC -fno-omit-frame-pointer -fsigned-char %s%s "
                          "-fno-sanitize-recover=all %s",
                          root, SANITIZERS, is_gcc ? ",bounds-strict" : "", fill),
                   " ");
    // Older addr2line cannot read the version 5 that clang writes.
    toolchain->debugging = "-gdwarf-4";
    toolchain->link_library = toolchain_command(
        toolchain, STRINGS("-shared"),
        text_split(format("%s %s %s", root, linker, is_gcc ? "-fno-use-linker-plugin" : ""), " "));
    // At a fixed address a program never lands on the sanitizer's own memory,
    // which it does at random where vm.mmap_rnd_bits is 32. Linked statically,
    // gcc's two sanitizers share one place to report to.
    toolchain->link_program = text_split(format("%s %s -no-pie %s", root, SANITIZERS,
                                                is_gcc ? "-static-libasan -static-libubsan" : ""),
                                         " ");
    toolchain->fast_linker = text_split(linker, " ");
    strings_add_all(&toolchain->link_program, toolchain->fast_linker);
    toolchain->criterion =
        text_split(strings_have(answers, STATIC_CRITERION) ? STATIC_CRITERION : "-lcriterion", " ");
}

static bool find_program(const char *name, const char **path, struct error *error) {
    *path = program_find(name);
    return *path != NULL ||
           fail(error, "%s is not installed. `make setup` installs what the course needs.", name);
}

static bool read_version(struct toolchain *toolchain, struct error *error) {
    const struct command command = {.words = STRINGS(toolchain->compiler, "--version"),
                                    .wall_seconds = PROBE_SECONDS};
    struct ending ending;
    if (!process_run(&command, &ending, error)) {
        return false;
    }
    toolchain->version = text_line(ending.output, 1);
    if (ending.status != 0 || toolchain->version == NULL) {
        return fail(error, "%s does not answer --version as gcc and clang do.",
                    toolchain->compiler);
    }
    toolchain->is_clang = text_has(toolchain->version, "clang");
    return true;
}

const char *toolchain_probe_key(const struct toolchain *toolchain) {
    struct digest digest = digest_begin(toolchain->version);
    digest_add_file_identity(&digest, toolchain->compiler);
    digest_add_file_identity(&digest, toolchain->formatter);
    for (size_t i = 0; i < COUNT(SYSTEM_STATE); i++) {
        digest_add_file_identity(&digest, SYSTEM_STATE[i]);
    }
    digest_add(&digest, GRADER_IDENTITY);
    return digest_end(&digest);
}

bool toolchain_find(const char *compiler, struct toolchain *toolchain, struct error *error) {
    if (!find_program(compiler, &toolchain->compiler, error) ||
        !find_program("clang-format", &toolchain->formatter, error) ||
        !read_version(toolchain, error)) {
        return false;
    }
    toolchain->finds_unset_values = false;
    const char *folder =
        cache_product("toolchains", toolchain_probe_key(toolchain), probe, toolchain, error);
    const char *answers =
        folder == NULL ? NULL : file_read_text(path_join(folder, ANSWERS_FILE), error);
    struct bytes identity;
    struct bytes recipe;
    if (answers == NULL || !file_read(path_join(folder, IDENTITY_FILE), &identity, error) ||
        !file_read(path_join(folder, LINK_FILE), &recipe, error)) {
        return false;
    }
    toolchain->identity = identity.data;
    toolchain->quick_link = recipe.data;
    choose_options(toolchain, text_lines(answers));
    return true;
}

struct strings toolchain_folders(const struct toolchain *toolchain) {
    const char *const tools[] = {toolchain->compiler, toolchain->formatter};
    struct strings folders = {0};
    for (size_t i = 0; i < COUNT(tools); i++) {
        const char *bin = path_folder(path_resolve(tools[i]));
        const char *prefix = path_folder(bin);
        const bool is_installation =
            is_folder(path_join(prefix, "lib")) && !text_equal(prefix, "/");
        strings_add_once(&folders, is_installation ? prefix : bin);
        strings_add_once(&folders, path_folder(tools[i]));
    }
    return folders;
}
