#include "course/game.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/settings.h"
#include "base/suggest.h"

static const char COMMON[] = "games/common";

static const char *manifest_path(const char *name) {
    return format("games/%s/game.ini", name);
}

struct strings game_names(void) {
    const struct strings folders = folder_names("games");
    struct strings names = {0};
    for (size_t i = 0; i < folders.count; i++) {
        if (is_file(manifest_path(folders.items[i]))) {
            APPEND(names, folders.items[i]);
        }
    }
    return names;
}

// A handout may lack some of the lessons; only a needed one is missed.
static bool read_lessons(const struct course *course, const struct setting *setting,
                         struct game *game, struct error *error) {
    const bool is_needed = setting_is(setting, "game", "lessons");
    const struct strings slugs = setting_words(setting);
    for (size_t i = 0; i < slugs.count; i++) {
        const struct exercise *lesson = exercises_find(course->lessons, slugs.items[i]);
        if (lesson == NULL && is_needed) {
            return fail(error, "%s needs the lesson %s, which is not in this copy of the course.",
                        game->name, slugs.items[i]);
        }
        if (is_needed) {
            APPEND(game->needed, lesson);
        } else if (lesson != NULL) {
            APPEND(game->extras, lesson);
        }
    }
    return true;
}

static struct strings game_files(const char *name, const char *suffix) {
    struct strings paths = folder_paths(COMMON, suffix);
    strings_add_all(&paths, folder_paths(path_join("games", name), suffix));
    return paths;
}

bool game_read(const struct course *course, const char *name, struct game *game,
               struct error *error) {
    const struct strings names = game_names();
    if (!strings_have(names, name)) {
        return fail(error, "There is no game \"%s\".%s The games are: %s.", name,
                    suggestion(name, names), strings_join(names, ", "));
    }
    *game = (struct game){
        .name = name, .sources = game_files(name, ".c"), .headers = game_files(name, ".h")};
    struct settings settings;
    if (!settings_read(manifest_path(name), &settings, error)) {
        return false;
    }
    for (size_t i = 0; i < settings.count; i++) {
        const struct setting *setting = &settings.items[i];
        if (!setting_is(setting, "game", "lessons") && !setting_is(setting, "game", "extras")) {
            return setting_unknown(setting, STRINGS("[game] lessons", "[game] extras"), error);
        }
        if (!read_lessons(course, setting, game, error)) {
            return false;
        }
    }
    game->needed = exercises_with_uses(game->needed);
    return true;
}
