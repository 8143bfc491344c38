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

void llk_changes_move(GArray *from, GArray *to)
{
    gsize count = 0;
    g_autofree LlkChange *moved = g_array_steal(from, &count);

    g_array_append_vals(to, moved, (guint)count);
}

void llk_changes_drop_records(GArray *changes)
{
    for (guint i = changes->len; i-- > 0;)
        if (g_array_index(changes, LlkChange, i).is_record)
            g_array_remove_index(changes, i);
}
