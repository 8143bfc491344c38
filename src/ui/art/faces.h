#pragma once

#include <gtk/gtk.h>

#include "core/position.h"
#include "store/words/words.h"
#include "ui/art/tile-set.h"

/* The face that each type shows in one game. It never changes, so threads can share it. */
#define LLK_TYPE_FACES (llk_faces_get_type())
G_DECLARE_FINAL_TYPE(LlkFaces, llk_faces, LLK, FACES, GObject)

/* `deal` is the game's first position: the same deal always gets the same faces. Its types have
 * the first pick of the set, and pictures fill in for what the set lacks. Every type from 1 to
 * LLK_N_TYPES, in the deal or not, gets a look and a name of its own. */
LlkFaces *llk_faces_new(LlkTileSet *set, const LlkPosition *deal);

/* `words` is in the text form of LlkWords. Types that it has no pair for show pictures, as all do
 * if it is damaged. These faces are for the main thread alone. */
LlkFaces *llk_faces_new_for_words(const char *words, const LlkPosition *deal);
gboolean llk_faces_has_words(LlkFaces *self);

/* A face's number is its type, except that a word's meaning has one of its own past the types.
 * Both leave a cell that is no tile as it is. A tile under a cloud is LLK_CELL_UNDEALT. */
LlkCell llk_faces_get_at(LlkFaces *self, const LlkPosition *position, LlkSpot spot);
LlkCell llk_faces_get_in_pair(LlkFaces *self, LlkCell type, LlkSpot spot, LlkSpot partner);

static inline gboolean llk_face_is_meaning(LlkCell face)
{
    return face > LLK_N_TYPES && face <= 2 * LLK_N_TYPES;
}

static inline LlkCell llk_face_get_type(LlkCell face)
{
    return llk_face_is_meaning(face) ? face - LLK_N_TYPES : face;
}

static inline LlkCell llk_face_of_meaning(LlkCell type)
{
    return type + LLK_N_TYPES;
}

const char *llk_faces_get_name(LlkFaces *self, LlkCell face); /* translated */

/* The same, but only as much as the tile shows, for a sentence about it. */
const char *llk_faces_get_short_name(LlkFaces *self, LlkCell face);

/* Its number in its tile set, or 0 for a text. Only a text has letter shapes. */
int llk_faces_get_number(LlkFaces *self, LlkCell face);
LlkLetterShapes llk_faces_get_shapes(LlkFaces *self, LlkCell face);

/* Gives the words' letter shapes to any label, at or below `widget`, that quotes them. */
void llk_faces_shape_labels(LlkFaces *self, GtkWidget *widget);

/* Whether the tile shows only a part of its name. Any cell may be passed. */
gboolean llk_faces_is_shortened(LlkFaces *self, LlkCell face);

/* A sentence for two types that only look like a pair, such as two mahjong flowers. Else NULL. */
const char *llk_faces_explain_mismatch(LlkFaces *self, LlkCell first, LlkCell second);

/* Whether the face covers its box, as a photo does. */
gboolean llk_faces_is_opaque(LlkFaces *self, LlkCell face);

/* The height that the longest text needs in a box of this width. */
int llk_faces_measure_words(LlkFaces *self, double width);

/* Centres the face in a box at the origin. Any thread may call it, unless it has words. */
gboolean llk_faces_paint(LlkFaces *self, cairo_t *cr, LlkCell face, double width, double height,
                         GError **error);
