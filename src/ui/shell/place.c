#include "ui/shell/place.h"

#include <glib/gi18n.h>

#include "ui/kit/shorthand.h"
#include "ui/widgets/column.h"

#define USUAL_EMS 50
#define SLIM_EMS 38

typedef struct {
    GtkWidget *parts;
    GtkCenterBox *heading;
    GtkWidget *title;
    GtkWidget *subtitle;
    LlkScene scene;
    gboolean is_open;
    guint refresh_source;
} LlkPlacePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(LlkPlace, llk_place, LLK_TYPE_PAGE)

static LlkPlacePrivate *get_private(LlkPlace *self)
{
    return llk_place_get_instance_private(self);
}

static LlkShell *get_shell(LlkPlace *self)
{
    return llk_page_get_shell(LLK_PAGE(self));
}

void llk_place_show(LlkShell *shell, GType type)
{
    llk_shell_show_page(shell, type);
    llk_shell_close_dialog(shell);
}

static GtkWidget *column_new(LlkPlace *self, GtkWidget *child)
{
    return llk_column_new(child, LLK_PLACE_GET_CLASS(self)->is_slim ? SLIM_EMS : USUAL_EMS);
}

void llk_place_set_body(LlkPlace *self, GtkWidget *body, LlkBodyFit fit)
{
    if (fit != LLK_BODY_WHOLE)
        body = column_new(self, body);
    if (fit == LLK_BODY_CENTRED) {
        gtk_widget_set_valign(body, GTK_ALIGN_START);
        body = llk_scroller_new(body);
    }
    gtk_widget_set_vexpand(llk_box_add(get_private(self)->parts, body), TRUE);
}

void llk_place_set_scene(LlkPlace *self, LlkScene scene)
{
    get_private(self)->scene = scene;
}

void llk_place_set_title(LlkPlace *self, const char *title)
{
    llk_label_update(get_private(self)->title, title);
}

void llk_place_set_subtitle(LlkPlace *self, const char *subtitle)
{
    llk_label_update(get_private(self)->subtitle, subtitle);
    gtk_widget_set_visible(get_private(self)->subtitle, TRUE);
}

GtkWidget *llk_place_add_button(LlkPlace *self, const char *label)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_center_box_set_end_widget(get_private(self)->heading, button);
    return button;
}

static void go_back(LlkPlace *self)
{
    const LlkPlaceClass *class = LLK_PLACE_GET_CLASS(self);

    if (get_private(self)->is_open && (class->step_back == NULL || !class->step_back(self)))
        llk_shell_show_page(get_shell(self), LLK_PAGE_OF_THE_MODE);
}

static gboolean on_back_key(GtkWidget *place, GVariant *arguments, gpointer data)
{
    go_back(LLK_PLACE(place));
    return TRUE;
}

/* Wherever in the window the focus is. */
static void add_back_keys(LlkPlace *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape|<Alt>Left"),
                         gtk_callback_action_new(on_back_key, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static GtkWidget *back_button_new(LlkPlace *self)
{
    GtkWidget *content = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 5, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_set_halign(content, GTK_ALIGN_CENTER);
    llk_box_add(content, gtk_image_new_from_icon_name("llk-back-symbolic"));
    g_object_bind_property(get_shell(self), "compact",
                           llk_box_add(content, gtk_label_new(C_("page", "Back"))), "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    llk_widget_set_accessible_label(button, C_("page", "Back"));
    llk_connect(button, "clicked", go_back, self);
    return button;
}

static void add_heading(LlkPlace *self)
{
    LlkPlacePrivate *private = get_private(self);
    GtkWidget *lines = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *heading = gtk_center_box_new();

    private->heading = GTK_CENTER_BOX(heading);
    private->title = llk_box_add(
        lines, llk_paragraph_new(_(LLK_PLACE_GET_CLASS(self)->name.title), "place-title"));
    private->subtitle = llk_box_add(lines, llk_paragraph_new("", "place-subtitle"));
    gtk_label_set_wrap_mode(GTK_LABEL(private->title), PANGO_WRAP_WORD);
    gtk_widget_set_visible(private->subtitle, FALSE);
    g_object_set(lines, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(heading, "plate");
    gtk_widget_add_css_class(heading, "place-heading");
    gtk_center_box_set_start_widget(private->heading, back_button_new(self));
    gtk_center_box_set_center_widget(private->heading, lines);
    llk_box_add(private->parts, column_new(self, heading));
}

static gboolean refresh(gpointer data)
{
    LlkPlace *self = data;

    get_private(self)->refresh_source = 0;
    LLK_PLACE_GET_CLASS(self)->refresh(self, get_shell(self));
    return G_SOURCE_REMOVE;
}

/* Later, since a dialog may store its work as it goes. */
static void on_dialog_closed(LlkPlace *self)
{
    if (LLK_PLACE_GET_CLASS(self)->refresh != NULL && get_private(self)->refresh_source == 0)
        get_private(self)->refresh_source =
            g_idle_add_full(G_PRIORITY_DEFAULT, refresh, self, NULL);
}

static void llk_place_open(LlkPage *page)
{
    LlkPlace *self = LLK_PLACE(page);
    const LlkPlaceClass *class = LLK_PLACE_GET_CLASS(self);
    LlkShell *shell = get_shell(self);

    get_private(self)->is_open = TRUE;
    llk_session_hold(llk_shell_get_session(shell));
    llk_shell_set_place(shell, &class->name);
    llk_shell_say(shell, _(class->name.title));
    add_heading(self);
    class->fill(self, shell);
    llk_shell_set_stage(shell, (int)get_private(self)->scene - LLK_SCENE_BAMBOO_GROVE, FALSE, TRUE);
    llk_connect(shell, "dialog-closed", on_dialog_closed, self);
}

static void llk_place_close(LlkPage *page)
{
    LlkPlace *self = LLK_PLACE(page);
    LlkShell *shell = get_shell(self);

    get_private(self)->is_open = FALSE;
    g_signal_handlers_disconnect_by_data(shell, self);
    g_clear_handle_id(&get_private(self)->refresh_source, g_source_remove);
    llk_shell_set_place(shell, NULL);
    llk_session_release(llk_shell_get_session(shell));
}

static void llk_place_class_init(LlkPlaceClass *klass)
{
    LLK_PAGE_CLASS(klass)->open = llk_place_open;
    LLK_PAGE_CLASS(klass)->close = llk_place_close;
}

static void llk_place_init(LlkPlace *self)
{
    get_private(self)->parts = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "place");
    adw_bin_set_child(ADW_BIN(self), get_private(self)->parts);
    get_private(self)->scene = LLK_SCENE_BAMBOO_GROVE;
    add_back_keys(self);
}
