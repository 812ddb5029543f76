#include "classroom/lateness.h"

#include <math.h>

#include "classroom/zones.h"

enum {
    LAST_HOUR = 23,
    LAST_MINUTE = 59,
    LAST_SECOND = 59,
    SECONDS_A_DAY = 24 * 60 * 60,
    EVERYTHING = 100
};

bool deadline_read(const char *text, struct deadline *deadline, struct error *error) {
    struct moment *moment = &deadline->moment;
    deadline->is_set = moment_read(text, moment, error);
    if (deadline->is_set && !moment->has_time) {
        *moment = (struct moment){
            moment->year, moment->month, moment->day, LAST_HOUR, LAST_MINUTE, 0, true};
    }
    moment->second = LAST_SECOND;
    return deadline->is_set;
}

const char *minute_text(struct moment moment) {
    return format("%04d-%02d-%02d %02d:%02d", moment.year, moment.month, moment.day, moment.hour,
                  moment.minute);
}

int days_late(struct moment handed_in, struct deadline deadline) {
    // In UTC every day has 24 hours, so this counts days as a calendar does.
    const time_t over = zone_instant("UTC", handed_in) - zone_instant("UTC", deadline.moment);
    return !deadline.is_set || over <= 0 ? 0 : (int)((over + SECONDS_A_DAY - 1) / SECONDS_A_DAY);
}

double late_penalty(struct late_policy policy, int days) {
    return days > policy.most_days ? EVERYTHING : fmin(EVERYTHING, days * policy.percent_per_day);
}
