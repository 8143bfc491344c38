#include "ui/audio/speaker.h"

#include "config.h"
#include "ui/audio/music-stream.h"

#define MATCH_STEPS 8
static const pa_sample_spec sample_spec = {PA_SAMPLE_S16LE, LLK_SOUND_RATE, 1};

#define MAX_VOICES 6
#define RECONNECT_INTERVAL (5 * G_TIME_SPAN_SECOND)

struct LlkSpeaker {
    GSettings *settings;
    pa_glib_mainloop *loop; /* NULL until a sound is wanted */
    pa_context *context;
    gint64 next_connection_time;
    GPtrArray *voices;

    int piece;
    gboolean playing;
    LlkMusic *music; /* NULL until it is first heard */
    LlkMusicStream *music_stream;
};

/* One playing of one sound. */
typedef struct {
    LlkSpeaker *speaker;
    pa_stream *stream;
    GBytes *wav;
} Voice;

/* Squared, so that equal steps of the setting sound about equal. The samples are scaled, not the
 * stream: a server would remember a stream's volume for the whole game, or for all games. */
static double get_gain(const LlkSpeaker *speaker, const char *switch_key, const char *volume_key)
{
    if (!g_settings_get_boolean(speaker->settings, switch_key))
        return 0;

    const double volume = g_settings_get_int(speaker->settings, volume_key) / 100.0;

    return volume * volume;
}

static double get_effects_gain(const LlkSpeaker *speaker)
{
    return get_gain(speaker, "sound", "sound-volume");
}

static double get_music_gain(const LlkSpeaker *speaker)
{
    return speaker->playing ? get_gain(speaker, "music", "music-volume") : 0;
}

static gboolean is_connected(const LlkSpeaker *speaker)
{
    return speaker->context != NULL &&
           LLK_PULSE(pa_context_get_state)(speaker->context) == PA_CONTEXT_READY;
}

static void voice_free(gpointer data)
{
    Voice *voice = data;

    LLK_PULSE(pa_stream_set_state_callback)(voice->stream, NULL, NULL);
    LLK_PULSE(pa_stream_disconnect)(voice->stream);
    LLK_PULSE(pa_stream_unref)(voice->stream);
    g_bytes_unref(voice->wav);
    g_free(voice);
}

static void on_drained(pa_stream *stream, int success, void *data)
{
    LLK_PULSE(pa_stream_disconnect)(stream);
}

static void write_voice(const Voice *voice)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(voice->wav, &size);
    const double gain = get_effects_gain(voice->speaker);
    g_autofree gint16 *samples =
        g_memdup2(bytes + LLK_SOUND_HEADER_BYTES, size - LLK_SOUND_HEADER_BYTES);

    for (gsize i = 0; i < (size - LLK_SOUND_HEADER_BYTES) / sizeof *samples; i++)
        samples[i] = GINT16_TO_LE((gint16)(gain * GINT16_FROM_LE(samples[i])));
    LLK_PULSE(pa_stream_write)
    (voice->stream, samples, size - LLK_SOUND_HEADER_BYTES, NULL, 0, PA_SEEK_RELATIVE);
}

static void on_stream_state(pa_stream *stream, void *data)
{
    Voice *voice = data;
    const pa_stream_state_t state = LLK_PULSE(pa_stream_get_state)(stream);

    if (state == PA_STREAM_READY) {
        write_voice(voice);

        pa_operation *draining = LLK_PULSE(pa_stream_drain)(stream, on_drained, NULL);
        g_clear_pointer(&draining, LLK_PULSE(pa_operation_unref));
    } else if (!PA_STREAM_IS_GOOD(state)) {
        g_ptr_array_remove(voice->speaker->voices, voice);
    }
}

static void update_music(LlkSpeaker *speaker)
{
    const double gain = get_music_gain(speaker);

    if (speaker->music_stream != NULL && llk_music_stream_is_lost(speaker->music_stream))
        g_clear_pointer(&speaker->music_stream, llk_music_stream_free);
    if (gain > 0 && speaker->music == NULL)
        speaker->music = llk_music_new();
    if (speaker->music != NULL)
        llk_music_set(speaker->music, speaker->piece, gain);

    if (speaker->music_stream != NULL)
        llk_music_stream_wake(speaker->music_stream);
    else if (gain > 0 && is_connected(speaker))
        speaker->music_stream = llk_music_stream_new(speaker->context, speaker->music);
}

