#pragma once

#include <cairo.h>
#include <glib-object.h>

/* Counts, names and paints faces, which are numbered from 1. A set never changes once it is made.
 * LlkFaces says which face a tile's type shows. */
#define LLK_TYPE_TILE_SET (llk_tile_set_get_type())
G_DECLARE_DERIVABLE_TYPE(LlkTileSet, llk_tile_set, LLK, TILE_SET, GObject)

struct _LlkTileSetClass {
    GObjectClass parent_class;

    /* Type N always shows face N, in place of a face chosen for the deal. */
    gboolean follows_types;
    /* A face covers the whole box that it is given. */
    gboolean is_opaque;
    /* So many faces at the end are dealt only when the others run out, and in their order. */
    int n_spares;

    const char *(*get_id)(LlkTileSet *self);
    const char *(*get_title)(LlkTileSet *self);
    int (*count)(LlkTileSet *self);
    const char *(*get_name)(LlkTileSet *self, int face);
    gboolean (*paint)(LlkTileSet *self, cairo_t *cr, int face, double width, double height,
                      GError **error);
    /* Optional: why two faces that a player may take for a pair are none. NULL for any others. */
    const char *(*explain_mismatch)(LlkTileSet *self, int first, int second);
};

/* Its value in the "tile-set" setting. */
const char *llk_tile_set_get_id(LlkTileSet *self);

const char *llk_tile_set_get_title(LlkTileSet *self); /* translated */
int llk_tile_set_count(LlkTileSet *self);
const char *llk_tile_set_get_name(LlkTileSet *self, int face); /* translated */

/* Centres the face in a box at the origin. Any thread may call it. */
gboolean llk_tile_set_paint(LlkTileSet *self, cairo_t *cr, int face, double width, double height,
                            GError **error);
