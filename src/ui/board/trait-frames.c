#include "ui/board/trait-frames.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "core/score.h"
#include "ui/board/tracking.h"

/* A freed tile can be matched at once, so its cover never stays for long. */
#define KEY_ARRIVES_MS 340
#define PIECES_GONE_MS 720
/* Gold cannot be read on the flash. */
#define BONUS_APPEARS_MS 400
#define N_SHARDS 9
#define N_PUFFS 6
#define N_PAPERS 18

static void add_break(LlkBreaks *breaks, LlkBreakKind kind, LlkSpot from, LlkSpot to)
{
    if (breaks->count < LLK_MAX_BREAKS)
        breaks->items[breaks->count++] = (struct LlkBreak){kind, {from, to}};
}

LlkBreaks llk_find_breaks(const LlkOutcome *outcome, const LlkPosition *after,
                          const LlkMatchNews *news)
{
    static const LlkBreakKind kinds[LLK_N_TRAITS] = {
        [LLK_TRAIT_ICE] = LLK_BREAK_ICE,
        [LLK_TRAIT_CLOUD] = LLK_BREAK_CLOUD,
        [LLK_TRAIT_PADLOCK] = LLK_BREAK_PADLOCK,
    };
    const LlkSpot ends[] = {outcome->pair.first, outcome->pair.second};
    const gboolean opens = llk_count_freed(outcome, LLK_TRAIT_PADLOCK) > 0;
    LlkBreaks breaks = {
        .points = news->firecrackers > 0 ? news->points : 0,
        .seconds = news->is_timed ? news->firecrackers * LLK_SECONDS_PER_FIRECRACKER : 0,
    };

    for (int i = 0; i < 2; i++) {
        if (outcome->traits[i] == LLK_TRAIT_FIRECRACKER && news->firecrackers > 0)
            add_break(&breaks, LLK_BREAK_BANG, ends[i], ends[i]);
        else if (outcome->traits[i] == LLK_TRAIT_KEY && opens)
            breaks.key = ends[i];
        else if (outcome->traits[i] == LLK_TRAIT_KEY)
            add_break(&breaks, LLK_BREAK_KEY, ends[i], ends[i]);
    }
    for (int i = 0; i < outcome->freed.count && breaks.count < LLK_MAX_BREAKS; i++) {
        const struct LlkFreedTile freed = outcome->freed.items[i];

        add_break(&breaks, kinds[freed.trait], freed.spot,
                  llk_follow_tile(&outcome->shifts, freed.spot));
    }
    for (int i = 0; news->ends_fuse && i < llk_position_size(after); i++) {
        const LlkSpot spot = llk_position_spot(after, i);

        if (llk_position_get_trait(after, spot) == LLK_TRAIT_FIRECRACKER)
            add_break(&breaks, LLK_BREAK_FIZZLE, spot, spot);
    }
    return breaks;
}

static double ease_out(double share)
{
    return adw_easing_ease(ADW_EASE_OUT_CUBIC, share);
}

static graphene_point_t offset(graphene_point_t from, double x, double y)
{
    return GRAPHENE_POINT_INIT(from.x + (float)x, from.y + (float)y);
}

static graphene_point_t get_centre(graphene_rect_t box)
{
    return offset(box.origin, box.size.width / 2, box.size.height / 2);
}

/* Where the gliding tile is drawn now. */
static graphene_rect_t follow(const LlkStage *stage, LlkShift way, double age)
{
    const graphene_rect_t from = llk_geometry_cell(stage->geometry, way.from);
    graphene_rect_t box = llk_geometry_cell(stage->geometry, way.to);
    const double left =
        1 - ease_out(llk_span(age, LLK_SLIDE_WAITS_MS, LLK_SLIDE_WAITS_MS + LLK_SLIDE_MS));

    box.origin = offset(box.origin, round(left * (from.origin.x - box.origin.x)),
                        round(left * (from.origin.y - box.origin.y)));
    return box;
}

static graphene_rect_t get_trait_box(LlkTrait trait, graphene_rect_t cell)
{
    graphene_rect_t box = llk_trait_get_box(trait, cell.size.width, cell.size.height);

    graphene_rect_offset(&box, cell.origin.x, cell.origin.y);
    return box;
}

