#include "ui/play/combo-meter.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/art/combo-look.h"
#include "ui/art/paint-star.h"
#include "ui/kit/compat.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"

#define BEAT_MS 220
#define TURN_MS 9000
#define INNER_RAYS_FROM_TIER 5
#define DIAL_SHARE_OF_WIDGET 0.82
/* These three are shares of the dial's radius. */
#define FARTHEST_RAY 1.8
#define RING_WIDTH 0.17
#define LINE_WIDTH 0.055
#define PAPER_COLOR 0xfffaf0
#define TRACK_COLOR 0xeadfc8
#define INNER_RAY_COLOR 0xfff3bf
/* In pixels. A smaller dial has room for the number alone. */
#define CAPTIONED_RADIUS 32

struct _LlkComboMeter {
    GtkWidget parent_instance;
    LlkArena *arena;
    LlkGame *game;
    GSignalGroup *game_signals;
    guint tick_callback;
    int combo;     /* or 0 */
    gint64 age_ms; /* of its last match */
    gint64 now_ms;
};

G_DEFINE_FINAL_TYPE(LlkComboMeter, llk_combo_meter, GTK_TYPE_WIDGET)

static void show_combo(LlkComboMeter *self, int combo)
{
    g_autofree char *name =
        combo > 0 ? g_strdup_printf(_("Combo ×%d"), combo) : g_strdup(_("Combo"));

    self->combo = combo;
    llk_widget_set_accessible_label(GTK_WIDGET(self), name);
    llk_arena_set_edge(self->arena, llk_combo_get_tier(combo) > 0 ? llk_combo_get_color(combo) : 0);
}

/* Returns whether the ring is running out. */
static gboolean read_game(LlkComboMeter *self)
{
    const LlkScore *score = llk_game_get_score(self->game);
    const gint64 now = llk_game_get_elapsed_ms(self->game);
    const int combo = llk_game_is_finished(self->game) ? 0 : llk_score_live_combo(score, now);

    if (combo > 0 || self->combo > 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    if (combo != self->combo)
        show_combo(self, combo);
    self->now_ms = now;
    self->age_ms = now + LLK_COMBO_WINDOW_MS - score->combo_ends_ms;
    return combo > 0 && llk_game_get_phase(self->game) == LLK_PHASE_PLAYING;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LlkComboMeter *self = LLK_COMBO_METER(widget);

    if (self->game != NULL && read_game(self))
        return G_SOURCE_CONTINUE;
    self->tick_callback = 0;
    return G_SOURCE_REMOVE;
}

static void update(LlkComboMeter *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    if (read_game(self) && self->tick_callback == 0 && llk_animations_enabled(widget))
        self->tick_callback = gtk_widget_add_tick_callback(widget, on_frame, NULL, NULL);
}

void llk_combo_meter_open(LlkComboMeter *self, LlkArena *arena)
{
    self->arena = arena;
    show_combo(self, 0);
}

void llk_combo_meter_set_game(LlkComboMeter *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_COMBO_METER(self));

    g_set_object(&self->game, game);
    g_signal_group_set_target(self->game_signals, game);
    if (game != NULL)
        update(self);
}

static void paint_rays(LlkComboMeter *self, cairo_t *cr, double turn)
{
    const int tier = llk_combo_get_tier(self->combo);
    const double reach = 1.1 + 0.06 * tier;
    const int points = 8 + 2 * tier;

    cairo_save(cr);
    cairo_rotate(cr, turn);
    llk_paint_star(
        cr, reach, LINE_WIDTH * 0.8,
        (LlkStarShape){points, (0.96 + 0.02 * tier) / reach, llk_combo_get_color(self->combo), 1});
    if (tier >= INNER_RAYS_FROM_TIER) {
        cairo_rotate(cr, -2 * turn);
        llk_paint_star(cr, reach - 0.22, LINE_WIDTH * 0.5,
                       (LlkStarShape){points / 2, 0.9 / (reach - 0.22), INNER_RAY_COLOR, 1});
    }
    cairo_restore(cr);
}

