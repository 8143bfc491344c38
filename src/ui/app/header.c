#include "ui/app/header.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/modes/daily.h"
#include "ui/app/daily-mark.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/click-filter.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/shell/leaving.h"
#include "ui/shell/tool.h"

#define DAILY_ACTION "win.mode::daily"

struct _LlkHeader {
    AdwBin parent_instance;
    LlkShell *shell;
    GSimpleAction *mode; /* the stand-in, whose state marks a tab */
    GtkWidget *new_game;
    GtkWidget *tabs;
    GtkOverlay *daily_overlay;
    GtkOverlay *modes_overlay;
    GtkMenuButton *modes;
    GtkLabel *mode_label;
    GtkMenuButton *menu;
    GtkWidget *restore;
    char *reminder; /* of the Daily Challenge, or NULL */
    guint remind_source;
};

G_DEFINE_FINAL_TYPE(LlkHeader, llk_header, ADW_TYPE_BIN)

/* Menus are built when opened, which keeps them out of the launch. Only that of the modes changes.
 */
static void create_menu(GtkMenuButton *button, gpointer data)
{
    const LlkHeader *self = data;

    if (button == self->menu && gtk_menu_button_get_menu_model(button) != NULL)
        return;

    g_autoptr(GMenu) menu = button == self->menu
                                ? llk_catalogue_new_main_menu()
                                : llk_catalogue_new_modes_menu(DAILY_ACTION, self->reminder);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    llk_click_filter_attach(GTK_WIDGET(gtk_menu_button_get_popover(button)));
}

static void set_up_menu(LlkHeader *self, GtkMenuButton *button, const char *name)
{
    gtk_menu_button_set_create_popup_func(button, create_menu, self, NULL);
    llk_widget_set_tooltip(GTK_WIDGET(button), name);
    llk_widget_set_accessible_label(GTK_WIDGET(button), name);
}

static void add_tabs(LlkHeader *self)
{
    for (const LlkActionInfo *info = llk_catalogue; info->action != NULL; info++) {
        if (info->group != LLK_GROUP_MODES || !g_str_has_prefix(info->action, "win.mode::"))
            continue;

        GtkWidget *tab = gtk_toggle_button_new();

        if (g_str_equal(info->action, DAILY_ACTION)) {
            self->daily_overlay = g_object_new(GTK_TYPE_OVERLAY, "child", tab, NULL);
            llk_box_add(self->tabs, GTK_WIDGET(self->daily_overlay));
        } else {
            llk_box_add(self->tabs, tab);
        }
        gtk_button_set_child(GTK_BUTTON(tab), gtk_label_new(_(info->title)));
        llk_catalogue_attach(info->action, tab);
    }
}

static gboolean remind(gpointer data)
{
    LlkHeader *self = data;
    const LlkModeContext *context = llk_session_get_context(llk_shell_get_session(self->shell));
    const gboolean is_waiting = llk_daily_is_waiting(context);
    const int streak = is_waiting ? llk_daily_get_streak(context) : 0;
    g_autofree char *reminder = is_waiting ? llk_daily_mark_describe(streak) : NULL;
    GtkWidget *tab = gtk_overlay_get_child(self->daily_overlay);

    self->remind_source = 0;
    if (g_strcmp0(reminder, self->reminder) == 0)
        return G_SOURCE_REMOVE;
    llk_daily_mark_set(self->daily_overlay, is_waiting, streak);
    llk_daily_mark_set(self->modes_overlay, is_waiting, streak);
    llk_catalogue_set_note(DAILY_ACTION, tab, reminder);
    llk_widget_set_accessible_description(GTK_WIDGET(self->modes), is_waiting ? reminder : "");
    g_free(self->reminder);
    self->reminder = g_steal_pointer(&reminder);
    return G_SOURCE_REMOVE;
}

static void remind_soon(LlkHeader *self)
{
    if (self->remind_source == 0)
        self->remind_source = g_idle_add(remind, self);
}

/* A tick comes as a frame begins, so that the first one does not wait for the reminder. */
static gboolean on_first_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    LlkHeader *self = LLK_HEADER(widget);

    llk_connect(llk_shell_get_session(self->shell), "progress-changed", remind_soon, self);
    remind_soon(self);
    return G_SOURCE_REMOVE;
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

/* A click here may be a slip, so the header's buttons get stand-ins that can ask first. Other
 * programs reach the window's own actions, which act at once. */
static void add_careful_actions(LlkHeader *self, LlkShell *shell)
{
    static const GActionEntry entries[] = {
        {.name = "new-game"},
        {.name = "restart"},
        {.name = "mode", .parameter_type = "s", .state = "''"},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    GActionMap *window = G_ACTION_MAP(llk_shell_get_window(shell));

    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        GAction *stand_in = g_action_map_lookup_action(G_ACTION_MAP(group), entries[i].name);

        g_object_bind_property(g_action_map_lookup_action(window, entries[i].name), "enabled",
                               stand_in, "enabled", G_BINDING_SYNC_CREATE);
        llk_connect(stand_in, "activate", on_activated, shell);
    }
    self->mode = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), "mode"));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(group));
}

GtkWidget *llk_header_new(LlkShell *shell)
{
    LlkHeader *self = g_object_new(LLK_TYPE_HEADER, NULL);

    self->shell = shell;
    add_careful_actions(self, shell);
    llk_tool_set_up(self->new_game, "win.new-game", shell, "compact");
    llk_catalogue_attach("win.fullscreen", self->restore);
    set_up_menu(self, self->modes, _("Modes"));
    set_up_menu(self, self->menu, _("Main Menu"));
    add_tabs(self);
    g_object_bind_property(shell, "fits-tabs", self->tabs, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(shell, "fits-tabs", self->modes_overlay, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    g_object_bind_property(llk_shell_get_window(shell), "fullscreened", self->restore, "visible",
                           G_BINDING_SYNC_CREATE);
    llk_connect(llk_shell_get_session(shell), "mode-changed", show_mode, self);
    llk_connect(shell, "place-changed", show_mode, self);
    show_mode(self);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_first_frame, NULL, NULL);
    return GTK_WIDGET(self);
}

static void llk_header_dispose(GObject *object)
{
    LlkHeader *self = LLK_HEADER(object);

    g_clear_handle_id(&self->remind_source, g_source_remove);
    g_clear_pointer(&self->reminder, g_free);
    G_OBJECT_CLASS(llk_header_parent_class)->dispose(object);
}

static void llk_header_class_init(LlkHeaderClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_header_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/app/header.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, new_game);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, tabs);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, modes_overlay);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, modes);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, mode_label);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, menu);
    gtk_widget_class_bind_template_child(widget_class, LlkHeader, restore);
}

static void llk_header_init(LlkHeader *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
