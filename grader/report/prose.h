// Markdown, laid out for a terminal.
#ifndef REPORT_PROSE_H
#define REPORT_PROSE_H

// `folder` is the page's own, which its links start from.
const char *markdown_for_terminal(const char *markdown, const char *folder);

#endif
