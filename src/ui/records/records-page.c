#include "ui/records/records-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/phrases.h"
#include "ui/kit/shorthand.h"
#include "ui/records/entry-row.h"
#include "ui/records/record-row.h"
#include "ui/widgets/rank-view.h"

#define RANK_BADGE 64

struct _LlkRecordsPage {
    AdwBin parent_instance;
    GtkWidget *list;
    char *title;
    GtkWidget *followed; /* weak */
};

G_DEFINE_FINAL_TYPE(LlkRecordsPage, llk_records_page, ADW_TYPE_BIN)

static guint followed_signal;

static const char *const kind_styles[] = {
    [LLK_RECORD_LINE_HEADING] = "section", [LLK_RECORD_LINE_TOTAL] = "total",
    [LLK_RECORD_LINE_ENTRY] = "result",    [LLK_RECORD_LINE_CHART] = "chart",
    [LLK_RECORD_LINE_RANK] = "rank",       [LLK_RECORD_LINE_EMPTY] = "none",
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
    llk_widget_set_accessible_description(
        frame, text->link.target != LLK_LEADS_NOWHERE ? _("Press Enter to open.") : "");
    llk_widget_set_style(frame, "first", text->starts_section);
    llk_widget_set_style(frame, "last", text->ends_section);
}

static void bind_item(LlkRecordsPage *self, GtkListItem *item)
{
    const LlkRecordText *text = llk_record_line_get_text(gtk_list_item_get_item(item));

    if (text->kind == LLK_RECORD_LINE_ENTRY) {
        if (!LLK_IS_ENTRY_ROW(gtk_list_item_get_child(item)))
            gtk_list_item_set_child(item, g_object_new(LLK_TYPE_ENTRY_ROW, NULL));
        llk_entry_row_set_text(LLK_ENTRY_ROW(gtk_list_item_get_child(item)), text);
    } else if (text->kind == LLK_RECORD_LINE_RANK) {
        gtk_list_item_set_child(item, llk_rank_view_new(text->rank, 0, RANK_BADGE));
    } else {
        gtk_list_item_set_child(item, llk_record_row_new(text));
    }
    gtk_list_item_set_activatable(item, text->link.target != LLK_LEADS_NOWHERE);
    describe_frame(gtk_widget_get_parent(gtk_list_item_get_child(item)), text);
}

static void follow(LlkRecordsPage *self, guint position)
{
    GListModel *lines = G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(self->list)));
    g_autoptr(LlkRecordLine) line = g_list_model_get_item(lines, position);
    const LlkRecordLink *link = &llk_record_line_get_text(line)->link;

    g_set_weak_pointer(&self->followed, gtk_widget_get_focus_child(self->list));
    if (link->target != LLK_LEADS_NOWHERE)
        g_signal_emit(self, followed_signal, 0, link);
}

static void finalize(GObject *object)
{
    LlkRecordsPage *self = LLK_RECORDS_PAGE(object);

    g_clear_weak_pointer(&self->followed);
    g_free(self->title);
    G_OBJECT_CLASS(llk_records_page_parent_class)->finalize(object);
}

static void llk_records_page_class_init(LlkRecordsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/records/records-page.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRecordsPage, list);
    gtk_widget_class_bind_template_callback(widget_class, bind_item);
    gtk_widget_class_bind_template_callback(widget_class, follow);
    followed_signal = g_signal_new("followed", LLK_TYPE_RECORDS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void llk_records_page_init(LlkRecordsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

LlkRecordsPage *llk_records_page_new(const char *title, GListModel *lines)
{
    LlkRecordsPage *self = g_object_new(LLK_TYPE_RECORDS_PAGE, NULL);
    g_autoptr(GtkNoSelection) selection = gtk_no_selection_new(lines);

    self->title = g_strdup(title);
    llk_widget_set_accessible_label(self->list, title);
    gtk_list_view_set_model(GTK_LIST_VIEW(self->list), GTK_SELECTION_MODEL(selection));
    return self;
}

const char *llk_records_page_get_title(LlkRecordsPage *self)
{
    return self->title;
}

void llk_records_page_focus(LlkRecordsPage *self)
{
    if (self->followed == NULL || !gtk_widget_grab_focus(self->followed))
        gtk_widget_child_focus(self->list, GTK_DIR_TAB_FORWARD);
}
