// Keeps what is slow to make, under a key that covers all it was made from.
// An entry never changes, so any number of graders can share the cache. One
// that has been damaged counts as absent, and those long unused are thrown away.
#ifndef CHECK_CACHE_H
#define CHECK_CACHE_H

#include "base/error.h"

// Makes files in `scratch`, and lists in `kept` those that belong in the cache.
typedef bool cache_builder(const char *scratch, const void *context, struct strings *kept,
                           struct error *error);

// An absolute path: build/cache, unless COURSE_CACHE names another folder.
const char *cache_folder(void);

// The folder that holds the files for `key`, built first if need be. NULL on
// failure, which is not remembered.
const char *cache_product(const char *kind, const char *key, cache_builder *build,
                          const void *context, struct error *error);

// NULL if there is no such entry.
const char *cache_read(const char *kind, const char *key);

// A full disk costs only time here, so failure is not an error.
void cache_write(const char *kind, const char *key, const char *text);

#endif
