#include "ui/board/tile-art.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/board/pictures.h"

#define RESIZE_SETTLES_MS 120

typedef struct {
    int width;
    int height;
    int scale;
} Size;

struct _LlkTileArt {
    GObject parent_instance;
    GHashTable *textures;
    Size size;
    guint resize_source;
    gboolean reported[G_MAXUINT8 + 1];
    char *failure;
    guint failure_source;
};

G_DEFINE_FINAL_TYPE(LlkTileArt, llk_tile_art, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

void llk_tile_art_reset(LlkTileArt *self)
{
    g_return_if_fail(LLK_IS_TILE_ART(self));

    g_clear_handle_id(&self->resize_source, g_source_remove);
    g_hash_table_remove_all(self->textures);
    g_signal_emit(self, changed_signal, 0);
}

static gboolean on_resize_settled(gpointer data)
{
    LlkTileArt *self = data;

    self->resize_source = 0;
    llk_tile_art_reset(self);
    return G_SOURCE_REMOVE;
}

void llk_tile_art_set_size(LlkTileArt *self, int width, int height, int scale)
{
    g_return_if_fail(LLK_IS_TILE_ART(self));

    if (self->size.width == width && self->size.height == height && self->size.scale == scale)
        return;
    self->size = (Size){width, height, scale};
    g_clear_handle_id(&self->resize_source, g_source_remove);
    if (g_hash_table_size(self->textures) > 0)
        self->resize_source = g_timeout_add(RESIZE_SETTLES_MS, on_resize_settled, self);
}

static gboolean emit_failure(gpointer data)
{
    LlkTileArt *self = data;
    g_autofree char *message = g_steal_pointer(&self->failure);

    self->failure_source = 0;
    g_signal_emit(self, failed_signal, 0, message);
    return G_SOURCE_REMOVE;
}

/* Later, because a frame is being drawn; and one message does for a board of them. */
static void report(LlkTileArt *self, LlkCell type, const GError *error)
{
    if (!self->reported[type] && self->failure == NULL) {
        self->failure =
            g_strdup_printf(_("The picture “%s” cannot be loaded, so its tiles show a number: %s"),
                            llk_picture_name(type), error->message);
        self->failure_source = g_idle_add(emit_failure, self);
    }
    self->reported[type] = TRUE;
}

static GdkTexture *paint(LlkTileArt *self, LlkCell cell, LlkLook look)
{
    const int width = self->size.width * self->size.scale;
    const int height = self->size.height * self->size.scale;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(GError) error = NULL;

    cairo_scale(cr, self->size.scale, self->size.scale);
    if (!llk_paint_tile(cr, cell, look, self->size.width, self->size.height, &error))
        report(self, cell, error);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * (gsize)height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

GdkTexture *llk_tile_art_get(LlkTileArt *self, LlkCell cell, LlkLook look)
{
    g_return_val_if_fail(LLK_IS_TILE_ART(self), NULL);

    gpointer key = GINT_TO_POINTER(cell * LLK_N_LOOKS + (int)look);
    GdkTexture *texture = g_hash_table_lookup(self->textures, key);

    if (texture == NULL) {
        texture = paint(self, cell, look);
        g_hash_table_insert(self->textures, key, texture);
    }
    return texture;
}

static void llk_tile_art_finalize(GObject *object)
{
    LlkTileArt *self = LLK_TILE_ART(object);

    g_clear_handle_id(&self->resize_source, g_source_remove);
    g_clear_handle_id(&self->failure_source, g_source_remove);
    g_hash_table_unref(self->textures);
    g_free(self->failure);
    G_OBJECT_CLASS(llk_tile_art_parent_class)->finalize(object);
}

static void llk_tile_art_class_init(LlkTileArtClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_tile_art_finalize;

    changed_signal = g_signal_new("changed", LLK_TYPE_TILE_ART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    failed_signal = g_signal_new("failed", LLK_TYPE_TILE_ART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_tile_art_init(LlkTileArt *self)
{
    self->textures = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    self->size = (Size){1, 1, 1};
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(llk_tile_art_reset), self, G_CONNECT_SWAPPED);
}

LlkTileArt *llk_tile_art_new(void)
{
    return g_object_new(LLK_TYPE_TILE_ART, NULL);
}
