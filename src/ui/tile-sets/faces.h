#pragma once

#include "core/position.h"
#include "ui/tile-sets/tile-set.h"

/* The face that each type shows in one game. It never changes, so threads can share it. */
#define LLK_TYPE_FACES (llk_faces_get_type())
G_DECLARE_FINAL_TYPE(LlkFaces, llk_faces, LLK, FACES, GObject)

/* `deal` is the game's first position: the same deal always gets the same faces. Its types have
 * the first pick of the set, and pictures fill in for what the set lacks. Every type from 1 to
 * LLK_N_TYPES, in the deal or not, gets a look and a name of its own. */
LlkFaces *llk_faces_new(LlkTileSet *set, const LlkPosition *deal);

const char *llk_faces_get_name(LlkFaces *self, LlkCell type); /* translated */

/* Centres the face in a box at the origin. Any thread may call it. */
gboolean llk_faces_paint(LlkFaces *self, cairo_t *cr, LlkCell type, double width, double height,
                         GError **error);
