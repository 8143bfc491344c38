#include "ui/board/effect-frames.h"

#include <adwaita.h>
#include <math.h>

#include "core/random.h"
#include "ui/board/paint-line.h"
#include "ui/compat.h"

#define LINE_DRAWN_MS 110
#define POINTS_APPEAR_MS 240
#define LINE_FADES_MS 260
#define POP_ENDS_MS 300
#define SPARKS_END_MS 440
#define BEACON_REACH 90
#define N_SPARKS 8
#define N_CONFETTI 90

static const LlkColor festive_colors[] = {0xffd23f, 0xff5d5d, 0xffffff,
                                          0x4dabf7, 0xff9f43, 0xf783c4};

/* 0 before `from`, 1 after `to`. */
static double span(double age, double from, double to)
{
    return CLAMP((age - from) / (to - from), 0, 1);
}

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

void llk_draw_hint(const LlkStage *stage, const LlkPath *hint, double age)
{
    const double left = 1 - adw_easing_ease(ADW_EASE_OUT_QUAD, span(age, 0, LLK_BEACON_MS));
    const float radius = (float)(stage->geometry->cell_width * 0.6 + BEACON_REACH * left);
    const GdkRGBA blue = llk_color_to_rgba(LLK_HINT_COLOR, MIN(4 * left, 1));

    draw_line(stage, hint, LLK_LINE_HINT, 1);
    for (int end = 0; left > 0 && end < hint->n_points; end += hint->n_points - 1) {
        const graphene_point_t centre = llk_geometry_centre(stage->geometry, hint->points[end]);
        GskRoundedRect ring;

        gsk_rounded_rect_init_from_rect(
            &ring,
            &GRAPHENE_RECT_INIT(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
            radius);
        gtk_snapshot_append_border(stage->snapshot, &ring, (const float[]){6, 6, 6, 6},
                                   (const GdkRGBA[]){blue, blue, blue, blue});
    }
}

void llk_draw_blocked(const LlkStage *stage, const LlkPath *line, const LlkPosition *position)
{
    cairo_t *cr = begin_line(stage, line);

    llk_paint_line(cr, stage->geometry, line, LLK_LINE_BLOCKED, 1);
    for (int i = 1; i < llk_path_length(line); i++) {
        const LlkSpot spot = llk_path_spot(line, i);

        if (llk_position_get(position, spot) != LLK_CELL_EMPTY)
            llk_paint_cross(cr, stage->geometry, spot);
    }
    cairo_destroy(cr);
}

static void draw_fleck(const LlkStage *stage, graphene_point_t at, double width, double height,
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

/* The tile swells while the line is drawn, then shrinks away among sparks. */
static void draw_pop(const LlkStage *stage, LlkCell type, LlkSpot spot, double age)
{
    const double shrunk = span(age, LINE_DRAWN_MS, POP_ENDS_MS);
    const double scale = (1 + 0.14 * span(age, 0, LINE_DRAWN_MS)) * (1 - shrunk * shrunk);
    const double burst = span(age, LINE_DRAWN_MS, SPARKS_END_MS);
    const double cell = stage->geometry->cell_width;
    const graphene_point_t centre = llk_geometry_centre(stage->geometry, spot);
    graphene_rect_t box = llk_geometry_cell(stage->geometry, spot);

    graphene_rect_inset(&box, box.size.width * (float)(1 - scale) / 2,
                        box.size.height * (float)(1 - scale) / 2);
    if (box.size.width >= 1)
        llk_tile_art_append(stage->art, stage->widget, stage->snapshot, type, LLK_LOOK_SELECTED,
                            &box);

    for (int i = 0; burst > 0 && i < N_SPARKS; i++) {
        const double angle = 2 * G_PI * (i + 0.5) / N_SPARKS;
        const double reach = cell * (0.3 + 0.5 * adw_easing_ease(ADW_EASE_OUT_CUBIC, burst));
        const double size = cell * 0.15 * (1 - burst);

        draw_fleck(stage,
                   GRAPHENE_POINT_INIT(centre.x + (float)(reach * cos(angle)),
                                       centre.y + (float)(reach * sin(angle))),
                   size, size, 45 + 90 * burst,
                   llk_color_to_rgba(festive_colors[i % 2 == 0 ? 0 : 2], 1));
    }
}

static void draw_points(const LlkStage *stage, const LlkMatchEffect *match, double age)
{
    g_autofree char *text = g_strdup_printf("+%d", match->points);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(stage->widget, text);
    g_autoptr(PangoFontDescription) font = pango_font_description_copy(
        pango_context_get_font_description(pango_layout_get_context(layout)));
    const double risen =
        adw_easing_ease(ADW_EASE_OUT_QUAD, span(age, POINTS_APPEAR_MS, LLK_MATCH_ENDS_MS));
    const double alpha = 1 - span(age, LLK_MATCH_ENDS_MS - 200, LLK_MATCH_ENDS_MS);
    const double cell = stage->geometry->cell_width;
    const graphene_point_t centre = llk_geometry_centre(stage->geometry, match->pair.second);
    const GdkRGBA shadow = llk_color_to_rgba(0x4a2a1f, alpha);
    const GdkRGBA gold = llk_color_to_rgba(0xffe066, alpha);
    int width = 0;
    int height = 0;

    pango_font_description_set_absolute_size(font, CLAMP(cell * 0.34, 12, 28) * PANGO_SCALE);
    pango_font_description_set_weight(font, PANGO_WEIGHT_ULTRABOLD);
    pango_layout_set_font_description(layout, font);
    pango_layout_get_pixel_size(layout, &width, &height);

    gtk_snapshot_save(stage->snapshot);
    gtk_snapshot_translate(
        stage->snapshot,
        &GRAPHENE_POINT_INIT((float)round(centre.x - width / 2.0 + 1),
                             (float)round(centre.y - height / 2.0 + cell * (0.1 - 0.3 * risen))));
    gtk_snapshot_append_layout(stage->snapshot, layout, &shadow);
    gtk_snapshot_translate(stage->snapshot, &GRAPHENE_POINT_INIT(-1, -2));
    gtk_snapshot_append_layout(stage->snapshot, layout, &gold);
    gtk_snapshot_restore(stage->snapshot);
}

void llk_draw_match(const LlkStage *stage, const LlkMatchEffect *match, double age)
{
    const gboolean animated = llk_animations_enabled(stage->widget);

    if (age < SPARKS_END_MS && !animated) {
        draw_line(stage, &match->path, LLK_LINE_MATCH, 1);
    } else if (age < SPARKS_END_MS) {
        draw_pop(stage, match->type, match->pair.first, age);
        draw_pop(stage, match->type, match->pair.second, age);
        gtk_snapshot_push_opacity(stage->snapshot, 1 - span(age, LINE_FADES_MS, SPARKS_END_MS));
        draw_line(stage, &match->path, LLK_LINE_MATCH, span(age, -20, LINE_DRAWN_MS));
        gtk_snapshot_pop(stage->snapshot);
    }
    if (animated && match->points > 0 && age >= POINTS_APPEAR_MS)
        draw_points(stage, match, age);
}

static double random_share(LlkRandom *random)
{
    return llk_random_below(random, 1000) / 1000.0;
}

void llk_draw_confetti(const LlkStage *stage, guint64 seed, double age)
{
    const double width = gtk_widget_get_width(stage->widget);
    const double height = gtk_widget_get_height(stage->widget);
    const double time = span(age, 0, LLK_CELEBRATION_MS);
    LlkRandom random = {seed};

    for (gsize i = 0; i < N_CONFETTI; i++) {
        const double spread = random_share(&random) * (1 - exp(-6 * time)) * 0.55;
        const double rise = (0.5 + 0.75 * random_share(&random)) * (1 - exp(-7 * time));
        const double spin = (random_share(&random) - 0.5) * 1800 * time;
        const double x = width * (i % 2 == 0 ? spread : 1 - spread) + 10 * sin(spin / 60);
        const double y = height * (1 - rise + time * (0.4 + 0.7 * time));
        const LlkColor color = festive_colors[i / 2 % G_N_ELEMENTS(festive_colors)];

        draw_fleck(stage, GRAPHENE_POINT_INIT((float)x, (float)y), 13, 2 + 6 * fabs(cos(spin / 40)),
                   spin, llk_color_to_rgba(color, 1 - span(time, 0.8, 1)));
    }
}
