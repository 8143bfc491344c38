#include "ui/widgets/drawings.h"

#include <math.h>

#include "ui/board/paint-line.h"
#include "ui/board/paint-tile.h"
#include "ui/phrases.h"
#include "ui/widgets/shorthand.h"

#define EXAMPLE_CELL 38

static GtkWidget *area_new(int width, int height, GtkAccessibleRole role)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", role, "content-width",
                                   width, "content-height", height, "halign", GTK_ALIGN_CENTER,
                                   "valign", GTK_ALIGN_CENTER, NULL);

    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
    return area;
}

static void fill_table(cairo_t *cr, int width, int height, double radius)
{
    llk_paint_rounded(cr, 0, 0, width, height, radius);
    llk_paint_color(cr, llk_palette_get()->table, 1);
    cairo_fill(cr);
}

static void draw_illustration(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                              gpointer path)
{
    /* It only decorates, so a card reads as well without it. */
    llk_paint_svg(cr, path, MIN(width, height), NULL);
}

GtkWidget *llk_illustration_new(const char *path, int size)
{
    GtkWidget *area = area_new(size, size, GTK_ACCESSIBLE_ROLE_PRESENTATION);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_illustration, g_strdup(path),
                                   g_free);
    return area;
}

/* From tail to head, in tenths of the diagram's side from its centre. */
typedef struct {
    double x1, y1, x2, y2;
} Arrow;

static const Arrow slide_arrows[LLK_N_SLIDES][4] = {
    [LLK_SLIDE_DOWN] = {{-1.8, -3, -1.8, 3}, {1.8, -3, 1.8, 3}},
    [LLK_SLIDE_UP] = {{-1.8, 3, -1.8, -3}, {1.8, 3, 1.8, -3}},
    [LLK_SLIDE_LEFT] = {{3, -1.8, -3, -1.8}, {3, 1.8, -3, 1.8}},
    [LLK_SLIDE_RIGHT] = {{-3, -1.8, 3, -1.8}, {-3, 1.8, 3, 1.8}},
    [LLK_SLIDE_APART_VERTICAL] = {{0, -0.9, 0, -3.7}, {0, 0.9, 0, 3.7}},
    [LLK_SLIDE_TOGETHER_VERTICAL] = {{0, -3.7, 0, -0.8}, {0, 3.7, 0, 0.8}},
    [LLK_SLIDE_APART_HORIZONTAL] = {{-0.9, 0, -3.7, 0}, {0.9, 0, 3.7, 0}},
    [LLK_SLIDE_TOGETHER_HORIZONTAL] = {{-3.7, 0, -0.8, 0}, {3.7, 0, 0.8, 0}},
    [LLK_SLIDE_SHEAR_HORIZONTAL] = {{3, -1.8, -3, -1.8}, {-3, 1.8, 3, 1.8}},
    [LLK_SLIDE_SHEAR_VERTICAL] = {{-1.8, -3, -1.8, 3}, {1.8, 3, 1.8, -3}},
    [LLK_SLIDE_OUTWARD] = {{-1, -1, -3, -3}, {1, -1, 3, -3}, {-1, 1, -3, 3}, {1, 1, 3, 3}},
    [LLK_SLIDE_INWARD] = {{-3.2, -3.2, -1, -1},
                          {3.2, -3.2, 1, -1},
                          {-3.2, 3.2, -1, 1},
                          {3.2, 3.2, 1, 1}},
};

static void trace_arrow(cairo_t *cr, Arrow arrow)
{
    const double back = atan2(arrow.y1 - arrow.y2, arrow.x1 - arrow.x2);
    const double barb = 1.6;

    cairo_move_to(cr, arrow.x1, arrow.y1);
    cairo_line_to(cr, arrow.x2, arrow.y2);
    cairo_move_to(cr, arrow.x2 + barb * cos(back - G_PI_4), arrow.y2 + barb * sin(back - G_PI_4));
    cairo_line_to(cr, arrow.x2, arrow.y2);
    cairo_line_to(cr, arrow.x2 + barb * cos(back + G_PI_4), arrow.y2 + barb * sin(back + G_PI_4));
}

