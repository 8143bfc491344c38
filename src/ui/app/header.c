#include "ui/app/header.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/click-filter.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/shell/leaving.h"
#include "ui/shell/tool.h"

struct _LlkHeader {
    AdwBin parent_instance;
    LlkShell *shell;
    GSimpleAction *mode; /* the stand-in, whose state marks a tab */
    GtkWidget *new_game;
    GtkWidget *tabs;
    GtkMenuButton *modes;
    GtkLabel *mode_label;
    GtkMenuButton *menu;
    GtkWidget *restore;
};

G_DEFINE_FINAL_TYPE(LlkHeader, llk_header, ADW_TYPE_BIN)

/* Menus are built when first opened, which keeps them out of the launch. */
static void create_menu(GtkMenuButton *button, gpointer data)
{
    if (gtk_menu_button_get_menu_model(button) != NULL)
        return;

    g_autoptr(GMenu) menu = gtk_menu_button_get_primary(button) ? llk_catalogue_new_main_menu()
                                                                : llk_catalogue_new_modes_menu();
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    llk_click_filter_attach(GTK_WIDGET(gtk_menu_button_get_popover(button)));
}

static void set_up_menu(GtkMenuButton *button, const char *name)
{
    gtk_menu_button_set_create_popup_func(button, create_menu, NULL, NULL);
    llk_widget_set_tooltip(GTK_WIDGET(button), name);
    llk_widget_set_accessible_label(GTK_WIDGET(button), name);
}

static void add_tabs(LlkHeader *self)
{
    for (const LlkActionInfo *info = llk_catalogue; info->action != NULL; info++) {
        if (info->group != LLK_GROUP_MODES || !g_str_has_prefix(info->action, "win.mode::"))
            continue;

        GtkWidget *tab = llk_box_add(self->tabs, gtk_toggle_button_new());

        gtk_button_set_child(GTK_BUTTON(tab), gtk_label_new(_(info->title)));
        llk_catalogue_attach(info->action, tab);
    }
}

/* A place that belongs to no mode has no tab. */
static void show_mode(LlkHeader *self)
{
    const LlkPlaceName *place = llk_shell_get_place(self->shell);
    const LlkMode *mode = llk_session_get_mode(llk_shell_get_session(self->shell));
    const gboolean has_tab = place == NULL || place->mode != NULL;

    if (place != NULL && has_tab)
        mode = place->mode;
    gtk_label_set_text(self->mode_label, _(has_tab ? mode->title : place->title));
    g_simple_action_set_state(self->mode,
                              g_variant_new_string(has_tab ? llk_mode_get_tab(mode)->name : ""));
}

static void on_activated(LlkShell *shell, GVariant *parameter, GAction *action)
{
    g_autofree char *name = g_strconcat("win.", g_action_get_name(action), NULL);
    g_autofree char *detailed = g_action_print_detailed_name(name, parameter);

    llk_activate_with_care(shell, detailed);
}

/* A click here may be a slip, so the header's buttons get stand-ins that can ask first. The keys
 * and other programs reach the window's own actions, which act at once. */
static void add_careful_actions(LlkHeader *self, LlkShell *shell)
{
    static const GActionEntry entries[] = {
        {.name = "new-game"},
        {.name = "mode", .parameter_type = "s", .state = "''"},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), NULL);

    GAction *new_game = g_action_map_lookup_action(G_ACTION_MAP(group), "new-game");

    self->mode = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), "mode"));
    g_object_bind_property(
        g_action_map_lookup_action(G_ACTION_MAP(llk_shell_get_window(shell)), "new-game"),
        "enabled", new_game, "enabled", G_BINDING_SYNC_CREATE);
    llk_connect(new_game, "activate", on_activated, shell);
    llk_connect(self->mode, "activate", on_activated, shell);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(group));
}

GtkWidget *llk_header_new(LlkShell *shell)
{
    LlkHeader *self = g_object_new(LLK_TYPE_HEADER, NULL);

    self->shell = shell;
    add_careful_actions(self, shell);
    llk_tool_set_up(self->new_game, "win.new-game", shell, "compact");
    llk_catalogue_attach("win.fullscreen", self->restore);
    set_up_menu(self->modes, _("Modes"));
    set_up_menu(self->menu, _("Main Menu"));
    add_tabs(self);
    g_object_bind_property(shell, "fits-tabs", self->tabs, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(shell, "fits-tabs", self->modes, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    g_object_bind_property(llk_shell_get_window(shell), "fullscreened", self->restore, "visible",
                           G_BINDING_SYNC_CREATE);
    llk_connect(llk_shell_get_session(shell), "mode-changed", show_mode, self);
    llk_connect(shell, "place-changed", show_mode, self);
    show_mode(self);
    return GTK_WIDGET(self);
}

static void llk_header_class_init(LlkHeaderClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/app/header.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, new_game);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, tabs);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, modes);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, mode_label);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, menu);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, restore);
}

static void llk_header_init(LlkHeader *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
