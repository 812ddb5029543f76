// A compiler's message often points away from the slip. So small repairs are
// guessed from the tokens, and whoever has a compiler tries them in turn: the
// first that gets the compiler past the place of the error names the slip.
#ifndef VERDICT_REPAIR_H
#define VERDICT_REPAIR_H

#include "verdict/diagnostics.h"
#include "verdict/syntax.h"

struct repair {
    struct slip slip;
    const char *source; // the whole file, repaired
    size_t clear_to; // the offset in it before which there must be no error
};

struct repairs {
    LIST(struct repair);
};

// A few guesses for a file's first error, the likeliest first.
struct repairs repairs_guess(const char *source, const struct diagnostic *error);

// `found` is what the compiler said of the repaired file. `file` is its name there.
bool repair_holds(const struct repair *repair, const char *file, struct diagnostics found);

// The name that a message says is unknown, or NULL.
const char *diagnostic_unknown_name(const struct diagnostic *diagnostic);

#endif
