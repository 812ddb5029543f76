// libFuzzer's way in to the grader's parsers. scripts/fuzz.sh builds it.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const struct region region = region_open();
    const char *broken = broken_property((struct bytes){(const char *)data, size});
    if (broken != NULL) {
        fprintf(stderr, "Broken property: %s\n", broken);
        abort();
    }
    region_release(region);
    return 0;
}
