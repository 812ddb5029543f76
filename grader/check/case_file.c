#include "check/case_file.h"

#include "core/case_fields.h"

struct bytes case_file_contents(const struct exercise *exercise) {
    return io_cases_pack(exercise->cases, exercise->data, exercise->comparison);
}

bool case_file_stage(const struct workshop *workshop, const struct exercise *exercise,
                     struct error *error) {
    return (exercise->cases.count == 0 && exercise->data.count == 0) ||
           workshop_put_bytes(workshop, CASES_FILE, case_file_contents(exercise), error);
}
