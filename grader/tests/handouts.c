#include "tests/handouts.h"

#include <stdio.h>
#include <string.h>

const char *handout_of(const char *course, const char *lessons) {
    const struct ending ending = COURSE(course, "handout", format("LESSONS=%s", lessons));
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    const char *moved = path_join(temporary_folder(), "a handout");
    cr_assert_eq(rename(path_join(course, "build/handout"), moved), 0);
    return moved;
}

struct ending try_update(const char *student, const char *later) {
    return COURSE(student, "update", format("FROM=%s", later));
}

const char *update(const char *student, const char *later) {
    const struct ending ending = try_update(student, later);
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    return ending.output;
}

void move(const char *top, const char *from, const char *to) {
    cr_assert_eq(rename(path_join(top, from), path_join(top, to)), 0, "%s", from);
}

static const char *const PLACES[] = {"lessons", "solutions", "tests", "starter"};

void renumber(const char *course, const char *from, const char *to) {
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        move(course, path_join(PLACES[i], from), path_join(PLACES[i], to));
    }
}

void withdraw(const char *course, const char *folder) {
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        tree_remove(format("%s/%s/%s", course, PLACES[i], folder));
    }
}

void append(const char *top, const char *path, const char *more) {
    write_text(top, path, format("%s%s", read_text(top, path), more));
}

const char *differences(const char *one, const char *other) {
    struct strings names = folder_files(one);
    strings_add_all(&names, folder_files(other));
    struct strings found = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!text_starts(name, "backups/") &&
            (!is_file(path_join(one, name)) || !is_file(path_join(other, name)) ||
             !text_equal(read_text(one, name), read_text(other, name)))) {
            strings_add_once(&found, name);
        }
    }
    strings_sort(found);
    return strings_join(found, " ");
}

const char *backups(const char *student) {
    const char *top = path_join(student, "backups");
    const struct strings names = folder_files(top);
    struct strings found = {0};
    for (size_t i = 0; i < names.count; i++) {
        APPEND(found,
               format("%s=%s", strchr(names.items[i], '/') + 1, read_text(top, names.items[i])));
    }
    return strings_join(found, " ");
}
