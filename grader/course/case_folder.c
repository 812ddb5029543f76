#include "course/case_folder.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/arguments.h"
#include "base/display.h"
#include "base/encoding.h"
#include "base/file.h"
#include "base/pattern.h"
#include "base/unicode.h"

enum {
    LONGEST_NAME = 100
};

// The words that tell a file's part, as an extension or anywhere in its path.
static const char *const PART_WORDS[] = {
    [PART_INPUT] = "in|inp|input|inputs|stdin",
    [PART_OUTPUT] =
        "expected[-_]?output|out|output|outputs|stdout|ans|answer|expected|exp|sol|ok|res",
    [PART_ARGUMENTS] = "args|arguments",
    [PART_STATUS] = "status",
};

static const char LITTER[] = "(^|/)(\\.|__MACOSX/)|(~|\\.(c|h|o|md|ini|sh|py|bak))$";

// Fit for a task's id: one word, with nothing that a page or a pattern would act on.
static const char *plain_name(const char *name) {
    char *plain = format("%s", printable_line(name));
    for (char *letter = plain; *letter != '\0'; letter++) {
        const bool is_plain =
            !isascii(*letter) || isalnum(*letter) || strchr("_.", *letter) != NULL;
        *letter = (char)(is_plain ? *letter : '-');
    }
    struct strings parts;
    const char *joined = strings_join(text_split(plain, "-"), "-");
    return pattern_match("[^-_.](.*[^-_.])?", joined, &parts) ? parts.items[0] : "case";
}

static const char *without_word(const char *path, enum case_part part) {
    const char *pattern = format("^(|.*[^a-z])(%s)([^a-z].*|)$", PART_WORDS[part]);
    struct strings parts;
    if (!pattern_match(pattern, text_lower(path), &parts)) {
        return NULL;
    }
    const size_t start = strlen(parts.items[1]);
    const char *rest = path + start + strlen(parts.items[2]);
    const char *shorter =
        format("%.*s%s", (int)start, path, rest + (start > 0 && strspn(rest, "_-") > 0));
    const char *shortest = without_word(shorter, part); // input/input1.txt says it twice
    return shortest != NULL ? shortest : shorter;
}

struct case_name case_name_of(const char *path) {
    struct strings parts;
    if (pattern_match("^([^.]+(\\.[^./]+)*)\\.(files|expected)/(.+)$", path, &parts) &&
        !text_starts(path_name(path), ".")) {
        const bool is_given = text_equal(parts.items[3], "files");
        return (struct case_name){is_given ? PART_GIVEN_FILE : PART_EXPECTED_FILE,
                                  plain_name(parts.items[1]), parts.items[4]};
    }
    if (pattern_match(LITTER, path, NULL)) {
        return (struct case_name){.part = PART_NONE};
    }
    if (text_ends(text_lower(path), ".txt")) {
        path = text_copy(path, strlen(path) - strlen(".txt"));
    }
    // An extension settles it, so that no-input.out is an output.
    for (enum case_part part = PART_INPUT; part <= PART_STATUS; part++) {
        if (pattern_match(format("\\.(%s)$", PART_WORDS[part]), text_lower(path), &parts)) {
            const char *stem = text_copy(path, strlen(path) - strlen(parts.items[0]));
            const bool is_filed =
                pattern_match(format("^(%s)/", PART_WORDS[part]), text_lower(stem), NULL);
            return (struct case_name){part, plain_name(is_filed ? strchr(stem, '/') : stem), NULL};
        }
    }
    for (enum case_part part = PART_INPUT; part <= PART_STATUS; part++) {
        const char *name = without_word(path, part);
        if (name != NULL) {
            return (struct case_name){part, plain_name(name), NULL};
        }
    }
    return (struct case_name){.part = PART_NONE};
}

bool case_file_read(const char *path, int most_mb, struct bytes *contents, struct error *error) {
    struct stat facts;
    if (stat(path, &facts) == 0 && facts.st_size > (off_t)most_mb * MEGABYTE) {
        return fail(error, "%s is past the limit of %d MB. [limits] in course.ini can raise it.",
                    path, most_mb);
    }
    if (!file_read(path, contents, error)) {
        return false;
    }
    struct error not_text;
    const bool is_as_wanted = strlen(contents->data) == contents->size && is_utf8(*contents) &&
                              strpbrk(contents->data, "\r\xEF") == NULL;
    const char *text = is_as_wanted ? NULL : decode_text(*contents, path, &not_text);
    if (text != NULL && !text_is_empty(text)) {
        // decode_text ends every text with a newline, which here would be one more to read or print.
        const char *tail = contents->data + contents->size - (contents->size < 2 ? 1 : 2);
        const bool had_newline = strchr("\r\n", tail[1] != '\0' ? tail[1] : tail[0]) != NULL;
        *contents = text_bytes(text_copy(text, strlen(text) - !had_newline));
    }
    return true;
}

