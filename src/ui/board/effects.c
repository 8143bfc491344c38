#include "ui/board/effects.h"

#include <adwaita.h>
#include <math.h>

#include "core/random.h"
#include "ui/board/paint-line.h"
#include "ui/compat.h"

#define LINE_DRAWN_MS 110
#define LINE_FADES_MS 260
#define POINTS_APPEAR_MS 240
#define POP_ENDS_MS 300
#define SPARKS_END_MS 440
#define MATCH_ENDS_MS 700
#define BEACON_MS 550
#define BLOCKED_MS 2000
#define CELEBRATION_MS 2600
#define BEACON_REACH 90
#define MAX_MATCHES 8
#define N_SPARKS 8
#define N_CONFETTI 90

typedef struct {
    gint64 start;
    LlkCell type;
    LlkPair pair;
    LlkPath path;
    int points; /* or 0 */
} Match;

struct _LlkEffects {
    GtkWidget parent_instance;
    LlkTileArt *art;
    const LlkGeometry *geometry;
    GArray *matches;
    gint64 celebration_start; /* or 0 */
    gint64 beacon_start;      /* or 0 */
    guint tick_callback;
    LlkPath hint; /* these two have no points when not shown */
    LlkPath blocked;
    LlkPosition blocked_on;
    guint blocked_source;
};

G_DEFINE_FINAL_TYPE(LlkEffects, llk_effects, GTK_TYPE_WIDGET)

static const LlkColor festive_colors[] = {0xffd23f, 0xff5d5d, 0xffffff,
                                          0x4dabf7, 0xff9f43, 0xf783c4};

static double age_ms(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

/* 0 before `from`, 1 after `to`. */
static double span(double age, double from, double to)
{
    return CLAMP((age - from) / (to - from), 0, 1);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LlkEffects *self = LLK_EFFECTS(widget);

    while (self->matches->len > 0 &&
           age_ms(g_array_index(self->matches, Match, 0).start) >= MATCH_ENDS_MS)
        g_array_remove_index(self->matches, 0);
    if (age_ms(self->celebration_start) >= CELEBRATION_MS)
        self->celebration_start = 0;

    gtk_widget_queue_draw(widget);
    if (self->matches->len > 0 || self->celebration_start != 0 ||
        age_ms(self->beacon_start) < BEACON_MS)
        return G_SOURCE_CONTINUE;
    self->tick_callback = 0;
    return G_SOURCE_REMOVE;
}

static void animate(LlkEffects *self)
{
    if (self->tick_callback == 0)
        self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

void llk_effects_add_match(LlkEffects *self, const LlkOutcome *outcome)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    const Match match = {g_get_monotonic_time(), outcome->type, outcome->pair, outcome->path, 0};

    if (self->matches->len == MAX_MATCHES)
        g_array_remove_index(self->matches, 0);
    g_array_append_val(self->matches, match);
    animate(self);
}

void llk_effects_add_points(LlkEffects *self, int points)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    if (self->matches->len > 0)
        g_array_index(self->matches, Match, self->matches->len - 1).points = points;
}

void llk_effects_celebrate(LlkEffects *self)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    if (!llk_animations_enabled(GTK_WIDGET(self)))
        return;
    self->celebration_start = g_get_monotonic_time();
    animate(self);
}

void llk_effects_dismiss_blocked(LlkEffects *self)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    if (self->blocked.n_points > 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->blocked.n_points = 0;
    g_clear_handle_id(&self->blocked_source, g_source_remove);
}

static gboolean on_blocked_expired(gpointer data)
{
    LLK_EFFECTS(data)->blocked_source = 0;
    llk_effects_dismiss_blocked(data);
    return G_SOURCE_REMOVE;
}

void llk_effects_show_blocked(LlkEffects *self, const LlkPosition *position, LlkPair pair)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    llk_effects_dismiss_blocked(self);
    llk_path_find_least_blocked(position, pair, &self->blocked);
    self->blocked_on = *position;
    self->blocked_source = g_timeout_add(BLOCKED_MS, on_blocked_expired, self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void llk_effects_set_hint(LlkEffects *self, const LlkPath *path)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    if (path != NULL || self->hint.n_points > 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->hint = path != NULL ? *path : (LlkPath){0};
}

void llk_effects_point_out_hint(LlkEffects *self)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    if (!llk_animations_enabled(GTK_WIDGET(self)))
        return;
    self->beacon_start = g_get_monotonic_time();
    animate(self);
}

void llk_effects_clear(LlkEffects *self)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    llk_effects_dismiss_blocked(self);
    g_array_set_size(self->matches, 0);
    self->celebration_start = 0;
}

/* Bounded to the line, which costs far less than a cairo node over the whole board. */
static cairo_t *begin_line(LlkEffects *self, GtkSnapshot *snapshot, const LlkPath *path)
{
    const graphene_rect_t bounds = llk_line_bounds(self->geometry, path);

    return gtk_snapshot_append_cairo(snapshot, &bounds);
}

