#include "ui/app/theme.h"

#include <adwaita.h>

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

static void apply_color_scheme(GSettings *settings)
{
    /* In the order of the schema's enum. */
    static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                             ADW_COLOR_SCHEME_FORCE_DARK};

    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[g_settings_get_enum(settings, "color-scheme")]);
}

void llk_theme_follow_setting(GSettings *settings)
{
    g_signal_connect(settings, "changed::color-scheme", G_CALLBACK(apply_color_scheme), NULL);
    apply_color_scheme(settings);
}
