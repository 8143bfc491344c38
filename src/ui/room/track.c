#include "ui/room/track.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/race/race-phrases.h"
#include "ui/room/room-phrases.h"
#include "ui/room/track-lane.h"
#include "ui/room/track-plan.h"

/* One move in a crowd can change every place, and they must stay long enough to be read. */
#define REFRESH_MS 400
/* More would hide the names. Each target shows what is coming to it all the same. */
#define MAX_FLIGHTS 3
#define LEAST_WIDTH 240

typedef struct {
    gint64 start; /* 0 for none */
    double time;  /* from 0 to 1 */
    LlkAttack attack;
} Flight;

struct _LlkTrack {
    GtkWidget parent_instance;
    LlkShell *shell;
    LlkRoom *room;
    LlkRace *race;
    LlkTrackArt *art;                   /* made on need */
    LlkTrackLane *lanes[LLK_MAX_SEATS]; /* by seat; NULL for one that is not shown */
    Flight flights[MAX_FLIGHTS];
    graphene_point_t corners[LLK_MAX_SEATS];
    LlkTrackPlan plan;
    int n_lanes;
    guint tick_callback;
    guint refresh_source;
};

G_DEFINE_FINAL_TYPE(LlkTrack, llk_track, GTK_TYPE_WIDGET)

