// The sanitizers' interface, where the compilers' headers differ or lack it.
#ifndef HARNESS_SANITIZERS_H
#define HARNESS_SANITIZERS_H

#include <stddef.h>
#include <stdint.h>

// Public, but in headers that gcc leaves out.
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));
size_t __sanitizer_get_allocated_size(const volatile void *block);
int __sanitizer_get_ownership(const volatile void *block);
void __msan_check_mem_is_initialized(const volatile void *bytes, size_t size);
intptr_t __msan_test_shadow(const volatile void *bytes, size_t size);
void __msan_poison(const volatile void *bytes, size_t size);
void __msan_unpoison(const volatile void *bytes, size_t size);
void __msan_unpoison_param(size_t count);
uint32_t __msan_get_origin(const volatile void *bytes);
void __msan_set_origin(const volatile void *bytes, size_t size, uint32_t origin);
void __msan_scoped_disable_interceptor_checks(void);
void __msan_scoped_enable_interceptor_checks(void);

#if defined(__has_feature)
#if __has_feature(memory_sanitizer)
#define FINDS_UNSET_VALUES
#endif
#endif

// MemorySanitizer takes the place of the others, so that pass has no leak check.
#ifdef FINDS_UNSET_VALUES
#define REQUIRE_SET(variable) __msan_check_mem_is_initialized(&(variable), sizeof(variable))
#define UNCHECKED_FOR_UNSET __attribute__((no_sanitize("memory")))
#define MARK_ARGUMENTS_SET(count) __msan_unpoison_param(count)
#define __lsan_disable() ((void)0)
#define __lsan_enable() ((void)0)
#define __lsan_do_recoverable_leak_check() 0
#else
#include <sanitizer/lsan_interface.h>
#define REQUIRE_SET(variable) ((void)(variable))
#define UNCHECKED_FOR_UNSET
#define MARK_ARGUMENTS_SET(count) ((void)0)
#endif

#endif