static void draw_cover(const LlkStage *stage, LlkTrait trait, graphene_rect_t cell, double alpha)
{
    if (alpha <= 0)
        return;
    gtk_snapshot_push_opacity(stage->snapshot, alpha);
    llk_tile_art_append_trait(stage->art, stage->widget, stage->snapshot, trait, (LlkFuse){0},
                              &cell);
    gtk_snapshot_pop(stage->snapshot);
}

static void draw_picture(const LlkStage *stage, const char *path, graphene_point_t centre,
                         double size, double degrees, double alpha)
{
    if (alpha <= 0)
        return;
    gtk_snapshot_push_opacity(stage->snapshot, alpha);
    gtk_snapshot_save(stage->snapshot);
    gtk_snapshot_translate(stage->snapshot, &centre);
    gtk_snapshot_rotate(stage->snapshot, (float)degrees);
    llk_tile_art_append_picture(
        stage->art, stage->widget, stage->snapshot, path,
        &GRAPHENE_RECT_INIT((float)-size / 2, (float)-size / 2, (float)size, (float)size));
    gtk_snapshot_restore(stage->snapshot);
    gtk_snapshot_pop(stage->snapshot);
}

/* With the origin at the centre, and a tile's size as the unit. */
static cairo_t *begin_pieces(const LlkStage *stage, graphene_point_t centre, float reach)
{
    const float unit = (float)llk_geometry_unit(stage->geometry);
    cairo_t *cr = gtk_snapshot_append_cairo(
        stage->snapshot, &GRAPHENE_RECT_INIT(centre.x - reach * unit, centre.y - reach * unit,
                                             2 * reach * unit, 2 * reach * unit));

    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, unit, unit);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 0.025);
    return cr;
}

static void finish_piece(cairo_t *cr, LlkColor color, LlkColor outline, double alpha)
{
    llk_paint_color(cr, color, alpha);
    cairo_fill_preserve(cr);
    llk_paint_color(cr, outline, alpha);
    cairo_stroke(cr);
}

/* Wedges burst from the middle, and tumble down. */
static void draw_ice(const LlkStage *stage, graphene_rect_t cell, double age)
{
    static const LlkColor colors[] = {0xcdf0ff, 0x7fd3fa, 0xffffff};
    const double gone = llk_span(age, LLK_LINE_DRAWN_MS, PIECES_GONE_MS);

    if (gone == 0)
        draw_cover(stage, LLK_TRAIT_ICE, cell, 1);
    if (gone == 0 || gone == 1)
        return;

    cairo_t *cr = begin_pieces(stage, get_centre(cell), 1.6F);

    for (int i = 0; i < N_SHARDS; i++) {
        const double angle = 2 * G_PI * (i + 0.3) / N_SHARDS;
        const double way = 0.3 + (0.35 + 0.12 * (i % 3)) * ease_out(gone);
        const double size = (0.26 - 0.04 * (i % 3)) * (1 - 0.6 * gone);

        cairo_save(cr);
        cairo_translate(cr, way * cos(angle), way * sin(angle) + 0.55 * gone * gone);
        cairo_rotate(cr, angle + (i % 2 == 0 ? 3 : -4) * gone);
        cairo_move_to(cr, -size, 0);
        cairo_line_to(cr, size * 0.7, -size * 0.6);
        cairo_line_to(cr, size, size * 0.5);
        cairo_close_path(cr);
        finish_piece(cr, colors[i % 3], 0x2b6bc9, 1 - llk_span(gone, 0.6, 1));
        cairo_restore(cr);
    }
    cairo_destroy(cr);
}

static void draw_cloud(const LlkStage *stage, graphene_rect_t cell, double age)
{
    const double unit = llk_geometry_unit(stage->geometry);
    const double gone = llk_span(age, LLK_LINE_DRAWN_MS, PIECES_GONE_MS);
    const graphene_point_t centre = get_centre(cell);

    draw_cover(stage, LLK_TRAIT_CLOUD, cell, 1 - llk_span(gone, 0, 0.25));
    for (int side = -1; gone > 0 && side <= 1; side += 2)
        draw_picture(stage, llk_trait_get_picture(LLK_TRAIT_CLOUD),
                     offset(centre, side * unit * (0.15 + 0.65 * ease_out(gone)),
                            -unit * (0.3 + 0.12 * side) * gone),
                     unit * (0.75 - 0.25 * gone), side * 12 * gone, 1 - llk_span(gone, 0.4, 1));
}