static void draw_line(LlkEffects *self, GtkSnapshot *snapshot, const LlkPath *path,
                      LlkLineStyle style, double progress)
{
    cairo_t *cr = begin_line(self, snapshot, path);

    llk_paint_line(cr, self->geometry, path, style, progress);
    cairo_destroy(cr);
}

static void draw_hint(LlkEffects *self, GtkSnapshot *snapshot)
{
    const double left =
        1 - adw_easing_ease(ADW_EASE_OUT_QUAD, span(age_ms(self->beacon_start), 0, BEACON_MS));
    const float radius = (float)(self->geometry->cell_width * 0.6 + BEACON_REACH * left);
    const GdkRGBA blue = llk_color_to_rgba(LLK_HINT_COLOR, MIN(4 * left, 1));

    draw_line(self, snapshot, &self->hint, LLK_LINE_HINT, 1);
    for (int end = 0; left > 0 && end < self->hint.n_points; end += self->hint.n_points - 1) {
        const graphene_point_t centre = llk_geometry_centre(self->geometry, self->hint.points[end]);
        GskRoundedRect ring;

        gsk_rounded_rect_init_from_rect(
            &ring,
            &GRAPHENE_RECT_INIT(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
            radius);
        gtk_snapshot_append_border(snapshot, &ring, (const float[]){6, 6, 6, 6},
                                   (const GdkRGBA[]){blue, blue, blue, blue});
    }
}

static void draw_blocked(LlkEffects *self, GtkSnapshot *snapshot)
{
    cairo_t *cr = begin_line(self, snapshot, &self->blocked);

    llk_paint_line(cr, self->geometry, &self->blocked, LLK_LINE_BLOCKED, 1);
    for (int i = 1; i < llk_path_length(&self->blocked); i++) {
        const LlkSpot spot = llk_path_spot(&self->blocked, i);

        if (llk_position_get(&self->blocked_on, spot) != LLK_CELL_EMPTY)
            llk_paint_cross(cr, self->geometry, spot);
    }
    cairo_destroy(cr);
}

static void draw_fleck(GtkSnapshot *snapshot, graphene_point_t at, double width, double height,
                       double degrees, GdkRGBA color)
{
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &at);
    gtk_snapshot_rotate(snapshot, (float)degrees);
    gtk_snapshot_append_color(
        snapshot, &color,
        &GRAPHENE_RECT_INIT((float)-width / 2, (float)-height / 2, (float)width, (float)height));
    gtk_snapshot_restore(snapshot);
}

/* The tile swells while the line is drawn, then shrinks away among sparks. */
static void draw_pop(LlkEffects *self, GtkSnapshot *snapshot, LlkCell type, LlkSpot spot,
                     double age)
{
    const double shrunk = span(age, LINE_DRAWN_MS, POP_ENDS_MS);
    const double scale = (1 + 0.14 * span(age, 0, LINE_DRAWN_MS)) * (1 - shrunk * shrunk);
    const double burst = span(age, LINE_DRAWN_MS, SPARKS_END_MS);
    const double cell = self->geometry->cell_width;
    const graphene_point_t centre = llk_geometry_centre(self->geometry, spot);
    graphene_rect_t box = llk_geometry_cell(self->geometry, spot);

    graphene_rect_inset(&box, box.size.width * (float)(1 - scale) / 2,
                        box.size.height * (float)(1 - scale) / 2);
    if (box.size.width >= 1)
        llk_tile_art_append(self->art, GTK_WIDGET(self), snapshot, type, LLK_LOOK_SELECTED, &box);

    for (int i = 0; burst > 0 && i < N_SPARKS; i++) {
        const double angle = 2 * G_PI * (i + 0.5) / N_SPARKS;
        const double reach = cell * (0.3 + 0.5 * adw_easing_ease(ADW_EASE_OUT_CUBIC, burst));
        const double size = cell * 0.15 * (1 - burst);

        draw_fleck(snapshot,
                   GRAPHENE_POINT_INIT(centre.x + (float)(reach * cos(angle)),
                                       centre.y + (float)(reach * sin(angle))),
                   size, size, 45 + 90 * burst, llk_color_to_rgba(festive_colors[i % 2 * 2], 1));
    }
}

