// All that a lesson's tests need. A test is an ordinary Criterion test whose
// suite is a task of lesson.ini and whose name is a sentence:
//
//     Test(top_disc, an_empty_tower_has_no_top_disc) {
//         trying("tower %d is empty", tower);
//         expect_int("top_disc", top_disc(world, 3, tower), 0);
//     }
//
// Every test, however it is written, runs under the limits, the sanitizers
// and the leak check. Text that the harness returns lasts until the test ends
// and is not to be freed.
#ifndef HARNESS_H
#define HARNESS_H

#include <criterion/criterion.h>

#include "blocks.h"
#include "cases.h"
#include "chance.h"
#include "console.h"
#include "expect.h"
#include "files.h"
#include "grid.h"
#include "learner_tests.h"
#include "program.h"
#include "shortage.h"
#include "words.h"

// The number of rows in a table of cases.
#define COUNT(table) (sizeof(table) / sizeof((table)[0]))

#endif
