// What the wrappers in this folder share.
#ifndef HARNESS_UNSET_WRAPPER_H
#define HARNESS_UNSET_WRAPPER_H

#include "guard/sanitizers.h"
#include "system.h"

// Begins the definition of a wrapper, which may call __real_<name>.
#define WRAPPER(type, name, parameters)                                                            \
    type __real_##name parameters;                                                                 \
    EXPORTED type __wrap_##name parameters;                                                        \
    type __wrap_##name parameters

#endif
