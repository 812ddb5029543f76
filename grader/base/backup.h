// Where a file that a person made is kept, when a command must replace it.
#ifndef BASE_BACKUP_H
#define BASE_BACKUP_H

// A folder in backups/, named after this moment, that does not exist yet.
const char *backup_new_folder(void);

// A free place for one file. Those that are kept in the same moment share a folder.
const char *backup_new_path(const char *name);

#endif
