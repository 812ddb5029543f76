#include "base/error.h"

#include <errno.h>
#include <string.h>

void error_from_errno(struct error *error, const char *action, const char *path) {
    error->message = format("Could not %s %s: %s.", action, path, strerror(errno));
}
