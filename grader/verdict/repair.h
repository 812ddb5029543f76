// A compiler's message often points away from the slip. So small repairs are
// guessed from the tokens, and whoever has a compiler tries them in turn: the
// first that gets the compiler past the place of the error names the slip.
#ifndef VERDICT_REPAIR_H
#define VERDICT_REPAIR_H

#include "verdict/diagnostics.h"
#include "verdict/slip.h"

// A few guesses for a file's first error, the likeliest first.
struct repairs repairs_guess(const char *source, const struct diagnostic *error);

// `found` is what the compiler said of the repaired file. `file` is its name there.
bool repair_holds(const struct repair *repair, const char *file, struct diagnostics found);

#endif
