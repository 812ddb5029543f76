// The year has four digits, and the month may be a word. The other numbers come
// in the order day, hour, minute, second.
#include "intake/moments.h"

#include <string.h>
#include <time.h>

#include "base/pattern.h"
#include "base/unicode.h"

enum {
    MONTHS = 12,
    HALF_DAY = 12,
    DATE_PARTS = 3,
    MOST_PARTS = 6,
    SHORTEST_MONTH_NAME = 3,
    FIRST_YEAR = 1970,
    LAST_YEAR = 9999,
    YEAR_ZERO = 1900, // of struct tm
    HOUR_PLACE = 100 // in 926, for 9:26
};

// English, Spanish, German, French, Italian, Portuguese, Dutch and Catalan, folded.
static const char *const MONTH_NAMES[MONTHS] = {
    " january enero januar janner janvier gennaio janeiro januari gener",
    " february febrero februar fevrier febbraio fevereiro februari",
    " march marzo marz mrz mars marco maart mrt",
    " april abril avril aprile",
    " may mayo maggio maio mei maig",
    " june junio juin giugno junho juny",
    " july julio juillet luglio julho juliol",
    " august agosto aout augustus",
    " september septiembre setiembre septembre settembre setembro setembre",
    " october octubre oktober octobre ottobre outubro",
    " november noviembre novembre novembro",
    " december diciembre dezember decembre dicembre dezembro desembre",
};

struct parts {
    int numbers[MOST_PARTS];
    size_t count;
    int named_month; // 0 if no word names one
};

static int month_named(const char *word) {
    for (int month = 0; month < MONTHS && strlen(word) >= SHORTEST_MONTH_NAME; month++) {
        if (text_has(MONTH_NAMES[month], format(" %s", word))) {
            return month + 1;
        }
    }
    return 0;
}

// Of two words that could be months, the first is a weekday: "mar., 6 oct."
static bool take_apart(const char *text, struct parts *parts) {
    while (*text != '\0') {
        const size_t digits = strspn(text, "0123456789");
        const size_t letters = strspn(text, "abcdefghijklmnopqrstuvwxyz");
        if (digits > 0 &&
            (parts->count == MOST_PARTS || !text_to_int(text_copy(text, digits), 0, LAST_YEAR,
                                                        &parts->numbers[parts->count++]))) {
            return false;
        }
        const int month = month_named(text_copy(text, letters));
        parts->named_month = month != 0 ? month : parts->named_month;
        text += digits + letters > 0 ? digits + letters : 1;
    }
    return true;
}

// Returns how many numbers the date took, or 0 if it can be read two ways.
static size_t read_date(const struct parts *parts, struct moment *moment) {
    const int *numbers = parts->numbers;
    const bool is_year_first = numbers[0] >= FIRST_YEAR;
    if (parts->named_month != 0) {
        *moment = (struct moment){.year = numbers[!is_year_first],
                                  .month = parts->named_month,
                                  .day = numbers[is_year_first]};
        return DATE_PARTS - 1;
    }
    if (is_year_first) {
        *moment = (struct moment){.year = numbers[0], .month = numbers[1], .day = numbers[2]};
        return DATE_PARTS;
    }
    const bool is_day_first = numbers[0] > MONTHS;
    *moment = (struct moment){
        .year = numbers[2], .month = numbers[is_day_first], .day = numbers[!is_day_first]};
    return moment->day > MONTHS || moment->day == moment->month ? DATE_PARTS : 0;
}

static bool read_time(const char *text, const int numbers[], size_t count, struct moment *moment) {
    struct strings half;
    const bool has_half = pattern_match("[0-9] ?([ap])\\.? ?m([^a-z]|$)", text, &half);
    const bool is_run_together = count == 1 && (!has_half || numbers[0] >= HOUR_PLACE);
    moment->has_time = count > 0;
    moment->hour = is_run_together ? numbers[0] / HOUR_PLACE : numbers[0];
    moment->minute = is_run_together ? numbers[0] % HOUR_PLACE : numbers[1];
    moment->second = numbers[2];
    if (has_half && moment->hour <= HALF_DAY) {
        moment->hour = moment->hour % HALF_DAY + (half.items[1][0] == 'p' ? HALF_DAY : 0);
    }
    // A lone 17 is not 00:17.
    return count <= DATE_PARTS &&
           (!is_run_together || pattern_match("[0-9]{3} ?([ap]\\.? ?m\\.?)?$", text, NULL));
}

// timegm carries 31 April over into May, and so shows it up.
static bool exists(struct moment moment) {
    struct tm fields = {.tm_year = moment.year - YEAR_ZERO,
                        .tm_mon = moment.month - 1,
                        .tm_mday = moment.day,
                        .tm_hour = moment.hour,
                        .tm_min = moment.minute,
                        .tm_sec = moment.second};
    timegm(&fields);
    return moment.year >= FIRST_YEAR && fields.tm_mon == moment.month - 1 &&
           fields.tm_mday == moment.day && fields.tm_hour == moment.hour &&
           fields.tm_min == moment.minute;
}

bool moment_read(const char *text, struct moment *moment, struct error *error) {
    static const char ZONE[] = ":[0-9]{2} ?([ap]m )?(z|utc|gmt|[a-z]{1,3}[sde]t|[-+][0-9:]+)$";
    const char *folded = text_trim(text_fold(text));
    struct parts parts = {0};
    if (pattern_match(ZONE, folded, NULL)) {
        return fail(error, "\"%s\" has a time zone. Write the local time alone.", text);
    }
    if (take_apart(folded, &parts) && parts.count + (parts.named_month != 0) >= DATE_PARTS) {
        const size_t taken = read_date(&parts, moment);
        if (taken == 0) {
            return fail(error, "\"%s\" can be read two ways. Write it as year-month-day.", text);
        }
        if (read_time(folded, parts.numbers + taken, parts.count - taken, moment) &&
            exists(*moment)) {
            return true;
        }
    }
    return fail(error, "\"%s\" is not a date and time such as 2026-10-01 23:59.", text);
}

const char *moment_text(struct moment moment) {
    return format("%04d-%02d-%02d %02d:%02d:%02d", moment.year, moment.month, moment.day,
                  moment.hour, moment.minute, moment.second);
}

const char *moment_normalized(const char *text) {
    const struct region region = region_open();
    struct moment moment;
    struct error error;
    if (moment_read(text, &moment, &error) && moment.has_time) {
        return region_keep(region, moment_text(moment));
    }
    region_release(region);
    return NULL;
}
