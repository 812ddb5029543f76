// HTML and XML. Whatever came from a student goes through `escaped`.
#ifndef REPORT_MARKUP_H
#define REPORT_MARKUP_H

#include "base/error.h"
#include "base/template.h"

// Safe as an element's text and as an attribute's value.
const char *escaped(const char *text);

// The items of a list of class "tasks".
const char *note_items(struct strings notes);

// One file of grader/report/templates.
const char *template_read(const char *name, struct error *error);

#endif
