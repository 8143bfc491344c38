#include "ui/own/removed-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/job.h"
#include "game/phrases.h"
#include "ui/kit/compat.h"
#include "ui/kit/messages.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/illustration.h"

#define WIDTH 500
#define HEIGHT 600
#define THUMBNAIL_SIZE 48
#define ROWS_AT_A_TIME 12

struct _LlkRemovedDialog {
    LlkSheet parent_instance;
    GtkWidget *nothing;
    GtkWidget *explanation;
    GtkListBox *list;
    GtkWidget *more;
    GtkWidget *empty;
    GtkWidget *outcome;

    LlkShell *shell;
    const LlkOwnKind *const *kinds;
    GPtrArray *entries;
    guint shown;
    LlkJob *job; /* for what waits for the disk */
};

G_DEFINE_FINAL_TYPE(LlkRemovedDialog, llk_removed_dialog, LLK_TYPE_SHEET)

static gboolean is_records(const LlkRemoved *entry)
{
    return g_str_equal(entry->thing.kind, LLK_RECORDS_KIND);
}

static const char *get_title(const LlkRemoved *entry)
{
    return is_records(entry) ? _("Records") : entry->thing.title;
}

static char *describe(LlkShell *shell, const LlkOwnKind *kind, const LlkRemoved *entry)
{
    if (kind == NULL)
        return g_strdup(_("Results, replays, Classic totals and statistics"));
    if (entry->how == LLK_REMOVED_PIECE && kind->describe_piece != NULL)
        return kind->describe_piece(shell, entry);

    GString *line = g_string_new(_(kind->noun));

    if (entry->how != LLK_REMOVED_WHOLE)
        llk_phrase_append(line, g_strdup(entry->how == LLK_REMOVED_TITLE ? _("Earlier title")
                                                                         : _("Earlier version")));
    if (entry->how != LLK_REMOVED_TITLE)
        llk_phrase_append(line, kind->describe(shell, entry->thing.id));
    return g_string_free(line, FALSE);
}

static char *describe_time(gint64 seconds)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(seconds);
    const gint64 age = MAX(g_get_real_time() - seconds * G_USEC_PER_SEC, 0);
    const int days = MAX(LLK_REMOVED_DAYS - (int)(age / G_TIME_SPAN_DAY), 1);
    g_autofree char *left =
        g_strdup_printf(ngettext("%d day left", "%d days left", (gulong)days), days);
    GString *unbroken = g_string_new(left);
    GString *line = g_string_new(NULL);

    g_string_replace(unbroken, " ", "\u00a0", 0);
    if (time != NULL)
        llk_phrase_append(line, g_date_time_format(time, "%F %R"));
    llk_phrase_append(line, g_string_free(unbroken, FALSE));
    return g_string_free(line, FALSE);
}

static GtkWidget *new_thumbnail(LlkShell *shell, const LlkOwnKind *kind, const LlkRemoved *entry)
{
    GtkWidget *picture =
        kind != NULL ? kind->new_thumbnail(shell, entry->how == LLK_REMOVED_TITLE ? entry->origin
                                                                                  : entry->thing.id)
                     : g_object_new(GTK_TYPE_IMAGE, "icon-name", "llk-crown-symbolic", "pixel-size",
                                    THUMBNAIL_SIZE / 2, NULL);

    return g_object_new(ADW_TYPE_BIN, "child", picture, "valign", GTK_ALIGN_CENTER, "hexpand",
                        FALSE, "width-request", THUMBNAIL_SIZE, NULL);
}

static void add_line(GtkWidget *lines, const char *text, const char *style)
{
    g_object_set(llk_box_add(lines, llk_paragraph_new(text, style)), "justify", GTK_JUSTIFY_LEFT,
                 "xalign", 0.0, NULL);
}

