#include "game/replay/recording.h"

#define IMPORTED_GAP_MS 1000
/* A stuck board is shuffled at once, which would leave no time to see it. */
#define STUCK_GAP_MS 700
#define LEAST_GAP_MS 100

struct LlkRecording {
    GArray *frames;
};

int llk_recording_length(const LlkRecording *recording)
{
    return (int)recording->frames->len;
}

const LlkFrame *llk_recording_frame(const LlkRecording *recording, int index)
{
    g_assert(index >= 0 && index < llk_recording_length(recording));

    return &g_array_index(recording->frames, LlkFrame, index);
}

const LlkFrame *llk_recording_last(const LlkRecording *recording)
{
    return llk_recording_frame(recording, llk_recording_length(recording) - 1);
}

/* Whether the command, which `log` has just taken, changed anything that can be seen. */
static gboolean find_kind(const LlkLog *log, const LlkCommand *command, int step_before,
                          LlkFrameKind *kind)
{
    switch (command->kind) {
    case LLK_COMMAND_MATCH:
        *kind = LLK_FRAME_MATCH;
        return TRUE;
    case LLK_COMMAND_AUTO_MATCH:
        *kind = LLK_FRAME_AUTO_MATCH;
        return TRUE;
    case LLK_COMMAND_HINT:
        *kind = LLK_FRAME_HINT;
        return TRUE;
    case LLK_COMMAND_MISTAKE:
        *kind = LLK_FRAME_MISTAKE;
        return TRUE;
    case LLK_COMMAND_SHUFFLE:
        *kind = LLK_FRAME_SHUFFLE;
        return TRUE;
    case LLK_COMMAND_FREE_SHUFFLE:
        *kind = LLK_FRAME_FREE_SHUFFLE;
        return TRUE;
    case LLK_COMMAND_SEEK:
        *kind = command->step < step_before ? LLK_FRAME_UNDO : LLK_FRAME_REDO;
        return command->step != step_before;
    case LLK_COMMAND_USE:
        *kind = command->item == LLK_ITEM_COMPASS ? LLK_FRAME_HINT : LLK_FRAME_USE;
        return TRUE;
    case LLK_COMMAND_HIT:
        *kind = LLK_FRAME_HIT;
        return TRUE;
    case LLK_COMMAND_BLOCK:
        *kind = LLK_FRAME_BLOCK;
        return TRUE;
    default:
        *kind = LLK_FRAME_TIME_UP;
        return llk_log_is_lost(log);
    }
}

static gint64 place_after(const LlkFrame *previous, const LlkFrame *frame)
{
    const gint64 least = frame->is_imported                      ? IMPORTED_GAP_MS
                         : frame->kind == LLK_FRAME_FREE_SHUFFLE ? STUCK_GAP_MS
                                                                 : LEAST_GAP_MS;

    return previous->at_ms + MAX(frame->time_ms - previous->time_ms, least);
}

/* `origins` has a frame for each step of the log's history. */
static void add_frame(LlkRecording *recording, GArray *origins, const LlkLog *log, LlkFrame frame)
{
    const LlkHistory *history = llk_log_history(log);
    const int step = llk_history_index(history);
    const int index = llk_recording_length(recording);

    if (frame.kind != LLK_FRAME_UNDO && frame.kind != LLK_FRAME_REDO &&
        (index == 0 || llk_history_step(history, step) != llk_recording_last(recording)->step)) {
        g_array_set_size(origins, (guint)step);
        g_array_append_val(origins, index);
    }
    frame.step = llk_step_ref(llk_history_step(history, step));
    frame.origin = g_array_index(origins, int, step);
    frame.pairs_left = llk_log_pairs_left(log);
    frame.fuse_left = llk_log_fuse_left(log);
    frame.has_figures = !frame.is_imported;
    frame.time_ms = llk_log_elapsed_ms(log);
    frame.score = llk_score_total(llk_log_score(log));
    frame.at_ms = index > 0 ? place_after(llk_recording_last(recording), &frame) : 0;
    g_array_append_val(recording->frames, frame);
}

