#pragma once

#include <adwaita.h>

/* The parent of the game's dialogs: a window in the game's colours, which Escape closes. */
#define LLK_TYPE_SHEET (llk_sheet_get_type())
G_DECLARE_DERIVABLE_TYPE(LlkSheet, llk_sheet, LLK, SHEET, AdwWindow)

struct _LlkSheetClass {
    AdwWindowClass parent_class;
};

/* Gives the same colours, and the same care for clicks and held keys, to a window of another type,
 * and returns it. */
GtkWindow *llk_sheet_lend_look(GtkWindow *window);