static GtkWidget *new_row(LlkRemovedDialog *self, guint place)
{
    const LlkRemoved *entry = self->entries->pdata[place];
    const LlkOwnKind *kind = llk_own_kinds_find(self->kinds, entry->thing.kind);
    g_autofree char *details = describe(self->shell, kind, entry);
    g_autofree char *time = describe_time(entry->time);
    g_autofree char *name = g_strdup_printf(_("Put back %s"), get_title(entry));
    g_autofree char *description = g_strjoin("\n", details, time, NULL);
    GtkWidget *box = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 12, NULL);

    llk_box_add(box, new_thumbnail(self->shell, kind, entry));

    GtkWidget *lines = llk_box_add(box, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL));
    g_object_set(lines, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    add_line(lines, get_title(entry), NULL);
    add_line(lines, details, "subtitle");
    add_line(lines, time, "subtitle");

    GtkWidget *button = llk_box_add(box, gtk_button_new());
    gtk_button_set_child(GTK_BUTTON(button), gtk_label_new(_("Put Back")));
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", place);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "removed.put-back");
    llk_widget_set_accessible_label(button, name);
    llk_widget_set_accessible_description(button, description);
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                        FALSE, NULL);
}

static void fill_to(LlkRemovedDialog *self, guint limit)
{
    const guint count = self->entries->len;

    for (; self->shown < MIN(limit, count); self->shown++)
        gtk_list_box_append(self->list, new_row(self, self->shown));

    g_autofree char *more = g_strdup_printf(_("Show More (%u)"), count - self->shown);
    gtk_button_set_label(GTK_BUTTON(self->more), more);
    gtk_widget_set_visible(self->more, self->shown < count);
}

static void focus_row(LlkRemovedDialog *self, guint place)
{
    if (self->shown > 0)
        gtk_widget_grab_focus(gtk_widget_get_last_child(gtk_list_box_row_get_child(
            gtk_list_box_get_row_at_index(self->list, (int)MIN(place, self->shown - 1)))));
}

static void show_more(LlkRemovedDialog *self)
{
    const guint first = self->shown;

    fill_to(self, self->shown + ROWS_AT_A_TIME);
    focus_row(self, first);
}

/* A later version's kinds stay stored, and out of sight. */
static GPtrArray *list_known(LlkRemovedDialog *self)
{
    GPtrArray *entries = llk_store_list_removed(llk_shell_get_store(self->shell));

    for (guint i = entries->len; i-- > 0;) {
        const LlkRemoved *entry = entries->pdata[i];

        if (!is_records(entry) && llk_own_kinds_find(self->kinds, entry->thing.kind) == NULL)
            g_ptr_array_remove_index(entries, i);
    }
    return entries;
}

static void refresh(LlkRemovedDialog *self, guint focus_place)
{
    const guint limit = MAX(self->shown, ROWS_AT_A_TIME);

    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    for (; self->shown > 0; self->shown--)
        gtk_list_box_remove(self->list, gtk_widget_get_last_child(GTK_WIDGET(self->list)));
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    self->entries = list_known(self);
    fill_to(self, limit);
    gtk_widget_set_visible(self->nothing, self->shown == 0);
    gtk_widget_set_visible(self->explanation, self->shown > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->list), self->shown > 0);
    gtk_widget_set_visible(self->empty, self->shown > 0);
    focus_row(self, focus_place);
}

static void tell(LlkRemovedDialog *self, const char *text)
{
    llk_label_update(self->outcome, text);
    gtk_widget_set_visible(self->outcome, TRUE);
    llk_announce(GTK_WINDOW(self), text);
}

typedef struct {
    LlkStore *store;
    char *records_id; /* of the entry to put back, or NULL to delete them all */
    GError *error;
} Errand;

static void run_errand(gpointer data, const LlkJob *job)
{
    Errand *errand = data;

    if (errand->records_id != NULL)
        llk_store_put_back_records(errand->store, errand->records_id, &errand->error);
    else
        llk_store_empty_removed(errand->store, &errand->error);
}

static void on_errand_done(gpointer owner, gpointer data)
{
    LlkRemovedDialog *self = owner;
    const Errand *errand = data;

    gtk_widget_set_visible(self->outcome, FALSE);
    refresh(self, 0);
    if (errand->error != NULL)
        tell(self, errand->error->message);
    else if (errand->records_id != NULL)
        tell(self, _("Your records are back."));
}

static void errand_free(gpointer data)
{
    Errand *errand = data;

    g_object_unref(errand->store);
    g_free(errand->records_id);
    g_clear_error(&errand->error);
    g_free(errand);
}