static void draw_padlock(const LlkStage *stage, graphene_rect_t cell, LlkSpot key, double age)
{
    const graphene_rect_t lock = get_trait_box(LLK_TRAIT_PADLOCK, cell);
    const graphene_point_t from =
        get_centre(get_trait_box(LLK_TRAIT_KEY, llk_geometry_cell(stage->geometry, key)));
    const graphene_point_t to = get_centre(lock);
    const double size = lock.size.width;
    const double flown = adw_easing_ease(ADW_EASE_IN_OUT_SINE, llk_span(age, 0, KEY_ARRIVES_MS));
    const double open = llk_span(age, KEY_ARRIVES_MS, KEY_ARRIVES_MS + 480);

    draw_cover(stage, LLK_TRAIT_PADLOCK, cell, 1 - llk_span(open, 0, 0.15));
    if (flown < 1)
        draw_picture(stage, llk_trait_get_picture(LLK_TRAIT_KEY),
                     offset(from, flown * (to.x - from.x),
                            flown * (to.y - from.y) - size * sin(G_PI * flown)),
                     size * (0.8 + 0.6 * sin(G_PI * flown)), 360 * flown, 1);
    else
        draw_picture(stage, "traits/padlock-open.svg",
                     offset(to, size * 0.4 * open, size * open * (4 * open - 3)),
                     size * (1 + 0.4 * ease_out(open)), 35 * open, 1 - llk_span(open, 0.6, 1));
}

static void draw_key(const LlkStage *stage, graphene_rect_t cell, double age)
{
    const graphene_rect_t key = get_trait_box(LLK_TRAIT_KEY, cell);
    const double gone = llk_span(age, 0, PIECES_GONE_MS);
    const double risen = ease_out(gone);

    draw_picture(stage, llk_trait_get_picture(LLK_TRAIT_KEY),
                 offset(get_centre(key), -key.size.width * 0.4 * risen, -cell.size.height * risen),
                 key.size.width * (0.8 + 0.7 * risen), 360 * risen, 1 - llk_span(gone, 0.6, 1));
}

/* A flash, and scraps of red paper that flutter down. */
static void draw_bang(const LlkStage *stage, graphene_rect_t cell, double age)
{
    static const LlkColor papers[] = {0xf2473f, 0xffd53d, 0xcf2b36};
    const double unit = llk_geometry_unit(stage->geometry);
    const double flash = llk_span(age, LLK_LINE_DRAWN_MS, 460);
    const double gone = llk_span(age, LLK_LINE_DRAWN_MS, 1000);
    const graphene_point_t centre = get_centre(cell);

    if (gone == 0) {
        draw_cover(stage, LLK_TRAIT_FIRECRACKER, cell, 1);
        return;
    }
    if (flash < 1) {
        const double radius = 0.4 + 0.6 * ease_out(flash);
        cairo_t *cr = begin_pieces(stage, centre, 1.1F);

        llk_trace_burst(cr, 0, 0, radius, radius * 0.55, 11);
        finish_piece(cr, 0xff9329, 0xcf2b36, 1 - flash * flash);
        llk_trace_burst(cr, 0, 0, radius * 0.62, radius * 0.36, 11);
        finish_piece(cr, 0xffee99, 0xffd53d, 1 - flash * flash);
        cairo_destroy(cr);
    }
    for (int i = 0; gone < 1 && i < N_PAPERS; i++) {
        const double angle = 2 * G_PI * i / N_PAPERS;
        const double way = unit * (0.3 + (0.7 + 0.2 * (i * 7 % 4)) * ease_out(gone));

        llk_draw_fleck(
            stage, offset(centre, way * cos(angle), way * sin(angle) + unit * 0.6 * gone * gone),
            unit * 0.17, unit * 0.1 * (0.2 + fabs(cos(9 * gone + i))), 40 * i + 300 * gone,
            llk_color_to_rgba(papers[i % 3], 1 - llk_span(gone, 0.7, 1)));
    }
}