// The files of one case, by part.
struct gathering {
    struct io_case one;
    const char *paths[PART_NONE];
};

struct gatherings {
    LIST(struct gathering);
};

static struct gathering *gathering_for(struct gatherings *all, const char *name) {
    for (size_t i = all->count; i > 0; i--) {
        if (strcasecmp(all->items[i - 1].one.name, name) == 0) {
            return &all->items[i - 1];
        }
    }
    APPEND(*all, (struct gathering){.one = {.name = name, .input = ""}});
    return &all->items[all->count - 1];
}

static bool read_text_part(struct io_case *one, enum case_part part, const char *path,
                           const char *text, struct error *error) {
    switch (part) {
    case PART_INPUT:
        one->input = text;
        return true;
    case PART_OUTPUT:
        one->output = text;
        one->output_path = path;
        return true;
    case PART_ARGUMENTS:
        return split_arguments(text_replace(text, "\n", " "), &one->arguments, error) ||
               fail(error, "%s has a quotation mark that is never closed.", path);
    default:
        one->checks_status = true;
        return text_to_int(text_trim(text), 0, UCHAR_MAX, &one->status) ||
               fail(error, "%s must hold an exit status: a number from 0 to %d.", path, UCHAR_MAX);
    }
}

static bool read_part(struct gathering *gathering, struct case_name name, const char *path,
                      int most_mb, struct error *error) {
    struct io_case *one = &gathering->one;
    const char *earlier = gathering->paths[name.part];
    struct bytes contents;
    if (!case_file_read(path, most_mb, &contents, error)) {
        return false;
    }
    gathering->paths[name.part] = path;
    APPEND(one->paths, path);
    if (name.file != NULL) {
        struct case_files *files =
            name.part == PART_GIVEN_FILE ? &one->given_files : &one->expected_files;
        APPEND(*files, (struct case_file){name.file, contents});
        return true;
    }
    if (earlier != NULL) {
        return fail(error, "%s and %s are the same part of the case %s. Keep one.", earlier, path,
                    one->name);
    }
    if (strlen(contents.data) < contents.size) {
        return fail(error, "%s is not text. A file of other bytes can go in %s.files/.", path,
                    one->name);
    }
    return read_text_part(one, name.part, path, contents.data, error);
}

// Where a missing output belongs: beside the input, and named as it is.
static const char *output_path_for(const char *folder, const struct gathering *gathering) {
    const char *input = gathering->paths[PART_INPUT];
    if (input != NULL && text_ends(input, ".in")) {
        return format("%.*sout", (int)(strlen(input) - strlen("in")), input);
    }
    return format("%s/%s.out", folder, gathering->one.name);
}

static bool finish_case(const char *folder, struct gathering *gathering, struct error *error) {
    struct io_case *one = &gathering->one;
    const char *const *paths = gathering->paths;
    const char *first = paths[PART_INPUT] != NULL ? paths[PART_INPUT] : paths[PART_ARGUMENTS];
    if (first == NULL && paths[PART_GIVEN_FILE] == NULL) {
        return fail(
            error,
            "%s is half of a case: there is no input for it. Add %s.in, empty if the program reads nothing.",
            one->paths.items[0], one->name);
    }
    one->is_hidden = pattern_match("^hidden([^a-z]|$)", text_lower(one->name), NULL) ||
                     text_starts(one->paths.items[0], path_join(folder, "secret/"));
    one->title = format("the case in %s", first != NULL ? text_after(first, path_join(folder, ""))
                                                        : format("%s.files", one->name));
    one->output_path = one->output != NULL ? one->output_path : output_path_for(folder, gathering);
    return strlen(one->name) <= LONGEST_NAME ||
           fail(error, "%s: a case's name has at most %d bytes.", one->paths.items[0],
                LONGEST_NAME);
}

// Hidden ones last, and 2 before 10.
static int compare_cases(const void *left_item, const void *right_item) {
    const struct io_case *left = left_item;
    const struct io_case *right = right_item;
    return left->is_hidden != right->is_hidden ? left->is_hidden - right->is_hidden
                                               : strverscmp(left->name, right->name);
}

bool cases_read(const char *folder, struct strings names, int most_mb, struct io_cases *cases,
                struct error *error) {
    struct gatherings all = {0};
    for (size_t i = 0; i < names.count; i++) {
        const struct case_name name = case_name_of(names.items[i]);
        if (name.part != PART_NONE &&
            !read_part(gathering_for(&all, name.name), name, path_join(folder, names.items[i]),
                       most_mb, error)) {
            return false;
        }
    }
    *cases = (struct io_cases){0};
    for (size_t i = 0; i < all.count; i++) {
        if (!finish_case(folder, &all.items[i], error)) {
            return false;
        }
        APPEND(*cases, all.items[i].one);
    }
    if (cases->count > 1) {
        qsort(cases->items, cases->count, sizeof cases->items[0], compare_cases);
    }
    return true;
}
