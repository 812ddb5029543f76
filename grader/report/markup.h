// HTML and XML. Whatever came from a student goes through `escaped`.
#ifndef REPORT_MARKUP_H
#define REPORT_MARKUP_H

#include "base/error.h"

// Safe as an element's text and as an attribute's value.
const char *escaped(const char *text);

// `values` is a list of names and values in turn. Each {{name}} in the
// template is replaced once: what is put in is not looked at again.
const char *template_fill(const char *template, struct strings values);

// One file of grader/report/templates.
const char *template_read(const char *name, struct error *error);

#endif