static void end_import(LlkRecording *recording, const LlkLog *log)
{
    LlkFrame *last = &g_array_index(recording->frames, LlkFrame, recording->frames->len - 1);

    last->has_figures = TRUE;
    last->time_ms = llk_log_elapsed_ms(log);
    last->score = llk_score_total(llk_log_score(log));
}

static void clear_frame(gpointer frame)
{
    llk_step_unref(((LlkFrame *)frame)->step);
}

LlkRecording *llk_recording_new(const LlkLog *log)
{
    LlkRecording *recording = g_atomic_rc_box_new(LlkRecording);
    g_autoptr(LlkLog) played = llk_log_replay(log, 0);
    g_autoptr(GArray) origins = g_array_new(FALSE, FALSE, sizeof(int));
    gboolean importing = llk_log_has(log, LLK_COMMAND_SET_SCORE);

    recording->frames = g_array_new(FALSE, FALSE, sizeof(LlkFrame));
    g_array_set_clear_func(recording->frames, clear_frame);
    add_frame(recording, origins, played,
              (LlkFrame){.kind = LLK_FRAME_DEAL, .is_imported = importing});
    for (int i = 0; i < llk_log_length(log); i++) {
        const LlkCommand *command = llk_log_command(log, i);
        const int step_before = llk_history_index(llk_log_history(played));
        LlkFrame frame = {.pair = command->pair, .item = command->item};
        LlkEffect effect;

        llk_log_append(played, command, &effect);
        if (command->kind == LLK_COMMAND_SET_SCORE) {
            end_import(recording, played);
            importing = FALSE;
        }
        frame.is_imported = importing;
        frame.points = importing ? 0 : effect.points;
        frame.firecrackers = importing ? 0 : effect.firecrackers;
        if (find_kind(played, command, step_before, &frame.kind))
            add_frame(recording, origins, played, frame);
    }
    return recording;
}

LlkRecording *llk_recording_ref(const LlkRecording *recording)
{
    return g_atomic_rc_box_acquire((LlkRecording *)recording);
}

static void clear_recording(gpointer recording)
{
    g_array_unref(((LlkRecording *)recording)->frames);
}

void llk_recording_unref(LlkRecording *recording)
{
    g_atomic_rc_box_release_full(recording, clear_recording);
}

int llk_recording_find(const LlkRecording *recording, gint64 at_ms)
{
    int reached = 0;
    int beyond = llk_recording_length(recording);

    while (beyond - reached > 1) {
        const int middle = (reached + beyond) / 2;

        if (llk_recording_frame(recording, middle)->at_ms <= at_ms)
            reached = middle;
        else
            beyond = middle;
    }
    return reached;
}

gint64 llk_recording_time_at(const LlkRecording *recording, gint64 at_ms)
{
    const int index = llk_recording_find(recording, at_ms);
    const LlkFrame *frame = llk_recording_frame(recording, index);
    const LlkFrame *next =
        llk_recording_frame(recording, MIN(index + 1, llk_recording_length(recording) - 1));

    return MIN(frame->time_ms + MAX(at_ms - frame->at_ms, 0), next->time_ms);
}

void llk_recording_get_effect(const LlkRecording *recording, int index, LlkEffect *effect)
{
    const LlkFrame *frame = llk_recording_frame(recording, index);
    const LlkStep *before = llk_recording_frame(recording, MAX(index - 1, 0))->step;
    LlkPosition position = before->position;

    effect->matched = frame->kind == LLK_FRAME_MATCH || frame->kind == LLK_FRAME_AUTO_MATCH;
    effect->rearranged = !effect->matched && frame->step != before;
    effect->points = frame->points;
    effect->firecrackers = frame->firecrackers;
    if (effect->matched)
        llk_move_play(&position, frame->pair, &effect->outcome);
}

GArray *llk_recording_trace(const LlkRecording *recording, int index)
{
    GArray *trace = g_array_new(FALSE, FALSE, sizeof(int));

    while (index >= 0) {
        const int origin = llk_recording_frame(recording, index)->origin;

        g_array_prepend_val(trace, origin);
        index = origin - 1;
    }
    return trace;
}
