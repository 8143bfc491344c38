#include "store/words/built-in.h"

#include <glib/gi18n-lib.h>

#include "words-resources.h"

typedef struct {
    const char *id; /* stored with the player's place in it, and the name of its file */
    const char *title;
    const char *picture;
} List;

static const List lists[] = {
    {"pictures-english", N_("Pictures in English"), "tiles/apple.svg"},
    {"pictures-chinese", N_("Pictures in Chinese"), "tiles/panda.svg"},
    {"first-words", N_("First Words in English and Chinese"), "tiles/sun.svg"},
    {"times-tables", N_("Times Tables"), "tiles/pencil.svg"},
};

const char *llk_built_in_words_get_id(int index)
{
    return index >= 0 && (gsize)index < G_N_ELEMENTS(lists) ? lists[index].id : NULL;
}

const char *llk_built_in_words_get_title(const char *id)
{
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        if (g_strcmp0(lists[i].id, id) == 0)
            return _(lists[i].title);
    return NULL;
}

const char *llk_built_in_words_get_picture(const char *id)
{
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        if (g_strcmp0(lists[i].id, id) == 0)
            return lists[i].picture;
    return "tiles/book.svg";
}

static GBytes *look_up(const char *id, const char *script)
{
    static gsize is_registered;
    g_autofree char *path =
        g_strconcat("/org/lianliankan/Lianliankan/words/", id, script, ".tsv", NULL);

    if (g_once_init_enter(&is_registered)) {
        llk_words_data_register_resource();
        g_once_init_leave(&is_registered, TRUE);
    }
    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

LlkWords *llk_built_in_words_load(const char *id)
{
    if (llk_built_in_words_get_title(id) == NULL)
        return NULL;

    /* Translators: not shown. "-traditional" gives the built-in word lists in Traditional Chinese
     * characters; keep it as it is for Simplified ones. */
    g_autoptr(GBytes) bytes = look_up(id, C_("word list script", "-simplified"));

    if (bytes == NULL)
        bytes = look_up(id, "");
    /* A resource ends with a NUL. */
    return llk_words_parse(g_bytes_get_data(bytes, NULL), LLK_WORDS_MAX_PAIRS);
}
