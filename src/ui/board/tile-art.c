#include "ui/board/tile-art.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/art/image-node.h"
#include "ui/art/svg.h"

#define RESIZE_SETTLES_MS 120
#define MAX_PAINTERS 4

typedef struct {
    int width;
    int height;
    int scale;
} Size;

typedef struct {
    LlkCell cell;
    LlkLook look;
    Size size;
    const LlkPalette *palette;
    LlkFaces *faces;
    const char *badge;
    cairo_surface_t *surface;
    GError *error;
} Job;

struct _LlkTileArt {
    GObject parent_instance;
    GHashTable *nodes;
    LlkFaces *faces;
    LlkScene scene;
    const char *badges[G_MAXUINT8 + 1]; /* interned, as are their names */
    const char *badge_names[G_MAXUINT8 + 1];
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
    g_hash_table_remove_all(self->nodes);
    g_signal_emit(self, changed_signal, 0);
}

static gpointer key_for(LlkCell cell, LlkLook look)
{
    return GINT_TO_POINTER(cell * LLK_N_LOOKS + (int)look);
}

void llk_tile_art_set_look(LlkTileArt *self, LlkFaces *faces, LlkScene scene)
{
    g_return_if_fail(LLK_IS_TILE_ART(self));

    g_set_object(&self->faces, faces);
    self->scene = scene;
    llk_tile_art_reset(self);
}

LlkFaces *llk_tile_art_get_faces(LlkTileArt *self)
{
    return self->faces;
}

const LlkPalette *llk_tile_art_get_palette(LlkTileArt *self)
{
    return llk_palette_for_scene(self->scene);
}

const char *llk_tile_art_get_badge_name(LlkTileArt *self, LlkCell face)
{
    return self->badge_names[face];
}

void llk_tile_art_set_badge(LlkTileArt *self, LlkCell type, const char *path, const char *name)
{
    g_return_if_fail(LLK_IS_TILE_ART(self));

    if (self->badges[type] == g_intern_string(path))
        return;
    self->badges[type] = g_intern_string(path);
    self->badge_names[type] = g_intern_string(name);
    for (LlkLook look = 0; look < LLK_N_LOOKS; look++)
        g_hash_table_remove(self->nodes, key_for(type, look));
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
    if (g_hash_table_size(self->nodes) > 0)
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
                            llk_faces_get_name(self->faces, type), error->message);
        self->failure_source = g_idle_add(emit_failure, self);
    }
    self->reported[type] = TRUE;
}

static cairo_surface_t *surface_new(Size size)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, size.width * size.scale, size.height * size.scale);

    cairo_surface_set_device_scale(surface, size.scale, size.scale);
    return surface;
}

/* Touches nothing but the job, so that several can run at once. */
static void paint(gpointer data, gpointer unused)
{
    Job *job = data;
    const Size size = job->size;

    job->surface = surface_new(size);

    cairo_t *cr = cairo_create(job->surface);
    llk_paint_tile(cr, job->palette, job->faces, job->cell, job->look, size.width, size.height,
                   &job->error);
    if (job->badge != NULL) {
        const int corner = MIN(size.width, size.height);

        cairo_translate(cr, size.width - corner, 0);
        llk_paint_badge(cr, job->badge, corner);
    }
    cairo_destroy(cr);
}

static Job new_job(LlkTileArt *self, LlkCell cell, LlkLook look)
{
    return (Job){
        cell, look, self->size, llk_tile_art_get_palette(self), self->faces, self->badges[cell],
        NULL, NULL};
}

static GskRenderNode *keep(LlkTileArt *self, GtkWidget *widget, gpointer key,
                           cairo_surface_t *surface)
{
    const float scale = (float)self->size.scale;
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, (float)cairo_image_surface_get_width(surface) / scale,
                           (float)cairo_image_surface_get_height(surface) / scale);
    GskRenderNode *node = llk_image_node_new(widget, surface, &bounds);

    cairo_surface_destroy(surface);
    g_hash_table_insert(self->nodes, key, node);
    return node;
}

static GskRenderNode *finish_job(LlkTileArt *self, GtkWidget *widget, Job *job)
{
    if (job->error != NULL)
        report(self, job->cell, job->error);
    g_clear_error(&job->error);
    return keep(self, widget, key_for(job->cell, job->look), job->surface);
}

