// Builds the JSON of a reply. Each function takes and gives values as JSON text.
#ifndef JUDGE_REPLY_H
#define JUDGE_REPLY_H

#include "base/text.h"

// Names and values in turn. A member whose value is "" is left out.
#define OBJECT(...) reply_object(STRINGS(__VA_ARGS__))

const char *reply_object(struct strings members);
const char *reply_array(struct strings values);

// "" for NULL.
const char *reply_text(const char *text);
const char *reply_texts(struct strings texts);
const char *reply_number(double number);
const char *reply_bool(bool truth);

#endif
