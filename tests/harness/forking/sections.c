// The table of sections is not loaded with a library, so it is read from the file.
#include "forking/sections.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "guard/guard.h"

static const char *map_file(const char *path) {
    const int file = open(path, O_RDONLY);
    const char *bytes =
        mmap(NULL, (size_t)lseek(file, 0, SEEK_END), PROT_READ, MAP_PRIVATE, file, 0);
    system_require(bytes != MAP_FAILED, "read the compiled file");
    close(file);
    return bytes;
}

// Where the section has been loaded, and how many pointers it holds.
static const void *find_section(const char *file, const struct link_map *library, const char *name,
                                size_t *count) {
    const ElfW(Ehdr) *header = (const void *)file;
    const ElfW(Shdr) *table = (const void *)(file + header->e_shoff);
    const char *names = file + table[header->e_shstrndx].sh_offset;
    for (size_t i = 0; i < header->e_shnum; i++) {
        if (strcmp(names + table[i].sh_name, name) == 0) {
            *count = table[i].sh_size / sizeof(void *);
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader keeps addresses as numbers.
            return (const void *)(library->l_addr + table[i].sh_addr);
        }
    }
    return NULL;
}

struct sections sections_of_library(const char *path) {
    void *handle = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
    const struct link_map *library = NULL;
    if (handle == NULL || dlinfo(handle, RTLD_DI_LINKMAP, (void *)&library) != 0) {
        guard_give_up("could not load the compiled file");
    }
    const char *file = map_file(path);
    struct sections sections = {0};
    sections.tests = find_section(file, library, TEST_SECTION, &sections.test_count);
    sections.suites = find_section(file, library, SUITE_SECTION, &sections.suite_count);
    return sections;
}
