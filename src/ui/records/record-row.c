#include "ui/records/record-row.h"

#include "config.h"
#include "ui/records/time-chart.h"
#include "ui/widgets/illustration.h"

struct _LlkRecordRow {
    GtkBox parent_instance;
    GtkWidget *picture;
    GtkWidget *texts;
    GtkWidget *title;
    GtkWidget *details;
    GtkWidget *figure;
};

G_DEFINE_FINAL_TYPE(LlkRecordRow, llk_record_row, GTK_TYPE_BOX)

static void llk_record_row_class_init(LlkRecordRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(LLK_TYPE_ILLUSTRATION);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/records/record-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, picture);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, texts);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, title);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, details);
    gtk_widget_class_bind_template_child(widget_class, LlkRecordRow, figure);
}

static void llk_record_row_init(LlkRecordRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_part(GtkWidget *label, const char *text)
{
    gtk_widget_set_visible(label, text != NULL);
    gtk_label_set_text(GTK_LABEL(label), text);
}

GtkWidget *llk_record_row_new(const LlkRecordText *text)
{
    LlkRecordRow *self = g_object_new(LLK_TYPE_RECORD_ROW, NULL);

    gtk_widget_set_visible(self->picture, text->kind == LLK_RECORD_LINE_EMPTY);
    show_part(self->title, text->title);
    show_part(self->details, text->details);
    show_part(self->figure, text->figure);
    if (text->times != NULL)
        gtk_box_append(GTK_BOX(self->texts), llk_time_chart_new(text->times));
    return GTK_WIDGET(self);
}
