#include "ui/widgets/canvas.h"

#include <adwaita.h>

#include "ui/art/palette.h"

void llk_canvas_init(gpointer area, GtkDrawingAreaDrawFunc draw)
{
    gtk_widget_set_halign(area, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(area, GTK_ALIGN_CENTER);
    gtk_drawing_area_set_draw_func(area, draw, NULL, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
}

void llk_canvas_set_size(gpointer area, int width, int height)
{
    gtk_drawing_area_set_content_width(area, width);
    gtk_drawing_area_set_content_height(area, height);
}

GParamSpec *llk_canvas_new_size_spec(void)
{
    return g_param_spec_int("size", NULL, NULL, 0, G_MAXINT, 0,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
}

void llk_canvas_fill_table(cairo_t *cr, int width, int height, double radius)
{
    llk_paint_rounded(cr, 0, 0, width, height, radius);
    llk_paint_color(cr, llk_palette_get()->table, 1);
    cairo_fill(cr);
}
