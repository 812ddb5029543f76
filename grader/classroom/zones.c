#include "classroom/zones.h"

#include <stdlib.h>
#include <strings.h>

#include "base/folder.h"
#include "base/path.h"

enum {
    FIRST_YEAR = 1900
};

static const char ZONES[] = "/usr/share/zoneinfo";

// The C library takes a name that it does not know for UTC, without a word.
const char *zone_named(const char *typed) {
    if (strcasecmp(typed, "UTC") == 0) {
        return "UTC";
    }
    const struct strings names = folder_files(ZONES);
    for (size_t i = 0; i < names.count; i++) {
        if (strcasecmp(names.items[i], text_replace(typed, " ", "_")) == 0 &&
            is_file(path_join(ZONES, names.items[i])) && !text_has(names.items[i], ".")) {
            return names.items[i];
        }
    }
    return NULL;
}

// The library knows one zone at a time. Returns the one that it had, or NULL.
static const char *switch_zone(const char *zone) {
    const char *usual = getenv("TZ");
    usual = usual == NULL ? NULL : format("%s", usual);
    if (zone == NULL) {
        unsetenv("TZ");
    } else {
        setenv("TZ", zone, true);
    }
    tzset();
    return usual;
}

struct moment zone_moment(const char *zone, time_t instant) {
    const char *usual = switch_zone(zone);
    struct tm clock = {0};
    localtime_r(&instant, &clock);
    switch_zone(usual);
    return (struct moment){clock.tm_year + FIRST_YEAR,
                           clock.tm_mon + 1,
                           clock.tm_mday,
                           clock.tm_hour,
                           clock.tm_min,
                           clock.tm_sec,
                           true};
}

time_t zone_instant(const char *zone, struct moment moment) {
    const char *usual = switch_zone(zone);
    struct tm clock = {.tm_year = moment.year - FIRST_YEAR,
                       .tm_mon = moment.month - 1,
                       .tm_mday = moment.day,
                       .tm_hour = moment.hour,
                       .tm_min = moment.minute,
                       .tm_sec = moment.second,
                       .tm_isdst = -1};
    const time_t instant = mktime(&clock);
    switch_zone(usual);
    return instant;
}
