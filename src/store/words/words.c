#include "store/words/words.h"

#include <string.h>

#include "core/position.h"

#define MAX_FIELDS 3
#define SHAPES_LINE "lang %s %s\n"

static const char *const languages[] = {"und", "zh-TW", "ja", "ko"};

struct LlkWords {
    GArray *pairs;
    LlkLetterShapes shapes[LLK_N_SIDES];
};

static void clear_pair(gpointer data)
{
    LlkWordPair *pair = data;

    g_free(pair->sides[LLK_SIDE_WORD]);
    g_free(pair->sides[LLK_SIDE_MEANING]);
}

LlkWords *llk_words_new(void)
{
    LlkWords *words = g_new0(LlkWords, 1);

    words->pairs = g_array_new(FALSE, FALSE, sizeof(LlkWordPair));
    g_array_set_clear_func(words->pairs, clear_pair);
    return words;
}

void llk_words_free(LlkWords *words)
{
    if (words == NULL)
        return;
    g_array_unref(words->pairs);
    g_free(words);
}

int llk_words_count(const LlkWords *words)
{
    return (int)words->pairs->len;
}

const LlkWordPair *llk_words_get(const LlkWords *words, int index)
{
    g_assert(index >= 0 && index < llk_words_count(words));

    return &g_array_index(words->pairs, LlkWordPair, index);
}

void llk_words_add(LlkWords *words, const LlkWordPair *pair)
{
    const LlkWordPair copy = {
        {g_strdup(pair->sides[LLK_SIDE_WORD]), g_strdup(pair->sides[LLK_SIDE_MEANING])},
        pair->picture,
    };

    g_array_append_vals(words->pairs, &copy, 1);
}

int llk_words_find(const LlkWords *words, const LlkWordPair *pair)
{
    for (int i = 0; i < llk_words_count(words); i++)
        if (llk_word_pair_equal(llk_words_get(words, i), pair))
            return i;
    return -1;
}

LlkLetterShapes llk_words_get_shapes(const LlkWords *words, LlkWordSide side)
{
    return words->shapes[side];
}

gboolean llk_words_has_shapes(const LlkWords *words)
{
    return words->shapes[LLK_SIDE_WORD] != LLK_SHAPES_USUAL ||
           words->shapes[LLK_SIDE_MEANING] != LLK_SHAPES_USUAL;
}

void llk_words_set_shapes(LlkWords *words, LlkWordSide side, LlkLetterShapes shapes)
{
    words->shapes[side] = shapes;
}

const char *llk_letter_shapes_get_language(LlkLetterShapes shapes)
{
    return languages[shapes];
}

char *llk_words_format(const LlkWords *words)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < llk_words_count(words); i++) {
        const LlkWordPair *pair = llk_words_get(words, i);

        g_string_append(text, pair->sides[LLK_SIDE_WORD]);
        g_string_append_c(text, '\t');
        g_string_append(text, pair->sides[LLK_SIDE_MEANING]);
        if (pair->picture != 0)
            g_string_append_printf(text, "\t%d", pair->picture);
        g_string_append_c(text, '\n');
    }
    if (llk_words_has_shapes(words))
        g_string_append_printf(text, SHAPES_LINE, languages[words->shapes[LLK_SIDE_WORD]],
                               languages[words->shapes[LLK_SIDE_MEANING]]);
    return g_string_free(text, FALSE);
}

gboolean llk_words_allow_character(gunichar c)
{
    return c >= ' ' && !(c >= 0x7F && c <= 0x9F) && !(c >= 0x2028 && c <= 0x202E) &&
           !(c >= 0x2066 && c <= 0x2069);
}

static gboolean is_side(const char *text)
{
    int length = 0;

    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
        if (++length > LLK_WORDS_MAX_CHARACTERS || !llk_words_allow_character(g_utf8_get_char(at)))
            return FALSE;
    return length > 0 && *text != ' ';
}

static gboolean parse_line(LlkWords *words, const char *line, gsize length)
{
    g_autofree char *copy = g_strndup(line, length);
    g_auto(GStrv) fields = g_strsplit(copy, "\t", MAX_FIELDS);
    guint64 picture = 0;

    if (g_strv_length(fields) < LLK_N_SIDES || !is_side(fields[0]) || !is_side(fields[1]) ||
        (fields[2] != NULL &&
         !g_ascii_string_to_unsigned(fields[2], 10, 1, LLK_N_TYPES, &picture, NULL)))
        return FALSE;
    llk_words_add(words, &(LlkWordPair){{fields[0], fields[1]}, (int)picture});
    return TRUE;
}

static gboolean parse_shapes(LlkWords *words, const char *last_line)
{
    for (LlkLetterShapes word = 0; word < G_N_ELEMENTS(languages); word++) {
        for (LlkLetterShapes meaning = 0; meaning < G_N_ELEMENTS(languages); meaning++) {
            g_autofree char *line =
                g_strdup_printf(SHAPES_LINE, languages[word], languages[meaning]);

            if (g_str_equal(line, last_line)) {
                words->shapes[LLK_SIDE_WORD] = word;
                words->shapes[LLK_SIDE_MEANING] = meaning;
                return TRUE;
            }
        }
    }
    return FALSE;
}

/* NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not see automatic cleanup. */
LlkWords *llk_words_parse(const char *text, int max_pairs)
{
    if (text == NULL || *text == '\0' || !g_utf8_validate(text, -1, NULL))
        return NULL;

    g_autoptr(LlkWords) words = llk_words_new();
    const char *limit = text + strlen(text);

    while (text < limit) {
        const char *end = memchr(text, '\n', (gsize)(limit - text));

        if (end == limit - 1 && llk_words_count(words) > 0 && parse_shapes(words, text))
            break;
        if (end == NULL || llk_words_count(words) == max_pairs ||
            !parse_line(words, text, (gsize)(end - text)))
            return NULL;
        text = end + 1;
    }
    return g_steal_pointer(&words);
}
/* NOLINTEND(clang-analyzer-unix.Malloc) */

guint llk_word_pair_hash(gconstpointer pair)
{
    char *const *sides = ((const LlkWordPair *)pair)->sides;

    return g_str_hash(sides[LLK_SIDE_WORD]) * 31 + g_str_hash(sides[LLK_SIDE_MEANING]);
}

gboolean llk_word_pair_equal(gconstpointer a, gconstpointer b)
{
    const LlkWordPair *first = a;
    const LlkWordPair *second = b;

    return g_str_equal(first->sides[LLK_SIDE_WORD], second->sides[LLK_SIDE_WORD]) &&
           g_str_equal(first->sides[LLK_SIDE_MEANING], second->sides[LLK_SIDE_MEANING]) &&
           first->picture == second->picture;
}

const char *llk_word_pair_get_text(const LlkWordPair *pair, LlkWordSide side)
{
    return side == LLK_SIDE_MEANING && pair->picture != 0
               ? g_dpgettext2(GETTEXT_PACKAGE, "picture", pair->sides[side])
               : pair->sides[side];
}
