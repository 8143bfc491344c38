#include "ui/editor/paint-design.h"

#include "ui/art/paint-stone.h"
#include "ui/art/paint-trait.h"

#define FLAW_COLOR 0xe03131
#define MIRROR_COLOR 0xf5a90b
#define RIM 8

void llk_design_art_clear(LlkDesignArt *art)
{
    for (LlkTrait trait = 0; trait < LLK_N_TRAITS; trait++)
        g_clear_object(&art->tiles[trait]);
    g_clear_object(&art->stone);
}

void llk_paint_design_cell(cairo_t *cr, LlkBrush brush, int side)
{
    const LlkPalette *palette = llk_palette_get();

    if (brush.cell == LLK_CELL_STONE) {
        llk_paint_stone(cr, palette, side, side);
        return;
    }
    cairo_save(cr);
    cairo_scale(cr, side, side);
    llk_paint_rounded(cr, 0.05, 0.05, 0.9, 0.9, 0.17);
    llk_paint_color(cr, palette->side, 1);
    cairo_fill_preserve(cr);
    llk_paint_color(cr, palette->edge, 1);
    cairo_set_line_width(cr, 1.0 / side);
    cairo_stroke(cr);
    llk_paint_rounded(cr, 0.07, 0.07, 0.86, 0.76, 0.15);
    llk_paint_color(cr, palette->face, 1);
    cairo_fill(cr);
    cairo_restore(cr);
    llk_paint_trait(cr, brush.trait, (LlkFuse){0}, side, side);
}

static GdkTexture *render(LlkBrush brush, int pixels)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    cairo_t *cr = cairo_create(surface);

    llk_paint_design_cell(cr, brush, pixels);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    g_autoptr(GBytes) bytes =
        g_bytes_new(cairo_image_surface_get_data(surface), stride * (gsize)pixels);
    cairo_surface_destroy(surface);
    return gdk_memory_texture_new(pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void update_art(LlkDesignArt *art, int pixels)
{
    if (art->pixels == pixels && art->palette == llk_palette_get())
        return;
    llk_design_art_clear(art);
    *art = (LlkDesignArt){.palette = llk_palette_get(), .pixels = pixels};
}

static GdkTexture *get_texture(LlkDesignArt *art, LlkBrush brush)
{
    GdkTexture **texture = brush.cell == LLK_CELL_STONE ? &art->stone : &art->tiles[brush.trait];

    if (*texture == NULL)
        *texture = render(brush, art->pixels);
    return *texture;
}

static graphene_rect_t rectangle(int x, int y, int width, int height)
{
    return GRAPHENE_RECT_INIT((float)x, (float)y, (float)width, (float)height);
}

static graphene_rect_t square_at(LlkSpot spot, int side, int outset)
{
    return rectangle((spot.column - 1) * side - outset, (spot.row - 1) * side - outset,
                     side + 2 * outset, side + 2 * outset);
}

static void fill(GtkSnapshot *snapshot, graphene_rect_t area, LlkColor color, double alpha)
{
    const GdkRGBA rgba = llk_color_to_rgba(color, alpha);

    gtk_snapshot_append_color(snapshot, &rgba, &area);
}

static void ring(GtkSnapshot *snapshot, graphene_rect_t area, LlkColor color, float width)
{
    const GdkRGBA rgba = llk_color_to_rgba(color, 1);
    GskRoundedRect outline;

    gsk_rounded_rect_init_from_rect(&outline, &area, area.size.width / 5);
    gtk_snapshot_append_border(snapshot, &outline, (float[]){width, width, width, width},
                               (GdkRGBA[]){rgba, rgba, rgba, rgba});
}

static void snapshot_table(GtkSnapshot *snapshot, const LlkPosition *layout, int side)
{
    const LlkPalette *palette = llk_palette_get();
    const int width = layout->columns * side;
    const int height = layout->rows * side;
    const graphene_rect_t table = rectangle(-RIM, -RIM, width + 2 * RIM, height + 2 * RIM);
    GskRoundedRect outline;

    gtk_snapshot_push_rounded_clip(snapshot,
                                   gsk_rounded_rect_init_from_rect(&outline, &table, RIM));
    fill(snapshot, table, palette->table, 1);
    gtk_snapshot_pop(snapshot);
    for (int row = 0; row <= layout->rows; row++)
        fill(snapshot, rectangle(0, row * side, width, 1), palette->on_table, 0.22);
    for (int column = 0; column <= layout->columns; column++)
        fill(snapshot, rectangle(column * side, 0, 1, height), palette->on_table, 0.22);
}

void llk_snapshot_design(GtkSnapshot *snapshot, LlkDesignArt *art, LlkEditor *editor, int side,
                         int scale)
{
    const LlkPosition *layout = &llk_editor_get_design(editor)->layout;
    const LlkFlaw *flaw = llk_check_get_flaw(llk_editor_get_check(editor));
    const int width = layout->columns * side;
    const int height = layout->rows * side;

    update_art(art, side * scale);
    snapshot_table(snapshot, layout, side);
    for (int i = 0; i < llk_position_size(layout); i++) {
        const LlkSpot spot = llk_position_spot(layout, i);
        const LlkBrush painted = {llk_position_get(layout, spot),
                                  llk_position_get_trait(layout, spot)};
        const graphene_rect_t square = square_at(spot, side, 0);

        if (painted.cell != LLK_CELL_EMPTY)
            gtk_snapshot_append_texture(snapshot, get_texture(art, painted), &square);
        /* The flaw is that of the last finished stroke. */
        if (llk_flaw_marks(flaw, spot) && !llk_editor_is_in_stroke(editor)) {
            ring(snapshot, square, FLAW_COLOR, MAX(2, (float)side / 12));
            ring(snapshot, square_at(spot, side, -side * 3 / 8), FLAW_COLOR, (float)side / 8);
        }
    }
    if (llk_editor_get_mirror(editor) & LLK_MIRROR_LEFT_RIGHT)
        fill(snapshot, rectangle(width / 2 - 1, -RIM, 2, height + 2 * RIM), MIRROR_COLOR, 1);
    if (llk_editor_get_mirror(editor) & LLK_MIRROR_TOP_BOTTOM)
        fill(snapshot, rectangle(-RIM, height / 2 - 1, width + 2 * RIM, 2), MIRROR_COLOR, 1);
}

void llk_snapshot_design_cursor(GtkSnapshot *snapshot, LlkSpot spot, int side)
{
    ring(snapshot, square_at(spot, side, 4), llk_palette_get()->focus_halo, 6);
    ring(snapshot, square_at(spot, side, 2), llk_palette_get()->focus, 3);
}
