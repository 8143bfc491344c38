#include "game/words/word-review.h"

#include <glib/gi18n.h>

#include "game/words/misses.h"
#include "game/words/word-sides.h"
#include "store/words/tile-text.h"

/* Whoever tried more than this for one word was guessing. */
#define MOST_QUOTED 3

static void clear_line(gpointer data)
{
    LlkReviewLine *line = data;

    g_free(line->word);
    g_free(line->meaning);
    g_free(line->note);
    g_strfreev(line->quoted);
}

void llk_word_review_free(LlkWordReview *review)
{
    g_array_unref(review->lines);
    g_free(review);
}

char *llk_review_line_describe(const LlkReviewLine *line)
{
    return g_strjoin(" — ", line->word, line->meaning, NULL);
}

/* That side of each other pair whose same side was joined to this pair. */
static GStrv list_confused(const LlkWords *board, const GArray *misses, int pair, LlkWordSide side)
{
    GPtrArray *texts = g_ptr_array_new();
    gboolean is_listed[LLK_WORDS_MAX_ON_BOARD] = {FALSE};

    for (guint i = 0; i < misses->len && texts->len < MOST_QUOTED; i++) {
        const LlkMiss *miss = &g_array_index(misses, LlkMiss, i);
        const int own = side == LLK_SIDE_MEANING ? miss->word : miss->taken_for;
        const int other = side == LLK_SIDE_MEANING ? miss->taken_for : miss->word;

        if (miss->taken_for == LLK_TAKEN_FOR_NOTHING || own != pair || is_listed[other])
            continue;
        is_listed[other] = TRUE;
        g_ptr_array_add(texts, llk_tile_text_shorten(
                                   llk_word_pair_get_text(llk_words_get(board, other), side)));
    }
    g_ptr_array_add(texts, NULL);
    return (GStrv)g_ptr_array_free(texts, FALSE);
}

static char *quote(GStrv texts)
{
    GString *list = g_string_new(NULL);

    for (int i = 0; texts[i] != NULL; i++)
        /* Translators: the first of several quoted words, and each later one. */
        g_string_append_printf(list, i == 0 ? _("“%s”") : _(", “%s”"), texts[i]);
    return g_string_free(list, FALSE);
}

static void explain(LlkReviewLine *line, const LlkWords *board, const GArray *misses, int pair)
{
    g_auto(GStrv) meanings = list_confused(board, misses, pair, LLK_SIDE_MEANING);
    const gboolean was_mistaken = *meanings != NULL;

    line->quoted_side = was_mistaken ? LLK_SIDE_MEANING : LLK_SIDE_WORD;
    line->quoted = was_mistaken ? g_steal_pointer(&meanings)
                                : list_confused(board, misses, pair, LLK_SIDE_WORD);

    g_autofree char *others = quote(line->quoted);

    if (was_mistaken)
        /* Translators: one or more meanings, in quotes. */
        line->note = g_strdup_printf(_("You took it for %s."), others);
    else if (*line->quoted != NULL)
        /* Translators: one or more words, in quotes. */
        line->note = g_strdup_printf(_("You chose its meaning for %s."), others);
    else
        line->note = g_strdup(_("The game found this pair for you."));
}

static LlkReviewLine make_line(const LlkWordPair *pair, char *(*show)(const char *text),
                               const LlkWords *board, const GArray *misses)
{
    const char *word = llk_word_pair_get_text(pair, LLK_SIDE_WORD);
    const char *meaning = llk_word_pair_get_text(pair, LLK_SIDE_MEANING);
    const int index = llk_words_find(board, pair);
    LlkReviewLine line = {.word = show(word)};

    /* In the list's own language, a picture's name would only repeat the word. */
    if (pair->picture == 0 || g_ascii_strcasecmp(word, meaning) != 0)
        line.meaning = show(meaning);
    if (index >= 0 && llk_misses_involve(misses, index))
        explain(&line, board, misses, index);
    return line;
}

static void add_line(LlkWordReview *review, const char *heading, LlkReviewLine line)
{
    line.heading = heading;
    g_array_append_val(review->lines, line);
}

static LlkWordReview *begin(const LlkWords *board, const char *title)
{
    LlkWordReview *review = g_new(LlkWordReview, 1);

    *review = (LlkWordReview){
        title,
        g_array_new(FALSE, FALSE, sizeof(LlkReviewLine)),
        {llk_words_get_shapes(board, LLK_SIDE_WORD), llk_words_get_shapes(board, LLK_SIDE_MEANING)},
    };
    g_array_set_clear_func(review->lines, clear_line);
    return review;
}

LlkWordReview *llk_word_review_new(const LlkWords *pairs, const LlkWords *board, const LlkLog *log)
{
    g_autoptr(GArray) misses = llk_misses_list(log);
    LlkWordReview *review = begin(board, NULL);

    for (int i = 0; i < llk_words_count(pairs); i++)
        add_line(review, NULL,
                 make_line(llk_words_get(pairs, i), llk_tile_text_shorten, board, misses));
    return review;
}

LlkWordReview *llk_word_review_new_for_race(const LlkWords *board, const LlkLog *log)
{
    g_autoptr(GArray) misses = llk_misses_list_with_items(log);
    g_autoptr(LlkWordReview) review = begin(board, _("Words to review"));
    const char *heading = _("Words that you did not reach");

    for (int i = 0; i < llk_words_count(board); i++)
        if (llk_misses_involve(misses, i))
            add_line(review, NULL, make_line(llk_words_get(board, i), g_strdup, board, misses));
    for (LlkCell type = 1; type <= LLK_N_TYPES; type++) {
        if (llk_position_count(llk_log_position(log), type) == 0)
            continue;

        const int pair = llk_word_sides_find_pair(&llk_log_deal(log)->position, type);

        if (!llk_misses_involve(misses, pair))
            add_line(review, g_steal_pointer(&heading),
                     make_line(llk_words_get(board, pair), g_strdup, board, misses));
    }
    return review->lines->len > 0 ? g_steal_pointer(&review) : NULL;
}
