#include "ui/shell/celebration.h"

#include <math.h>

#include "core/random.h"
#include "ui/art/paint-star.h"
#include "ui/kit/compat.h"

#define CONFETTI_MS 2600
#define STARS_MS 2200
#define ROCKET_MS 1500
#define N_CONFETTI 90
#define N_STARS 22
#define N_LANTERNS 12
#define N_ROCKETS 14
#define N_SPARKS 28

static const struct {
    int duration_ms;
    LlkSound sound;
} moments[] = {
    [LLK_MOMENT_WIN] = {CONFETTI_MS, LLK_SOUND_WIN},
    [LLK_MOMENT_THIRD_STAR] = {3000, LLK_SOUND_THIRD_STAR},
    [LLK_MOMENT_CHAPTER] = {5500, LLK_SOUND_CHAPTER},
    [LLK_MOMENT_FINALE] = {8500, LLK_SOUND_FINALE},
};

LlkSound llk_moment_get_sound(LlkMoment moment)
{
    return moments[moment].sound;
}

static const LlkColor colors[] = {0xffd23f, 0xff5d5d, 0xffffff, 0x4dabf7, 0xff9f43, 0xf783c4};

struct _LlkCelebration {
    GtkWidget parent_instance;
    LlkMoment moment;
    gint64 start;
    guint tick_callback;
};

G_DEFINE_FINAL_TYPE(LlkCelebration, llk_celebration, GTK_TYPE_WIDGET)

/* A frame depends on the age alone, so nothing is kept between frames. */
typedef struct {
    GtkSnapshot *snapshot;
    LlkRandom random;
    double width;
    double height;
    double age_ms;
    double duration_ms;
} Frame;

static double pick(Frame *frame)
{
    return llk_random_below(&frame->random, 1000) / 1000.0;
}

/* 0 before `from`, 1 after `to`. */
static double span(double value, double from, double to)
{
    return CLAMP((value - from) / (to - from), 0, 1);
}

static void draw_fleck(const Frame *frame, double x, double y, graphene_size_t size, double degrees,
                       GdkRGBA color)
{
    gtk_snapshot_save(frame->snapshot);
    gtk_snapshot_translate(frame->snapshot, &GRAPHENE_POINT_INIT((float)x, (float)y));
    gtk_snapshot_rotate(frame->snapshot, (float)degrees);
    gtk_snapshot_append_color(
        frame->snapshot, &color,
        &GRAPHENE_RECT_INIT(-size.width / 2, -size.height / 2, size.width, size.height));
    gtk_snapshot_restore(frame->snapshot);
}

/* Small cairo nodes cost far less in software than one over the whole window. */
static cairo_t *begin_shape(const Frame *frame, double x, double y, double radius)
{
    cairo_t *cr = gtk_snapshot_append_cairo(
        frame->snapshot, &GRAPHENE_RECT_INIT((float)(x - radius), (float)(y - radius),
                                             (float)(2 * radius), (float)(2 * radius)));

    cairo_translate(cr, x, y);
    cairo_scale(cr, radius, radius);
    return cr;
}

static void draw_confetti(Frame *frame)
{
    const double time = span(frame->age_ms, 0, CONFETTI_MS);

    for (gsize i = 0; i < N_CONFETTI; i++) {
        const double spread = pick(frame) * (1 - exp(-6 * time)) * 0.55;
        const double rise = (0.5 + 0.75 * pick(frame)) * (1 - exp(-7 * time));
        const double spin = (pick(frame) - 0.5) * 1800 * time;

        if (time < 1)
            draw_fleck(
                frame, frame->width * (i % 2 == 0 ? spread : 1 - spread) + 10 * sin(spin / 60),
                frame->height * (1 - rise + time * (0.4 + 0.7 * time)),
                GRAPHENE_SIZE_INIT(13, (float)(2 + 6 * fabs(cos(spin / 40)))), spin,
                llk_color_to_rgba(colors[i / 2 % G_N_ELEMENTS(colors)], 1 - span(time, 0.8, 1)));
    }
}

/* They burst from behind the card as it arrives. */
static void draw_stars(Frame *frame)
{
    const double time = span(frame->age_ms, LLK_WIN_BEAT_MS, LLK_WIN_BEAT_MS + STARS_MS);

    for (int i = 0; i < N_STARS; i++) {
        const double angle = 2 * G_PI * (i + pick(frame)) / N_STARS;
        const double reach = (0.25 + 0.25 * pick(frame)) * (1 - exp(-5 * time));
        const double radius = 13 + 14 * pick(frame);

        if (time <= 0 || time >= 1)
            continue;

        cairo_t *cr =
            begin_shape(frame, frame->width * (0.5 + reach * cos(angle)),
                        frame->height * (0.42 + reach * sin(angle) + 0.15 * time * time), radius);

        cairo_rotate(cr, angle + 3 * time);
        llk_paint_star(cr, 0.9, 0.08,
                       (LlkStarShape){5, 0.5, LLK_GOLD_COLOR, 1 - span(time, 0.7, 1)});
        cairo_destroy(cr);
    }
}

