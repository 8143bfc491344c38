/* The music is in tune, never clips or falls silent, and loops, pauses and changes smoothly. */

#include <math.h>
#include <stdlib.h>

#include "ui/audio/music.h"

enum {
    SECOND = LLK_SAMPLE_RATE,
    WINDOW = SECOND / 10,
    MAX_PEAK = G_MAXINT16 * 4 / 5,
    MIN_WINDOW_RMS = 100, /* -50 dB */
    MAX_CENTS = 5,
};

static gint16 *render(LlkMusic *music, int count)
{
    gint16 *samples = g_new(gint16, (gsize)count);

    g_assert_cmpuint(llk_music_render(music, samples, (gsize)count), ==, (gsize)count);
    return samples;
}

static LlkMusic *start(int piece, double gain)
{
    LlkMusic *music = llk_music_new();

    llk_music_set(music, piece, gain);
    return music;
}

static gint16 *render_opening(int piece, double gain, int count)
{
    g_autoptr(LlkMusic) music = start(piece, gain);

    return render(music, count);
}

static int peak(const gint16 *samples, int count)
{
    int highest = 0;

    for (int i = 0; i < count; i++)
        highest = MAX(highest, abs(samples[i]));
    return highest;
}

static double rms(const gint16 *samples, int count)
{
    double sum = 0;

    for (int i = 0; i < count; i++)
        sum += (double)samples[i] * samples[i];
    return sqrt(sum / count);
}

