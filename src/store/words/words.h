#pragma once

#include <glib.h>

#define LLK_WORDS_MAX_PAIRS 10000
#define LLK_WORDS_MAX_ON_BOARD 24
#define LLK_WORDS_MAX_CHARACTERS 300

typedef enum {
    LLK_SIDE_WORD,
    LLK_SIDE_MEANING,
} LlkWordSide;

#define LLK_N_SIDES (LLK_SIDE_MEANING + 1)

/* Each side is one line of plain text, of 1 to LLK_WORDS_MAX_CHARACTERS characters. */
typedef struct {
    char *sides[LLK_N_SIDES];
    int picture; /* shown in place of the meaning, which is then its English name; or 0 */
} LlkWordPair;

/* Chinese, Japanese and Korean share characters, and each gives some of them shapes of its own. */
typedef enum {
    LLK_SHAPES_USUAL,
    LLK_SHAPES_TRADITIONAL,
    LLK_SHAPES_JAPANESE,
    LLK_SHAPES_KOREAN,
} LlkLetterShapes;

/* Pairs in order: a whole list, or the words of one board. */
typedef struct LlkWords LlkWords;

LlkWords *llk_words_new(void);
void llk_words_free(LlkWords *words);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkWords, llk_words_free)

int llk_words_count(const LlkWords *words);
const LlkWordPair *llk_words_get(const LlkWords *words, int index);
void llk_words_add(LlkWords *words, const LlkWordPair *pair);       /* copies it */
int llk_words_find(const LlkWords *words, const LlkWordPair *pair); /* -1 if it is not there */

/* A board's words carry these from their list. A list itself is stored without them. */
LlkLetterShapes llk_words_get_shapes(const LlkWords *words, LlkWordSide side);
gboolean llk_words_has_shapes(const LlkWords *words); /* other than the usual ones */
void llk_words_set_shapes(LlkWords *words, LlkWordSide side, LlkLetterShapes shapes);
const char *llk_letter_shapes_get_language(LlkLetterShapes shapes); /* as in BCP 47 */

/* The text form, as it is stored and sent: a line for each pair, with a tab between the word, the
 * meaning and the picture's number, if any. Shapes that are not the usual ones add a last line,
 * such as "lang ja und". Parsing checks everything, so the text may come from anywhere. It gives
 * NULL for NULL, for any fault, and for more than `max_pairs`. */
char *llk_words_format(const LlkWords *words);
LlkWords *llk_words_parse(const char *text, int max_pairs);

/* For a hash table of LlkWordPair. */
guint llk_word_pair_hash(gconstpointer pair);
gboolean llk_word_pair_equal(gconstpointer a, gconstpointer b);

/* A side as the player reads it: a picture's name is translated. */
const char *llk_word_pair_get_text(const LlkWordPair *pair, LlkWordSide side);

/* Whether a side may hold the character. Those that reorder or break text are ruled out. */
gboolean llk_words_allow_character(gunichar c);
