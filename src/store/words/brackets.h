#pragma once

#include <glib.h>

/* Where the brackets that open at `at` close. NULL if none open there, or if they are stray. */
const char *llk_brackets_skip(const char *at);
