#include "ui/audio/pieces.h"

#include <math.h>
#include <string.h>

#include "core/random.h"

#define MAX_PHRASES 5
#define BARS 4 /* in a phrase */

/* Numbered notation (简谱). Each word lasts half a beat, which its notes share; "-" lets the
 * strings ring on. After a note, ' is an octave up, a comma an octave down, ~ vibrato, and / a bend
 * up from the string below. The bass sounds an octave lower than it is written. */
typedef struct {
    const char *melody;
    const char *bass;
} Phrase;

typedef struct {
    int key; /* the MIDI number of 1 */
    int beats_a_minute;
    int beats_a_bar;
    const char *form; /* A is the first phrase */
    Phrase phrases[MAX_PHRASES];
} Piece;

/* clang-format off */
static const Piece pieces[LLK_N_PIECES] = {
    /* In the gong mode, which rests on 1: a question, its answer, and a turn to the high strings. */
    {62, 66, 4, "ABCDAE", {
        {"5, - 1 2 3/ - - 5 | 2~ - 32 1 6, - - - | 1 - 2 5 3 - 21 6, | 2~ - - - - - - -",
         "1 - 5 - 1' - 5 - | 6, - 3 - - - 3 6 | 1 - 5 - 6, - 3 - | 5, - 2 5 6 - 5 -"},
        {"5, - 1 2 3/ - - 5 | 6~ - 1'6 5 3 - - - | 2 - 5 3 2 - 6, 2 | 1~ - - - - - - 2356",
         "1 - 5 - 1' - 5 - | 6, - 3 - 6 - 1' 6 | 2 - 6 - 5, - 2 - | 1 - 5 6 1' - 5 -"},
        {"1' - - 6 2'/ - 1' 6 | 5~ - - 3 6 - - - | 6 1' 5 6 3 - 23 5 | 3~ - - - - - 5 6",
         "6, 3 6 - 2 6 2' - | 1 5 1' - 6, 3 6 1' | 2 - 6 - 1 - 5 - | 6, - 3 6 1' 6 - -"},
        {"1' - 3' - 2'~ - 1' 6 | 1' - 65 3 5~ - - - | 6 - 3 5 2 - 1 6, | 2/ - - - 5, - - -",
         "1 5 1' - 2 6 2' - | 6, 3 6 - 1 5 1' 2' | 6, - 3 - 2 - 6 - | 5, - 2 5 - - 2 -"},
        {"5, - 1 2 3/ - - 5 | 6~ - 1'6 5 3 - 5 - | 2~ - - 3 6, - 5, 6, | 1~ - - - - - - -",
         "1 - 5 - 1' - 5 - | 6, - 3 - 6 - 1' - | 2 - 6 - 5, - 2 - | 1 - 5 - 3' - 5 -"},
    }},
    /* In the yu mode, on 6: a rocking song in three time. */
    {65, 72, 3, "ABACDCEAB", {
        {"6, - 3 - - 2 | 3/ - - 5 21 2 | 6,~ - - - 5, 1 | 2~ - - - - -",
         "6, - 3 - 6 - | 1 - 5 - 1' - | 6, - 3 - - - | 2 - 6 1' 6 -"},
        {"6, - 3 - - 5 | 6~ - - 5 32 3 | 1 - 2 - 5, 1 | 6,~ - - - - -",
         "6, - 3 - 6 - | 2 - 6 - 2' - | 1 - 5, - - - | 6, - 3 5 3 -"},
        {"6 - - 1' 6 5 | 6/ - 3 - - - | 5 - - 6 5 2 | 3~ - - - - -",
         "6, 3 6 - 1' - | 6, - - 3 6 1' | 5, 2 5 - 6 - | 1 - 5 1' 2' 1'"},
        {"2 - 6 - - 5 | 1'/ - - 2' 1' 6 | 5~ - 3 - 2 5 | 3~ - - - - 1235",
         "2 - 6 - 2' - | 6, 3 6 - 1' - | 1 - 5 - 5, - | 6, - 3 6 1' -"},
        {"2 - - 3 1 6, | 5,~ - - - 6, 1 | 2/ - 5 - 1 2 | 6,~ - - - - -",
         "2 - 6 - - - | 5, - 2 - - - | 2 - 6 - 5, - | 6, - 3 - 1' -"},
    }},
    /* In the zhi mode, on 5: each phrase takes up the note on which the last one ended. */
    {60, 76, 4, "ABCDBAE", {
        {"5 - 2 35 6 - 5 - | 1' 6 2' 1'6 5~ - - - | 3 56 1' 3 5 - 32 1 | 2~ - - - - - - -",
         "5, - 2 - 5 - 2' - | 6, - 3 - 5, 2 5 6 | 1 - 5 - 1' - 5 - | 2 - 6 1' 2' - 6 -"},
        {"2 - 6, 12 3 - 2 - | 5 3 6 53 2~ - - - | 1 23 5 1 2/ - 1 6, | 5,~ - - - 5 - - -",
         "2 - - - 6 - 1' - | 1 - 5 - 2 6 1' 6 | 1 - 5 - 2 - 6 - | 5, - 2 5 - 2' 6 -"},
        {"5 - - 1' 2'/ - - 3' | 2'~ - 1'2' 6 1' - - - | 2' - 6 1' 5 - 3 5 | 6~ - - - - - - -",
         "5, 2 5 - 2' - 5 - | 2 - 6 - 1 5 1' 3' | 2 - 6 - 1 - 5 - | 6, - 3 6 1' 3' 1' -"},
        {"6 - - 2' 1'/ - - 6 | 5~ - 35 2 3 - - - | 6 - 2 3 1 - 6, 1 | 2~ - - - - - 3 -",
         "6, 3 6 - 3' - 6 - | 5, - 2 - 1 5 1' 5 | 2 - 6 - 6, - 3 - | 5, - 2 5 6 5 - -"},
        {"2 - 6, 12 3 - 5 - | 6/ - 1' - 2'~ - - - | 1' - 6 - 3 - 2 6 | 5~ - - - - - - -",
         "2 - - - 6 - 1' - | 6, - 3 - 2 6 2' 6 | 1 - 5 - 2 - 6 - | 5, - 2 - 5 - 2' -"},
    }},
};
/* clang-format on */

