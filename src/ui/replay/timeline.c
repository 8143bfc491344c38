#include "ui/replay/timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "game/replay/narration.h"
#include "ui/art/palette.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"

/* As the dots in replay.css. Shape and place tell the two apart too. */
#define SEARCH_COLOR 0xe08a00
#define DEAD_END_COLOR 0xe03131
#define MARK_SIZE 6.0F
#define MARK_DISTANCE 11.0F

struct _LlkTimeline {
    GtkScale parent_instance;
    LlkPlayback *playback;
    gboolean following; /* the value is being set from the playback */
};

G_DEFINE_FINAL_TYPE(LlkTimeline, llk_timeline, GTK_TYPE_SCALE)

static guint stepped_signal;

static void show_point(LlkTimeline *self)
{
    self->following = TRUE;
    gtk_range_set_value(GTK_RANGE(self), (double)llk_playback_get_at_ms(self->playback) / 1000);
    self->following = FALSE;
}

static void show_frame(LlkTimeline *self)
{
    g_autofree char *text = llk_narrate_frame(llk_playback_get_recording(self->playback),
                                              llk_playback_get_index(self->playback));

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                   -1);
}

void llk_timeline_set_playback(LlkTimeline *self, LlkPlayback *playback)
{
    g_return_if_fail(LLK_IS_TIMELINE(self));

    if (self->playback != NULL)
        g_signal_handlers_disconnect_by_data(self->playback, self);
    g_clear_object(&self->playback);
    if (playback == NULL)
        return;

    const gint64 end_ms = llk_recording_last(llk_playback_get_recording(playback))->at_ms;

    gtk_range_set_range(GTK_RANGE(self), 0, (double)MAX(end_ms, 1) / 1000);
    gtk_range_set_increments(GTK_RANGE(self), 1, 2);
    self->playback = g_object_ref(playback);
    llk_connect(playback, "moved", show_point, self);
    llk_connect(playback, "shown", show_frame, self);
    llk_connect(playback, "notify::reviewed", gtk_widget_queue_draw, self);
    show_point(self);
    show_frame(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* By the pointer, or by assistive technology. */
static void llk_timeline_value_changed(GtkRange *range)
{
    LlkTimeline *self = LLK_TIMELINE(range);

    if (self->playback != NULL && !self->following)
        llk_playback_seek(self->playback, llround(gtk_range_get_value(range) * 1000));
}

static gboolean on_key(LlkTimeline *self, guint key, guint code, GdkModifierType modifiers)
{
    if (self->playback == NULL || (modifiers & gtk_accelerator_get_default_mod_mask()) != 0)
        return FALSE;
    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
        llk_playback_step(self->playback, -1);
        break;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
        llk_playback_step(self->playback, 1);
        break;
    case GDK_KEY_Page_Up:
        llk_playback_skip(self->playback, -1);
        break;
    case GDK_KEY_Page_Down:
        llk_playback_skip(self->playback, 1);
        break;
    case GDK_KEY_Home:
        llk_playback_seek(self->playback, 0);
        break;
    case GDK_KEY_End:
        llk_playback_seek(self->playback, G_MAXINT64);
        break;
    case GDK_KEY_space:
        gtk_widget_activate_action(GTK_WIDGET(self), "win.pause", NULL);
        return TRUE;
    default:
        return FALSE;
    }
    g_signal_emit(self, stepped_signal, 0);
    return TRUE;
}

static float find_x(LlkTimeline *self, const GdkRectangle *trough, int frame)
{
    const LlkRecording *recording = llk_playback_get_recording(self->playback);
    const double share = (double)llk_recording_frame(recording, frame)->at_ms /
                         (double)MAX(llk_recording_last(recording)->at_ms, 1);

    return (float)(trough->x + share * trough->width);
}

/* A search is a bar above the trough, as long as it took. A dead end is a dot below. */
static void append_mark(LlkTimeline *self, GtkSnapshot *snapshot, const GdkRectangle *trough,
                        const LlkFinding *finding)
{
    const gboolean is_search = finding->kind == LLK_FINDING_SEARCH;
    const GdkRGBA color = llk_color_to_rgba(is_search ? SEARCH_COLOR : DEAD_END_COLOR, 1);
    const float x = find_x(self, trough, finding->frame);
    const float y = (float)trough->y + (float)trough->height / 2;
    const graphene_rect_t bounds =
        is_search ? GRAPHENE_RECT_INIT(x, y - MARK_DISTANCE - MARK_SIZE,
                                       MAX(find_x(self, trough, finding->end) - x - 2, MARK_SIZE),
                                       MARK_SIZE)
                  : GRAPHENE_RECT_INIT(x - MARK_SIZE * 0.75F, y + MARK_DISTANCE, MARK_SIZE * 1.5F,
                                       MARK_SIZE * 1.5F);
    GskRoundedRect outline;

    gsk_rounded_rect_init_from_rect(&outline, &bounds, bounds.size.height / 2);
    gtk_snapshot_push_rounded_clip(snapshot, &outline);
    gtk_snapshot_append_color(snapshot, &color, &bounds);
    gtk_snapshot_pop(snapshot);
}

static void llk_timeline_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkTimeline *self = LLK_TIMELINE(widget);
    const GArray *findings =
        self->playback != NULL ? llk_playback_get_findings(self->playback) : NULL;
    GdkRectangle trough;

    gtk_range_get_range_rect(GTK_RANGE(self), &trough);
    for (guint i = 0; findings != NULL && i < findings->len; i++)
        append_mark(self, snapshot, &trough, &g_array_index(findings, LlkFinding, i));
    GTK_WIDGET_CLASS(llk_timeline_parent_class)->snapshot(widget, snapshot);
}

static void llk_timeline_dispose(GObject *object)
{
    llk_timeline_set_playback(LLK_TIMELINE(object), NULL);
    G_OBJECT_CLASS(llk_timeline_parent_class)->dispose(object);
}

static void llk_timeline_class_init(LlkTimelineClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_timeline_dispose;
    GTK_WIDGET_CLASS(klass)->snapshot = llk_timeline_snapshot;
    GTK_RANGE_CLASS(klass)->value_changed = llk_timeline_value_changed;
    stepped_signal = g_signal_new("stepped", LLK_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void llk_timeline_init(LlkTimeline *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_range_set_round_digits(GTK_RANGE(self), -1);
    gtk_widget_set_direction(GTK_WIDGET(self), GTK_TEXT_DIR_LTR);
    llk_widget_set_accessible_label(GTK_WIDGET(self), _("Timeline"));
}
