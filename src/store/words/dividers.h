#pragma once

#include <glib.h>

/* What stands between a word and its meaning. Where two are equally likely, the earlier wins. */
typedef enum {
    LLK_DIVIDER_NONE,
    /* These part any number of columns. */
    LLK_DIVIDER_TAB,
    LLK_DIVIDER_SEMICOLON,
    LLK_DIVIDER_COMMA,
    LLK_DIVIDER_WIDE_COMMA,
    LLK_DIVIDER_WIDE_SEMICOLON,
    LLK_DIVIDER_BAR,
    /* After one of these, the rest of the line is the meaning. */
    LLK_DIVIDER_EQUALS,
    LLK_DIVIDER_COLON,
    LLK_DIVIDER_DASH,
    LLK_DIVIDER_LIST_COMMA,
    LLK_DIVIDER_SCRIPT, /* where the writing changes, as in "hot dog 热狗" */
    LLK_DIVIDER_SPACES, /* the only space, or the first of several in a row */
} LlkDivider;

#define LLK_N_DIVIDERS (LLK_DIVIDER_SPACES + 1)
#define LLK_MAX_COLUMNS 32

const char *llk_divider_get_name(LlkDivider divider); /* translated, for a menu */
const char *llk_divider_get_nick(LlkDivider divider); /* stable, for storing */

/* All of these take one line of valid UTF-8. */

/* What the line itself suggests. */
LlkDivider llk_divider_guess(const char *line);
gboolean llk_divider_is_in(LlkDivider divider, const char *line);

/* Up to LLK_MAX_COLUMNS cells, without their quotes. */
GStrv llk_divider_split(LlkDivider divider, const char *line);
