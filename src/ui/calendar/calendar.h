#pragma once

#include "ui/shell/place.h"

/* The Daily Challenge by month. */
#define LLK_TYPE_CALENDAR (llk_calendar_get_type())
G_DECLARE_FINAL_TYPE(LlkCalendar, llk_calendar, LLK, CALENDAR, LlkPlace)
