#include "ui/dialogs/parts.h"

#include <glib/gi18n.h>

#include "game/preferences.h"
#include "ui/widgets/shorthand.h"

#define MAX_TIME_LIMIT 3600
#define USUAL_TIME_LIMIT 240

/* A row's link to its setting, for the kinds that g_settings_bind() cannot map. */
typedef struct {
    GSettings *settings;
    const char *key;
    GtkWidget *countdown;
    GtkWidget *seconds;
} Link;

GtkWindow *llk_dialog_new(const char *title, GtkWidget *content, int width, int height,
                          AdwHeaderBar **header)
{
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *bar = llk_box_add(box, adw_header_bar_new());
    GtkWidget *dialog = g_object_new(ADW_TYPE_WINDOW, "title", title, "content", box,
                                     "default-width", width, "default-height", height, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_widget_set_vexpand(llk_box_add(box, content), TRUE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(dialog, keys);
    llk_widget_follow_theme(dialog);
    if (header != NULL)
        *header = ADW_HEADER_BAR(bar);
    return GTK_WINDOW(dialog);
}

GtkWidget *llk_page_add_group(GtkWidget *page, const char *title, const char *description)
{
    g_autofree char *title_markup = g_markup_escape_text(title != NULL ? title : "", -1);
    g_autofree char *markup = g_markup_escape_text(description != NULL ? description : "", -1);
    GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title_markup,
                                    "description", markup, NULL);

    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), ADW_PREFERENCES_GROUP(group));
    return group;
}

static GtkWidget *add_row(GtkWidget *group, GType type, const char *title, const char *subtitle)
{
    GtkWidget *row = g_object_new(type, "use-markup", FALSE, NULL);

    g_object_set(row, "title", title, "subtitle", subtitle != NULL ? subtitle : "", NULL);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    return row;
}

GtkWidget *llk_group_add_row(GtkWidget *group, const char *title, const char *subtitle,
                             GtkWidget *suffix)
{
    GtkWidget *row = add_row(group, ADW_TYPE_ACTION_ROW, title, subtitle);

    if (suffix != NULL) {
        gtk_widget_set_valign(suffix, GTK_ALIGN_CENTER);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), suffix);
    }
    return row;
}

static GtkWidget *add_control(GtkWidget *group, const char *title, const char *subtitle,
                              GtkWidget *control)
{
    GtkWidget *row = llk_group_add_row(group, title, subtitle, control);

    if (GTK_IS_SWITCH(control))
        adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
    /* One stop for Tab, not two. */
    gtk_widget_set_focusable(row, FALSE);
    llk_widget_set_accessible_label(control, title);
    return control;
}

GtkWidget *llk_group_add_switch(GtkWidget *group, const char *title, const char *subtitle,
                                GSettings *settings, const char *key)
{
    GtkWidget *control = add_control(group, title, subtitle, gtk_switch_new());

    g_settings_bind(settings, key, control, "active", G_SETTINGS_BIND_DEFAULT);
    return control;
}

/* The wheel is for the page: a number that passes under the pointer should not change. */
static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *add_spin_button(GtkWidget *group, const char *title, int min, int max, int step)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(min, max, step);
    int arrows = 0;

    for (GtkWidget *part = gtk_widget_get_first_child(spin); part != NULL;
         part = gtk_widget_get_next_sibling(part))
        if (GTK_IS_BUTTON(part))
            llk_widget_set_accessible_label(part, arrows++ == 0 ? _("Less") : _("More"));
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(spin))), TRUE);
    ignore_wheel(spin);
    return add_control(group, title, NULL, spin);
}

GtkSpinButton *llk_group_add_number(GtkWidget *group, const char *title, GSettings *settings,
                                    const char *key)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    int min = 0;
    int max = 0;

    g_object_get(settings, "settings-schema", &schema, NULL);

    g_autoptr(GSettingsSchemaKey) schema_key = g_settings_schema_get_key(schema, key);
    g_autoptr(GVariant) range = g_settings_schema_key_get_range(schema_key);
    g_autoptr(GVariant) limits = NULL;

    g_variant_get(range, "(&sv)", NULL, &limits);
    g_variant_get(limits, "(ii)", &min, &max);

    GtkWidget *spin = add_spin_button(group, title, min, max, 1);
    g_settings_bind(settings, key, spin, "value", G_SETTINGS_BIND_DEFAULT);
    return GTK_SPIN_BUTTON(spin);
}

