#include "ui/play/time-rail.h"

#include <glib/gi18n.h>

#include "game/mode.h"
#include "game/phrases.h"
#include "store/player/progress.h"
#include "ui/art/paint-star.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/figure.h"

#define WANING_SHARE 0.35
#define STAR_SHARE_OF_BAR 0.8
#define LOST_STAR_COLOR 0xcfc6b4

struct _LlkTimeRail {
    GtkBox parent_instance;
    GSettings *settings;
    LlkGame *game;
    GSignalGroup *game_signals;
    LlkFigure *time;
    GtkWidget *bar;
};

G_DEFINE_FINAL_TYPE(LlkTimeRail, llk_time_rail, GTK_TYPE_BOX)

static gboolean shows_time(LlkTimeRail *self)
{
    return llk_game_get_time_limit(self->game) > 0 ||
           g_settings_get_boolean(self->settings, "show-elapsed-time");
}

static void update(LlkTimeRail *self)
{
    if (self->game == NULL)
        return;

    GtkWidget *widget = GTK_WIDGET(self);
    const int limit = llk_game_get_time_limit(self->game);
    const int left = llk_game_get_seconds_left(self->game);
    const double share = limit > 0 ? (double)left / limit : 0;
    g_autofree char *time =
        llk_phrase_duration(limit > 0 ? left : llk_game_get_seconds_played(self->game));

    llk_figure_set(self->time, limit > 0 ? _("Time left") : _("Time"), time);
    gtk_widget_set_visible(GTK_WIDGET(self->time), shows_time(self));
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), share);
    gtk_widget_set_visible(self->bar, limit > 0);
    gtk_widget_set_halign(widget, limit > 0 ? GTK_ALIGN_FILL : GTK_ALIGN_START);
    gtk_widget_set_opacity(widget, shows_time(self));
    llk_widget_set_style(widget, "waning", share < WANING_SHARE);
    llk_widget_set_style(widget, "low-time", llk_game_is_time_low(self->game));
    gtk_widget_queue_draw(widget);
}

void llk_time_rail_set_game(LlkTimeRail *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_TIME_RAIL(self));

    g_set_object(&self->game, game);
    g_signal_group_set_target(self->game_signals, game);
    update(self);
}

void llk_time_rail_describe(LlkTimeRail *self, GString *line)
{
    if (shows_time(self))
        llk_phrase_append(line, llk_figure_describe(self->time));
}

/* Where the bar's end will be at the deadline. */
static void draw_star(LlkTimeRail *self, GtkSnapshot *snapshot, const graphene_rect_t *bar,
                      int deadline)
{
    const double share = 1 - (double)deadline / llk_game_get_time_limit(self->game);
    const gboolean is_lost = llk_game_get_seconds_played(self->game) > deadline;
    const double radius = bar->size.height * STAR_SHARE_OF_BAR * (is_lost ? 0.7 : 1);
    graphene_rect_t box = GRAPHENE_RECT_INIT(bar->origin.x + (float)share * bar->size.width,
                                             bar->origin.y + bar->size.height / 2, 0, 0);
    const graphene_point_t centre = box.origin;

    graphene_rect_inset(&box, -bar->size.height, -bar->size.height);
    graphene_rect_round_extents(&box, &box);

    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &box);

    cairo_translate(cr, centre.x, centre.y);
    llk_paint_star(cr, radius, radius / 7,
                   (LlkStarShape){5, 0.52, is_lost ? LOST_STAR_COLOR : LLK_GOLD_COLOR, 1});
    cairo_destroy(cr);
}

static void llk_time_rail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkTimeRail *self = LLK_TIME_RAIL(widget);
    graphene_rect_t bar;

    GTK_WIDGET_CLASS(llk_time_rail_parent_class)->snapshot(widget, snapshot);
    if (self->game == NULL || llk_mode_of(self->game)->get_star_deadline == NULL ||
        !gtk_widget_compute_bounds(self->bar, widget, &bar))
        return;
    for (int stars = 2; stars <= LLK_MAX_STARS; stars++) {
        const int deadline = llk_mode_of(self->game)->get_star_deadline(self->game, stars);

        if (deadline > 0 && deadline < llk_game_get_time_limit(self->game))
            draw_star(self, snapshot, &bar, deadline);
    }
}

LlkTimeRail *llk_time_rail_new(GSettings *settings)
{
    LlkTimeRail *self = g_object_new(LLK_TYPE_TIME_RAIL, NULL);

    self->settings = settings;
    llk_connect(settings, "changed::show-elapsed-time", update, self);
    return self;
}

static void llk_time_rail_dispose(GObject *object)
{
    LlkTimeRail *self = LLK_TIME_RAIL(object);

    g_clear_object(&self->game_signals);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(llk_time_rail_parent_class)->dispose(object);
}

static void llk_time_rail_class_init(LlkTimeRailClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_time_rail_dispose;
    GTK_WIDGET_CLASS(klass)->snapshot = llk_time_rail_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "timerail");
}

static void llk_time_rail_init(LlkTimeRail *self)
{
    GtkWidget *box = GTK_WIDGET(self);

    gtk_widget_add_css_class(box, "plate");
    self->time = LLK_FIGURE(llk_box_add(box, g_object_new(LLK_TYPE_FIGURE, NULL)));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->time), GTK_ORIENTATION_HORIZONTAL);
    self->bar = llk_box_add(box, g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign",
                                              GTK_ALIGN_CENTER, NULL));
    llk_widget_set_accessible_label(self->bar, _("Time left"));
    self->game_signals = llk_signal_group_new(LLK_TYPE_GAME);
    llk_connect_group(self->game_signals, "notify::seconds-played", update, self);
    llk_connect_group(self->game_signals, "notify::time-limit", update, self);
    llk_connect_group(self->game_signals, "notify::phase", update, self);
    llk_connect_group(self->game_signals, "notify::marks", update, self);
    /* A firecracker moves the stars, and a hint or a shuffle takes one away. */
    llk_connect_group(self->game_signals, "command", update, self);
}
