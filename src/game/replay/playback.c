#include "game/replay/playback.h"

#include "game/derived.h"

#define TICK_MS 40

static const int speeds[] = {100, 200, 400, 800, 50};

typedef struct {
    LlkRecording *recording;
    GArray *findings;
} Reviewing;

struct _LlkPlayback {
    GObject parent_instance;
    LlkRecording *recording;
    LlkGame *game;
    const LlkClock *clock;
    LlkJob *reviewing;
    GArray *findings;
    const LlkFinding *finding;
    gint64 at_ms;
    int index;
    guint speed; /* among the speeds */
    guint timer;
    gint64 sampled_ms;
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkPlayback, llk_playback, G_TYPE_OBJECT)

static guint moved_signal;
static guint shown_signal;

const LlkRecording *llk_playback_get_recording(LlkPlayback *self)
{
    return self->recording;
}

LlkGame *llk_playback_get_game(LlkPlayback *self)
{
    return self->game;
}

gint64 llk_playback_get_at_ms(LlkPlayback *self)
{
    return self->at_ms;
}

int llk_playback_get_index(LlkPlayback *self)
{
    return self->index;
}

const LlkFrame *llk_playback_get_frame(LlkPlayback *self)
{
    return llk_recording_frame(self->recording, self->index);
}

gboolean llk_playback_is_playing(LlkPlayback *self)
{
    return self->timer != 0;
}

int llk_playback_get_speed(LlkPlayback *self)
{
    return speeds[self->speed];
}

const GArray *llk_playback_get_findings(LlkPlayback *self)
{
    return self->findings;
}

const LlkFinding *llk_playback_get_finding(LlkPlayback *self)
{
    return self->finding;
}

static int is_reviewed(gpointer self)
{
    return llk_playback_get_findings(self) != NULL;
}

static const LlkDerived properties[] = {
    {"playing", G_TYPE_BOOLEAN, LLK_GETTER(llk_playback_is_playing)},
    {"speed", G_TYPE_INT, LLK_GETTER(llk_playback_get_speed)},
    {"reviewed", G_TYPE_BOOLEAN, is_reviewed},
    {0},
};

static int count_findings(LlkPlayback *self)
{
    return self->findings != NULL ? (int)self->findings->len : 0;
}

static const LlkFinding *finding_at(LlkPlayback *self, int index)
{
    return &g_array_index(self->findings, LlkFinding, index);
}

static const LlkFinding *find_finding(LlkPlayback *self, int frame)
{
    if (self->finding != NULL && self->finding->frame == frame)
        return self->finding;
    for (int i = count_findings(self) - 1; i >= 0; i--)
        if (finding_at(self, i)->frame == frame)
            return finding_at(self, i);
    return NULL;
}

static gint64 get_end_ms(LlkPlayback *self)
{
    return llk_recording_last(self->recording)->at_ms;
}

static void show(LlkPlayback *self, int index, const LlkFinding *finding, gboolean animated)
{
    const gboolean follows = animated && index == self->index + 1;
    LlkEffect effect;

    if (index == self->index && finding == self->finding)
        return;
    self->index = index;
    self->finding = finding;
    if (follows)
        llk_recording_get_effect(self->recording, index, &effect);
    g_signal_emit(self, shown_signal, 0, follows ? &effect : NULL);
}

static void move(LlkPlayback *self, gint64 at_ms, gboolean animated)
{
    const int index = llk_recording_find(self->recording, at_ms);

    self->at_ms = CLAMP(at_ms, 0, get_end_ms(self));
    show(self, index, find_finding(self, index), animated);
    g_signal_emit(self, moved_signal, 0);
}

void llk_playback_tick(LlkPlayback *self)
{
    g_return_if_fail(LLK_IS_PLAYBACK(self));

    const gint64 now_ms = self->clock->monotonic_ms(self->clock->data);
    const gint64 passed_ms = (now_ms - self->sampled_ms) * speeds[self->speed] / 100;

    if (!llk_playback_is_playing(self))
        return;
    self->sampled_ms = now_ms;
    move(self, self->at_ms + passed_ms, TRUE);
    if (self->at_ms == get_end_ms(self))
        llk_playback_set_playing(self, FALSE);
}

static gboolean on_timer(gpointer self)
{
    llk_playback_tick(self);
    return G_SOURCE_CONTINUE;
}

