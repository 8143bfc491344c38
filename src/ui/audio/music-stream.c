#include "ui/audio/music-stream.h"

/* Long enough to outlast a busy main thread, and short enough for a pause to be heard soon. */
#define BUFFER_MS 500
#define SLICE_MS 100
#define SLICE_SAMPLES (LLK_SAMPLE_RATE * SLICE_MS / 1000)

static const pa_sample_spec sample_spec = {PA_SAMPLE_S16NE, LLK_SAMPLE_RATE, 1};

struct LlkMusicStream {
    LlkMusic *music;
    pa_stream *stream;
    pa_operation *draining;
    gboolean corked;
};

static void set_corked(LlkMusicStream *self, gboolean corked)
{
    if (self->corked == corked)
        return;

    pa_operation *operation = LLK_PULSE(pa_stream_cork)(self->stream, corked, NULL, NULL);

    g_clear_pointer(&operation, LLK_PULSE(pa_operation_unref));
    self->corked = corked;
}

/* Returns FALSE if the music ran out before the buffer was full. */
static gboolean fill(LlkMusicStream *self)
{
    gint16 samples[SLICE_SAMPLES];

    for (gsize room = LLK_PULSE(pa_stream_writable_size)(self->stream) / sizeof *samples;
         room > 0;) {
        const gsize count = llk_music_render(self->music, samples, MIN(room, SLICE_SAMPLES));

        if (count == 0 || LLK_PULSE(pa_stream_write)(self->stream, samples, count * sizeof *samples,
                                                     NULL, 0, PA_SEEK_RELATIVE) < 0)
            return FALSE;
        set_corked(self, FALSE);
        room -= count;
    }
    return TRUE;
}

static void on_drained(pa_stream *stream, int success, void *data)
{
    LlkMusicStream *self = data;

    g_clear_pointer(&self->draining, LLK_PULSE(pa_operation_unref));
    set_corked(self, TRUE);
    llk_music_stream_wake(self);
}

void llk_music_stream_wake(LlkMusicStream *self)
{
    if (self->stream == NULL || LLK_PULSE(pa_stream_get_state)(self->stream) != PA_STREAM_READY ||
        self->draining != NULL)
        return;

    /* Corking at once would cut off the fade, which is still in the buffer. */
    if (!fill(self) && !self->corked)
        self->draining = LLK_PULSE(pa_stream_drain)(self->stream, on_drained, self);
}

static void on_room(pa_stream *stream, size_t bytes, void *data)
{
    llk_music_stream_wake(data);
}

static uint32_t bytes_in(pa_usec_t milliseconds)
{
    return (uint32_t)LLK_PULSE(pa_usec_to_bytes)(milliseconds * PA_USEC_PER_MSEC, &sample_spec);
}

LlkMusicStream *llk_music_stream_new(pa_context *context, LlkMusic *music)
{
    const pa_buffer_attr buffering = {
        .maxlength = G_MAXUINT32,
        .tlength = bytes_in(BUFFER_MS),
        .prebuf = bytes_in(SLICE_MS),
        .minreq = bytes_in(SLICE_MS),
    };
    LlkMusicStream *self = g_new0(LlkMusicStream, 1);

    self->music = music;
    self->stream = LLK_PULSE(pa_stream_new)(context, "music", &sample_spec, NULL);
    if (self->stream != NULL) {
        LLK_PULSE(pa_stream_set_write_callback)(self->stream, on_room, self);
        /* Early requests keep the buffer in the server, and the device's own latency at a slice. */
        if (LLK_PULSE(pa_stream_connect_playback)(self->stream, NULL, &buffering,
                                                  PA_STREAM_EARLY_REQUESTS, NULL, NULL) < 0)
            g_clear_pointer(&self->stream, LLK_PULSE(pa_stream_unref));
    }
    return self;
}

gboolean llk_music_stream_is_lost(const LlkMusicStream *self)
{
    return self->stream == NULL || !PA_STREAM_IS_GOOD(LLK_PULSE(pa_stream_get_state)(self->stream));
}

void llk_music_stream_free(LlkMusicStream *self)
{
    if (self->draining != NULL) {
        LLK_PULSE(pa_operation_cancel)(self->draining);
        LLK_PULSE(pa_operation_unref)(self->draining);
    }
    if (self->stream != NULL) {
        LLK_PULSE(pa_stream_set_write_callback)(self->stream, NULL, NULL);
        LLK_PULSE(pa_stream_disconnect)(self->stream);
        LLK_PULSE(pa_stream_unref)(self->stream);
    }
    g_free(self);
}
