#include "game/editor/own-boards.h"

#include <glib/gi18n.h>
#include <string.h>

#include "store/player/removed.h"

#define PART "layout"

gboolean llk_own_board_load(LlkStore *store, const char *id, LlkDesign *design, char **title,
                            GError **error)
{
    g_autoptr(GBytes) bytes = llk_store_dup_part(store, id, PART);

    if (bytes == NULL) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                            _("This board has been removed."));
        return FALSE;
    }
    return llk_design_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), design, title,
                            error);
}

static GBytes *pack(const LlkDesign *design, const char *title)
{
    char *text = llk_design_to_text(design, title);

    return g_bytes_new_take(text, strlen(text));
}

void llk_own_board_keep(LlkStore *store, const char *id, const LlkDesign *unless, const char *title)
{
    g_autoptr(GBytes) bytes = pack(unless, title);

    llk_store_keep_version(store, id, PART, bytes);
}

void llk_own_board_save(LlkStore *store, const char *id, const LlkDesign *design, const char *title)
{
    g_autoptr(GBytes) bytes = pack(design, title);

    llk_store_begin(store);
    llk_store_put_thing(store, id, LLK_OWN_BOARD_KIND, title != NULL ? title : _("Untitled Board"));
    llk_store_raise_thing(store, id);
    llk_store_set_part(store, id, PART, bytes);
    llk_store_commit(store);
}

void llk_own_board_follow_rename(LlkStore *store, const char *id)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_OWN_BOARD_KIND);
    LlkDesign design;

    for (guint i = 0; i < things->len; i++) {
        const LlkThing *thing = things->pdata[i];
        g_autofree char *title = NULL;

        if (g_str_equal(thing->id, id) && llk_own_board_load(store, id, &design, &title, NULL) &&
            g_strcmp0(title != NULL ? title : _("Untitled Board"), thing->title) != 0)
            llk_own_board_save(store, id, &design, thing->title);
    }
}

char *llk_own_board_new_title(LlkStore *store)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_OWN_BOARD_KIND);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < things->len; i++)
        g_hash_table_add(taken, ((LlkThing *)things->pdata[i])->title);
    for (guint number = things->len + 1;; number++) {
        g_autofree char *title = g_strdup_printf(_("My Board %u"), number);

        if (!g_hash_table_contains(taken, title))
            return g_steal_pointer(&title);
    }
}
