// Asks the system for news of files being saved. Some folders send none, such as
// Windows drives under WSL, so whoever waits for it must also look now and then.
#ifndef BASE_LOOKOUT_H
#define BASE_LOOKOUT_H

// A descriptor that can be read when there is news; -1 if the system has none to spare.
int lookout_open(void);

// It may be added again, as it must be if it has been made anew.
void lookout_add_folder(int lookout, const char *folder);

// Throws away the news so far.
void lookout_clear(int lookout);

void lookout_close(int lookout);

#endif
