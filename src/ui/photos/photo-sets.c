#include "ui/photos/photo-sets.h"

#include <glib/gi18n.h>

#include "ui/art/album.h"

static gboolean is_in_use(LlkShell *shell, const char *id)
{
    g_autofree char *in_use = g_settings_get_string(llk_shell_get_settings(shell), "tile-set");

    return g_str_equal(in_use, id);
}

void llk_photos_use(LlkShell *shell, const char *id)
{
    if (!is_in_use(shell, id))
        g_settings_set_string(llk_shell_get_settings(shell), "tile-set", id);
}

void llk_photos_follow_change(LlkShell *shell, const char *id)
{
    g_autofree char *title = llk_album_dup_title(llk_shell_get_store(shell), id);

    if (!is_in_use(shell, id))
        return;
    if (title != NULL)
        llk_shell_refresh_faces(shell);
    else
        g_settings_reset(llk_shell_get_settings(shell), "tile-set");
}

char *llk_photos_describe_count(guint count)
{
    return g_strdup_printf(ngettext("%u photo", "%u photos", count), count);
}