static void link_free(gpointer data)
{
    g_object_unref(((Link *)data)->settings);
    g_free(data);
}

static Link *get_link(gpointer owner)
{
    return g_object_get_data(owner, "llk-link");
}

/* `show` is called now and whenever the setting changes. */
static void link_setting(GtkWidget *owner, Link link, void (*show)(GtkWidget *owner))
{
    g_autofree char *signal = g_strconcat("changed::", link.key, NULL);

    g_object_ref(link.settings);
    g_object_set_data_full(G_OBJECT(owner), "llk-link", g_memdup2(&link, sizeof link), link_free);
    g_signal_connect_object(link.settings, signal, G_CALLBACK(show), owner, G_CONNECT_SWAPPED);
    show(owner);
}

static void show_choice(GtkWidget *row)
{
    const Link *link = get_link(row);

    adw_combo_row_set_selected(ADW_COMBO_ROW(row),
                               (guint)g_settings_get_enum(link->settings, link->key));
}

static void store_choice(AdwComboRow *row)
{
    const Link *link = get_link(row);
    const int selected = (int)adw_combo_row_get_selected(row);

    if (selected >= 0 && selected != g_settings_get_enum(link->settings, link->key))
        g_settings_set_enum(link->settings, link->key, selected);
}

GtkWidget *llk_group_add_choice(GtkWidget *group, const char *title, const char *const *labels,
                                GSettings *settings, const char *key)
{
    g_autoptr(GtkStringList) model = gtk_string_list_new(labels);
    GtkWidget *row = add_row(group, ADW_TYPE_COMBO_ROW, title, NULL);

    adw_combo_row_set_model(ADW_COMBO_ROW(row), G_LIST_MODEL(model));
    link_setting(row, (Link){.settings = settings, .key = key}, show_choice);
    g_signal_connect(row, "notify::selected", G_CALLBACK(store_choice), NULL);
    return row;
}

static void show_time_limit(GtkWidget *owner)
{
    const Link *link = get_link(owner);
    const int seconds = g_settings_get_int(link->settings, link->key);

    if (seconds > 0)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(link->seconds), seconds);
    gtk_switch_set_active(GTK_SWITCH(link->countdown), seconds > 0);
    gtk_widget_set_sensitive(gtk_widget_get_ancestor(link->seconds, ADW_TYPE_ACTION_ROW),
                             seconds > 0);
}

static void store_time_limit(const Link *link, int seconds)
{
    if (seconds != g_settings_get_int(link->settings, link->key))
        g_settings_set_int(link->settings, link->key, seconds);
}

static void on_seconds_changed(const Link *link)
{
    if (gtk_switch_get_active(GTK_SWITCH(link->countdown)))
        store_time_limit(link, gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(link->seconds)));
}

static void on_countdown_switched(const Link *link)
{
    if (gtk_switch_get_active(GTK_SWITCH(link->countdown)))
        on_seconds_changed(link);
    else
        store_time_limit(link, 0);
}

void llk_group_add_time_limit(GtkWidget *group, GSettings *settings, const char *key)
{
    GtkWidget *countdown =
        add_control(group, _("Countdown"), _("Turn off for an untimed game"), gtk_switch_new());
    GtkWidget *seconds =
        add_spin_button(group, _("Time limit in seconds"), LLK_MIN_TIME_LIMIT, MAX_TIME_LIMIT, 10);

    gtk_spin_button_set_value(GTK_SPIN_BUTTON(seconds), USUAL_TIME_LIMIT);
    link_setting(countdown, (Link){settings, key, countdown, seconds}, show_time_limit);
    g_signal_connect_swapped(countdown, "notify::active", G_CALLBACK(on_countdown_switched),
                             get_link(countdown));
    g_signal_connect_swapped(seconds, "value-changed", G_CALLBACK(on_seconds_changed),
                             get_link(countdown));
}

void llk_dialog_commit_typing(GtkWindow *dialog)
{
    GtkWidget *focus = gtk_window_get_focus(dialog);
    GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;

    if (spin != NULL)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
}