static void on_context_state(pa_context *context, void *data)
{
    if (is_connected(data))
        update_music(data);
}

static void disconnect(LlkSpeaker *speaker)
{
    g_ptr_array_set_size(speaker->voices, 0);
    g_clear_pointer(&speaker->music_stream, llk_music_stream_free);
    if (speaker->context != NULL) {
        LLK_PULSE(pa_context_set_state_callback)(speaker->context, NULL, NULL);
        LLK_PULSE(pa_context_disconnect)(speaker->context);
    }
    g_clear_pointer(&speaker->context, LLK_PULSE(pa_context_unref));
}

void llk_speaker_prepare(LlkSpeaker *speaker)
{
    if ((get_effects_gain(speaker) == 0 && get_music_gain(speaker) == 0) ||
        g_get_monotonic_time() < speaker->next_connection_time ||
        (speaker->context != NULL &&
         PA_CONTEXT_IS_GOOD(LLK_PULSE(pa_context_get_state)(speaker->context))))
        return;
    speaker->next_connection_time = g_get_monotonic_time() + RECONNECT_INTERVAL;
    if (llk_pulse_load() == NULL)
        return;
    if (speaker->loop == NULL)
        speaker->loop = LLK_PULSE(pa_glib_mainloop_new)(NULL);

    pa_proplist *properties = LLK_PULSE(pa_proplist_new)();

    LLK_PULSE(pa_proplist_sets)(properties, PA_PROP_APPLICATION_ID, LLK_APP_ID);
    LLK_PULSE(pa_proplist_sets)(properties, PA_PROP_APPLICATION_ICON_NAME, LLK_APP_ID);
    LLK_PULSE(pa_proplist_sets)(properties, PA_PROP_MEDIA_ROLE, "game");
    disconnect(speaker);
    speaker->context = LLK_PULSE(pa_context_new_with_proplist)(
        LLK_PULSE(pa_glib_mainloop_get_api)(speaker->loop), g_get_application_name(), properties);
    if (speaker->context != NULL) {
        LLK_PULSE(pa_context_set_state_callback)(speaker->context, on_context_state, speaker);
        LLK_PULSE(pa_context_connect)(speaker->context, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL);
    }
    LLK_PULSE(pa_proplist_free)(properties);
}

static void play(LlkSpeaker *speaker, const char *name)
{
    llk_speaker_prepare(speaker);
    if (get_effects_gain(speaker) == 0 || !is_connected(speaker))
        return;

    g_autofree char *path = g_strdup_printf(LLK_RESOURCE_PATH "/sounds/%s.wav", name);
    g_autoptr(GBytes) wav = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    if (wav == NULL || g_bytes_get_size(wav) <= LLK_SOUND_HEADER_BYTES)
        return;

    pa_stream *stream = LLK_PULSE(pa_stream_new)(speaker->context, name, &sample_spec, NULL);
    if (stream == NULL)
        return;

    /* The whole sound is written at once; the short target only keeps the device's latency low. */
    const pa_buffer_attr buffering = {
        .maxlength = G_MAXUINT32,
        .tlength = (uint32_t)LLK_PULSE(pa_usec_to_bytes)(40 * PA_USEC_PER_MSEC, &sample_spec),
        .prebuf = G_MAXUINT32,
        .minreq = G_MAXUINT32,
    };
    Voice *voice = g_new(Voice, 1);

    *voice = (Voice){speaker, stream, g_steal_pointer(&wav)};
    if (LLK_PULSE(pa_stream_connect_playback)(stream, NULL, &buffering, PA_STREAM_ADJUST_LATENCY,
                                              NULL, NULL) < 0) {
        voice_free(voice);
        return;
    }
    LLK_PULSE(pa_stream_set_state_callback)(stream, on_stream_state, voice);
    g_ptr_array_add(speaker->voices, voice);
}

/* In a flurry the common sounds give way, so that the rare ones are still heard. */
static gboolean is_crowded(const LlkSpeaker *speaker, guint allowance)
{
    return speaker->voices->len >= MAX_VOICES + allowance;
}

