#pragma once

#include "ui/kit/sheet.h"

/* A dialog whose changes to the settings are a draft, until its action "options.choose" stores
 * them.
 *
 * ::chosen () once they are stored, just before the dialog closes */
#define LLK_TYPE_OPTIONS_SHEET (llk_options_sheet_get_type())
G_DECLARE_DERIVABLE_TYPE(LlkOptionsSheet, llk_options_sheet, LLK, OPTIONS_SHEET, LlkSheet)

struct _LlkOptionsSheetClass {
    LlkSheetClass parent_class;
};

GSettings *llk_options_sheet_get_draft(LlkOptionsSheet *self);
