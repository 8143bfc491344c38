#pragma once

#include <glib.h>

/* Dates in the game's language, which need not be the locale's. */
char *llk_date_name_month(const GDate *date); /* with its year */
char *llk_date_name_day(const GDate *date);   /* in full */
const char *llk_date_name_column(GDateWeekday weekday);
