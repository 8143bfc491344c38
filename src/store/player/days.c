#include "store/player/days.h"

guint32 llk_day_parse(const char *text)
{
    g_autofree char *noon = g_strconcat(text, "T12:00:00Z", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(noon, NULL);

    return time != NULL ? llk_day_of(time) : 0;
}

char *llk_day_format(guint32 day)
{
    g_autoptr(GDate) date = g_date_new_julian(day);

    return g_strdup_printf("%04u-%02u-%02u", g_date_get_year(date), g_date_get_month(date),
                           g_date_get_day(date));
}

guint32 llk_day_of(GDateTime *time)
{
    g_autoptr(GDate) date = g_date_new_dmy((GDateDay)g_date_time_get_day_of_month(time),
                                           (GDateMonth)g_date_time_get_month(time),
                                           (GDateYear)g_date_time_get_year(time));

    return g_date_get_julian(date);
}

guint32 llk_day_get_month_start(guint32 day)
{
    g_autoptr(GDate) date = g_date_new_julian(day);

    return day + 1 - g_date_get_day(date);
}
