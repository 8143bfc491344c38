#include "game/words/rounds.h"

#include <string.h>

#include "game/words/word-layout.h"

/* A last round is made up to this with pairs that are done, since one pair is no test. */
#define LEAST_ON_BOARD 4
/* For each kind of pair. It bounds the work on a long list in which all share one meaning. */
#define MAX_TRIES 1000

typedef struct {
    const LlkWords *list;
    const char *marks;
    LlkWords *board;
    GHashTable *texts; /* on the board */
} Picker;

/* Two texts with one key could be taken for each other. */
static char *make_key(const char *text)
{
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);

    return g_utf8_casefold(plain, -1);
}

static void offer(Picker *picker, const LlkWordPair *pair)
{
    g_autofree char *word = make_key(pair->sides[LLK_SIDE_WORD]);
    g_autofree char *meaning = make_key(pair->sides[LLK_SIDE_MEANING]);

    if (g_hash_table_contains(picker->texts, word) || g_hash_table_contains(picker->texts, meaning))
        return;
    g_hash_table_add(picker->texts, g_steal_pointer(&word));
    g_hash_table_add(picker->texts, g_steal_pointer(&meaning));
    llk_words_add(picker->board, pair);
}

static void fill(Picker *picker, LlkWordMark mark, int first, int up_to)
{
    const int count = llk_words_count(picker->list);
    int tries = 0;

    for (int i = 0; i < count && tries < MAX_TRIES && llk_words_count(picker->board) < up_to; i++) {
        const int index = (first + i) % count;

        if ((picker->marks != NULL ? picker->marks[index] : LLK_WORD_NEW) == (int)mark) {
            offer(picker, llk_words_get(picker->list, index));
            tries++;
        }
    }
}

static LlkWords *pick(const LlkWords *list, const char *marks, int most, int first_done)
{
    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Picker picker = {list, marks, llk_words_new(), texts};

    /* Half is kept for new pairs, so that a bad round does not stop all progress. */
    fill(&picker, LLK_WORD_TO_REVIEW, 0, (most + 1) / 2);
    fill(&picker, LLK_WORD_NEW, 0, most);
    fill(&picker, LLK_WORD_TO_REVIEW, 0, most);
    fill(&picker, LLK_WORD_DONE, first_done,
         llk_words_count(list) <= most ? most : MIN(LEAST_ON_BOARD, most));
    return picker.board;
}

LlkWords *llk_rounds_pick(const LlkWords *list, const char *marks, int most, LlkRandom *random)
{
    const int count = llk_words_count(list);

    g_return_val_if_fail(count > 0 && most >= 1 && most <= LLK_WORDS_MAX_ON_BOARD, NULL);
    g_return_val_if_fail(marks == NULL || strlen(marks) == (gsize)count, NULL);

    const int first_done = llk_random_below(random, count);

    for (;;) {
        g_autoptr(LlkWords) board = pick(list, marks, most, first_done);

        if (llk_words_count(board) <= LLK_WORDS_USUAL_ON_BOARD || llk_word_layout_fits(board))
            return g_steal_pointer(&board);
        most = llk_words_count(board) - 1;
    }
}
