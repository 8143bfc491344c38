#include "ui/board/effect-frames.h"

#include <adwaita.h>
#include <math.h>

#include "ui/art/combo-look.h"
#include "ui/board/paint-line.h"
#include "ui/kit/compat.h"

#define POINTS_APPEAR_MS 240
#define LINE_FADES_MS 260
#define POP_ENDS_MS 300
#define SPARKS_END_MS 440
#define BEACON_REACH 90
#define N_SPARKS 8
#define SPARKS_PER_TIER 2
#define RING_FROM_TIER 3

#define GOLD 0xffd23f

/* Bounded to the line, which costs far less than a cairo node over the whole board. */
static cairo_t *begin_line(const LlkStage *stage, const LlkPath *path)
{
    const graphene_rect_t bounds = llk_line_bounds(stage->geometry, path);

    return gtk_snapshot_append_cairo(stage->snapshot, &bounds);
}

static void draw_line(const LlkStage *stage, const LlkPath *path, LlkLineStyle style,
                      double progress)
{
    cairo_t *cr = begin_line(stage, path);

    llk_paint_line(cr, stage->geometry, path, style, progress);
    cairo_destroy(cr);
}

static void draw_ring(const LlkStage *stage, graphene_point_t centre, float radius, float width,
                      GdkRGBA color)
{
    GskRoundedRect ring;

    gsk_rounded_rect_init_from_rect(
        &ring, &GRAPHENE_RECT_INIT(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
        radius);
    gtk_snapshot_append_border(stage->snapshot, &ring, (const float[]){width, width, width, width},
                               (const GdkRGBA[]){color, color, color, color});
}

void llk_draw_hint(const LlkStage *stage, const LlkPath *hint, double age)
{
    const double left = 1 - adw_easing_ease(ADW_EASE_OUT_QUAD, llk_span(age, 0, LLK_BEACON_MS));
    const float radius = (float)(llk_geometry_unit(stage->geometry) * 0.6 + BEACON_REACH * left);

    draw_line(stage, hint, LLK_LINE_HINT, 1);
    for (int end = 0; left > 0 && end < hint->n_points; end += hint->n_points - 1)
        draw_ring(stage, llk_geometry_centre(stage->geometry, hint->points[end]), radius, 6,
                  llk_color_to_rgba(LLK_HINT_COLOR, MIN(4 * left, 1)));
}

void llk_draw_blocked(const LlkStage *stage, const LlkPath *line, const LlkPosition *position)
{
    /* Among words a cross means a wrong answer, and this one was right. */
    if (llk_faces_has_words(llk_tile_art_get_faces(stage->art))) {
        draw_line(stage, line, LLK_LINE_NOT_YET, 1);
        return;
    }

    cairo_t *cr = begin_line(stage, line);

    llk_paint_line(cr, stage->geometry, line, LLK_LINE_BLOCKED, 1);
    for (int i = 1; i < llk_path_length(line); i++) {
        const LlkSpot spot = llk_path_spot(line, i);

        if (llk_position_get(position, spot) != LLK_CELL_EMPTY)
            llk_paint_cross(cr, stage->geometry, spot);
    }
    cairo_destroy(cr);
}

void llk_draw_fleck(const LlkStage *stage, graphene_point_t at, double width, double height,
                    double degrees, GdkRGBA color)
{
    gtk_snapshot_save(stage->snapshot);
    gtk_snapshot_translate(stage->snapshot, &at);
    gtk_snapshot_rotate(stage->snapshot, (float)degrees);
    gtk_snapshot_append_color(
        stage->snapshot, &color,
        &GRAPHENE_RECT_INIT((float)-width / 2, (float)-height / 2, (float)width, (float)height));
    gtk_snapshot_restore(stage->snapshot);
}

/* More, larger and farther for a longer combo, and then with a ring. */
static void draw_sparks(const LlkStage *stage, LlkSpot spot, int combo, double burst)
{
    const int tier = llk_combo_get_tier(combo);
    const int count = N_SPARKS + SPARKS_PER_TIER * tier;
    const LlkColor colors[] = {tier > 0 ? llk_combo_get_color(combo) : GOLD, 0xffffff};
    const double cell = llk_geometry_unit(stage->geometry);
    const double reach =
        cell * (0.3 + (0.5 + 0.11 * tier) * adw_easing_ease(ADW_EASE_OUT_CUBIC, burst));
    const double size = cell * (0.15 + 0.015 * tier) * (1 - burst);
    const graphene_point_t centre = llk_geometry_centre(stage->geometry, spot);

    if (tier >= RING_FROM_TIER)
        draw_ring(stage, centre, (float)(reach * 0.62), (float)(size * 0.4),
                  llk_color_to_rgba(colors[0], 1 - burst * burst));
    for (int i = 0; i < count; i++) {
        const double angle = 2 * G_PI * (i + 0.5) / count;
        const double way = tier > 0 && i % 2 == 1 ? reach * 0.8 : reach;

        llk_draw_fleck(stage,
                       GRAPHENE_POINT_INIT(centre.x + (float)(way * cos(angle)),
                                           centre.y + (float)(way * sin(angle))),
                       size, size, 45 + 90 * burst, llk_color_to_rgba(colors[i % 2], 1));
    }
}

/* The tile swells while the line is drawn, then shrinks away among sparks. */
static void draw_pop(const LlkStage *stage, LlkCell face, LlkSpot spot, int combo, double age)
{
    const double shrunk = llk_span(age, LLK_LINE_DRAWN_MS, POP_ENDS_MS);
    const double scale = (1 + 0.14 * llk_span(age, 0, LLK_LINE_DRAWN_MS)) * (1 - shrunk * shrunk);
    graphene_rect_t box = llk_geometry_cell(stage->geometry, spot);

    graphene_rect_inset(&box, box.size.width * (float)(1 - scale) / 2,
                        box.size.height * (float)(1 - scale) / 2);
    if (box.size.width >= 1)
        llk_tile_art_append(stage->art, stage->widget, stage->snapshot, face, LLK_LOOK_SELECTED,
                            &box);
    if (age > LLK_LINE_DRAWN_MS)
        draw_sparks(stage, spot, combo, llk_span(age, LLK_LINE_DRAWN_MS, SPARKS_END_MS));
}

void llk_draw_text(const LlkStage *stage, const char *text, graphene_point_t centre, double size,
                   double alpha)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(stage->widget, text);
    g_autoptr(PangoFontDescription) font = pango_font_description_copy(
        pango_context_get_font_description(pango_layout_get_context(layout)));
    const GdkRGBA shadow = llk_color_to_rgba(LLK_INK_COLOR, alpha);
    const GdkRGBA gold = llk_color_to_rgba(0xffe066, alpha);
    int width = 0;
    int height = 0;

    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_font_description_set_weight(font, PANGO_WEIGHT_ULTRABOLD);
    pango_layout_set_font_description(layout, font);
    pango_layout_get_pixel_size(layout, &width, &height);

    gtk_snapshot_save(stage->snapshot);
    gtk_snapshot_translate(stage->snapshot,
                           &GRAPHENE_POINT_INIT((float)round(centre.x - width / 2.0 + 1),
                                                (float)round(centre.y - height / 2.0 + 1)));
    gtk_snapshot_append_layout(stage->snapshot, layout, &shadow);
    gtk_snapshot_translate(stage->snapshot, &GRAPHENE_POINT_INIT(-1, -2));
    gtk_snapshot_append_layout(stage->snapshot, layout, &gold);
    gtk_snapshot_restore(stage->snapshot);
}