void llk_tile_art_prepare(LlkTileArt *self, GtkWidget *widget, const LlkPosition *position)
{
    g_return_if_fail(LLK_IS_TILE_ART(self));

    if (g_hash_table_size(self->nodes) > 0 || llk_faces_has_words(self->faces))
        return;

    GThreadPool *painters =
        g_thread_pool_new(paint, NULL, (int)MIN(g_get_num_processors(), MAX_PAINTERS), FALSE, NULL);
    Job jobs[LLK_N_TYPES];
    int count = 0;

    for (LlkCell type = 1; type <= LLK_N_TYPES; type++) {
        if (llk_position_count(position, type) > 0) {
            jobs[count] = new_job(self, type, LLK_LOOK_PLAIN);
            g_thread_pool_push(painters, &jobs[count++], NULL);
        }
    }
    g_thread_pool_free(painters, FALSE, TRUE);
    for (int i = 0; i < count; i++)
        finish_job(self, widget, &jobs[i]);
}

static void append_node(GtkSnapshot *snapshot, GskRenderNode *node, const graphene_rect_t *box)
{
    graphene_rect_t painted;

    gsk_render_node_get_bounds(node, &painted);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &box->origin);
    gtk_snapshot_scale(snapshot, box->size.width / painted.size.width,
                       box->size.height / painted.size.height);
    gtk_snapshot_append_node(snapshot, node);
    gtk_snapshot_restore(snapshot);
}

void llk_tile_art_append(LlkTileArt *self, GtkWidget *widget, GtkSnapshot *snapshot, LlkCell cell,
                         LlkLook look, const graphene_rect_t *box)
{
    g_return_if_fail(LLK_IS_TILE_ART(self));

    GskRenderNode *node = g_hash_table_lookup(self->nodes, key_for(cell, look));

    if (node == NULL) {
        Job job = new_job(self, cell, look);

        paint(&job, NULL);
        node = finish_job(self, widget, &job);
    }
    append_node(snapshot, node, box);
}

/* Below zero, where no tile's key is. */
static gpointer key_for_trait(LlkTrait trait, LlkFuse fuse)
{
    const int state = trait == LLK_TRAIT_FIRECRACKER ? fuse.length * LLK_MAX_CELLS + fuse.left : 0;

    return GINT_TO_POINTER(-(state * LLK_N_TRAITS + (int)trait));
}

void llk_tile_art_append_trait(LlkTileArt *self, GtkWidget *widget, GtkSnapshot *snapshot,
                               LlkTrait trait, LlkFuse fuse, const graphene_rect_t *box)
{
    g_return_if_fail(LLK_IS_TILE_ART(self));

    if (trait == LLK_TRAIT_NONE)
        return;

    GskRenderNode *node = g_hash_table_lookup(self->nodes, key_for_trait(trait, fuse));

    if (node == NULL) {
        cairo_surface_t *surface = surface_new(self->size);
        cairo_t *cr = cairo_create(surface);

        llk_paint_trait(cr, trait, fuse, self->size.width, self->size.height);
        cairo_destroy(cr);
        node = keep(self, widget, key_for_trait(trait, fuse), surface);
    }
    append_node(snapshot, node, box);
}

void llk_tile_art_append_picture(LlkTileArt *self, GtkWidget *widget, GtkSnapshot *snapshot,
                                 const char *path, const graphene_rect_t *box)
{
    g_return_if_fail(LLK_IS_TILE_ART(self));

    gpointer key = (gpointer)g_intern_string(path);
    GskRenderNode *node = g_hash_table_lookup(self->nodes, key);

    if (node == NULL) {
        const int side = MIN(self->size.width, self->size.height);
        cairo_surface_t *surface = surface_new((Size){side, side, self->size.scale});
        cairo_t *cr = cairo_create(surface);

        llk_svg_paint(cr, path, side, side, NULL);
        cairo_destroy(cr);
        node = keep(self, widget, key, surface);
    }
    append_node(snapshot, node, box);
}

static void llk_tile_art_finalize(GObject *object)
{
    LlkTileArt *self = LLK_TILE_ART(object);

    g_clear_handle_id(&self->resize_source, g_source_remove);
    g_clear_handle_id(&self->failure_source, g_source_remove);
    g_hash_table_unref(self->nodes);
    g_clear_object(&self->faces);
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
    self->nodes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)gsk_render_node_unref);
    self->size = (Size){1, 1, 1};
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(llk_tile_art_reset), self, G_CONNECT_SWAPPED);
}

LlkTileArt *llk_tile_art_new(void)
{
    return g_object_new(LLK_TYPE_TILE_ART, NULL);
}
