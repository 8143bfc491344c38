#include "ui/room/track-lane.h"

#include <glib/gi18n.h>
#include <math.h>

#include "game/phrases.h"
#include "ui/kit/shorthand.h"
#include "ui/race/item-look.h"
#include "ui/race/race-phrases.h"
#include "ui/room/room-phrases.h"
#include "ui/widgets/seat-look.h"

#define RUN_US 520000.0
#define HOP_US 300000.0
#define SHAKE_US 500000.0
/* Progress is 1 at the finish line, and this beyond it. */
#define FINISHED 1.1

static const LlkColor trail_colors[] = {0xff8787, 0x74c0fc, 0x8ce99a, 0xffa94d,
                                        0xd0a8ff, 0x66d9e8, 0xfaa2c1};

struct LlkTrackLane {
    LlkRace *race;
    LlkRacer *racer;
    GtkWidget *widget;
    char *name;
    char *note; /* or NULL */
    char *spoken;
    GskRenderNode *node; /* this and the next three are made on need */
    GskRenderNode *name_node;
    GskRenderNode *note_node;
    GskRenderNode *runner_node;
    double from; /* progress */
    double goal;
    double progress;
    double hop; /* these two are shares of the lane's height */
    double shake;
    gint64 run_start; /* these three are 0 at rest */
    gint64 hop_start;
    gint64 shake_start;
    int place; /* or 0 */
    LlkItem effect;
    LlkPresence presence;
};

static double read_progress(const LlkTrackLane *lane)
{
    const int all = MAX((int)llk_race_get_setup(lane->race)->proof->len, 1);
    const int left = llk_racer_get_pairs_left(lane->racer);

    return left == 0 ? FINISHED : MAX(all - left, 0) / (double)all;
}

static void speak(LlkTrackLane *lane)
{
    g_autofree char *name = llk_race_describe_rival(lane->racer);
    g_autoptr(GString) description = g_string_new(NULL);

    if (lane->place > 0)
        llk_phrase_append(description, g_strdup_printf(_("Place %d"), lane->place));
    if (lane->note != NULL)
        llk_phrase_append(description, g_strdup(lane->note));
    if (lane->effect != LLK_ITEM_NONE)
        llk_phrase_append(description, g_strdup(llk_item_get_title(lane->effect)));
    if (g_strcmp0(description->str, llk_widget_get_accessible_description(lane->widget)) != 0)
        llk_widget_set_accessible_description(lane->widget, description->str);
    if (g_strcmp0(name, lane->spoken) == 0)
        return;
    g_free(lane->spoken);
    lane->spoken = g_steal_pointer(&name);
    llk_widget_set_accessible_label(lane->widget, lane->spoken);
}

gboolean llk_track_lane_refresh(LlkTrackLane *lane, LlkMember *member)
{
    const char *absence = member != NULL ? llk_member_describe_absence(member) : NULL;
    const gint64 finish_ms = llk_racer_get_finish_ms(lane->racer);
    const int place = llk_race_shows_places(lane->race) ? llk_racer_get_place(lane->racer) : 0;
    const LlkItem effect = finish_ms < 0 ? llk_racer_get_effect(lane->racer) : LLK_ITEM_NONE;
    g_autofree char *note = finish_ms >= 0 ? llk_phrase_tenths(finish_ms) : g_strdup(absence);
    const gboolean has_new_note = g_strcmp0(note, lane->note) != 0;
    const gboolean differs = has_new_note || place != lane->place || effect != lane->effect;

    if (has_new_note) {
        g_free(lane->note);
        lane->note = g_steal_pointer(&note);
        lane->presence = finish_ms >= 0 || absence == NULL ? LLK_PRESENCE_HERE
                         : llk_member_has_left(member)     ? LLK_PRESENCE_LEFT
                                                           : LLK_PRESENCE_CUT_OFF;
        g_clear_pointer(&lane->note_node, gsk_render_node_unref);
        g_clear_pointer(&lane->runner_node, gsk_render_node_unref);
    }
    if (differs)
        g_clear_pointer(&lane->node, gsk_render_node_unref);
    lane->place = place;
    lane->effect = effect;
    speak(lane);
    return differs;
}

gboolean llk_track_lane_run(LlkTrackLane *lane, gint64 now)
{
    const double goal = read_progress(lane);

    if (goal == lane->goal)
        return FALSE;
    if (goal > lane->goal && lane->hop_start == 0)
        lane->hop_start = now;
    lane->from = lane->progress;
    lane->goal = goal;
    lane->run_start = now;
    return TRUE;
}

void llk_track_lane_shake(LlkTrackLane *lane, gint64 now)
{
    lane->shake_start = now;
}

/* From 0 to 1, where the motion ends. */
static double advance(gint64 *start, gint64 now, double duration)
{
    const double time = *start != 0 ? CLAMP((double)(now - *start) / duration, 0, 1) : 1;

    if (time >= 1)
        *start = 0;
    return time;
}

static gboolean is_moving(const LlkTrackLane *lane)
{
    return lane->run_start != 0 || lane->hop_start != 0 || lane->shake_start != 0;
}

gboolean llk_track_lane_step(LlkTrackLane *lane, gint64 now)
{
    if (!is_moving(lane))
        return FALSE;

    const double run = 1 - advance(&lane->run_start, now, RUN_US);
    const double hop = advance(&lane->hop_start, now, HOP_US);
    const double shake = advance(&lane->shake_start, now, SHAKE_US);

    lane->progress = lane->goal + (lane->from - lane->goal) * run * run;
    lane->hop = 0.5 * hop * (1 - hop);
    lane->shake = 0.18 * sin(8 * G_PI * shake) * (1 - shake);
    g_clear_pointer(&lane->node, gsk_render_node_unref);
    return is_moving(lane);
}

