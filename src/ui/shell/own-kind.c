#include "ui/shell/own-kind.h"

const LlkOwnKind *llk_own_kinds_find(const LlkOwnKind *const *kinds, const char *name)
{
    while (*kinds != NULL && !g_str_equal((*kinds)->kind, name))
        kinds++;
    return *kinds;
}

static gboolean has_id(gconstpointer entry, gconstpointer id)
{
    return g_str_equal(((const LlkRemoved *)entry)->thing.id, id);
}

void llk_own_kind_put_back(const LlkOwnKind *kind, LlkShell *shell, const char *entry_id)
{
    LlkStore *store = llk_shell_get_store(shell);
    g_autoptr(GPtrArray) entries = llk_store_list_removed(store);
    guint place = 0;

    if (!g_ptr_array_find_with_equal_func(entries, entry_id, has_id, &place))
        return;

    const LlkRemoved *entry = entries->pdata[place];

    llk_store_begin(store);
    llk_store_put_back(store, entry->thing.id);
    if (entry->how == LLK_REMOVED_PIECE && kind->take_in != NULL)
        kind->take_in(shell, entry);
    if (kind->changed != NULL)
        kind->changed(shell, entry->origin);
    if (entry->how == LLK_REMOVED_VERSION && kind->replaced != NULL)
        kind->replaced(shell, entry->origin);
    llk_store_commit(store);
}