void llk_playback_set_playing(LlkPlayback *self, gboolean playing)
{
    g_return_if_fail(LLK_IS_PLAYBACK(self));

    if (playing == llk_playback_is_playing(self))
        return;
    if (playing) {
        self->sampled_ms = self->clock->monotonic_ms(self->clock->data);
        self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, TICK_MS, on_timer, self, NULL);
        if (self->at_ms == get_end_ms(self))
            move(self, 0, FALSE);
    } else {
        g_clear_handle_id(&self->timer, g_source_remove);
    }
    llk_derived_notify(self, properties, self->known);
}

void llk_playback_next_speed(LlkPlayback *self)
{
    g_return_if_fail(LLK_IS_PLAYBACK(self));

    llk_playback_tick(self);
    self->speed = (self->speed + 1) % G_N_ELEMENTS(speeds);
    llk_derived_notify(self, properties, self->known);
}

void llk_playback_seek(LlkPlayback *self, gint64 at_ms)
{
    g_return_if_fail(LLK_IS_PLAYBACK(self));

    llk_playback_set_playing(self, FALSE);
    move(self, at_ms, FALSE);
}

void llk_playback_step(LlkPlayback *self, int direction)
{
    g_return_if_fail(LLK_IS_PLAYBACK(self));

    const int index = CLAMP(self->index + direction, 0, llk_recording_length(self->recording) - 1);

    llk_playback_set_playing(self, FALSE);
    move(self, llk_recording_frame(self->recording, index)->at_ms, TRUE);
}

void llk_playback_show_finding(LlkPlayback *self, int index)
{
    g_return_if_fail(LLK_IS_PLAYBACK(self) && index >= 0 && index < count_findings(self));

    const LlkFinding *finding = finding_at(self, index);

    llk_playback_set_playing(self, FALSE);
    self->at_ms = llk_recording_frame(self->recording, finding->frame)->at_ms;
    show(self, finding->frame, finding, FALSE);
    g_signal_emit(self, moved_signal, 0);
}

void llk_playback_skip(LlkPlayback *self, int direction)
{
    g_return_if_fail(LLK_IS_PLAYBACK(self));

    const int count = count_findings(self);

    for (int i = direction > 0 ? 0 : count - 1; i >= 0 && i < count; i += direction) {
        const LlkFinding *finding = finding_at(self, i);
        const gint64 ahead =
            self->finding != NULL ? finding - self->finding : finding->frame - self->index;

        if (ahead * direction > 0) {
            llk_playback_show_finding(self, i);
            return;
        }
    }
    llk_playback_seek(self, direction > 0 ? get_end_ms(self) : 0);
}

static void review(gpointer data, const LlkJob *job)
{
    Reviewing *reviewing = data;

    reviewing->findings = llk_review(reviewing->recording, (LlkEffort){LLK_REVIEW_ASKS, job});
}

static void on_reviewed(gpointer owner, gpointer data)
{
    LlkPlayback *self = owner;

    self->findings = g_steal_pointer(&((Reviewing *)data)->findings);
    llk_derived_notify(self, properties, self->known);
    show(self, self->index, find_finding(self, self->index), FALSE);
}

static void reviewing_free(gpointer data)
{
    Reviewing *reviewing = data;

    llk_recording_unref(reviewing->recording);
    g_clear_pointer(&reviewing->findings, g_array_unref);
    g_free(reviewing);
}

LlkPlayback *llk_playback_new(const LlkSetup *setup, const LlkLog *log, const LlkClock *clock)
{
    static const LlkJobKind kind = {review, on_reviewed, reviewing_free};
    LlkPlayback *self = g_object_new(LLK_TYPE_PLAYBACK, NULL);
    Reviewing *reviewing = g_new0(Reviewing, 1);

    self->recording = llk_recording_new(log);
    self->game = llk_game_new(setup, llk_log_replay(log, 0), NULL);
    self->clock = clock;
    reviewing->recording = llk_recording_ref(self->recording);
    llk_job_start(&self->reviewing, &kind, self, reviewing);
    llk_job_wait(&self->reviewing, clock->patience_ms);
    llk_derived_notify(self, properties, self->known);
    return self;
}

static void llk_playback_finalize(GObject *object)
{
    LlkPlayback *self = LLK_PLAYBACK(object);

    llk_job_cancel(&self->reviewing);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->findings, g_array_unref);
    g_object_unref(self->game);
    llk_recording_unref(self->recording);
    G_OBJECT_CLASS(llk_playback_parent_class)->finalize(object);
}

static void llk_playback_class_init(LlkPlaybackClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_playback_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);

    moved_signal = g_signal_new("moved", LLK_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    shown_signal = g_signal_new("shown", LLK_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void llk_playback_init(LlkPlayback *self)
{
}
