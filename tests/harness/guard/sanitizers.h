// The sanitizers' interface, where the compilers' headers differ or lack it.
#ifndef HARNESS_SANITIZERS_H
#define HARNESS_SANITIZERS_H

#include <stddef.h>

// Public, but in a header that gcc leaves out.
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));
size_t __sanitizer_get_allocated_size(const volatile void *block);
int __sanitizer_get_ownership(const volatile void *block);

#endif
