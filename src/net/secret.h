#pragma once

#include <glib.h>

/* `length` hexadecimal digits that cannot be guessed. */
char *llk_secret_new(gsize length);
gboolean llk_secret_is_valid(const char *text, gsize length);
/* Takes as long however much of a guess is right. */
gboolean llk_secret_equal(const char *a, const char *b);
