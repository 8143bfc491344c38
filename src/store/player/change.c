#include "store/player/change.h"

static void clear_change(gpointer data)
{
    const LlkChange *change = data;

    change->free_data(change->data);
}

GArray *llk_changes_new(void)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(LlkChange));

    g_array_set_clear_func(changes, clear_change);
    return changes;
}

void llk_changes_apply(const GArray *changes, LlkDatabase *db)
{
    for (guint i = 0; i < changes->len && db->fault == 0; i++) {
        const LlkChange *change = &g_array_index(changes, LlkChange, i);

        change->apply(db, change->data);
    }
}

static void clear_saved(gpointer saved)
{
    g_array_unref(((LlkSaved *)saved)->changes);
}

GArray *llk_history_of_saves_new(void)
{
    GArray *history = g_array_new(FALSE, FALSE, sizeof(LlkSaved));

    g_array_set_clear_func(history, clear_saved);
    return history;
}
