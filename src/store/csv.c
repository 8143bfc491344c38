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

#define MONTH                                                                                      \
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|"           \
    "oct(ober)?|nov(ember)?|dec(ember)?"
#define SUFFIX "(?<=[\\d. ])([ap]m?|e\\+?)"
#define SIGN "[-\\s.,/:%()－．，／：％（）\\p{Sc}年月日时時分秒]|[上下]午"
#define FIGURE "(?=.*\\d)(\\d|" MONTH "|" SUFFIX "|" SIGN ")++"
#define CHINESE_DATE "(?=.+月.+日|.+年.+月)[〇一二三四五六七八九十年月日]+"
/* From 12 digits on, Excel shows an exponent. */
#define SHOWN_AS_WRITTEN "(0|[1-9][0-9]{0,10})$"

static gboolean looks_like_value(const char *text)
{
    static GRegex *values;

    if (g_once_init_enter(&values))
        g_once_init_leave(&values,
                          g_regex_new("(?!" SHOWN_AS_WRITTEN ")(true|false|#[a-z/0]+[!?]?|" FIGURE
                                      "|" CHINESE_DATE ")$",
                                      G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL));
    return g_regex_match(values, text, 0, NULL);
}

/* Where a decimal comma is usual, a spreadsheet divides the line at its semicolons. */
static gboolean needs_guard(const char *cell, const char *at)
{
    if (at == cell)
        return starts_formula(at) || looks_like_value(at + strspn(at, "'"));
    return at[-1] == ';' && starts_formula(at);
}

char *llk_csv_guard(const char *cell)
{
    GString *text = g_string_new(NULL);

    for (const char *at = cell; *at != '\0'; at++) {
        if (needs_guard(cell, at))
            g_string_append_c(text, '\'');
        g_string_append_c(text, *at);
    }
    return g_string_free(text, FALSE);
}

char *llk_csv_unguard(const char *cell)
{
    GString *text = g_string_new(NULL);

    for (const char *at = cell; *at != '\0'; at++)
        if (*at != '\'' || !needs_guard(cell, at))
            g_string_append_c(text, *at);
    return g_string_free(text, FALSE);
}

GString *llk_csv_new(void)
{
    return g_string_new(LLK_CSV_MARK);
}

void llk_csv_add_text(GString *table, const char *text)
{
    g_autofree char *cell = llk_csv_guard(text);

    llk_csv_append_quoted(table, cell);
    g_string_append_c(table, ',');
}

void llk_csv_add_number(GString *table, int number)
{
    g_string_append_printf(table, "%d,", number);
}

void llk_csv_end_row(GString *table)
{
    g_string_append(g_string_truncate(table, table->len - 1), "\r\n");
}
