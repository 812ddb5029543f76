// Dates and times as an LMS or a person writes them:
//
//     2026-10-01 21:26        Oct 1, 2026 926 PM        jueves, 1 de octubre de 2026, 21:26
//
// A moment is what some clock showed. None of these tells its time zone.
#ifndef INTAKE_MOMENTS_H
#define INTAKE_MOMENTS_H

#include "base/error.h"

struct moment {
    int year;
    int month; // from 1
    int day;
    int hour;
    int minute;
    int second;
    bool has_time; // if not, the three above are 0
};

// Refuses a date such as 01/10/2026, which can be read two ways, and one with a
// time zone. The error says what is wrong, and the caller adds where.
bool moment_read(const char *text, struct moment *moment, struct error *error);

// "2026-10-01 21:26:00", which sorts as time runs.
const char *moment_text(struct moment moment);

// Both of the above. NULL unless the text has a date and a time.
const char *moment_normalized(const char *text);

#endif
