#pragma once

#include <glib.h>

/* A player's name. An empty one stands for the name of the player's picture, in each reader's
 * language. */

#define LLK_MAX_NAME_CHARS 24
#define LLK_PLAYER_NAME_SIZE (LLK_MAX_NAME_CHARS * 4 + 1)

/* Takes any bytes, and keeps one trimmed line that begins with something to see, and in which
 * nothing reaches into the text around it. Cleaning it again changes nothing. */
void llk_name_clean(char name[LLK_PLAYER_NAME_SIZE], const char *text);
/* The same, cut short enough to end in a space and the number. */
void llk_name_number(char name[LLK_PLAYER_NAME_SIZE], const char *text, int number);

/* What another machine may send as a name: short enough, and with no controls. This much does not
 * depend on the version of Unicode that either machine knows. */
gboolean llk_name_is_valid(const char *text);

/* Equal for clean names that differ only in case, width, spacing, composition or what is unseen. */
char *llk_name_dup_key(const char *name);
/* By those keys. An empty name is like no other. */
gboolean llk_names_are_alike(const char *name, const char *other);