static void draw_points(LlkEffects *self, GtkSnapshot *snapshot, const Match *match, double age)
{
    g_autofree char *text = g_strdup_printf("+%d", match->points);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    g_autoptr(PangoFontDescription) font = pango_font_description_copy(
        pango_context_get_font_description(pango_layout_get_context(layout)));
    const double risen =
        adw_easing_ease(ADW_EASE_OUT_QUAD, span(age, POINTS_APPEAR_MS, MATCH_ENDS_MS));
    const double alpha = 1 - span(age, MATCH_ENDS_MS - 200, MATCH_ENDS_MS);
    const double cell = self->geometry->cell_width;
    const graphene_point_t centre = llk_geometry_centre(self->geometry, match->pair.second);
    const GdkRGBA shadow = llk_color_to_rgba(0x4a2a1f, alpha);
    const GdkRGBA gold = llk_color_to_rgba(0xffe066, alpha);
    int width = 0;
    int height = 0;

    pango_font_description_set_absolute_size(font, CLAMP(cell * 0.34, 12, 28) * PANGO_SCALE);
    pango_font_description_set_weight(font, PANGO_WEIGHT_ULTRABOLD);
    pango_layout_set_font_description(layout, font);
    pango_layout_get_pixel_size(layout, &width, &height);

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot,
        &GRAPHENE_POINT_INIT((float)round(centre.x - width / 2.0 + 1),
                             (float)round(centre.y - height / 2.0 + cell * (0.1 - 0.3 * risen))));
    gtk_snapshot_append_layout(snapshot, layout, &shadow);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(-1, -2));
    gtk_snapshot_append_layout(snapshot, layout, &gold);
    gtk_snapshot_restore(snapshot);
}

static void draw_match(LlkEffects *self, GtkSnapshot *snapshot, const Match *match)
{
    const double age = age_ms(match->start);
    const gboolean animated = llk_animations_enabled(GTK_WIDGET(self));

    if (age < SPARKS_END_MS && !animated) {
        draw_line(self, snapshot, &match->path, LLK_LINE_MATCH, 1);
    } else if (age < SPARKS_END_MS) {
        draw_pop(self, snapshot, match->type, match->pair.first, age);
        draw_pop(self, snapshot, match->type, match->pair.second, age);
        gtk_snapshot_push_opacity(snapshot, 1 - span(age, LINE_FADES_MS, SPARKS_END_MS));
        draw_line(self, snapshot, &match->path, LLK_LINE_MATCH, span(age, -20, LINE_DRAWN_MS));
        gtk_snapshot_pop(snapshot);
    }
    if (animated && match->points > 0 && age >= POINTS_APPEAR_MS)
        draw_points(self, snapshot, match, age);
}

static double random_share(LlkRandom *random)
{
    return llk_random_below(random, 1000) / 1000.0;
}

/* Each piece is a function of the time alone, so nothing has to be kept between frames. */
static void draw_confetti(LlkEffects *self, GtkSnapshot *snapshot)
{
    const double width = gtk_widget_get_width(GTK_WIDGET(self));
    const double height = gtk_widget_get_height(GTK_WIDGET(self));
    const double time = span(age_ms(self->celebration_start), 0, CELEBRATION_MS);
    LlkRandom random = {(guint64)self->celebration_start};

    for (gsize i = 0; i < N_CONFETTI; i++) {
        const double spread = random_share(&random) * (1 - exp(-6 * time)) * 0.55;
        const double rise = (0.5 + 0.75 * random_share(&random)) * (1 - exp(-7 * time));
        const double spin = (random_share(&random) - 0.5) * 1800 * time;
        const double x = width * (i % 2 == 0 ? spread : 1 - spread) + 10 * sin(spin / 60);
        const double y = height * (1 - rise + time * (0.4 + 0.7 * time));
        const LlkColor color = festive_colors[i / 2 % G_N_ELEMENTS(festive_colors)];

        draw_fleck(snapshot, GRAPHENE_POINT_INIT((float)x, (float)y), 13,
                   2 + 6 * fabs(cos(spin / 40)), spin,
                   llk_color_to_rgba(color, 1 - span(time, 0.8, 1)));
    }
}

static void llk_effects_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkEffects *self = LLK_EFFECTS(widget);

    for (guint i = 0; i < self->matches->len; i++)
        draw_match(self, snapshot, &g_array_index(self->matches, Match, i));
    if (self->hint.n_points > 0)
        draw_hint(self, snapshot);
    if (self->blocked.n_points > 0)
        draw_blocked(self, snapshot);
    if (self->celebration_start != 0)
        draw_confetti(self, snapshot);
}

static void llk_effects_finalize(GObject *object)
{
    LlkEffects *self = LLK_EFFECTS(object);

    g_clear_handle_id(&self->blocked_source, g_source_remove);
    g_array_unref(self->matches);
    g_object_unref(self->art);
    G_OBJECT_CLASS(llk_effects_parent_class)->finalize(object);
}

static void llk_effects_class_init(LlkEffectsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_effects_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = llk_effects_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_effects_init(LlkEffects *self)
{
    self->matches = g_array_new(FALSE, FALSE, sizeof(Match));
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}

LlkEffects *llk_effects_new(LlkTileArt *art, const LlkGeometry *geometry)
{
    LlkEffects *self = g_object_new(LLK_TYPE_EFFECTS, NULL);

    self->art = g_object_ref(art);
    self->geometry = geometry;
    return self;
}