static void draw_fizzle(const LlkStage *stage, graphene_rect_t cell, double age)
{
    cairo_t *cr = begin_pieces(stage, get_centre(get_trait_box(LLK_TRAIT_FIRECRACKER, cell)), 1.2F);

    for (int i = 0; i < N_PUFFS; i++) {
        const double risen = llk_span(age, 90 * i, 90 * i + 650);

        if (risen == 0 || risen == 1)
            continue;
        cairo_arc(cr, 0.1 + 0.1 * sin(5 * risen + i), -0.1 - 0.8 * risen, 0.07 + 0.12 * risen, 0,
                  2 * G_PI);
        finish_piece(cr, 0xd5dcea, 0x8794b1, 1 - risen * risen);
    }
    cairo_destroy(cr);
}

static void draw_bonus(const LlkStage *stage, const LlkBreaks *breaks, LlkSpot spot, double age)
{
    const double size = CLAMP(llk_geometry_unit(stage->geometry) * 0.42, 15, 46);
    const double risen = ease_out(llk_span(age, BONUS_APPEARS_MS, LLK_BREAKS_END_MS));
    const double alpha = 1 - llk_span(age, LLK_BREAKS_END_MS - 200, LLK_BREAKS_END_MS);
    g_autofree char *points = g_strdup_printf("+%d", breaks->points);
    /* Translators: seconds that a firecracker has added to the clock. Keep it very short. */
    g_autofree char *seconds = g_strdup_printf(_("+%d s"), breaks->seconds);
    const graphene_point_t centre =
        offset(llk_geometry_centre(stage->geometry, spot), 0, -size * 0.6 * risen);

    if (risen == 0)
        return;
    llk_draw_text(stage, points, centre, size, alpha);
    if (breaks->seconds > 0)
        llk_draw_text(stage, seconds, offset(centre, 0, size), size * 0.85, alpha);
}

void llk_draw_breaks(const LlkStage *stage, const LlkBreaks *breaks, double age)
{
    static void (*const draw[])(const LlkStage *, graphene_rect_t, double) = {
        [LLK_BREAK_ICE] = draw_ice,   [LLK_BREAK_CLOUD] = draw_cloud,   [LLK_BREAK_KEY] = draw_key,
        [LLK_BREAK_BANG] = draw_bang, [LLK_BREAK_FIZZLE] = draw_fizzle,
    };
    const LlkSpot *bang = NULL;

    for (int i = 0; i < breaks->count; i++) {
        const struct LlkBreak *item = &breaks->items[i];
        const graphene_rect_t cell = follow(stage, item->way, age);

        if (item->kind == LLK_BREAK_PADLOCK)
            draw_padlock(stage, cell, breaks->key, age);
        else
            draw[item->kind](stage, cell, age);
        if (item->kind == LLK_BREAK_BANG)
            bang = &item->way.to;
    }
    if (bang != NULL)
        draw_bonus(stage, breaks, *bang, age);
}

static void draw_frame(const LlkStage *stage, graphene_rect_t box, float out, float width,
                       LlkColor color)
{
    const GdkRGBA rgba = llk_color_to_rgba(color, 1);
    GskRoundedRect frame;

    graphene_rect_inset(&box, -out, -out);
    gsk_rounded_rect_init_from_rect(&frame, &box,
                                    (float)llk_geometry_unit(stage->geometry) * 0.2F + out);
    gtk_snapshot_append_border(stage->snapshot, &frame, (const float[]){width, width, width, width},
                               (const GdkRGBA[]){rgba, rgba, rgba, rgba});
}

/* Green and outside the tile, so as not to be taken for a selection or a hint. */
void llk_draw_freers(const LlkStage *stage, const GArray *spots, double age)
{
    const float unit = (float)llk_geometry_unit(stage->geometry);
    const float width = MAX(roundf(unit * 0.06F), 2);
    const float out =
        roundf(width / 2 + unit * 0.3F * (float)(1 - ease_out(llk_span(age, 0, LLK_BEACON_MS))));

    for (guint i = 0; i < MIN(spots->len, LLK_MAX_BREAKS); i++) {
        const graphene_rect_t box =
            llk_geometry_cell(stage->geometry, g_array_index(spots, LlkSpot, i));

        draw_frame(stage, box, out + 1.5F, width + 3, LLK_INK_COLOR);
        draw_frame(stage, box, out, width, 0x5cf2a0);
    }
}
