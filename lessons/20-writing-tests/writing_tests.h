// In this lesson you write no function. Your file holds Criterion tests of the
// hall of fame, whose promises are in fame.h.
//
// Your whole file is run against several versions of the hall of fame. Two are
// correct, and differ only where fame.h promises nothing. Each of the others
// has one planted bug, and belongs to one task. You earn that task when
//
//   - all your tests pass on both correct versions, and
//   - at least one of your tests fails on the version with the bug.
//
// The names, order and number of your tests are up to you, and any test may
// catch any bug. A test must judge by what fame_new and fame_add do, and by
// nothing else. So it may not use files or the clock, or ask the system or the
// grader which version it has been given.
#ifndef WRITING_TESTS_H
#define WRITING_TESTS_H

#include "fame.h"

#endif
