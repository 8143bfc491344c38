#pragma once

#include "game/mode.h"
#include "ui/kit/sheet.h"

/* The Daily Challenge by month.
 *
 * ::day-chosen (guint day) for today or an earlier day, just before the dialog closes */
#define LLK_TYPE_CALENDAR_DIALOG (llk_calendar_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkCalendarDialog, llk_calendar_dialog, LLK, CALENDAR_DIALOG, LlkSheet)

GtkWindow *llk_calendar_dialog_new(const LlkModeContext *context);
