// Markdown, laid out for a terminal.
#ifndef REPORT_PROSE_H
#define REPORT_PROSE_H

const char *markdown_for_terminal(const char *markdown);

#endif
