#include "ui/widgets/figure.h"

#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"

#define COUNT_MS 900

struct _LlkFigure {
    GtkBox parent_instance;
    GtkWidget *caption;
    GtkWidget *value;
    int gain; /* still being counted, or 0 */
    gint64 count_start;
};

G_DEFINE_FINAL_TYPE(LlkFigure, llk_figure, GTK_TYPE_BOX)

void llk_figure_set(LlkFigure *self, const char *caption, const char *value)
{
    llk_label_update(self->caption, caption);
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(self->value)), value))
        self->gain = 0;
    llk_label_update(self->value, value);
}

void llk_figure_set_number(LlkFigure *self, const char *caption, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);

    llk_figure_set(self, caption, text);
}

static double get_counted_share(const LlkFigure *self)
{
    const double age_ms =
        (double)(g_get_monotonic_time() - self->count_start) / G_TIME_SPAN_MILLISECOND;

    return adw_easing_ease(ADW_EASE_OUT_QUAD, CLAMP(age_ms / COUNT_MS, 0, 1));
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LlkFigure *self = LLK_FIGURE(widget);

    if (get_counted_share(self) >= 1)
        self->gain = 0;
    gtk_widget_queue_draw(widget);
    return self->gain != 0;
}

void llk_figure_count_up(LlkFigure *self, int gain, int delay_ms)
{
    if (gain <= 0 || !llk_animations_enabled(GTK_WIDGET(self)))
        return;
    self->gain = gain;
    self->count_start = g_get_monotonic_time() + delay_ms * G_TIME_SPAN_MILLISECOND;
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

char *llk_figure_describe(LlkFigure *self)
{
    return g_strconcat(gtk_label_get_text(GTK_LABEL(self->caption)), " ",
                       gtk_label_get_text(GTK_LABEL(self->value)), NULL);
}

static void draw_count(LlkFigure *self, GtkSnapshot *snapshot)
{
    const char *value = gtk_label_get_text(GTK_LABEL(self->value));
    const int missing = (int)(self->gain * (1 - get_counted_share(self)));
    const int shown = MAX((int)g_ascii_strtoll(value, NULL, 10) - missing, 0);
    g_autofree char *text = g_strdup_printf("%s%d", *value == '+' ? "+" : "", shown);
    g_autoptr(PangoLayout) layout = pango_layout_copy(gtk_label_get_layout(GTK_LABEL(self->value)));
    graphene_rect_t box;
    int width = 0;
    int height = 0;

    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    if (gtk_widget_compute_bounds(self->value, GTK_WIDGET(self), &box))
        gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(self->value),
                                   (int)(box.origin.x + (box.size.width - (float)width) / 2),
                                   (int)(box.origin.y + (box.size.height - (float)height) / 2),
                                   layout);
}

static void llk_figure_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkFigure *self = LLK_FIGURE(widget);

    gtk_widget_snapshot_child(widget, self->caption, snapshot);
    if (self->gain != 0)
        draw_count(self, snapshot);
    else
        gtk_widget_snapshot_child(widget, self->value, snapshot);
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
