#include "guard/fences.h"

#include <link.h>
#include <string.h>

#include "guard/guard.h"

// Weak, and so null where there is no AddressSanitizer.
__attribute__((weak, visibility("default"))) fence_action __asan_poison_memory_region;
__attribute__((weak, visibility("default"))) fence_action __asan_unpoison_memory_region;

EXPORTED void harness_check_member(const char *expression, size_t room, size_t used);

void fence_raise(const void *start, size_t size) {
    if (__asan_poison_memory_region != NULL) {
        __asan_poison_memory_region(start, size);
    }
}

void fence_lower(const void *start, size_t size) {
    if (__asan_unpoison_memory_region != NULL) {
        __asan_unpoison_memory_region(start, size);
    }
}

static int visit_library(struct dl_phdr_info *library, size_t size, void *context) {
    (void)size;
    fence_action *const *action = context;
    if (strstr(library->dlpi_name, LEARNER_LIBRARY) == NULL) {
        return 0;
    }
    for (size_t i = 0; i < library->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &library->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W) != 0) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives it so.
            (*action)((const void *)(library->dlpi_addr + segment->p_vaddr), segment->p_memsz);
        }
    }
    return 1;
}

void fence_learner_variables(fence_action *action) {
    if (__asan_poison_memory_region != NULL) {
        dl_iterate_phdr(visit_library, (void *)&action);
    }
}

// members/room.h calls this for any array. One row of a table may be a way to name
// the whole, and the sanitizer has better words for a variable, so only a member counts.
void harness_check_member(const char *expression, size_t room, size_t used) {
    const char last = expression[strlen(expression) - 1];
    if (used > room && strpbrk(expression, ".>") != NULL && last != ']' && expression[0] != '*') {
        guard_stop((struct reason){
            .kind = FINDING_MEMBER_OVERRUN, .name = expression, .limit = (long)room});
    }
}
