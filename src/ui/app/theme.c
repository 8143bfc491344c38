#include "ui/app/theme.h"

#include <adwaita.h>

#include "config.h"
#include "ui/app/blank-theme.h"

#define DEFAULT_THEME "/org/gtk/libgtk/theme/Default/gtk.css"
#define ADWAITA_THEME "/org/gnome/Adwaita/styles/gtk.css"
/* Not style.css, which libadwaita would find, and parse again for each preference. */
#define GAME_STYLE LLK_RESOURCE_PATH "/styles/game.css"

static gboolean is_hidden;

static gboolean has_resource(const char *path)
{
    return g_resources_get_info(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
}

void llk_theme_hide_default(void)
{
    /* With GTK_THEME set, libadwaita leaves the styling to that theme, which may be GTK's own.
     * The lookup also completes GTK's lazy registration, and the later one wins. */
    is_hidden = g_getenv("GTK_THEME") == NULL && has_resource(DEFAULT_THEME);
    if (is_hidden)
        llk_blank_theme_register_resource();
}

static void add_sheet(GtkCssProvider *sheet, const char *path, guint priority)
{
    gtk_css_provider_load_from_resource(sheet, path);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(sheet),
                                               priority);
}

/* libadwaita keeps these settings as it would have kept its own sheet's preferences. That sheet
 * came before those with the system's accent and fonts. */
static void load_adwaita_theme(void)
{
    static const char *const preferences[][2] = {
        {"gtk-interface-color-scheme", "prefers-color-scheme"},
        {"gtk-interface-contrast", "prefers-contrast"},
        {"gtk-interface-reduced-motion", "prefers-reduced-motion"},
    };
    g_autoptr(GtkCssProvider) theme = gtk_css_provider_new();

    for (gsize i = 0; i < G_N_ELEMENTS(preferences); i++)
        if (g_object_class_find_property(G_OBJECT_GET_CLASS(theme), preferences[i][1]) != NULL)
            g_object_bind_property(gtk_settings_get_default(), preferences[i][0], theme,
                                   preferences[i][1], G_BINDING_SYNC_CREATE);
    add_sheet(theme, ADWAITA_THEME, GTK_STYLE_PROVIDER_PRIORITY_THEME - 1);
}

void llk_theme_restore_default(void)
{
    if (!is_hidden)
        return;
    is_hidden = FALSE;
    llk_blank_theme_unregister_resource();
    if (has_resource(ADWAITA_THEME))
        load_adwaita_theme();
}

void llk_theme_add_game_style(void)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();

    add_sheet(style, GAME_STYLE, GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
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
