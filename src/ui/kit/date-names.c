#include "ui/kit/date-names.h"

#include <glib/gi18n.h>

static const char *name_month(const GDate *date)
{
    static const char *const names[] = {
        N_("January"),   N_("February"), N_("March"),    N_("April"),
        N_("May"),       N_("June"),     N_("July"),     N_("August"),
        N_("September"), N_("October"),  N_("November"), N_("December"),
    };

    return _(names[g_date_get_month(date) - G_DATE_JANUARY]);
}

char *llk_date_name_month(const GDate *date)
{
    /* Translators: a month and a year. */
    return g_strdup_printf(C_("month", "%s %d"), name_month(date), (int)g_date_get_year(date));
}

char *llk_date_name_day(const GDate *date)
{
    static const char *const weekdays[] = {
        N_("Monday"), N_("Tuesday"),  N_("Wednesday"), N_("Thursday"),
        N_("Friday"), N_("Saturday"), N_("Sunday"),
    };

    /* Translators: a weekday, a day, a month and a year. */
    return g_strdup_printf(C_("date", "%s %d %s %d"),
                           _(weekdays[g_date_get_weekday(date) - G_DATE_MONDAY]),
                           (int)g_date_get_day(date), name_month(date), (int)g_date_get_year(date));
}

const char *llk_date_name_column(GDateWeekday weekday)
{
    static const char *const names[] = {
        NC_("weekday", "Mo"), NC_("weekday", "Tu"), NC_("weekday", "We"), NC_("weekday", "Th"),
        NC_("weekday", "Fr"), NC_("weekday", "Sa"), NC_("weekday", "Su"),
    };

    return g_dpgettext2(NULL, "weekday", names[weekday - G_DATE_MONDAY]);
}
