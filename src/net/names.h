#pragma once

#include <glib.h>

/* A player's name has at most LLK_MAX_PLAYER_NAME characters, none of which controls the text
 * around it. An empty one stands for the name of the player's picture, in each reader's language.
 */
gboolean llk_player_name_is_valid(const char *name);
/* The nearest valid name to any text, or to NULL. */
char *llk_player_name_clean(const char *text);

/* `length` hexadecimal digits that cannot be guessed. */
char *llk_secret_new(gsize length);
gboolean llk_secret_is_valid(const char *text, gsize length);
/* Takes as long however much of a guess is right. */
gboolean llk_secret_equal(const char *a, const char *b);
