// make site, as far as it needs no Node.js: a handout, with the pages' data
// beside it. scripts/site.sh makes the browser edition from that.
#include <stdio.h>

#include "author/site_data.h"
#include "author/site_traces.h"
#include "base/folder.h"
#include "commands/commands.h"
#include "commands/editions.h"

static const char EDITION[] = "build/site-edition";

bool command_site(struct session *session, struct error *error) {
    struct edition edition;
    if (!session_edition(session, "a site", &edition, error)) {
        return false;
    }
    puts("Building a site with these. The first time takes a few minutes.");
    print_edition(&edition);
    fflush(stdout);
    const struct trace_maker maker = {&session->checker, &session->adviser, session->jobs};
    tree_remove(EDITION);
    if (!edition_write(&session->course, &edition, EDITION, error) ||
        !edition_mend_links(EDITION, error) ||
        !site_traces_write(maker, edition.exercises, EDITION, error) ||
        !site_data_write(&session->course, &edition, EDITION, error)) {
        return false;
    }
    return true;
}
