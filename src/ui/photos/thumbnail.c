#include "ui/photos/thumbnail.h"

/* Sharp on a dense screen, without painting again when the window moves to one. */
#define DENSITY 2

static void paint(GTask *task, gpointer photo, gpointer data, GCancellable *cancellable)
{
    const int side = DENSITY * GPOINTER_TO_INT(data);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(surface);
    const gboolean painted = llk_photo_paint(photo, cr, side, side, NULL);

    cairo_destroy(cr);
    cairo_surface_flush(surface);

    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * (gsize)side,
                                   (GDestroyNotify)cairo_surface_destroy, surface);

    g_task_return_pointer(
        task,
        painted ? gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, pixels, stride) : NULL,
        painted ? g_object_unref : NULL);
}

static void on_painted(GObject *photo, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkImage) image = data;
    g_autoptr(GdkPaintable) texture = g_task_propagate_pointer(G_TASK(result), NULL);

    if (texture != NULL)
        gtk_image_set_from_paintable(image, texture);
    else
        gtk_image_set_from_icon_name(image, "image-missing");
}

GtkWidget *llk_photo_thumbnail_new(LlkPhoto *photo, int size)
{
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "pixel-size", size, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    g_autoptr(GTask) task = g_task_new(photo, NULL, on_painted, g_object_ref(image));

    g_task_set_task_data(task, GINT_TO_POINTER(size), NULL);
    g_task_run_in_thread(task, paint);
    return image;
}
