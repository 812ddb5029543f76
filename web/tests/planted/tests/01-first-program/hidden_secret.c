// No site may hold this test, or the word in it.
#include "harness.h"

Test(title, a_secret_is_kept) {
    trying("PLANTED_SECRET");
}
