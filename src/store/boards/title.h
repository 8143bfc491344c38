#pragma once

#include <glib.h>

#define LLK_MAX_TITLE_CHARACTERS 1000

/* Titles keep their characters, so these take a line as it was typed, not folded.
 * They return NULL for a blank title. */
char *llk_title_from_key_line(const char *line);
char *llk_title_from_plain_line(const char *line);

/* The line, without its end, that reads back as `title`; NULL for a blank title. */
char *llk_title_format(const char *title);
