#include "game/race/word-turns.h"

#include "game/words/rounds.h"
#include "game/words/text-parts.h"

/* An LlkWordMark for each pair: done once it has been raced on, and otherwise new. */
#define RACED_PART "raced"

static char *load_marks(LlkStore *store, const char *id, gsize count)
{
    static const char known[] = {LLK_WORD_NEW, LLK_WORD_DONE, '\0'};
    g_autofree char *marks = store != NULL ? llk_text_part_dup(store, id, RACED_PART) : NULL;

    /* A list that has grown or shrunk starts over. */
    if (marks != NULL && strlen(marks) == count && strspn(marks, known) == count)
        return g_steal_pointer(&marks);
    return g_strnfill(count, LLK_WORD_NEW);
}

static void enqueue(LlkWords *queue, const LlkWords *list, const char *marks, LlkWordMark mark,
                    int first)
{
    for (int i = 0; i < llk_words_count(list); i++) {
        const int index = (first + i) % llk_words_count(list);

        if (marks[index] == (char)mark)
            llk_words_add(queue, llk_words_get(list, index));
    }
}

static void mark_raced(char *marks, const LlkWords *list, const LlkWords *board)
{
    for (int i = 0; i < llk_words_count(list); i++)
        if (llk_words_find(board, llk_words_get(list, i)) >= 0)
            marks[i] = LLK_WORD_DONE;
}

LlkWords *llk_word_turns_take(LlkStore *store, const char *id, const LlkWords *list,
                              LlkRandom *random)
{
    const int count = llk_words_count(list);
    g_autofree char *marks = load_marks(store, id, (gsize)count);
    g_autoptr(LlkWords) queue = llk_words_new();

    enqueue(queue, list, marks, LLK_WORD_NEW, 0);
    enqueue(queue, list, marks, LLK_WORD_DONE, llk_random_below(random, count));

    LlkWords *board = llk_rounds_pick(queue, NULL, LLK_WORDS_USUAL_ON_BOARD, random);

    mark_raced(marks, list, board);
    /* The next time through, these come last. */
    if (strchr(marks, LLK_WORD_NEW) == NULL) {
        memset(marks, LLK_WORD_NEW, (gsize)count);
        mark_raced(marks, list, board);
    }
    if (store != NULL)
        llk_text_part_set(store, id, RACED_PART, marks);
    return board;
}
