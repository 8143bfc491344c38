#include "ui/art/photo-set.h"

#include "ui/art/photo.h"

struct _LlkPhotoSet {
    LlkTileSet parent_instance;
    char *id;
    char *title;
    GPtrArray *photos;
};

G_DEFINE_FINAL_TYPE(LlkPhotoSet, llk_photo_set, LLK_TYPE_TILE_SET)

LlkTileSet *llk_photo_set_new(const char *id, const char *title, GPtrArray *photos)
{
    LlkPhotoSet *self = g_object_new(LLK_TYPE_PHOTO_SET, NULL);

    self->id = g_strdup(id);
    self->title = g_strdup(title);
    self->photos = g_ptr_array_ref(photos);
    return LLK_TILE_SET(self);
}

static const char *get_id(LlkTileSet *set)
{
    return LLK_PHOTO_SET(set)->id;
}

static const char *get_title(LlkTileSet *set)
{
    return LLK_PHOTO_SET(set)->title;
}

static int count(LlkTileSet *set)
{
    return (int)LLK_PHOTO_SET(set)->photos->len;
}

static const char *get_name(LlkTileSet *set, int face)
{
    return llk_photo_get_name(LLK_PHOTO_SET(set)->photos->pdata[face - 1]);
}

static gboolean paint(LlkTileSet *set, cairo_t *cr, int face, double width, double height,
                      GError **error)
{
    return llk_photo_paint(LLK_PHOTO_SET(set)->photos->pdata[face - 1], cr, width, height, error);
}

static void llk_photo_set_finalize(GObject *object)
{
    LlkPhotoSet *self = LLK_PHOTO_SET(object);

    g_free(self->id);
    g_free(self->title);
    g_ptr_array_unref(self->photos);
    G_OBJECT_CLASS(llk_photo_set_parent_class)->finalize(object);
}

static void llk_photo_set_class_init(LlkPhotoSetClass *klass)
{
    LlkTileSetClass *set_class = LLK_TILE_SET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_photo_set_finalize;
    set_class->is_opaque = TRUE;
    set_class->get_id = get_id;
    set_class->get_title = get_title;
    set_class->count = count;
    set_class->get_name = get_name;
    set_class->paint = paint;
}

static void llk_photo_set_init(LlkPhotoSet *self)
{
}
