#include "files.h"

#include <stdio.h>

#include "system.h"
#include "words.h"

void write_file(const char *name, const char *contents) {
    FILE *file = fopen(name, "w");
    system_require(file != NULL && fputs(contents, file) >= 0 && fclose(file) == 0,
                   "write a file for the test");
}

const char *read_file(const char *name) {
    size_t size = 0;
    FILE *file = system_file_size(name, &size) ? fopen(name, "r") : NULL;
    if (file == NULL) {
        return NULL;
    }
    char *contents = kept_memory(size + 1);
    contents[fread(contents, 1, size, file)] = '\0';
    fclose(file);
    return contents;
}

bool make_test_folder(const char *name) {
    return system_make_folder(name);
}

const char *const *test_file_names(void) {
    return system_file_names();
}
