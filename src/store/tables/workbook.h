#pragma once

#include <glib.h>

/* The visible sheets of an .xlsx file. It borrows the bytes. */
typedef struct LlkWorkbook LlkWorkbook;

LlkWorkbook *llk_workbook_open(const char *bytes, gsize length, GError **error);
void llk_workbook_free(LlkWorkbook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkWorkbook, llk_workbook_free)

int llk_workbook_count_sheets(const LlkWorkbook *self);
const char *llk_workbook_get_sheet_name(const LlkWorkbook *self, int index);

/* Tab-separated text, whose lines and columns are the sheet's own. */
char *llk_workbook_read_sheet(LlkWorkbook *self, int index, GError **error);