float llk_track_lane_get_x(LlkTrackLane *lane, LlkTrackArt *art)
{
    const LlkLaneMarks marks = llk_track_art_get_marks(art);
    const double beyond = MAX(lane->progress - 1, 0) / (FINISHED - 1);

    return (float)round(marks.start +
                        MIN(lane->progress, 1) * (marks.finish - marks.start - marks.side) +
                        beyond * marks.side);
}

/* In two parts, so that a frame paints little more than the end that grows. */
static void put_trail(const LlkTrackLane *lane, GtkSnapshot *snapshot, LlkLaneMarks marks, int x)
{
    const gsize seat = (gsize)llk_racer_get_number(lane->racer);
    const GdkRGBA color = llk_color_to_rgba(
        lane->place == 1 ? LLK_GOLD_COLOR : trail_colors[seat % G_N_ELEMENTS(trail_colors)], 1);
    const int length = MIN(x + marks.side / 2, marks.finish) - marks.start;
    const int settled = length - length % marks.side;
    const int top = marks.side * 3 / 10;
    const float height = (float)(marks.side - 2 * top);

    gtk_snapshot_append_color(
        snapshot, &color,
        &GRAPHENE_RECT_INIT((float)marks.start, (float)top, (float)settled, height));
    gtk_snapshot_append_color(snapshot, &color,
                              &GRAPHENE_RECT_INIT((float)(marks.start + settled), (float)top,
                                                  (float)(length - settled), height));
}

/* On whichever side of the picture has more room. */
static void put_note(LlkTrackLane *lane, GtkSnapshot *snapshot, LlkTrackArt *art, double x)
{
    const LlkLaneMarks marks = llk_track_art_get_marks(art);
    graphene_rect_t box;

    if (lane->note_node == NULL)
        lane->note_node = llk_track_art_new_note(art, lane->note);
    gsk_render_node_get_bounds(lane->note_node, &box);
    llk_track_art_put(
        snapshot, lane->note_node,
        lane->progress > 0.5
            ? x - box.size.width - 0.1 * marks.side
            : MIN(x + 1.1 * marks.side, (double)marks.finish + marks.side - box.size.width),
        0);
}

GskRenderNode *llk_track_lane_get_node(LlkTrackLane *lane, LlkTrackArt *art)
{
    if (lane->node != NULL)
        return lane->node;

    const LlkLaneMarks marks = llk_track_art_get_marks(art);
    const double rest = llk_track_lane_get_x(lane, art);
    const double x = rest + lane->shake * marks.side;
    const double y = -lane->hop * marks.side;
    GtkSnapshot *snapshot = gtk_snapshot_new();

    if (lane->name_node == NULL)
        lane->name_node = llk_track_art_new_name(art, lane->name);
    if (lane->runner_node == NULL)
        lane->runner_node =
            llk_track_art_new_runner(art, llk_racer_get_seat(lane->racer), lane->presence);
    llk_track_art_put(snapshot, llk_track_art_get_ground(art), 0, 0);
    llk_track_art_put(snapshot, llk_track_art_get_medal(art, lane->place), 0, 0);
    llk_track_art_put(snapshot, lane->name_node, marks.side, 0);
    put_trail(lane, snapshot, marks, (int)rest);
    if (lane->note != NULL)
        put_note(lane, snapshot, art, rest);
    else if (lane->effect != LLK_ITEM_NONE)
        llk_track_art_put(snapshot, llk_track_art_get_item(art, lane->effect),
                          x - 0.72 * marks.side, y);
    llk_track_art_put(snapshot, lane->runner_node, x, y);
    if (lane->place == 1)
        llk_track_art_put(snapshot, llk_track_art_get_crown(art), x, y - 0.62 * marks.side);
    return lane->node = gtk_snapshot_free_to_node(snapshot);
}

void llk_track_lane_forget_art(LlkTrackLane *lane)
{
    g_clear_pointer(&lane->node, gsk_render_node_unref);
    g_clear_pointer(&lane->name_node, gsk_render_node_unref);
    g_clear_pointer(&lane->note_node, gsk_render_node_unref);
    g_clear_pointer(&lane->runner_node, gsk_render_node_unref);
}

GtkWidget *llk_track_lane_get_widget(LlkTrackLane *lane)
{
    return lane->widget;
}

const char *llk_track_lane_get_name(LlkTrackLane *lane)
{
    return lane->name;
}

LlkTrackLane *llk_track_lane_new(LlkRace *race, int seat)
{
    LlkTrackLane *lane = g_new0(LlkTrackLane, 1);

    lane->race = race;
    lane->racer = llk_race_get_racer(race, seat);
    lane->name = g_strdup(llk_seat_get_shown_name(llk_racer_get_seat(lane->racer)));
    lane->from = lane->goal = lane->progress = read_progress(lane);
    lane->widget = g_object_ref_sink(
        g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL));
    return lane;
}

void llk_track_lane_free(LlkTrackLane *lane)
{
    llk_track_lane_forget_art(lane);
    gtk_widget_unparent(lane->widget);
    g_object_unref(lane->widget);
    g_free(lane->name);
    g_free(lane->note);
    g_free(lane->spoken);
    g_free(lane);
}