static void start_errand(LlkRemovedDialog *self, const char *records_id)
{
    static const LlkJobKind kind = {run_errand, on_errand_done, errand_free};
    Errand *errand = g_new(Errand, 1);

    *errand = (Errand){g_object_ref(llk_shell_get_store(self->shell)), g_strdup(records_id), NULL};
    llk_job_start(&self->job, &kind, self, errand);
}

static void put_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autoptr(LlkRemovedDialog) self = g_object_ref(LLK_REMOVED_DIALOG(widget));
    const guint place = g_variant_get_uint32(parameter);

    if (place >= self->entries->len || self->job != NULL)
        return;

    const LlkRemoved *entry = self->entries->pdata[place];
    g_autofree char *text = g_strdup_printf(
        entry->how == LLK_REMOVED_VERSION || entry->how == LLK_REMOVED_TITLE
            ? _("“%s” is back as it was. The version that it replaced is now kept here.")
            : _("“%s” is back."),
        entry->thing.title);

    if (is_records(entry)) {
        tell(self, _("Putting your records back…"));
        start_errand(self, entry->thing.id);
        return;
    }
    llk_own_kind_put_back(llk_own_kinds_find(self->kinds, entry->thing.kind), self->shell,
                          entry->thing.id);
    if (!gtk_widget_get_mapped(widget))
        return;
    refresh(self, place);
    tell(self, text);
}

static void empty(LlkRemovedDialog *self)
{
    if (self->job == NULL)
        start_errand(self, NULL);
}

static void ask_to_empty(LlkRemovedDialog *self)
{
    GtkWindow *question = llk_question_dialog_new(
        _("Delete All Permanently?"),
        _("You will not be able to put back anything that is now in Recently Removed."),
        _("_Delete"), TRUE);

    llk_connect(question, "response::accept", empty, self);
    llk_message_present_over(question, GTK_WINDOW(self));
}

static void llk_removed_dialog_unmap(GtkWidget *widget)
{
    llk_job_cancel(&LLK_REMOVED_DIALOG(widget)->job);
    GTK_WIDGET_CLASS(llk_removed_dialog_parent_class)->unmap(widget);
}

static void llk_removed_dialog_finalize(GObject *object)
{
    g_ptr_array_unref(LLK_REMOVED_DIALOG(object)->entries);
    G_OBJECT_CLASS(llk_removed_dialog_parent_class)->finalize(object);
}

static void llk_removed_dialog_class_init(LlkRemovedDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_removed_dialog_finalize;
    widget_class->unmap = llk_removed_dialog_unmap;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/own/removed-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRemovedDialog, nothing);
    gtk_widget_class_bind_template_child(widget_class, LlkRemovedDialog, explanation);
    gtk_widget_class_bind_template_child(widget_class, LlkRemovedDialog, list);
    gtk_widget_class_bind_template_child(widget_class, LlkRemovedDialog, more);
    gtk_widget_class_bind_template_child(widget_class, LlkRemovedDialog, empty);
    gtk_widget_class_bind_template_child(widget_class, LlkRemovedDialog, outcome);
    gtk_widget_class_bind_template_callback(widget_class, show_more);
    gtk_widget_class_bind_template_callback(widget_class, ask_to_empty);
    gtk_widget_class_install_action(widget_class, "removed.put-back", "u", put_back);
}

static void llk_removed_dialog_init(LlkRemovedDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_box_prepend(GTK_BOX(self->nothing),
                    llk_illustration_new("tiles/hedgehog.svg", 2 * THUMBNAIL_SIZE));
}

void llk_show_recently_removed(LlkShell *shell, const LlkOwnKind *const *kinds)
{
    LlkRemovedDialog *self = g_object_new(LLK_TYPE_REMOVED_DIALOG, NULL);
    GtkWidget *window = GTK_WIDGET(llk_shell_get_window(shell));

    self->kinds = kinds;
    self->shell = shell;
    gtk_window_set_default_size(GTK_WINDOW(self), MIN(WIDTH, gtk_widget_get_width(window)),
                                MIN(HEIGHT, gtk_widget_get_height(window)));
    refresh(self, 0);
    llk_shell_present_dialog(shell, GTK_WINDOW(self));
}
