#include "ui/dialogs/records-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/records/record-list.h"
#include "ui/dialogs/records/record-row.h"

/* GtkListView makes 200 rows at once, however few it shows. So the list starts short and grows a
 * little each frame, until it is past that. */
#define LINES_PER_FRAME 20
#define LINES_MADE_AT_ONCE 200

struct _LlkRecordsDialog {
    LlkSheet parent_instance;
    GtkWidget *clear;
    GtkWidget *list;
    GtkSliceListModel *shown;
    LlkStore *store;
    int streak;
};

G_DEFINE_FINAL_TYPE(LlkRecordsDialog, llk_records_dialog, LLK_TYPE_SHEET)

static void set_up_item(LlkRecordsDialog *self, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, g_object_new(LLK_TYPE_RECORD_ROW, NULL));
}

static void bind_item(LlkRecordsDialog *self, GtkListItem *item)
{
    llk_record_row_show(LLK_RECORD_ROW(gtk_list_item_get_child(item)),
                        llk_record_line_get_text(gtk_list_item_get_item(item)));
}

static gboolean show_more(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    GtkSliceListModel *shown = LLK_RECORDS_DIALOG(widget)->shown;
    const guint size = gtk_slice_list_model_get_size(shown);
    const guint all = g_list_model_get_n_items(gtk_slice_list_model_get_model(shown));

    gtk_slice_list_model_set_size(shown, size < LINES_MADE_AT_ONCE ? size + LINES_PER_FRAME
                                                                   : MAX(size, all));
    return size < all ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

static void load(LlkRecordsDialog *self)
{
    gboolean can_clear = FALSE;
    g_autoptr(GListModel) lines = llk_record_list_new(self->store, self->streak, &can_clear);

    gtk_slice_list_model_set_model(self->shown, lines);
    gtk_widget_child_focus(self->list, GTK_DIR_TAB_FORWARD);
    gtk_widget_set_sensitive(self->clear, can_clear);
}

static void clear_records(LlkRecordsDialog *self)
{
    llk_store_clear_records(self->store);
    load(self);
}

static void ask_to_clear(LlkRecordsDialog *self)
{
    GtkWindow *question = llk_question_dialog_new(
        _("Clear All Records?"),
        _("Best scores, best times and totals will be lost for good. Your stars, unlocked levels "
          "and daily streak are kept."),
        _("C_lear"), TRUE);

    g_signal_connect_object(question, "response::accept", G_CALLBACK(clear_records), self,
                            G_CONNECT_SWAPPED);
    gtk_window_set_transient_for(question, GTK_WINDOW(self));
    gtk_window_set_destroy_with_parent(question, TRUE);
    gtk_window_present(question);
}

static void finalize(GObject *object)
{
    LlkRecordsDialog *self = LLK_RECORDS_DIALOG(object);

    g_clear_object(&self->shown);
    g_clear_object(&self->store);
    G_OBJECT_CLASS(llk_records_dialog_parent_class)->finalize(object);
}

static void llk_records_dialog_class_init(LlkRecordsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, LLK_RESOURCE_PATH
                                                "/ui/dialogs/records/records-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRecordsDialog, clear);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordsDialog, list);
    gtk_widget_class_bind_template_callback(widget_class, ask_to_clear);
    gtk_widget_class_bind_template_callback(widget_class, bind_item);
    gtk_widget_class_bind_template_callback(widget_class, set_up_item);
}

static void llk_records_dialog_init(LlkRecordsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->shown = gtk_slice_list_model_new(NULL, 0, LINES_PER_FRAME);

    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(g_object_ref(G_LIST_MODEL(self->shown)));

    gtk_list_view_set_model(GTK_LIST_VIEW(self->list), GTK_SELECTION_MODEL(model));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), show_more, NULL, NULL);
}

GtkWindow *llk_records_dialog_new(LlkStore *store, int streak)
{
    LlkRecordsDialog *self = g_object_new(LLK_TYPE_RECORDS_DIALOG, NULL);

    self->store = g_object_ref(store);
    self->streak = streak;
    load(self);
    return GTK_WINDOW(self);
}
