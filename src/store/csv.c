#include "store/csv.h"

#include <string.h>

void llk_csv_append_quoted(GString *text, const char *cell)
{
    g_string_append_c(text, '"');
    for (; *cell != '\0'; cell++) {
        if (*cell == '"')
            g_string_append_c(text, '"');
        g_string_append_c(text, *cell);
    }
    g_string_append_c(text, '"');
}

static gboolean starts_formula(const char *text)
{
    const gunichar c = g_utf8_get_char(text + strspn(text, "'\""));

    return c != '\0' && g_utf8_strchr("=+-@＝＋－＠", -1, c) != NULL;
}

/* Where a decimal comma is usual, a spreadsheet divides the line at its semicolons. */
static gboolean may_start_cell(const char *cell, const char *at)
{
    return at == cell || at[-1] == ';';
}

char *llk_csv_guard(const char *cell)
{
    GString *text = g_string_new(NULL);

    for (const char *at = cell; *at != '\0'; at++) {
        if (may_start_cell(cell, at) && starts_formula(at))
            g_string_append_c(text, '\'');
        g_string_append_c(text, *at);
    }
    return g_string_free(text, FALSE);
}

char *llk_csv_unguard(const char *cell)
{
    GString *text = g_string_new(NULL);

    for (const char *at = cell; *at != '\0'; at++)
        if (*at != '\'' || !may_start_cell(cell, at) || !starts_formula(at))
            g_string_append_c(text, *at);
    return g_string_free(text, FALSE);
}
