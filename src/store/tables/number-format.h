#pragma once

#include <glib.h>

/* A spreadsheet keeps "3:00", "50%" and "1/2" as numbers, and only the cell's format tells. */
typedef enum {
    LLK_NUMBER_PLAIN,
    LLK_NUMBER_PERCENT,
    LLK_NUMBER_FRACTION,
    LLK_NUMBER_DATE,
    LLK_NUMBER_TIME,
} LlkNumberFormat;

/* `code` is what the workbook defines for that id, such as "h:mm", or NULL for a built-in one. */
LlkNumberFormat llk_number_format_find(int id, const char *code);

/* `stored` is the number as the file has it. Workbooks from old Macs count their days from 1904. */
char *llk_number_format_apply(LlkNumberFormat format, const char *stored, gboolean is_from_1904);
