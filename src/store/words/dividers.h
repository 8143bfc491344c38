#pragma once

#include <glib.h>

/* What stands between a word and its meaning. Where two are equally likely, the earlier wins. */
typedef enum {
    LLK_DIVIDER_NONE,
    /* These are a table's. */
    LLK_DIVIDER_TAB,
    LLK_DIVIDER_SEMICOLON,
    LLK_DIVIDER_COMMA,
    LLK_DIVIDER_WIDE_COMMA,
    LLK_DIVIDER_WIDE_SEMICOLON,
    LLK_DIVIDER_BAR,
    /* These are a typed list's. */
    LLK_DIVIDER_EQUALS,
    LLK_DIVIDER_COLON,
    LLK_DIVIDER_DASH,
    LLK_DIVIDER_LIST_COMMA,
    LLK_DIVIDER_SCRIPT, /* where the writing changes, as in "hot dog 热狗" */
    LLK_DIVIDER_SPACES, /* the only space, or several in a row */
    LLK_DIVIDER_SIGNS,  /* any others, such as "/////" or " ~ " */
    /* These are never guessed from one line. */
    LLK_DIVIDER_FIRST_SPACE,
    LLK_DIVIDER_BRACKETS, /* round ones, which hold the meaning */
} LlkDivider;

#define LLK_N_DIVIDERS (LLK_DIVIDER_BRACKETS + 1)
#define LLK_MAX_COLUMNS 32

const char *llk_divider_get_name(LlkDivider divider); /* translated, for a menu */
const char *llk_divider_get_nick(LlkDivider divider); /* stable, for storing */

gboolean llk_divider_is_for_tables(LlkDivider divider);
gboolean llk_divider_is_spacing(LlkDivider divider); /* it is no mark that can be seen */

/* The rest take lines of valid UTF-8. Only a tab divides inside brackets. */

/* The divider that the lines suggest. `is_close`, which may be NULL, tells whether another would
 * do about as well. */
LlkDivider llk_divider_elect(const char *const *lines, guint count, gboolean *is_close);
LlkDivider llk_divider_guess(const char *line);
gboolean llk_divider_is_in(LlkDivider divider, const char *line);

/* Up to `most` cells, without their quotes. The last has what is left of the line. If `is_tight`,
 * or once a comma has no space after it, those that have one are punctuation. */
GStrv llk_divider_split(LlkDivider divider, const char *line, guint most, gboolean is_tight);