/* Above 1, by the digit. The scale has no 4 or 7. */
static const int semitones[] = {[1] = 0, [2] = 2, [3] = 4, [5] = 7, [6] = 9};

typedef struct {
    const Piece *piece;
    GArray *notes;
    LlkRandom random;
    double start; /* of the phrase */
} Reader;

/* A player slows a little through a phrase's last bar. */
static double seconds_into_phrase(const Piece *piece, double beat)
{
    const double late = MAX(beat - (BARS - 1) * piece->beats_a_bar, 0);

    return (beat + 0.06 * late * late / piece->beats_a_bar) * 60 / piece->beats_a_minute;
}

/* Leans on the bar's first beat, swells towards the middle of the phrase, and is never quite even.
 */
static double force_at(Reader *reader, double beat)
{
    const int bar = reader->piece->beats_a_bar;
    const double accent = fmod(beat, bar) == 0 ? 1 : fmod(beat, 1) == 0 ? 0.88 : 0.76;
    const double swell = 0.85 + 0.15 * sin(G_PI * beat / (BARS * bar));

    return accent * swell * (1 - llk_random_below(&reader->random, 10) / 100.0);
}

static const char *read_marks(const char *text, int digit, LlkNote *note)
{
    for (; *text != '\0' && !g_ascii_isdigit(*text); text++) {
        if (*text == '\'')
            note->pitch += 12;
        else if (*text == ',')
            note->pitch -= 12;
        else if (*text == '/')
            note->pressed = digit == 1 || digit == 5 ? 3 : 2;
        else if (*text == '~')
            note->vibrato = TRUE;
    }
    return text;
}

static void read_word(Reader *reader, const char *word, double beat, int key, double force)
{
    int count = 0;

    for (const char *letter = word; *letter != '\0'; letter++)
        count += g_ascii_isdigit(*letter) ? 1 : 0;

    for (int i = 0; i < count; i++) {
        const int digit = g_ascii_digit_value(*word);
        const double at = beat + 0.5 * i / count;

        g_assert(strchr("12356", *word) != NULL);

        LlkNote note = {
            .time = reader->start + seconds_into_phrase(reader->piece, at) +
                    llk_random_below(&reader->random, 15) / 1000.0,
            .pitch = key + semitones[digit],
            /* A sweep across the strings is lighter than a note of the tune. */
            .force = force * force_at(reader, at) * (count > 2 ? 0.6 : 1),
        };

        word = read_marks(word + 1, digit, &note);
        g_array_append_val(reader->notes, note);
    }
}

static void read_line(Reader *reader, const char *line, int key, double force)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    int halves = 0;

    for (char **word = words; *word != NULL; word++) {
        if (**word == '|')
            g_assert(halves % (2 * reader->piece->beats_a_bar) == 0);
        else
            read_word(reader, *word, halves++ / 2.0, key, force);
    }
    g_assert(halves == 2 * BARS * reader->piece->beats_a_bar);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    const LlkNote *first = a;
    const LlkNote *second = b;

    return (first->time > second->time) - (first->time < second->time);
}

GArray *llk_piece_read(int piece, double *duration)
{
    g_return_val_if_fail(piece >= 0 && piece < LLK_N_PIECES, NULL);

    Reader reader = {&pieces[piece], g_array_new(FALSE, FALSE, sizeof(LlkNote)), {0}, 0};

    for (const char *letter = reader.piece->form; *letter != '\0'; letter++) {
        const Phrase *phrase = &reader.piece->phrases[*letter - 'A'];

        read_line(&reader, phrase->melody, reader.piece->key, 1);
        read_line(&reader, phrase->bass, reader.piece->key - 12, 0.5);
        reader.start += seconds_into_phrase(reader.piece, BARS * reader.piece->beats_a_bar);
    }
    g_array_sort(reader.notes, compare_times);
    *duration = reader.start;
    return reader.notes;
}
