#include "game/words/rounds.h"

#include <string.h>

#include "game/words/look-alikes.h"
#include "game/words/word-layout.h"
#include "store/words/languages.h"

/* A last round is made up to this with pairs that are done, since one pair is no test. */
#define LEAST_ON_BOARD 4
/* For each kind of pair. It bounds the work on a long list in which all share one meaning. */
#define MAX_TRIES 400

typedef struct {
    const LlkWords *list;
    const char *marks;
    LlkWords *board;
    LlkLookAlikes *look_alikes;
} Picker;

static void fill(Picker *picker, LlkWordMark mark, int first, int up_to)
{
    const int count = llk_words_count(picker->list);
    int tries = 0;

    for (int i = 0; i < count && tries < MAX_TRIES && llk_words_count(picker->board) < up_to; i++) {
        const int index = (first + i) % count;

        if ((picker->marks != NULL ? picker->marks[index] : LLK_WORD_NEW) == (int)mark) {
            if (llk_look_alikes_admit(picker->look_alikes, index))
                llk_words_add(picker->board, llk_words_get(picker->list, index));
            tries++;
        }
    }
}

static LlkWords *pick(const LlkWords *list, const char *marks, LlkLookAlikes *look_alikes, int most,
                      int first_done)
{
    Picker picker = {list, marks, llk_words_new(), look_alikes};

    llk_look_alikes_clear_board(look_alikes);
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
    g_autoptr(LlkLookAlikes) look_alikes = llk_look_alikes_new(list);

    for (;;) {
        g_autoptr(LlkWords) board = pick(list, marks, look_alikes, most, first_done);

        if (llk_words_count(board) <= LLK_WORDS_USUAL_ON_BOARD || llk_word_layout_fits(board)) {
            llk_words_take_shapes_from(board, list);
            return g_steal_pointer(&board);
        }
        most = llk_words_count(board) - 1;
    }
}

int *llk_rounds_trace_origins(const LlkWords *before, const LlkWords *after)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(llk_word_pair_hash, llk_word_pair_equal);
    int *origins = g_new(int, (gsize)llk_words_count(after));

    for (int i = 0; i < llk_words_count(before); i++)
        g_hash_table_insert(numbers, (gpointer)llk_words_get(before, i), GINT_TO_POINTER(i + 1));
    for (int i = 0; i < llk_words_count(after); i++)
        origins[i] = GPOINTER_TO_INT(g_hash_table_lookup(numbers, llk_words_get(after, i)));
    return origins;
}
