// make site, as far as it needs no Node.js: a handout, with the pages' data
// beside it. scripts/site.sh makes the browser edition from that.
#include <stdio.h>

#include "author/site_data.h"
#include "base/folder.h"
#include "commands/commands.h"
#include "commands/editions.h"

static const char EDITION[] = "build/site-edition";

bool command_site(struct session *session, struct error *error) {
    struct edition edition;
    if (!session_edition(session, "a site", &edition, error)) {
        return false;
    }
    tree_remove(EDITION);
    if (!edition_write(&session->course, &edition, EDITION, error) ||
        !edition_mend_links(EDITION, error) ||
        !site_data_write(&session->checker, &edition, EDITION, error)) {
        return false;
    }
    puts("The site will have:");
    print_edition(&edition);
    return true;
}