static void forget_art(LlkTrack *self)
{
    g_clear_pointer(&self->art, llk_track_art_free);
    for (int seat = 0; seat < LLK_MAX_SEATS; seat++)
        if (self->lanes[seat] != NULL)
            llk_track_lane_forget_art(self->lanes[seat]);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean is_shown(LlkTrack *self, int seat)
{
    return seat < llk_race_count_seats(self->race) &&
           !llk_racer_is_removed(llk_race_get_racer(self->race, seat));
}

static gboolean has_right_lanes(LlkTrack *self)
{
    for (int seat = 0; seat < LLK_MAX_SEATS; seat++) {
        LlkTrackLane *lane = self->lanes[seat];

        if (is_shown(self, seat) != (lane != NULL) ||
            (lane != NULL &&
             !g_str_equal(llk_track_lane_get_name(lane), llk_race_name_seat(self->race, seat))))
            return FALSE;
    }
    return TRUE;
}

static void make_lanes(LlkTrack *self)
{
    self->n_lanes = 0;
    for (int seat = 0; seat < LLK_MAX_SEATS; seat++) {
        g_clear_pointer(&self->lanes[seat], llk_track_lane_free);
        if (!is_shown(self, seat))
            continue;
        self->lanes[seat] = llk_track_lane_new(self->race, seat);
        gtk_widget_set_parent(llk_track_lane_get_widget(self->lanes[seat]), GTK_WIDGET(self));
        self->n_lanes++;
    }
    forget_art(self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void refresh(LlkTrack *self)
{
    GListModel *members = llk_room_get_members(self->room);
    LlkMember *seated[LLK_MAX_SEATS] = {0};

    g_clear_handle_id(&self->refresh_source, g_source_remove);
    if (!has_right_lanes(self))
        make_lanes(self);
    for (guint i = 0; i < g_list_model_get_n_items(members); i++) {
        g_autoptr(LlkMember) member = g_list_model_get_item(members, i);
        const int seat = llk_member_get_seat(member);

        if (seat >= 0 && seat < LLK_MAX_SEATS)
            seated[seat] = member;
    }
    for (int seat = 0; seat < LLK_MAX_SEATS; seat++)
        if (self->lanes[seat] != NULL && llk_track_lane_refresh(self->lanes[seat], seated[seat]))
            gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_refresh_due(gpointer data)
{
    LLK_TRACK(data)->refresh_source = 0;
    refresh(data);
    return G_SOURCE_REMOVE;
}

void llk_track_update(LlkTrack *self)
{
    if (self->refresh_source == 0)
        self->refresh_source = g_timeout_add(REFRESH_MS, on_refresh_due, self);
}

/* Returns whether anything is still moving. */
static gboolean step(LlkTrack *self, gint64 now)
{
    gboolean moves = FALSE;

    for (int seat = 0; seat < LLK_MAX_SEATS; seat++)
        moves |= self->lanes[seat] != NULL && llk_track_lane_step(self->lanes[seat], now);
    for (Flight *flight = self->flights; flight < self->flights + MAX_FLIGHTS; flight++) {
        flight->time = MAX((double)(now - flight->start) / 1000 / LLK_WARNING_MS, 0);
        if (flight->time >= 1)
            flight->start = 0;
        moves |= flight->start != 0;
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return moves;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    LlkTrack *self = LLK_TRACK(widget);

    if (step(self, gdk_frame_clock_get_frame_time(clock)))
        return G_SOURCE_CONTINUE;
    self->tick_callback = 0;
    return G_SOURCE_REMOVE;
}

static void animate(LlkTrack *self)
{
    if (self->tick_callback != 0)
        return;
    if (llk_animations_enabled(GTK_WIDGET(self)))
        self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    else
        step(self, G_MAXINT64);
}

static void on_entry(LlkTrack *self, const LlkEntry *entry)
{
    LlkTrackLane *lane = self->lanes[entry->seat];

    if (lane != NULL && llk_track_lane_run(lane, g_get_monotonic_time()))
        animate(self);
    llk_track_update(self);
}

static void on_attack_warned(LlkTrack *self, const LlkAttack *attack)
{
    for (int i = 0; i < MAX_FLIGHTS; i++)
        if (self->flights[i].start == 0) {
            self->flights[i] = (Flight){g_get_monotonic_time(), 0, *attack};
            animate(self);
            return;
        }
}

static void on_attack_landed(LlkTrack *self, const LlkAttack *attack)
{
    if (self->lanes[attack->to] == NULL)
        return;
    llk_track_lane_shake(self->lanes[attack->to], g_get_monotonic_time());
    animate(self);
}

static void make_art(LlkTrack *self)
{
    const char *names[LLK_MAX_SEATS + 1] = {0};
    int count = 0;

    for (int seat = 0; seat < LLK_MAX_SEATS; seat++)
        if (self->lanes[seat] != NULL)
            names[count++] = llk_track_lane_get_name(self->lanes[seat]);
    self->art = llk_track_art_new(GTK_WIDGET(self), llk_shell_get_scene(self->shell),
                                  self->plan.width, self->plan.height, names);
}

static graphene_point_t locate_runner(LlkTrack *self, int seat)
{
    return GRAPHENE_POINT_INIT(self->corners[seat].x +
                                   llk_track_lane_get_x(self->lanes[seat], self->art),
                               self->corners[seat].y);
}

/* It swings out ahead, since the two are often one above the other. */
static void draw_flight(LlkTrack *self, GtkSnapshot *snapshot, const Flight *flight)
{
    if (flight->start == 0 || self->lanes[flight->attack.from] == NULL ||
        self->lanes[flight->attack.to] == NULL)
        return;

    const graphene_point_t from = locate_runner(self, flight->attack.from);
    const graphene_point_t to = locate_runner(self, flight->attack.to);
    const double way = (1 - cos(G_PI * flight->time)) / 2;
    const double swing = sin(G_PI * flight->time) * self->plan.height;

    llk_track_art_put(snapshot, llk_track_art_get_item(self->art, flight->attack.item),
                      from.x + (to.x - from.x) * way + swing, from.y + (to.y - from.y) * way);
}

static void llk_track_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkTrack *self = LLK_TRACK(widget);

    if (self->art == NULL)
        make_art(self);
    for (int seat = 0; seat < LLK_MAX_SEATS; seat++)
        if (self->lanes[seat] != NULL)
            llk_track_art_put(snapshot, llk_track_lane_get_node(self->lanes[seat], self->art),
                              self->corners[seat].x, self->corners[seat].y);
    for (int i = 0; i < MAX_FLIGHTS; i++)
        draw_flight(self, snapshot, &self->flights[i]);
}

static GtkSizeRequestMode llk_track_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void llk_track_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL
                   ? LEAST_WIDTH
                   : llk_track_plan_least_height(LLK_TRACK(widget)->n_lanes,
                                                 for_size >= 0 ? for_size : G_MAXINT16);
    *natural = *minimum;
}

static void llk_track_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkTrack *self = LLK_TRACK(widget);
    const LlkTrackPlan plan = llk_track_plan_make(self->n_lanes, width, height);
    int index = 0;

    if (plan.width != self->plan.width || plan.height != self->plan.height)
        forget_art(self);
    self->plan = plan;
    for (int seat = 0; seat < LLK_MAX_SEATS; seat++) {
        if (self->lanes[seat] == NULL)
            continue;

        GtkWidget *lane = llk_track_lane_get_widget(self->lanes[seat]);

        self->corners[seat] = llk_track_plan_locate(&plan, index++);
        gtk_widget_measure(lane, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        gtk_widget_allocate(lane, plan.width, plan.height, -1,
                            gsk_transform_translate(NULL, &self->corners[seat]));
    }
}

LlkTrack *llk_track_new(LlkShell *shell, LlkRoom *room)
{
    LlkTrack *self = g_object_new(LLK_TYPE_TRACK, NULL);
    AdwStyleManager *styles = adw_style_manager_get_default();

    self->shell = shell;
    self->room = g_object_ref(room);
    self->race = g_object_ref(llk_room_get_race(room));
    llk_widget_set_accessible_label(GTK_WIDGET(self), _("Standings"));
    llk_connect(self->race, "entry", on_entry, self);
    llk_connect(self->race, "seats-changed", refresh, self);
    llk_connect(self->race, "attack-warned", on_attack_warned, self);
    llk_connect(self->race, "attack-landed", on_attack_landed, self);
    for (int seat = 0; seat < llk_race_count_seats(self->race); seat++)
        llk_connect(llk_race_get_racer(self->race, seat), "notify", llk_track_update, self);
    llk_connect(shell, "notify::scene", forget_art, self);
    llk_connect(styles, "notify::dark", forget_art, self);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(forget_art), NULL);
    refresh(self);
    return self;
}

static void llk_track_dispose(GObject *object)
{
    LlkTrack *self = LLK_TRACK(object);

    g_clear_handle_id(&self->refresh_source, g_source_remove);
    for (int seat = 0; seat < LLK_MAX_SEATS; seat++)
        g_clear_pointer(&self->lanes[seat], llk_track_lane_free);
    g_clear_pointer(&self->art, llk_track_art_free);
    G_OBJECT_CLASS(llk_track_parent_class)->dispose(object);
    g_clear_object(&self->race);
    g_clear_object(&self->room);
}

static void llk_track_class_init(LlkTrackClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_track_dispose;
    widget_class->get_request_mode = llk_track_get_request_mode;
    widget_class->measure = llk_track_measure;
    widget_class->size_allocate = llk_track_size_allocate;
    widget_class->snapshot = llk_track_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void llk_track_init(LlkTrack *self)
{
}