static void draw_slide(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer slide)
{
    const Arrow *arrows = slide_arrows[GPOINTER_TO_INT(slide)];

    fill_table(cr, width, height, width / 4.0);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, width / 10.0, height / 10.0);
    for (int i = 0; i < 4 && (arrows[i].x1 != 0 || arrows[i].y1 != 0); i++)
        trace_arrow(cr, arrows[i]);
    if (GPOINTER_TO_INT(slide) == LLK_SLIDE_NONE)
        cairo_rectangle(cr, -1.5, -1.5, 3, 3);
    llk_paint_color(cr, llk_palette_get()->on_table, 1);
    cairo_set_line_width(cr, 0.7);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

GtkWidget *llk_slide_diagram_new(int size)
{
    return area_new(size, size, GTK_ACCESSIBLE_ROLE_IMG);
}

void llk_slide_diagram_set(GtkWidget *diagram, LlkSlide slide)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(diagram), draw_slide, GINT_TO_POINTER(slide),
                                   NULL);
    gtk_widget_set_tooltip_text(diagram, llk_phrase_slide(slide));
    llk_widget_set_accessible_label(diagram, llk_phrase_slide(slide));
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const LlkPosition *layout = data;
    const LlkPalette *palette = llk_palette_get();
    const double cell =
        MIN(MIN((width - 12.0) / layout->columns, (height - 12.0) / layout->rows), height / 6.0);

    fill_table(cr, width, height, 9);
    cairo_translate(cr, (width - cell * layout->columns) / 2, (height - cell * layout->rows) / 2);
    cairo_scale(cr, cell, cell);
    for (int i = 0; i < llk_position_size(layout); i++) {
        const LlkSpot spot = llk_position_spot(layout, i);
        const gboolean is_stone = llk_position_get(layout, spot) == LLK_CELL_STONE;

        if (llk_position_get(layout, spot) == LLK_CELL_EMPTY)
            continue;
        llk_paint_rounded(cr, spot.column - 0.93, spot.row - 0.93, 0.86, 0.86,
                          is_stone ? 0.43 : 0.2);
        llk_paint_color(cr, is_stone ? palette->stone_mark : palette->face, 1);
        cairo_fill(cr);
    }
}

GtkWidget *llk_preview_new(int width, int height)
{
    return area_new(width, height, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

void llk_preview_set(GtkWidget *preview, const LlkPosition *layout)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(preview), draw_preview,
                                   g_memdup2(layout, sizeof *layout), g_free);
}

typedef struct {
    LlkPosition position;
    LlkPair pair;
    LlkGeometry geometry;
} Example;

static void draw_example(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Example *example = data;
    LlkPath path;

    fill_table(cr, width, height, 12);
    for (int i = 0; i < llk_position_size(&example->position); i++) {
        const LlkSpot spot = llk_position_spot(&example->position, i);
        const LlkCell cell = llk_position_get(&example->position, spot);
        const graphene_rect_t box = llk_geometry_cell(&example->geometry, spot);

        if (cell == LLK_CELL_EMPTY)
            continue;
        cairo_save(cr);
        cairo_translate(cr, box.origin.x, box.origin.y);
        llk_paint_tile(cr, llk_palette_get(), cell,
                       llk_pair_has(example->pair, spot) ? LLK_LOOK_SELECTED : LLK_LOOK_PLAIN,
                       example->geometry.cell_width, example->geometry.cell_height, NULL);
        cairo_restore(cr);
    }
    if (llk_path_find(&example->position, example->pair, &path))
        llk_paint_line(cr, &example->geometry, &path, LLK_LINE_EXAMPLE, 1);
}

GtkWidget *llk_example_new(const LlkPosition *position, LlkPair pair, const char *name)
{
    const LlkGeometry geometry = llk_geometry_new(position->rows, position->columns, EXAMPLE_CELL);
    const Example example = {*position, pair, geometry};
    GtkWidget *area = area_new(llk_geometry_width(&geometry), llk_geometry_height(&geometry),
                               GTK_ACCESSIBLE_ROLE_IMG);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_example,
                                   g_memdup2(&example, sizeof example), g_free);
    llk_widget_set_accessible_label(area, name);
    return area;
}