static void draw_lanterns(Frame *frame)
{
    for (int i = 0; i < N_LANTERNS; i++) {
        const double delay = pick(frame) * 0.3 * frame->duration_ms;
        const double time = span(frame->age_ms, delay, delay + 0.7 * frame->duration_ms);
        const double radius = 30 + 22 * pick(frame);
        const double sway = sin(7 * time + 6 * pick(frame));
        cairo_t *cr =
            begin_shape(frame, frame->width * (i + 0.5) / N_LANTERNS + 14 * sway,
                        frame->height + radius - time * (frame->height + 2 * radius), radius);

        cairo_rotate(cr, 0.1 * sway);
        cairo_rectangle(cr, -0.26, -0.74, 0.52, 1.18);
        cairo_rectangle(cr, -0.05, 0.4, 0.1, 0.52);
        llk_paint_color(cr, LLK_GOLD_COLOR, 1);
        cairo_fill(cr);
        for (int rib = 3; rib > 0; rib--) {
            cairo_save(cr);
            cairo_translate(cr, 0, -0.15);
            cairo_scale(cr, 0.24 * rib - 0.06, 0.5);
            cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
            cairo_restore(cr);
            llk_paint_color(cr, rib == 3 ? 0xd92b2b : rib == 2 ? 0xf0502f : 0xff8a3d, 1);
            cairo_fill(cr);
        }
        cairo_destroy(cr);
    }
}

static void draw_fireworks(Frame *frame)
{
    for (gsize i = 0; i < N_ROCKETS; i++) {
        const double delay = (frame->duration_ms - ROCKET_MS) * (double)i / (N_ROCKETS - 1);
        const double time = span(frame->age_ms, delay, delay + ROCKET_MS);
        const double side = 0.06 + 0.26 * pick(frame);
        const double x = frame->width * (i % 2 == 0 ? side : 1 - side);
        const double y = frame->height * (0.12 + 0.45 * pick(frame) + 0.06 * time * time);
        const double reach =
            MIN(frame->width, frame->height) * (0.17 + 0.1 * pick(frame)) * (1 - exp(-5 * time));

        for (int spark = 0; time > 0 && time < 1 && spark < 2 * N_SPARKS; spark++) {
            const double angle = G_PI * spark / N_SPARKS;
            const double way = spark % 2 == 0 ? reach : reach * 0.6;

            draw_fleck(frame, x + way * cos(angle), y + way * sin(angle),
                       GRAPHENE_SIZE_INIT((float)(6 + 22 * (1 - time)), 4), angle * 180 / G_PI,
                       llk_color_to_rgba(spark % 2 == 0 ? colors[i % G_N_ELEMENTS(colors)]
                                                        : LLK_GOLD_COLOR,
                                         1 - span(time, 0.6, 1)));
        }
    }
}

static double get_age_ms(const LlkCelebration *self)
{
    return (double)(g_get_monotonic_time() - self->start) / G_TIME_SPAN_MILLISECOND;
}

static void llk_celebration_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const LlkCelebration *self = LLK_CELEBRATION(widget);
    Frame frame = {snapshot,
                   {(guint64)self->start},
                   gtk_widget_get_width(widget),
                   gtk_widget_get_height(widget),
                   get_age_ms(self),
                   moments[self->moment].duration_ms};

    if (self->moment >= LLK_MOMENT_FINALE)
        draw_fireworks(&frame);
    if (self->moment >= LLK_MOMENT_CHAPTER)
        draw_lanterns(&frame);
    if (self->moment >= LLK_MOMENT_THIRD_STAR)
        draw_stars(&frame);
    if (self->moment >= LLK_MOMENT_WIN)
        draw_confetti(&frame);
}

void llk_celebration_stop(LlkCelebration *self)
{
    g_return_if_fail(LLK_IS_CELEBRATION(self));

    self->moment = LLK_MOMENT_NONE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LlkCelebration *self = LLK_CELEBRATION(widget);

    gtk_widget_queue_draw(widget);
    if (get_age_ms(self) < moments[self->moment].duration_ms)
        return G_SOURCE_CONTINUE;
    self->moment = LLK_MOMENT_NONE;
    self->tick_callback = 0;
    return G_SOURCE_REMOVE;
}

void llk_celebration_start(LlkCelebration *self, LlkMoment moment, LlkSpeaker *speaker)
{
    g_return_if_fail(LLK_IS_CELEBRATION(self) && moment != LLK_MOMENT_NONE);

    llk_speaker_play(speaker, moments[moment].sound);
    if (!llk_animations_enabled(GTK_WIDGET(self)))
        return;
    self->moment = moment;
    self->start = g_get_monotonic_time();
    if (self->tick_callback == 0)
        self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static void llk_celebration_class_init(LlkCelebrationClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = llk_celebration_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_celebration_init(LlkCelebration *self)
{
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
