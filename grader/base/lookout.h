// Asks the system for news of files being saved. Some folders send none, such as
// Windows drives under WSL, so whoever waits for it must also look now and then.
#ifndef BASE_LOOKOUT_H
#define BASE_LOOKOUT_H

#include <stdbool.h>

// A descriptor that can be read when there is news, and lasts as long as the
// program. It is -1, and brings no news, if the system has none to spare.
int lookout_open(void);

// It may be added again, as it must be if it has been made anew.
void lookout_add_folder(int lookout, const char *folder);

// Whether there has been any since the last call.
bool lookout_take_news(int lookout);

#endif
