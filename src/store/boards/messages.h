#pragma once

#include <glib.h>

#define LLK_NO_LINE 0
#define LLK_MAX_WARNINGS 10

/* A short piece of a file that is safe to show: one line, with nothing invisible in it. */
typedef struct {
    char text[256];
} LlkExcerpt;

/* `text` is valid UTF-8. The result's text lasts to the end of the calling expression. */
LlkExcerpt llk_excerpt(const char *text);

/* Sets an LLK_BOARD_FILE_ERROR_INVALID that names the line. Always returns FALSE. */
gboolean llk_refuse(GError **error, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Past LLK_MAX_WARNINGS, adds one last sentence to say that there were more. */
void llk_warn(GPtrArray *warnings, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
