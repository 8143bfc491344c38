#include "ui/widgets/example-board.h"

#include "ui/art/tile-sets.h"
#include "ui/board/paint-line.h"
#include "ui/board/paint-tile.h"
#include "ui/widgets/canvas.h"

#define CELL_WIDTH 38
#define WORD_CELL_WIDTH 92
#define WORD_CELL_HEIGHT 54

struct _LlkExampleBoard {
    GtkDrawingArea parent_instance;
    const char *words; /* or NULL */
    LlkPosition position;
    LlkPair pair;
    LlkGeometry geometry;
};

G_DEFINE_FINAL_TYPE(LlkExampleBoard, llk_example_board, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    const LlkExampleBoard *self = LLK_EXAMPLE_BOARD(area);
    g_autoptr(LlkFaces) faces = self->words != NULL
                                    ? llk_faces_new_for_words(self->words, &self->position)
                                    : llk_faces_new(llk_tile_sets_get_pictures(), &self->position);
    LlkPath path;

    llk_canvas_fill_table(cr, width, height, 12);
    for (int i = 0; i < llk_position_size(&self->position); i++) {
        const LlkSpot spot = llk_position_spot(&self->position, i);
        const LlkCell cell = llk_faces_get_at(faces, &self->position, spot);
        const graphene_rect_t box = llk_geometry_cell(&self->geometry, spot);

        if (cell == LLK_CELL_EMPTY)
            continue;
        cairo_save(cr);
        cairo_translate(cr, box.origin.x, box.origin.y);
        llk_paint_tile(cr, llk_palette_get(), faces, cell,
                       llk_pair_has(self->pair, spot) ? LLK_LOOK_SELECTED : LLK_LOOK_PLAIN,
                       self->geometry.cell_width, self->geometry.cell_height, NULL);
        cairo_restore(cr);
    }
    if (llk_path_find(&self->position, self->pair, &path))
        llk_paint_line(cr, &self->geometry, &path, LLK_LINE_EXAMPLE, 1);
}

static void llk_example_board_class_init(LlkExampleBoardClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_example_board_init(LlkExampleBoard *self)
{
    llk_canvas_init(self, draw);
}

void llk_example_board_set_pair(LlkExampleBoard *self, const LlkPosition *position, LlkPair pair,
                                const char *words)
{
    g_return_if_fail(LLK_IS_EXAMPLE_BOARD(self));

    self->position = *position;
    self->pair = pair;
    self->geometry = llk_geometry_new(position->rows, position->columns, CELL_WIDTH);
    self->words = words;
    if (words != NULL) {
        self->geometry.cell_width = WORD_CELL_WIDTH;
        self->geometry.cell_height = WORD_CELL_HEIGHT;
    }
    llk_canvas_set_size(self, llk_geometry_width(&self->geometry),
                        llk_geometry_height(&self->geometry));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
