#include "explain/stop_story.h"

#include "explain/excerpt.h"
#include "explain/values_story.h"
#include "verdict/sight.h"

static const char *stop_reason(enum event event, int seconds) {
    if (event == EVENT_TIMEOUT) {
        return format("The program was stopped after %d s of processor time", seconds);
    }
    return event == EVENT_FLOOD ? "The program was stopped because it printed so much"
                                : "You stopped the program";
}

struct story story_of_stop(const struct trace *trace, int seconds) {
    const struct step *last = &trace->steps.items[trace->steps.count - 1];
    const struct frame *place = step_innermost(last);
    const struct sighting sighting =
        trace_sighting(trace, &(struct finding){.kind = FINDING_TIMEOUT});
    struct story story = {.headline = stop_reason(last->event, seconds)};
    story_add(&story, PASSAGE_CODE, NEED_MUCH,
              excerpt(&trace->files.items[place->file], 0, place->line, 0));
    story_add(&story, PASSAGE_PICTURE, NEED_MUCH, sighting_values(&sighting));
    if (sighting.first_line > 0) {
        story_add(&story, PASSAGE_PROSE, NEED_SOME,
                  "If the loop was meant to end by now, look at its condition, and at what would "
                  "have to change for that to become false.");
    }
    return story;
}
