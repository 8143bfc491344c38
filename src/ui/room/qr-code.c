#include "ui/room/qr-code.h"

#include <qrencode.h>

#define QUIET_MODULES 4
#define LEAST_MODULE_PIXELS 3

struct _LlkQrCode {
    GtkWidget parent_instance;
    char *text;
    QRcode *code; /* or NULL */
    int size;
};

G_DEFINE_FINAL_TYPE(LlkQrCode, llk_qr_code, GTK_TYPE_WIDGET)

void llk_qr_code_set_text(LlkQrCode *self, const char *text)
{
    if (g_strcmp0(text, self->text) == 0)
        return;
    g_free(self->text);
    self->text = g_strdup(text);
    g_clear_pointer(&self->code, QRcode_free);
    /* A screen has no stains to correct, and the lowest level gives the largest modules. */
    self->code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void llk_qr_code_set_size(LlkQrCode *self, int size)
{
    if (size == self->size)
        return;
    self->size = size;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static int count_modules(LlkQrCode *self)
{
    return (self->code != NULL ? self->code->width : 0) + 2 * QUIET_MODULES;
}

static void llk_qr_code_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline)
{
    LlkQrCode *self = LLK_QR_CODE(widget);
    const int modules = count_modules(self);

    *minimum = modules * LEAST_MODULE_PIXELS;
    *natural = MAX(*minimum, self->size / modules * modules);
}

static void llk_qr_code_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const QRcode *code = LLK_QR_CODE(widget)->code;
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const int modules = count_modules(LLK_QR_CODE(widget));
    const int pixels = MIN(width, height) / modules;
    const int left = (width - modules * pixels) / 2;
    const int top = (height - modules * pixels) / 2;

    if (code == NULL || pixels == 0)
        return;

    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));

    /* A fractional scale would leave grey seams. */
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_translate(cr, left, top);
    cairo_scale(cr, pixels, pixels);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, modules, modules);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    for (int row = 0; row < code->width; row++)
        for (int column = 0; column < code->width; column++)
            if (code->data[row * code->width + column] & 1)
                cairo_rectangle(cr, QUIET_MODULES + column, QUIET_MODULES + row, 1, 1);
    cairo_fill(cr);
    cairo_destroy(cr);
}

static void llk_qr_code_finalize(GObject *object)
{
    g_free(LLK_QR_CODE(object)->text);
    g_clear_pointer(&LLK_QR_CODE(object)->code, QRcode_free);
    G_OBJECT_CLASS(llk_qr_code_parent_class)->finalize(object);
}

static void llk_qr_code_class_init(LlkQrCodeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_qr_code_finalize;
    widget_class->measure = llk_qr_code_measure;
    widget_class->snapshot = llk_qr_code_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_qr_code_init(LlkQrCode *self)
{
}
