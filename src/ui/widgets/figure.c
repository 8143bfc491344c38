#include "ui/widgets/figure.h"

#include "ui/kit/shorthand.h"

#define BAR_HEIGHT 3
#define BAR_INSET 12

struct _LlkFigure {
    GtkBox parent_instance;
    GtkWidget *caption;
    GtkWidget *value;
    double bar;
};

G_DEFINE_FINAL_TYPE(LlkFigure, llk_figure, GTK_TYPE_BOX)

void llk_figure_set(LlkFigure *self, const char *caption, const char *value)
{
    llk_label_update(self->caption, caption);
    llk_label_update(self->value, value);
}

void llk_figure_set_number(LlkFigure *self, const char *caption, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);

    llk_figure_set(self, caption, text);
}

void llk_figure_set_bar(LlkFigure *self, double fraction)
{
    if (self->bar != fraction)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->bar = fraction;
}

char *llk_figure_describe(LlkFigure *self)
{
    return g_strconcat(gtk_label_get_text(GTK_LABEL(self->caption)), " ",
                       gtk_label_get_text(GTK_LABEL(self->value)), NULL);
}

static void llk_figure_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    static const GdkRGBA orange = {0.97F, 0.4F, 0.03F, 1};
    const double bar = LLK_FIGURE(widget)->bar;
    const int length = (int)(bar * (gtk_widget_get_width(widget) - 2 * BAR_INSET));

    GTK_WIDGET_CLASS(llk_figure_parent_class)->snapshot(widget, snapshot);
    if (length > 0)
        gtk_snapshot_append_color(snapshot, &orange,
                                  &GRAPHENE_RECT_INIT(BAR_INSET,
                                                      (float)gtk_widget_get_height(widget) - 1,
                                                      (float)length, BAR_HEIGHT));
}

static void llk_figure_class_init(LlkFigureClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = llk_figure_snapshot;
}

static void llk_figure_init(LlkFigure *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "figure");
    self->caption = llk_box_add(GTK_WIDGET(self), llk_label_new(NULL, "caption"));
    self->value = llk_box_add(GTK_WIDGET(self), llk_label_new(NULL, "value numeric"));
}
