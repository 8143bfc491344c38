#include "store/boards/messages.h"

#include <glib/gi18n-lib.h>

#include "store/boards/board-file.h"

#define EXCERPT_CHARACTERS 40
#define REPLACEMENT_CHARACTER 0xFFFD

G_STATIC_ASSERT(sizeof(LlkExcerpt) >= (gsize)EXCERPT_CHARACTERS * 4 + sizeof "…");

LlkExcerpt llk_excerpt(const char *text)
{
    LlkExcerpt excerpt = {{0}};
    char *end = excerpt.text;

    for (int i = 0; i < EXCERPT_CHARACTERS && *text != '\0'; i++, text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);

        if (g_unichar_isspace(c))
            c = ' ';
        else if (!g_unichar_isprint(c))
            c = REPLACEMENT_CHARACTER;
        end += g_unichar_to_utf8(c, end);
    }
    if (*text != '\0')
        g_strlcpy(end, "…", sizeof "…");
    return excerpt;
}

G_GNUC_PRINTF(2, 0) static char *compose(int line, const char *format, va_list arguments)
{
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);

    if (line == LLK_NO_LINE)
        return g_steal_pointer(&sentence);
    /* Translators: a line of a board file, and what is wrong with it. */
    return g_strdup_printf(_("Line %d: %s"), line, sentence);
}

gboolean llk_refuse(GError **error, int line, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = compose(line, format, arguments);
    va_end(arguments);

    g_set_error_literal(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_INVALID, message);
    return FALSE;
}

void llk_warn(GPtrArray *warnings, int line, const char *format, ...)
{
    va_list arguments;

    if (warnings->len == LLK_MAX_WARNINGS)
        g_ptr_array_add(warnings, g_strdup(_("There are more warnings than are shown here.")));
    if (warnings->len > LLK_MAX_WARNINGS)
        return;

    va_start(arguments, format);
    g_ptr_array_add(warnings, compose(line, format, arguments));
    va_end(arguments);
}