static void draw_points(const LlkStage *stage, const LlkMatchEffect *match, double age)
{
    g_autofree char *text = g_strdup_printf("+%d", match->points);
    const double risen =
        adw_easing_ease(ADW_EASE_OUT_QUAD, llk_span(age, POINTS_APPEAR_MS, LLK_MATCH_ENDS_MS));
    const double cell = llk_geometry_unit(stage->geometry);
    graphene_point_t centre = llk_geometry_centre(stage->geometry, match->pair.second);

    centre.y += (float)(cell * (0.1 - 0.3 * risen));
    llk_draw_text(stage, text, centre, CLAMP(cell * 0.34, 12, 40),
                  1 - llk_span(age, LLK_MATCH_ENDS_MS - 200, LLK_MATCH_ENDS_MS));
}

void llk_draw_match(const LlkStage *stage, const LlkMatchEffect *match, double age)
{
    const gboolean animated = llk_animations_enabled(stage->widget);

    if (age < SPARKS_END_MS && !animated) {
        draw_line(stage, &match->path, LLK_LINE_MATCH, 1);
    } else if (age < SPARKS_END_MS) {
        draw_pop(stage, match->faces[0], match->pair.first, match->combo, age);
        draw_pop(stage, match->faces[1], match->pair.second, match->combo, age);
        gtk_snapshot_push_opacity(stage->snapshot, 1 - llk_span(age, LINE_FADES_MS, SPARKS_END_MS));
        draw_line(stage, &match->path, LLK_LINE_MATCH, llk_span(age, -20, LLK_LINE_DRAWN_MS));
        gtk_snapshot_pop(stage->snapshot);
    }
    if (animated && match->points > 0 && age >= POINTS_APPEAR_MS && age < LLK_MATCH_ENDS_MS)
        draw_points(stage, match, age);
}
