#include "files.h"

#include <stdio.h>
#include <sys/stat.h>

#include "guard/guard.h"
#include "words.h"

void write_file(const char *name, const char *contents) {
    FILE *file = fopen(name, "w");
    guard_require(file != NULL && fputs(contents, file) >= 0 && fclose(file) == 0,
                  "write a file for the test");
}

const char *read_file(const char *name) {
    struct stat facts;
    FILE *file = stat(name, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(name, "r") : NULL;
    if (file == NULL) {
        return NULL;
    }
    char *contents = kept_memory((size_t)facts.st_size + 1);
    const size_t size = fread(contents, 1, (size_t)facts.st_size, file);
    contents[size] = '\0';
    fclose(file);
    return contents;
}
