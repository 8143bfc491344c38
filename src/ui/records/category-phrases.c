#include "ui/records/category-phrases.h"

#include <glib/gi18n.h>

#include "game/mode.h"
#include "game/modes/free-play.h"
#include "game/phrases.h"
#include "store/levels/levels.h"

static gboolean is_known_by_name(const LlkCategory *category)
{
    return category->rows == 0;
}

static const LlkLevel *find_level(const LlkCategory *category)
{
    return is_known_by_name(category) ? llk_levels_find(category->name) : NULL;
}

static char *describe_board(const LlkCategory *category)
{
    GString *line = g_string_new(NULL);

    llk_phrase_append(line, g_strdup_printf("%d×%d", category->rows, category->columns));
    for (LlkShape shape = LLK_SHAPE_RECTANGLE + 1; shape < LLK_N_SHAPES; shape++)
        if (g_str_has_prefix(category->name, llk_shape_names[shape]))
            llk_phrase_append(line, g_strdup(llk_phrase_shape(shape)));
    if (g_str_has_suffix(category->name, LLK_FREE_PLAY_SPECIAL_TILES))
        llk_phrase_append(line, g_strdup(_("Special tiles")));
    if (category->slide != LLK_SLIDE_NONE)
        llk_phrase_append(line, g_strdup(llk_phrase_slide(category->slide)));
    if (category->time_limit > 0)
        llk_phrase_append(line, llk_phrase_duration(category->time_limit));
    else if (!category->relaxed)
        llk_phrase_append(line, g_strdup(_("Untimed")));
    return g_string_free(line, FALSE);
}

char *llk_category_dup_mode(const LlkCategory *category)
{
    const LlkMode *mode = llk_modes_find(category->mode);
    GString *line = g_string_new(mode != NULL ? _(mode->title) : category->mode);

    if (category->relaxed)
        llk_phrase_append(line, g_strdup(_("Relaxed")));
    return g_string_free(line, FALSE);
}

char *llk_category_dup_title(const LlkCategory *category)
{
    const LlkLevel *level = find_level(category);

    if (level != NULL)
        return llk_phrase_level(level->number);
    return is_known_by_name(category) ? g_strdup(category->name)
                                      : llk_phrase_pictures(category->types);
}

char *llk_category_dup_details(const LlkCategory *category)
{
    const LlkLevel *level = find_level(category);

    if (level != NULL && !g_str_equal(category->name, level->name))
        return g_strdup_printf("%s · %s", llk_level_translate(level->title), _("Earlier version"));
    if (level != NULL)
        return g_strdup(llk_level_translate(level->title));
    return is_known_by_name(category) ? NULL : describe_board(category);
}

/* A mode that this version does not know comes last. */
static int find_mode_position(const char *name)
{
    int i = 0;

    while (llk_modes[i] != NULL && !g_str_equal(llk_modes[i]->name, name))
        i++;
    return i;
}

static int rank(const LlkCategory *category)
{
    const LlkLevel *level = find_level(category);

    return level != NULL ? level->number : category->types;
}

int llk_category_compare(const LlkCategory *first, const LlkCategory *second)
{
    const int by_name = strcmp(first->mode, second->mode);

    if (by_name == 0)
        return first->relaxed != second->relaxed ? first->relaxed - second->relaxed
                                                 : rank(first) - rank(second);

    const int by_position = find_mode_position(first->mode) - find_mode_position(second->mode);

    return by_position != 0 ? by_position : by_name;
}
