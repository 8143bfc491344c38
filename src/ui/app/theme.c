#include "ui/app/theme.h"

#include "ui/app/blank-theme.h"

#define DEFAULT_THEME "/org/gtk/libgtk/theme/Default/gtk.css"

static gboolean is_hidden;

void llk_theme_hide_default(void)
{
    /* With GTK_THEME set, libadwaita leaves the styling to that theme, which may be GTK's own.
     * The lookup also completes GTK's lazy registration, and the later one wins. */
    is_hidden = g_getenv("GTK_THEME") == NULL &&
                g_resources_get_info(DEFAULT_THEME, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
    if (is_hidden)
        llk_blank_theme_register_resource();
}

void llk_theme_restore_default(void)
{
    if (is_hidden)
        llk_blank_theme_unregister_resource();
    is_hidden = FALSE;
}
