#include "ui/records/records-dialog.h"
#include "store/player/removed.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/kit/connect.h"
#include "ui/kit/messages.h"
#include "ui/records/record-list.h"
#include "ui/records/records-page.h"
#include "ui/records/result-lists.h"

struct _LlkRecordsDialog {
    LlkSheet parent_instance;
    GtkWidget *clear;
    GtkWidget *back;
    GtkWidget *pages; /* from the first to the one in view */
    LlkStore *store;
    int streak;
};

G_DEFINE_FINAL_TYPE(LlkRecordsDialog, llk_records_dialog, LLK_TYPE_SHEET)

static guint game_chosen_signal;

static GtkWidget *get_top_page(LlkRecordsDialog *self)
{
    return gtk_widget_get_last_child(self->pages);
}

static gboolean can_go_back(LlkRecordsDialog *self)
{
    return gtk_widget_get_prev_sibling(get_top_page(self)) != NULL;
}

static void show_top_page(LlkRecordsDialog *self)
{
    LlkRecordsPage *page = LLK_RECORDS_PAGE(get_top_page(self));

    gtk_widget_set_visible(GTK_WIDGET(page), TRUE);
    llk_records_page_focus(page);
    gtk_window_set_title(GTK_WINDOW(self), llk_records_page_get_title(page));
    gtk_widget_set_visible(self->back, can_go_back(self));
    gtk_widget_set_visible(self->clear, !can_go_back(self));
}

static void follow(LlkRecordsDialog *self, const LlkRecordLink *link);

static void push(LlkRecordsDialog *self, const char *title, GListModel *lines)
{
    GtkWidget *below = get_top_page(self);
    GtkWidget *page = GTK_WIDGET(llk_records_page_new(title, lines));

    llk_connect(page, "followed", follow, self);
    gtk_widget_set_vexpand(page, TRUE);
    gtk_box_append(GTK_BOX(self->pages), page);
    show_top_page(self);
    if (below != NULL)
        gtk_widget_set_visible(below, FALSE);
}

static void follow(LlkRecordsDialog *self, const LlkRecordLink *link)
{
    g_autofree char *title = NULL;

    if (link->target == LLK_LEADS_TO_ACTION) {
        g_signal_emit(self, game_chosen_signal, 0, link->action, link->result.id);
        return;
    }

    GListModel *lines = llk_result_list_new(self->store, link, &title);

    push(self, title, lines);
}

/* GTK would otherwise move the focus by itself, later. */
static void drop_top_page(LlkRecordsDialog *self)
{
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_box_remove(GTK_BOX(self->pages), get_top_page(self));
}

static void go_back(LlkRecordsDialog *self)
{
    if (!can_go_back(self))
        return;
    drop_top_page(self);
    show_top_page(self);
}

static gboolean on_key(LlkRecordsDialog *self, guint key, guint code, GdkModifierType modifiers)
{
    const gboolean means_back =
        key == GDK_KEY_Escape || (key == GDK_KEY_Left && modifiers & GDK_ALT_MASK);

    if (!means_back || !can_go_back(self))
        return GDK_EVENT_PROPAGATE;
    go_back(self);
    return GDK_EVENT_STOP;
}

static void load(LlkRecordsDialog *self)
{
    gboolean can_clear = FALSE;

    while (get_top_page(self) != NULL)
        drop_top_page(self);
    push(self, _("Records"), llk_record_list_new(self->store, self->streak, &can_clear));
    gtk_widget_set_sensitive(self->clear, can_clear);
}

static void clear_in_thread(GTask *task, gpointer self, gpointer store, GCancellable *cancellable)
{
    GError *error = NULL;

    if (llk_store_clear_records(store, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_cleared(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(LlkRecordsDialog) self = data;
    g_autoptr(GError) error = NULL;

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    load(self);
    if (!g_task_propagate_boolean(G_TASK(result), &error))
        llk_message_present_over(
            llk_message_dialog_new(_("Cannot Clear the Records"), error->message),
            GTK_WINDOW(self));
}

static void clear_records(LlkRecordsDialog *self)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_cleared, g_object_ref(self));

    gtk_widget_set_sensitive(self->clear, FALSE);
    g_task_set_task_data(task, self->store, NULL);
    g_task_run_in_thread(task, clear_in_thread);
}

static void ask_to_clear(LlkRecordsDialog *self)
{
    GtkWindow *question =
        llk_question_dialog_new(_("Clear All Records?"),
                                _("Your results, replays, Classic totals and statistics move to "
                                  "Recently Removed, where you can put them back for 30 days. Your "
                                  "stars, unlocked levels and daily streak are kept."),
                                _("C_lear"), TRUE);

    g_signal_connect_object(question, "response::accept", G_CALLBACK(clear_records), self,
                            G_CONNECT_SWAPPED);
    llk_message_present_over(question, GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    g_clear_object(&LLK_RECORDS_DIALOG(object)->store);
    G_OBJECT_CLASS(llk_records_dialog_parent_class)->finalize(object);
}

static void llk_records_dialog_class_init(LlkRecordsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/records/records-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRecordsDialog, clear);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordsDialog, back);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordsDialog, pages);
    gtk_widget_class_bind_template_callback(widget_class, ask_to_clear);
    gtk_widget_class_bind_template_callback(widget_class, go_back);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    game_chosen_signal =
        g_signal_new("game-chosen", LLK_TYPE_RECORDS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void llk_records_dialog_init(LlkRecordsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *llk_records_dialog_new(LlkStore *store, int streak)
{
    LlkRecordsDialog *self = g_object_new(LLK_TYPE_RECORDS_DIALOG, NULL);

    self->store = g_object_ref(store);
    self->streak = streak;
    load(self);
    return GTK_WINDOW(self);
}
