#include "ui/pages/bars.h"

#include <glib/gi18n.h>

#include "ui/actions/catalogue.h"
#include "ui/phrases.h"
#include "ui/widgets/shorthand.h"

static void show_when_wide(GtkWidget *widget, GObject *owner)
{
    g_object_bind_property(owner, "narrow", widget, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

/* With a large font it may have to shrink before the window counts as narrow. */
static GtkWidget *shrinking_title_new(const char *action)
{
    GtkWidget *label = gtk_label_new(_(llk_catalogue_find(action)->title));

    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    return label;
}

/* Menus are built when first opened, which keeps them out of the launch. */
static void create_menu(GtkMenuButton *button, gpointer is_main)
{
    if (gtk_menu_button_get_menu_model(button) != NULL)
        return;

    g_autoptr(GMenu) menu =
        is_main ? llk_catalogue_new_main_menu() : llk_catalogue_new_group_menu(LLK_GROUP_MODES);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *menu_button_new(const char *name, gboolean is_main)
{
    GtkWidget *button = gtk_menu_button_new();

    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_menu,
                                          GINT_TO_POINTER(is_main), NULL);
    gtk_menu_button_set_primary(GTK_MENU_BUTTON(button), is_main);
    gtk_widget_set_tooltip_text(button, name);
    gtk_widget_set_focus_on_click(button, FALSE);
    llk_widget_set_accessible_label(button, name);
    return button;
}

static void show_mode(GtkLabel *label, LlkSession *session)
{
    gtk_label_set_text(label,
                       llk_phrase_mode(llk_game_get_setup(llk_session_get_game(session))->mode));
}

static GtkWidget *mode_label_new(LlkSession *session)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    g_signal_connect_object(session, "game-replaced", G_CALLBACK(show_mode), label,
                            G_CONNECT_SWAPPED);
    show_mode(GTK_LABEL(label), session);
    return label;
}

static GtkWidget *mode_switcher_new(GObject *owner, LlkSession *session)
{
    GtkWidget *switcher = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    GtkWidget *tabs = llk_box_add(switcher, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 2, "modes"));
    GtkWidget *menu = llk_box_add(switcher, menu_button_new(_("Modes"), FALSE));

    for (const LlkActionInfo *info = llk_catalogue; info->action != NULL; info++) {
        if (info->group != LLK_GROUP_MODES || !g_str_has_prefix(info->action, "win.mode::"))
            continue;

        GtkWidget *tab = llk_box_add(tabs, gtk_toggle_button_new());

        gtk_button_set_child(GTK_BUTTON(tab), shrinking_title_new(info->action));
        llk_catalogue_attach(info->action, tab);
    }
    g_object_set(menu, "child", mode_label_new(session), "always-show-arrow", TRUE, NULL);
    gtk_widget_set_valign(switcher, GTK_ALIGN_CENTER);
    show_when_wide(tabs, owner);
    g_object_bind_property(owner, "narrow", menu, "visible", G_BINDING_SYNC_CREATE);
    return switcher;
}

static GtkWidget *tool_new(GtkWidget *button, const char *action, GObject *label_owner)
{
    g_autofree char *icon = g_strdup_printf("llk-%s-symbolic", action + strlen("win."));
    GtkWidget *content = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 7, NULL);

    gtk_widget_set_halign(content, GTK_ALIGN_CENTER);
    llk_box_add(content, gtk_image_new_from_icon_name(icon));
    if (label_owner != NULL)
        show_when_wide(llk_box_add(content, shrinking_title_new(action)), label_owner);
    gtk_button_set_child(GTK_BUTTON(button), content);
    llk_catalogue_attach(action, button);
    return button;
}

GtkWidget *llk_header_bar_new(GObject *owner, LlkSession *session)
{
    AdwHeaderBar *bar = ADW_HEADER_BAR(adw_header_bar_new());
    GtkWidget *new_game = tool_new(gtk_button_new(), "win.new-game", owner);
    GtkWidget *menu = menu_button_new(_("Main Menu"), TRUE);

    gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(menu), "llk-menu-symbolic");
    gtk_widget_add_css_class(new_game, "flat");
    gtk_widget_add_css_class(GTK_WIDGET(bar), "flat");
    adw_header_bar_pack_start(bar, new_game);
    adw_header_bar_set_title_widget(bar, mode_switcher_new(owner, session));
    adw_header_bar_pack_end(bar, menu);
    return GTK_WIDGET(bar);
}

GtkWidget *llk_tool_bar_new(GObject *owner)
{
    GtkWidget *bar = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 6, "tools");

    gtk_widget_set_halign(bar, GTK_ALIGN_CENTER);
    llk_box_add(bar, tool_new(gtk_button_new(), "win.undo", NULL));
    llk_box_add(bar, tool_new(gtk_button_new(), "win.redo", NULL));
    llk_box_add(bar, tool_new(gtk_button_new(), "win.hint", owner));
    llk_box_add(bar, tool_new(gtk_button_new(), "win.shuffle", owner));
    llk_box_add(bar, tool_new(gtk_button_new(), "win.auto-remove", owner));
    llk_box_add(bar, tool_new(gtk_toggle_button_new(), "win.auto-play", owner));
    llk_box_add(bar, tool_new(gtk_toggle_button_new(), "win.pause", owner));
    return bar;
}