/* A click is a sharp corner in the wave. */
static int sharpest_corner(const gint16 *samples, int count)
{
    int sharpest = 0;

    for (int i = 2; i < count; i++)
        sharpest = MAX(sharpest, abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    return sharpest;
}

static void test_score(gconstpointer data)
{
    double duration = 0;
    g_autoptr(GArray) notes = llk_piece_read(GPOINTER_TO_INT(data), &duration);
    guint pitch_classes = 0;
    double time = 0;

    for (guint i = 0; i < notes->len; i++) {
        const LlkNote *note = &g_array_index(notes, LlkNote, i);

        g_assert_cmpfloat(note->time, >=, time);
        g_assert_cmpint(note->pitch - note->pressed, >=, 36);
        g_assert_cmpint(note->pitch, <=, 96);
        pitch_classes |= 1U << note->pitch % 12 | 1U << (note->pitch - note->pressed) % 12;
        time = note->time;
    }
    g_assert_cmpfloat(time, <, duration);
    g_assert_cmpint(__builtin_popcount(pitch_classes), ==, 5);
}

static void test_whole_loop(gconstpointer data)
{
    double duration = 0;
    g_autoptr(GArray) notes = llk_piece_read(GPOINTER_TO_INT(data), &duration);
    const int seam = (int)(duration * SECOND);
    const int count = seam + 5 * SECOND;
    g_autofree gint16 *samples = render_opening(GPOINTER_TO_INT(data), 1, count);
    double quietest = G_MAXINT16;

    for (int i = 0; i + WINDOW <= count; i += WINDOW)
        quietest = MIN(quietest, rms(samples + i, WINDOW));
    g_test_message("%.0f s, %u notes; peak %.1f dB, RMS %.1f dB, quietest 100 ms %.1f dB", duration,
                   notes->len, 20 * log10(peak(samples, count) / 32768.0),
                   20 * log10(rms(samples, count) / 32768), 20 * log10(quietest / 32768));
    g_assert_cmpint(peak(samples, count), <=, MAX_PEAK);
    g_assert_cmpfloat(quietest, >=, MIN_WINDOW_RMS);

    /* The wave is as smooth across the seam as it was just before. */
    g_assert_cmpint(sharpest_corner(samples + seam - 2, 4), <=,
                    sharpest_corner(samples + seam - WINDOW, WINDOW));
    /* Once the ending has died away, the second time round is the first again. */
    for (int i = count - SECOND; i < count; i++)
        samples[i] = (gint16)(samples[i] - samples[i - seam]);
    g_assert_cmpfloat(rms(samples + count - SECOND, SECOND), <, MIN_WINDOW_RMS);
}

static void test_slices_change_nothing(void)
{
    g_autofree gint16 *whole = render_opening(0, 1, 2 * SECOND);
    g_autoptr(LlkMusic) music = start(0, 1);

    for (int done = 0, size = 1; done + size <= 2 * SECOND; done += size++) {
        g_autofree gint16 *slice = render(music, size);

        llk_music_set(music, 0, 1);
        g_assert_cmpmem(slice, size * sizeof *slice, whole + done, size * sizeof *slice);
    }
}

static void test_pause(void)
{
    g_autofree gint16 *unbroken = render_opening(0, 1, 3 * SECOND);
    g_autoptr(LlkMusic) music = start(0, 1);
    g_autofree gint16 *samples = render(music, SECOND);

    llk_music_set(music, 0, 0);

    const int faded = (int)llk_music_render(music, samples, SECOND);

    g_assert_cmpint(faded, >, WINDOW);
    g_assert_cmpint(faded, <, SECOND / 2);
    g_assert_cmpint(abs(samples[0] - unbroken[SECOND]), <=, 2);
    g_assert_cmpint(peak(samples + faded - 10, 10), <, 30);
    g_assert_cmpuint(llk_music_render(music, samples, SECOND), ==, 0);

    llk_music_set(music, 0, 1);

    g_autofree gint16 *resumed = render(music, SECOND);

    g_assert_cmpint(peak(resumed, 10), <, 30);
    g_assert_cmpmem(resumed + SECOND / 2, SECOND / 2 * sizeof *resumed,
                    unbroken + SECOND + faded + SECOND / 2, SECOND / 2 * sizeof *resumed);
}

static void test_another_piece(void)
{
    g_autofree gint16 *opening = render_opening(1, 1, SECOND);
    g_autoptr(LlkMusic) music = start(0, 1);
    g_autofree gint16 *before = render(music, SECOND);

    llk_music_set(music, 1, 1);

    g_autofree gint16 *fading = render(music, SECOND / 4);
    g_autofree gint16 *after = render(music, SECOND);

    g_assert_cmpint(peak(fading, WINDOW), >, 1000);
    g_assert_cmpint(peak(fading + SECOND / 4 - 10, 10), <, 30);
    g_assert_cmpmem(after, SECOND * sizeof *after, opening, SECOND * sizeof *opening);
    g_assert_false(memcmp(before, after, SECOND * sizeof *after) == 0);
}

static void test_gain(void)
{
    g_autofree gint16 *full = render_opening(0, 1, SECOND);
    g_autofree gint16 *quarter = render_opening(0, 0.25, SECOND);
    g_autoptr(LlkMusic) silent = start(0, 0);

    g_assert_cmpfloat_with_epsilon(rms(quarter, SECOND) / rms(full, SECOND), 0.25, 0.001);
    g_assert_cmpuint(llk_music_render(silent, full, SECOND), ==, 0);
}

static double strength_at(const double *wave, int count, double pitch)
{
    const double step = 2 * G_PI * 440 * exp2((pitch - 69) / 12) / SECOND;
    double real = 0;
    double imaginary = 0;

    for (int i = 0; i < count; i++) {
        const double windowed = wave[i] * sin(G_PI * i / count);

        real += windowed * cos(step * i);
        imaginary += windowed * sin(step * i);
    }
    return hypot(real, imaginary);
}

static void test_tuning(void)
{
    for (int pitch = 43; pitch <= 88; pitch += 5) {
        g_autoptr(LlkZither) zither = llk_zither_new();
        g_autofree double *wave = g_new(double, SECOND);

        /* Every other note is bent up, and has arrived by the time that it is measured. */
        llk_zither_pluck(zither, &(LlkNote){.pitch = pitch, .force = 1, .pressed = pitch % 2 * 2});
        for (int i = 0; i < SECOND; i++)
            wave[i] = llk_zither_next(zither);

        const double *late = wave + SECOND / 2;
        const double in_tune = strength_at(late, SECOND / 2, pitch);

        g_assert_cmpfloat(in_tune, >, strength_at(late, SECOND / 2, pitch - MAX_CENTS / 50.0));
        g_assert_cmpfloat(in_tune, >, strength_at(late, SECOND / 2, pitch + MAX_CENTS / 50.0));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int piece = 0; piece < LLK_N_PIECES; piece++) {
        g_autofree char *score = g_strdup_printf("/music/piece-%d/score", piece + 1);
        g_autofree char *loop = g_strdup_printf("/music/piece-%d/whole-loop", piece + 1);

        g_test_add_data_func(score, GINT_TO_POINTER(piece), test_score);
        g_test_add_data_func(loop, GINT_TO_POINTER(piece), test_whole_loop);
    }
    g_test_add_func("/music/slices-change-nothing", test_slices_change_nothing);
    g_test_add_func("/music/pause", test_pause);
    g_test_add_func("/music/another-piece", test_another_piece);
    g_test_add_func("/music/gain", test_gain);
    g_test_add_func("/music/tuning", test_tuning);
    return g_test_run();
}
