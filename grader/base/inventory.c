#include "base/inventory.h"

#include <stdio.h>

#include "base/digest.h"
#include "base/display.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/json.h"

enum {
    INVENTORY_FORMAT = 1
};

// A piece at a time, since a large class's results run to 100 MB.
static const char *digest_of_file(const char *path) {
    const struct region region = region_open();
    struct digest digest = digest_begin("report");
    FILE *file = is_file(path) ? fopen(path, "rbe") : NULL;
    if (file == NULL) {
        return region_keep(region, "");
    }
    char piece[BUFSIZ];
    for (size_t size = sizeof piece; size == sizeof piece;) {
        size = fread(piece, 1, sizeof piece, file);
        digest_add_bytes(&digest, (struct bytes){piece, size});
    }
    fclose(file);
    return region_keep(region, digest_end(&digest));
}

bool inventory_write(const char *folder, const char *subject, struct error *error) {
    const struct strings paths = folder_files(folder);
    json_t *files = json_object();
    for (size_t i = 0; i < paths.count; i++) {
        json_put_text(files, paths.items[i], digest_of_file(path_join(folder, paths.items[i])));
    }
    return file_write_text(path_join(folder, INVENTORY_FILE),
                           json_to_text(json_pack("{si ss so}", "format", INVENTORY_FORMAT,
                                                  "subject", printable(subject), "files", files)),
                           error);
}

struct inventory inventory_read(const char *folder) {
    struct inventory inventory = {0};
    json_t *object = json_load_file(path_join(folder, INVENTORY_FILE), 0, NULL);
    if (json_integer_value(json_object_get(object, "format")) == INVENTORY_FORMAT) {
        inventory.subject = json_get_text(object, "subject");
        json_t *files = json_object_get(object, "files");
        for (void *at = json_object_iter(files); at != NULL;
             at = json_object_iter_next(files, at)) {
            const char *digest = json_get_text(files, json_object_iter_key(at));
            APPEND(inventory.paths, format("%s", json_object_iter_key(at)));
            APPEND(inventory.digests, digest == NULL ? "?" : digest);
        }
    }
    json_decref(object);
    return inventory;
}

enum standing inventory_standing(const struct inventory *inventory, const char *folder,
                                 const char *path) {
    const size_t place = text_index(path, inventory->paths.items, inventory->paths.count);
    if (place == inventory->paths.count) {
        return STANDING_UNLISTED;
    }
    return text_equal(inventory->digests.items[place], digest_of_file(path_join(folder, path)))
               ? STANDING_AS_WRITTEN
               : STANDING_CHANGED;
}
