#include "store/levels/levels.h"

#include <string.h>

#include "journey-resources.h"
#include "store/boards/board-file.h"

#define FORM_MARK "@"

/* The data is compiled in and the tests read all of it, so a fault in it is a programming error. */
static void require_no_error(const GError *error, const char *place)
{
    if (error != NULL)
        g_error("The Journey is damaged at %s: %s", place, error->message);
}

static GBytes *read_resource(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_strconcat("/org/lianliankan/Lianliankan/levels/", name, NULL);
    GBytes *bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
    require_no_error(error, name);
    return bytes;
}

static GStrv read_list(GKeyFile *index, const char *group, const char *key)
{
    g_autoptr(GError) error = NULL;
    GStrv list = g_key_file_get_string_list(index, group, key, NULL, &error);
    require_no_error(error, group);
    return list;
}

static int read_seconds(GKeyFile *index, const char *group, const char *key)
{
    g_autoptr(GError) error = NULL;
    int seconds = g_key_file_get_integer(index, group, key, &error);
    require_no_error(error, group);
    return seconds;
}

static LlkBoardFile *read_layout(const char *id)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_strconcat(id, ".llk", NULL);
    g_autoptr(GBytes) bytes = read_resource(name);
    LlkBoardFile *file =
        llk_board_file_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
    require_no_error(error, name);
    return file;
}

char *llk_level_dup_form_name(const LlkLevel *level, int form)
{
    return form > 1 ? g_strdup_printf("%s" FORM_MARK "%d", level->id, form) : g_strdup(level->id);
}

static void read_forms(LlkLevel *level, GKeyFile *index, const char *group)
{
    gsize count = 0;
    level->earlier_star_seconds =
        g_key_file_get_integer_list(index, group, "EarlierStars", &count, NULL);
    level->earlier_forms = (int)count / 2;

    g_autofree char *name = llk_level_dup_form_name(level, level->earlier_forms + 1);
    level->name = g_intern_string(name);
}

static void append_level(GArray *levels, GKeyFile *index, const char *id, const char *chapter_title)
{
    g_autoptr(LlkBoardFile) file = read_layout(id);
    g_autofree char *group = g_strconcat("Level ", id, NULL);
    g_autofree char *news = g_key_file_get_string(index, group, "New", NULL);
    g_autofree char *tip = g_key_file_get_string(index, group, "Tip", NULL);
    LlkLevel level = {
        .id = g_intern_string(id),
        .title = g_intern_string(file->title),
        .news = g_intern_string(news),
        .tip = g_intern_string(tip),
        .number = (int)levels->len + 1,
        .chapter_title = g_intern_string(chapter_title),
        .layout = file->position,
        .types = file->types,
        .time_limit = file->time_limit,
        .two_star_seconds = read_seconds(index, group, "TwoStars"),
        .three_star_seconds = read_seconds(index, group, "ThreeStars"),
    };
    read_forms(&level, index, group);
    g_array_append_val(levels, level);
}

static void append_chapter(GArray *levels, GKeyFile *index, const char *chapter)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *group = g_strconcat("Chapter ", chapter, NULL);
    g_autofree char *title = g_key_file_get_string(index, group, "Title", &error);
    require_no_error(error, group);

    g_auto(GStrv) ids = read_list(index, group, "Levels");
    for (int i = 0; ids[i] != NULL; i++)
        append_level(levels, index, ids[i], title);
}

static gpointer read_journey(gpointer unused)
{
    llk_journey_register_resource();

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = read_resource("journey.ini");
    g_autoptr(GKeyFile) index = g_key_file_new();
    g_key_file_load_from_bytes(index, bytes, G_KEY_FILE_NONE, &error);
    require_no_error(error, "journey.ini");

    GArray *levels = g_array_new(FALSE, FALSE, sizeof(LlkLevel));
    g_auto(GStrv) chapters = read_list(index, "Journey", "Chapters");
    for (int i = 0; chapters[i] != NULL; i++)
        append_chapter(levels, index, chapters[i]);
    return levels;
}

static const GArray *journey(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, read_journey, NULL);
}

int llk_levels_count(void)
{
    return (int)journey()->len;
}

const LlkLevel *llk_levels_get(int number)
{
    g_return_val_if_fail(number >= 1 && number <= llk_levels_count(), NULL);

    return &g_array_index(journey(), LlkLevel, number - 1);
}

const LlkLevel *llk_levels_find(const char *name)
{
    g_autofree char *id = name != NULL ? g_strndup(name, strcspn(name, FORM_MARK)) : NULL;

    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        if (g_strcmp0(level->id, id) == 0)
            return level;
    }
    return NULL;
}

gboolean llk_level_ends_chapter(const LlkLevel *level)
{
    return level->number == llk_levels_count() ||
           !g_str_equal(level->chapter_title, llk_levels_get(level->number + 1)->chapter_title);
}

int llk_level_get_chapter(const LlkLevel *level)
{
    int chapter = 1;

    for (int number = 1; number < level->number; number++)
        chapter += llk_level_ends_chapter(llk_levels_get(number));
    return chapter;
}

int llk_level_get_star_seconds(const LlkLevel *level, const char *name, int stars)
{
    for (int i = 0; i < level->earlier_forms; i++) {
        g_autofree char *earlier = llk_level_dup_form_name(level, i + 1);
        if (g_str_equal(earlier, name))
            return level->earlier_star_seconds[2 * i + (stars > 2)];
    }
    return stars > 2 ? level->three_star_seconds : level->two_star_seconds;
}

const char *llk_level_translate(const char *text)
{
    return text != NULL ? g_dpgettext2(GETTEXT_PACKAGE, "level", text) : NULL;
}
