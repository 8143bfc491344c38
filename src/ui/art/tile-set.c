#include "ui/art/tile-set.h"

G_DEFINE_ABSTRACT_TYPE(LlkTileSet, llk_tile_set, G_TYPE_OBJECT)

const char *llk_tile_set_get_id(LlkTileSet *self)
{
    g_return_val_if_fail(LLK_IS_TILE_SET(self), "");

    return LLK_TILE_SET_GET_CLASS(self)->get_id(self);
}

const char *llk_tile_set_get_title(LlkTileSet *self)
{
    g_return_val_if_fail(LLK_IS_TILE_SET(self), "");

    return LLK_TILE_SET_GET_CLASS(self)->get_title(self);
}

int llk_tile_set_count(LlkTileSet *self)
{
    g_return_val_if_fail(LLK_IS_TILE_SET(self), 0);

    return LLK_TILE_SET_GET_CLASS(self)->count(self);
}

const char *llk_tile_set_get_name(LlkTileSet *self, int face)
{
    g_return_val_if_fail(face >= 1 && face <= llk_tile_set_count(self), "");

    return LLK_TILE_SET_GET_CLASS(self)->get_name(self, face);
}

gboolean llk_tile_set_paint(LlkTileSet *self, cairo_t *cr, int face, double width, double height,
                            GError **error)
{
    g_return_val_if_fail(face >= 1 && face <= llk_tile_set_count(self), FALSE);

    return LLK_TILE_SET_GET_CLASS(self)->paint(self, cr, face, width, height, error);
}

static void llk_tile_set_class_init(LlkTileSetClass *klass)
{
}

static void llk_tile_set_init(LlkTileSet *self)
{
}
