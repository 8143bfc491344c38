#include "ui/board/effects.h"

#include "ui/art/image-node.h"
#include "ui/board/tracking.h"
#include "ui/kit/compat.h"

#define BLOCKED_MS 2000
#define MAX_MATCHES 8

typedef struct {
    gint64 start;
    LlkMatchEffect effect;
    LlkBreaks breaks;
} Match;

struct _LlkEffects {
    GtkWidget parent_instance;
    LlkTileArt *art;
    const LlkGeometry *geometry;
    GArray *matches;
    GArray *lines;       /* or NULL */
    gint64 beacon_start; /* or 0 */
    guint tick_callback;
    LlkPath hint; /* these two have no points when not shown */
    LlkPath blocked;
    LlkPosition blocked_on;
    GArray *freers; /* or NULL */
    gint64 held_start;
    guint blocked_source;
};

G_DEFINE_FINAL_TYPE(LlkEffects, llk_effects, GTK_TYPE_WIDGET)

static double age_ms(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

static gboolean is_over(const Match *match)
{
    return age_ms(match->start) >=
           (match->breaks.count > 0 ? LLK_BREAKS_END_MS : LLK_MATCH_ENDS_MS);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LlkEffects *self = LLK_EFFECTS(widget);

    while (self->matches->len > 0 && is_over(&g_array_index(self->matches, Match, 0)))
        g_array_remove_index(self->matches, 0);

    gtk_widget_queue_draw(widget);
    if (self->matches->len > 0 || age_ms(MAX(self->beacon_start, self->held_start)) < LLK_BEACON_MS)
        return G_SOURCE_CONTINUE;
    self->tick_callback = 0;
    return G_SOURCE_REMOVE;
}

static void animate(LlkEffects *self)
{
    if (self->tick_callback == 0)
        self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

void llk_effects_add_match(LlkEffects *self, const LlkOutcome *outcome, const LlkPosition *after,
                           const LlkMatchNews *news)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    LlkFaces *faces = llk_tile_art_get_faces(self->art);
    const LlkPair pair = outcome->pair;
    const LlkCell first = llk_faces_get_in_pair(faces, outcome->type, pair.first, pair.second);
    const LlkCell second = llk_faces_get_in_pair(faces, outcome->type, pair.second, pair.first);
    const LlkBreaks breaks = llk_find_breaks(outcome, after, news);
    const Match match = {
        g_get_monotonic_time(),
        {{first, second}, pair, outcome->path, news->points - breaks.points, news->combo},
        breaks};

    if (self->matches->len == MAX_MATCHES)
        g_array_remove_index(self->matches, 0);
    g_array_append_val(self->matches, match);
    animate(self);
}

void llk_effects_dismiss_blocked(LlkEffects *self)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    if (self->blocked.n_points > 0 || self->freers != NULL)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    g_clear_pointer(&self->freers, g_array_unref);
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

void llk_effects_show_held(LlkEffects *self, const LlkPosition *position, LlkSpot spot)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    llk_effects_dismiss_blocked(self);
    self->freers = llk_find_freers(position, spot);
    self->held_start = llk_animations_enabled(GTK_WIDGET(self)) ? g_get_monotonic_time() : 0;
    self->blocked_source = g_timeout_add(BLOCKED_MS, on_blocked_expired, self);
    animate(self);
}

void llk_effects_set_hint(LlkEffects *self, const LlkPath *path)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    if (path != NULL || self->hint.n_points > 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->hint = path != NULL ? *path : (LlkPath){0};
}

void llk_effects_set_lines(LlkEffects *self, GArray *paths)
{
    g_return_if_fail(LLK_IS_EFFECTS(self));

    if (paths != NULL || self->lines != NULL)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    g_clear_pointer(&self->lines, g_array_unref);
    self->lines = paths;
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
}

static void llk_effects_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkEffects *self = LLK_EFFECTS(widget);
    const LlkStage stage = {widget, snapshot, self->geometry, self->art};

    for (guint i = 0; i < self->matches->len; i++) {
        const Match *match = &g_array_index(self->matches, Match, i);
        const LlkStage part = {widget, gtk_snapshot_new(), self->geometry, self->art};

        llk_draw_match(&part, &match->effect, age_ms(match->start));
        if (match->breaks.count > 0 && llk_animations_enabled(widget))
            llk_draw_breaks(&part, &match->breaks, age_ms(match->start));
        llk_append_part(snapshot, part.snapshot, (int)age_ms(match->start));
    }
    if (self->freers != NULL)
        llk_draw_freers(&stage, self->freers, age_ms(self->held_start));
    for (guint i = 0; self->lines != NULL && i < self->lines->len; i++)
        llk_draw_hint(&stage, &g_array_index(self->lines, LlkPath, i), LLK_BEACON_MS);
    if (self->hint.n_points > 0)
        llk_draw_hint(&stage, &self->hint, age_ms(self->beacon_start));
    if (self->blocked.n_points > 0)
        llk_draw_blocked(&stage, &self->blocked, &self->blocked_on);
}

static void llk_effects_finalize(GObject *object)
{
    LlkEffects *self = LLK_EFFECTS(object);

    g_clear_handle_id(&self->blocked_source, g_source_remove);
    g_array_unref(self->matches);
    g_clear_pointer(&self->freers, g_array_unref);
    g_clear_pointer(&self->lines, g_array_unref);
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
    /* Or a spark past the edge gives the whole board a clip, and GTK repaints all of it. */
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

LlkEffects *llk_effects_new(LlkTileArt *art, const LlkGeometry *geometry)
{
    LlkEffects *self = g_object_new(LLK_TYPE_EFFECTS, NULL);

    self->art = g_object_ref(art);
    self->geometry = geometry;
    return self;
}
