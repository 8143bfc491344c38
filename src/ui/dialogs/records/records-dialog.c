#include "ui/dialogs/records-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/phrases.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/records/best-row.h"
#include "ui/dialogs/records/record-list.h"
#include "ui/dialogs/records/record-row.h"
#include "ui/widgets/shorthand.h"

struct _LlkRecordsDialog {
    LlkSheet parent_instance;
    GtkWidget *clear;
    GtkWidget *list;
    LlkStore *store;
    int streak;
};

G_DEFINE_FINAL_TYPE(LlkRecordsDialog, llk_records_dialog, LLK_TYPE_SHEET)

static const char *const kind_styles[] = {
    [LLK_RECORD_LINE_HEADING] = "section",
    [LLK_RECORD_LINE_TOTAL] = "total",
    [LLK_RECORD_LINE_BEST] = "best",
    [LLK_RECORD_LINE_EMPTY] = "none",
};

/* The list's own widget around a row has the focus, so it is what a screen reader speaks. */
static void describe_frame(GtkWidget *frame, const LlkRecordText *text)
{
    const char *const parts[] = {text->title, text->details, text->figure, text->second_figure};
    g_autoptr(GString) spoken = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] != NULL)
            llk_phrase_append(spoken, g_strdup(parts[i]));
    llk_widget_set_accessible_label(frame, spoken->str);
    for (gsize kind = 0; kind < G_N_ELEMENTS(kind_styles); kind++)
        llk_widget_set_style(frame, kind_styles[kind], kind == text->kind);
    llk_widget_set_style(frame, "first", text->starts_section);
    llk_widget_set_style(frame, "last", text->ends_section);
}

static void bind_item(LlkRecordsDialog *self, GtkListItem *item)
{
    const LlkRecordText *text = llk_record_line_get_text(gtk_list_item_get_item(item));

    if (text->kind == LLK_RECORD_LINE_BEST) {
        if (!LLK_IS_BEST_ROW(gtk_list_item_get_child(item)))
            gtk_list_item_set_child(item, g_object_new(LLK_TYPE_BEST_ROW, NULL));
        llk_best_row_set_text(LLK_BEST_ROW(gtk_list_item_get_child(item)), text);
    } else {
        gtk_list_item_set_child(item, llk_record_row_new(text));
    }
    gtk_list_item_set_activatable(item, FALSE);
    describe_frame(gtk_widget_get_parent(gtk_list_item_get_child(item)), text);
}

static void load(LlkRecordsDialog *self)
{
    gboolean can_clear = FALSE;
    g_autoptr(GtkNoSelection) lines =
        gtk_no_selection_new(llk_record_list_new(self->store, self->streak, &can_clear));

    gtk_list_view_set_model(GTK_LIST_VIEW(self->list), GTK_SELECTION_MODEL(lines));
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
    g_clear_object(&LLK_RECORDS_DIALOG(object)->store);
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
