#include "ui/words/pair-tiles.h"

#include "store/words/languages.h"
#include "ui/board/paint-tile.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/canvas.h"

#define PAIRS 3
#define MARGIN 8
#define TILE_HEIGHT 58

struct _LlkPairTiles {
    GtkDrawingArea parent_instance;

    LlkFaces *faces;
    int count;
};

G_DEFINE_FINAL_TYPE(LlkPairTiles, llk_pair_tiles, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    const LlkPairTiles *self = LLK_PAIR_TILES(area);
    const int tile_width = width / LLK_N_SIDES - MARGIN;

    llk_canvas_fill_table(cr, width, height, 12);
    for (int row = 0; row < self->count; row++) {
        for (int side = 0; side < LLK_N_SIDES; side++) {
            const LlkCell type = (LlkCell)(row + 1);

            cairo_save(cr);
            cairo_translate(cr, MARGIN + side * tile_width, MARGIN + row * TILE_HEIGHT);
            llk_paint_tile(cr, llk_palette_get(), self->faces,
                           side == LLK_SIDE_WORD ? type : llk_face_of_meaning(type), LLK_LOOK_PLAIN,
                           tile_width, TILE_HEIGHT, NULL);
            cairo_restore(cr);
        }
    }
}

static void finalize(GObject *object)
{
    g_clear_object(&LLK_PAIR_TILES(object)->faces);
    G_OBJECT_CLASS(llk_pair_tiles_parent_class)->finalize(object);
}

static void llk_pair_tiles_class_init(LlkPairTilesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

/* Its size never changes, so the rows below it stay under the pointer. */
static void llk_pair_tiles_init(LlkPairTiles *self)
{
    llk_canvas_init(self, draw);
    llk_canvas_set_size(self, 0, PAIRS * TILE_HEIGHT + 2 * MARGIN);
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_FILL);
}

void llk_pair_tiles_show(LlkPairTiles *self, const LlkWords *list)
{
    g_autoptr(LlkWords) shown = llk_words_new();
    g_autoptr(GString) name = g_string_new(NULL);
    LlkPosition deal;

    self->count = MIN(llk_words_count(list), PAIRS);
    llk_position_init(&deal, PAIRS, LLK_N_SIDES, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    for (int i = 0; i < self->count; i++) {
        const LlkWordPair *pair = llk_words_get(list, i);

        llk_words_add(shown, pair);
        for (int side = 0; side < LLK_N_SIDES; side++)
            llk_position_set(&deal, llk_position_spot(&deal, i * LLK_N_SIDES + side),
                             (LlkCell)(i + 1));
        g_string_append_printf(name, "%s%s — %s", i > 0 ? "\n" : "", pair->sides[LLK_SIDE_WORD],
                               pair->sides[LLK_SIDE_MEANING]);
    }

    llk_words_take_shapes_from(shown, list);

    g_autofree char *text = llk_words_format(shown);

    g_clear_object(&self->faces);
    self->faces = llk_faces_new_for_words(text, &deal);
    llk_widget_set_accessible_label(GTK_WIDGET(self), name->str);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
