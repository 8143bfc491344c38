#include "store/tables/number-format.h"

#include <math.h>
#include <string.h>

#define SECONDS_IN_DAY 86400
#define MAX_DAYS 2900000
#define MAX_DENOMINATOR 999

static LlkNumberFormat find_built_in(int id)
{
    if (id == 9 || id == 10)
        return LLK_NUMBER_PERCENT;
    if (id == 12 || id == 13)
        return LLK_NUMBER_FRACTION;
    if ((id >= 18 && id <= 21) || id == 32 || id == 33 || (id >= 45 && id <= 47))
        return LLK_NUMBER_TIME;
    /* From 27 on they are Chinese, Japanese and Korean. */
    if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58))
        return LLK_NUMBER_DATE;
    return LLK_NUMBER_PLAIN;
}

LlkNumberFormat llk_number_format_find(int id, const char *code)
{
    if (code == NULL)
        return find_built_in(id);

    g_autoptr(GString) signs = g_string_new(NULL);
    int closing = '\0';

    /* Without quoted text, colours and escaped characters. */
    for (; *code != '\0'; code++) {
        if (closing != '\0')
            closing = *code == closing ? '\0' : closing;
        else if (*code == '"' || *code == '[')
            closing = *code == '[' ? ']' : '"';
        else if (strchr("\\_*", *code) != NULL)
            code += code[1] != '\0';
        else
            g_string_append_c(signs, g_ascii_tolower(*code));
    }
    if (strpbrk(signs->str, "yd") != NULL)
        return LLK_NUMBER_DATE;
    if (strpbrk(signs->str, "hs") != NULL)
        return LLK_NUMBER_TIME;
    if (strstr(signs->str, "?/") != NULL)
        return LLK_NUMBER_FRACTION;
    return strchr(signs->str, '%') != NULL ? LLK_NUMBER_PERCENT : LLK_NUMBER_PLAIN;
}

/* A spreadsheet shows 15 digits, and stores 0.3 as 0.30000000000000004. */
static char *format_plain(double value, const char *unit)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    return g_strconcat(g_ascii_formatd(digits, sizeof digits, "%.15g", value), unit, NULL);
}

static char *format_fraction(double value)
{
    const int whole = (int)value;

    for (int below = 2; value > whole && below <= MAX_DENOMINATOR; below++) {
        const double above = (value - whole) * below;

        if (fabs(above - round(above)) < 1e-9)
            return whole > 0 ? g_strdup_printf("%d %.0f/%d", whole, above, below)
                             : g_strdup_printf("%.0f/%d", above, below);
    }
    return format_plain(value, "");
}

static char *format_date(double days, gboolean is_from_1904)
{
    g_autoptr(GDateTime) start = is_from_1904 ? g_date_time_new_utc(1904, 1, 1, 0, 0, 0)
                                              : g_date_time_new_utc(1899, 12, 30, 0, 0, 0);
    g_autoptr(GDateTime) date = g_date_time_add_days(start, (int)days);

    return g_date_time_format(date, "%F");
}

static char *format_time(double days)
{
    const int seconds = (int)round(fmod(days, 1) * SECONDS_IN_DAY);

    return seconds % 60 == 0
               ? g_strdup_printf("%d:%02d", seconds / 3600, seconds / 60 % 60)
               : g_strdup_printf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

char *llk_number_format_apply(LlkNumberFormat format, const char *stored, gboolean is_from_1904)
{
    char *end = NULL;
    const double value = g_ascii_strtod(stored, &end);

    if (end == stored || *end != '\0' || !isfinite(value))
        return g_strdup(stored);
    if (format == LLK_NUMBER_PERCENT)
        return format_plain(value * 100, "%");
    if (format == LLK_NUMBER_PLAIN || value < 0 || value > MAX_DAYS)
        return format_plain(value, "");
    if (format == LLK_NUMBER_FRACTION)
        return format_fraction(value);
    return format == LLK_NUMBER_DATE ? format_date(value, is_from_1904) : format_time(value);
}
