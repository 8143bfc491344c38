#pragma once

#include <glib.h>

/* Dates are written 2026-12-25 and counted as GDate's Julian days. Parsing gives 0 for no date. */
guint32 llk_day_parse(const char *text);
char *llk_day_format(guint32 day);
guint32 llk_day_of(GDateTime *time);
guint32 llk_day_get_month_start(guint32 day);