const char *llk_sound_get_name(LlkSound sound)
{
    static const char *const names[] = {
        [LLK_SOUND_SELECT] = "select",
        [LLK_SOUND_REFUSAL] = "refusal",
        [LLK_SOUND_SHUFFLE] = "shuffle",
        [LLK_SOUND_LOW_TIME] = "low-time",
        [LLK_SOUND_WIN] = "win",
        [LLK_SOUND_LOSS] = "loss",
        [LLK_SOUND_WRONG] = "wrong",
        [LLK_SOUND_NOT_YET] = "not-yet",
        [LLK_SOUND_HELD] = "held",
        [LLK_SOUND_ICE] = "ice",
        [LLK_SOUND_CLOUD] = "cloud",
        [LLK_SOUND_KEY] = "key",
        [LLK_SOUND_PADLOCK] = "padlock",
        [LLK_SOUND_FIRECRACKER] = "firecracker",
        [LLK_SOUND_FIZZLE] = "fizzle",
        [LLK_SOUND_COMPASS] = "compass",
        [LLK_SOUND_BOMB] = "bomb",
        [LLK_SOUND_SHIELD] = "shield",
        [LLK_SOUND_MIRROR] = "mirror",
        [LLK_SOUND_OBSTACLE] = "obstacle",
        [LLK_SOUND_BLINDFOLD] = "blindfold",
        [LLK_SOUND_ITEM_EARNED] = "item-earned",
        [LLK_SOUND_ATTACK_WARNING] = "attack-warning",
        [LLK_SOUND_ATTACK_BLOCKED] = "attack-blocked",
        [LLK_SOUND_COUNT] = "count",
        [LLK_SOUND_GO] = "go",
        [LLK_SOUND_LEAD_TAKEN] = "lead-taken",
        [LLK_SOUND_LEAD_LOST] = "lead-lost",
        [LLK_SOUND_RIVAL_CLOSE] = "rival-close",
        [LLK_SOUND_LONG_COMBO] = "long-combo",
        [LLK_SOUND_THIRD_STAR] = "third-star",
        [LLK_SOUND_CHAPTER] = "chapter",
        [LLK_SOUND_FINALE] = "finale",
    };

    return names[sound];
}

char *llk_sound_name_match(int combo)
{
    return g_strdup_printf("match-%d", CLAMP(combo, 1, MATCH_STEPS));
}

void llk_speaker_play(LlkSpeaker *speaker, LlkSound sound)
{
    if (!is_crowded(speaker, sound >= LLK_SOUND_LOW_TIME ? 2 : 0))
        play(speaker, llk_sound_get_name(sound));
}

void llk_speaker_play_match(LlkSpeaker *speaker, int combo)
{
    g_autofree char *name = llk_sound_name_match(combo);

    if (!is_crowded(speaker, 0))
        play(speaker, name);
}

static void on_music_changed(LlkSpeaker *speaker)
{
    if (get_music_gain(speaker) > 0)
        llk_speaker_prepare(speaker);
    update_music(speaker);
}

void llk_speaker_set_music(LlkSpeaker *speaker, int stage, gboolean playing)
{
    speaker->piece = MAX(stage, 0) % LLK_N_PIECES;
    speaker->playing = playing;
    on_music_changed(speaker);
}

LlkSpeaker *llk_speaker_new(GSettings *settings)
{
    LlkSpeaker *speaker = g_new0(LlkSpeaker, 1);

    speaker->settings = g_object_ref(settings);
    speaker->voices = g_ptr_array_new_with_free_func(voice_free);
    g_signal_connect_swapped(settings, "changed::music", G_CALLBACK(on_music_changed), speaker);
    g_signal_connect_swapped(settings, "changed::music-volume", G_CALLBACK(on_music_changed),
                             speaker);
    return speaker;
}

void llk_speaker_free(LlkSpeaker *speaker)
{
    g_signal_handlers_disconnect_by_data(speaker->settings, speaker);
    disconnect(speaker);
    g_clear_pointer(&speaker->music, llk_music_free);
    g_ptr_array_unref(speaker->voices);
    g_clear_pointer(&speaker->loop, LLK_PULSE(pa_glib_mainloop_free));
    g_object_unref(speaker->settings);
    g_free(speaker);
}
