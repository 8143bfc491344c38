#include "store/words/tile-text.h"

#include <string.h>

#include "store/words/senses.h"

/* In columns, of which a Chinese character takes two. */
#define MOST_WHOLE 60
#define MOST_SHORTENED 40
#define LEAST_SHORTENED 8
#define MOST_BEFORE_DIFFERENCE 12
#define LONGEST_WORD 16

#define ELLIPSIS "…"

/* Where so many columns end. An accent stays with its letter. */
static const char *advance(const char *at, int columns)
{
    for (; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        columns -= g_unichar_iszerowidth(c) || g_unichar_ismark(c) ? 0 : 1 + g_unichar_iswide(c);
        if (columns < 0)
            break;
    }
    return at;
}

/* The start of the word that `at` is in, or `at` itself if that word is very long. */
static const char *find_word_start(const char *text, const char *at)
{
    const char *start = at;

    for (int i = 0; i < LONGEST_WORD && start > text; i++) {
        const char *before = g_utf8_prev_char(start);

        if (*before == ' ' || g_unichar_iswide(g_utf8_get_char(before)))
            return start;
        start = before;
    }
    return at;
}

static char *take_senses(const char *text, int columns)
{
    const char *limit = advance(text, columns);
    const char *end = text;

    if (*limit == '\0')
        return g_strdup(text);
    for (LlkSense sense = {.end = text}; llk_sense_next(text, &sense) && sense.end <= limit;)
        end = sense.end;
    if (end < advance(text, LEAST_SHORTENED))
        end = *limit == ' ' ? limit : find_word_start(text, limit);

    g_autofree char *first = g_strndup(text, (gsize)(end - text));

    return g_strconcat(g_strchomp(first), ELLIPSIS, NULL);
}

char *llk_tile_text_shorten(const char *text)
{
    return *advance(text, MOST_WHOLE) == '\0' ? g_strdup(text) : take_senses(text, MOST_SHORTENED);
}

static const char *get_side(const LlkWords *board, int tile)
{
    return llk_words_get(board, tile / LLK_N_SIDES)->sides[tile % LLK_N_SIDES];
}

/* Where the tile's side first differs from another that is shown the same, or NULL. */
static const char *find_difference(const LlkWords *board, GStrv shown, int tile)
{
    const char *text = get_side(board, tile);
    const char *first = NULL;

    for (int i = 0; shown[i] != NULL; i++) {
        const char *other = get_side(board, i);
        const char *at = text;

        if (!g_str_equal(shown[i], shown[tile]) || g_str_equal(other, text))
            continue;
        while (g_utf8_get_char(at) == g_utf8_get_char(other + (at - text)))
            at = g_utf8_next_char(at);
        if (first == NULL || at < first)
            first = at;
    }
    return first;
}

static char *show_difference(const char *text, const char *difference)
{
    const char *from = *difference == '\0' ? g_utf8_prev_char(difference) : difference;
    g_autofree char *start = take_senses(text, MOST_BEFORE_DIFFERENCE);
    g_autofree char *rest =
        take_senses(find_word_start(text, from), MOST_SHORTENED - MOST_BEFORE_DIFFERENCE);

    return g_strconcat(start, " ", g_strchug(rest), NULL);
}

static char *show_whole(const char *text, const char *difference)
{
    return g_strdup(text);
}

static GStrv tell_apart(const LlkWords *board, GStrv shown,
                        char *(*show)(const char *text, const char *difference))
{
    GPtrArray *apart = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    for (int i = 0; shown[i] != NULL; i++) {
        const char *text = get_side(board, i);
        const char *difference =
            g_str_equal(shown[i], text) ? NULL : find_difference(board, shown, i);

        g_ptr_array_add(apart, difference != NULL ? show(text, difference) : g_strdup(shown[i]));
    }
    return (GStrv)g_ptr_array_free(apart, FALSE);
}

GStrv llk_tile_text_list(const LlkWords *board)
{
    const int count = LLK_N_SIDES * llk_words_count(board);
    g_autoptr(GPtrArray) shown = g_ptr_array_new_null_terminated(1, g_free, TRUE);

    for (int i = 0; i < count; i++)
        g_ptr_array_add(shown, llk_tile_text_shorten(get_side(board, i)));

    g_auto(GStrv) apart = tell_apart(board, (GStrv)shown->pdata, show_difference);

    return tell_apart(board, apart, show_whole);
}
