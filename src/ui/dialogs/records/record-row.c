#include "ui/dialogs/records/record-row.h"

#include "config.h"
#include "game/phrases.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/shorthand.h"

static const char *const kind_styles[] = {
    [LLK_RECORD_LINE_HEADING] = "section",
    [LLK_RECORD_LINE_TOTAL] = "total",
    [LLK_RECORD_LINE_BEST] = "best",
    [LLK_RECORD_LINE_EMPTY] = "none",
};

struct _LlkRecordRow {
    GtkBox parent_instance;
    GtkWidget *picture;
    GtkWidget *title;
    GtkWidget *details;
    GtkWidget *figure;
    GtkWidget *second_figure;
};

G_DEFINE_FINAL_TYPE(LlkRecordRow, llk_record_row, GTK_TYPE_BOX)

static void llk_record_row_class_init(LlkRecordRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(LLK_TYPE_ILLUSTRATION);
    gtk_widget_class_set_template_from_resource(widget_class, LLK_RESOURCE_PATH
                                                "/ui/dialogs/records/record-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, picture);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, title);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, details);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, figure);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, second_figure);
}

static void llk_record_row_init(LlkRecordRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_part(GtkWidget *label, const char *text, GString *spoken)
{
    gtk_widget_set_visible(label, text != NULL);
    llk_label_update(label, text != NULL ? text : "");
    if (text != NULL)
        llk_phrase_append(spoken, g_strdup(text));
}

void llk_record_row_show(LlkRecordRow *self, const LlkRecordText *text)
{
    /* It has the focus, so it is what a screen reader speaks. */
    GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
    g_autoptr(GString) spoken = g_string_new(NULL);

    g_return_if_fail(item != NULL);

    gtk_widget_set_visible(self->picture, text->kind == LLK_RECORD_LINE_EMPTY);
    show_part(self->title, text->title, spoken);
    show_part(self->details, text->details, spoken);
    show_part(self->figure, text->figure, spoken);
    show_part(self->second_figure, text->second_figure, spoken);
    for (gsize kind = 0; kind < G_N_ELEMENTS(kind_styles); kind++)
        llk_widget_set_style(item, kind_styles[kind], kind == text->kind);
    llk_widget_set_style(item, "first", text->starts_section);
    llk_widget_set_style(item, "last", text->ends_section);
    llk_widget_set_accessible_label(item, spoken->str);
}