static void paint_dial(LlkComboMeter *self, cairo_t *cr)
{
    const double left = 1 - (double)self->age_ms / LLK_COMBO_WINDOW_MS;

    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    llk_paint_color(cr, TRACK_COLOR, 1);
    cairo_fill(cr);
    cairo_move_to(cr, 0, 0);
    cairo_arc(cr, 0, 0, 1, -G_PI_2, 2 * G_PI * left - G_PI_2);
    llk_paint_color(cr, llk_combo_get_color(self->combo), 1);
    cairo_fill(cr);
    cairo_arc(cr, 0, 0, 1 - RING_WIDTH, 0, 2 * G_PI);
    llk_paint_color(cr, PAPER_COLOR, 1);
    cairo_fill(cr);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    llk_paint_color(cr, LLK_INK_COLOR, 1);
    cairo_set_line_width(cr, LINE_WIDTH);
    cairo_stroke(cr);
}

/* Centred across, on a line `y` below the dial's middle. */
static void draw_text(GtkWidget *widget, GtkSnapshot *snapshot, const char *text, double size,
                      double y)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    const GdkRGBA ink = llk_color_to_rgba(LLK_INK_COLOR, 1);
    int width = 0;
    int height = 0;

    pango_font_description_set_absolute_size(font, round(size) * PANGO_SCALE);
    pango_font_description_set_weight(font, PANGO_WEIGHT_ULTRABOLD);
    pango_layout_set_font_description(layout, font);
    pango_layout_get_pixel_size(layout, &width, &height);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot, &GRAPHENE_POINT_INIT((float)round(-width / 2.0), (float)round(y - height / 2.0)));
    gtk_snapshot_append_layout(snapshot, layout, &ink);
    gtk_snapshot_restore(snapshot);
}

static void draw_face(LlkComboMeter *self, GtkSnapshot *snapshot, double radius)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const gboolean has_caption = radius >= CAPTIONED_RADIUS;
    g_autofree char *number = g_strdup_printf("×%d", self->combo);

    if (has_caption)
        draw_text(widget, snapshot, _("Combo"), radius * 0.28, -radius * 0.42);
    draw_text(widget, snapshot, number, radius * (self->combo < 100 ? 0.76 : 0.58),
              has_caption ? radius * 0.12 : 0);
}

static void llk_combo_meter_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkComboMeter *self = LLK_COMBO_METER(widget);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const double radius = DIAL_SHARE_OF_WIDGET * MIN(width, height) / 2;
    const gboolean moves = llk_animations_enabled(widget);
    const double beat = moves ? MAX(1 - (double)self->age_ms / BEAT_MS, 0) : 0;
    const float reach = ceilf((float)(radius * FARTHEST_RAY));

    if (self->combo == 0)
        return;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot, &GRAPHENE_POINT_INIT(floorf((float)width / 2), floorf((float)height / 2)));

    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(-reach, -reach, 2 * reach, 2 * reach));

    cairo_scale(cr, radius * (1 + 0.14 * beat), radius * (1 + 0.14 * beat));
    if (llk_combo_get_tier(self->combo) > 0)
        paint_rays(self, cr, moves ? 2 * G_PI * (double)self->now_ms / TURN_MS : 0);
    paint_dial(self, cr);
    cairo_destroy(cr);
    draw_face(self, snapshot, radius);
    gtk_snapshot_restore(snapshot);
}

static void llk_combo_meter_dispose(GObject *object)
{
    LlkComboMeter *self = LLK_COMBO_METER(object);

    g_clear_object(&self->game_signals);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(llk_combo_meter_parent_class)->dispose(object);
}

static void llk_combo_meter_class_init(LlkComboMeterClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_combo_meter_dispose;
    widget_class->snapshot = llk_combo_meter_snapshot;
    gtk_widget_class_set_css_name(widget_class, "combometer");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void llk_combo_meter_init(LlkComboMeter *self)
{
    self->game_signals = llk_signal_group_new(LLK_TYPE_GAME);
    llk_connect_group(self->game_signals, "notify::seconds-played", update, self);
    llk_connect_group(self->game_signals, "notify::phase", update, self);
    llk_connect_group(self->game_signals, "notify::score", update, self);
    llk_connect_group(self->game_signals, "notify::combo", update, self);
}
