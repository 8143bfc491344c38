#include "store/tables/sheets.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/messages.h"
#include "store/tables/tab-text.h"
#include "store/tables/workbook.h"
#include "store/words/words.h"

/* A cover or a page of instructions is this many times shorter than the list. */
#define COVER_RATIO 4

static guint count_rows(const char *text)
{
    guint rows = 0;

    for (const char *at = text; *at != '\0'; at++)
        rows += *at != '\n' && at[1] == '\n';
    return rows;
}

/* Reading stops early once the sheets hold more than any list does. */
static GPtrArray *read_sheets(LlkWorkbook *book, GError **error)
{
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(g_free);
    gsize total = 0;

    for (int i = 0; i < llk_workbook_count_sheets(book) && total <= LLK_TAB_TEXT_MAX_BYTES; i++) {
        char *text = llk_workbook_read_sheet(book, i, error);

        if (text == NULL)
            return NULL;
        total += strlen(text);
        g_ptr_array_add(sheets, text);
    }
    return g_steal_pointer(&sheets);
}

/* NULL unless `sheet` starts with the same row as `list`. */
static const char *skip_header_of(const char *list, const char *sheet)
{
    const gsize length = strcspn(list, "\n") + 1;

    return length > 1 && strncmp(sheet, list, length) == 0 ? sheet + length : NULL;
}

/* -1 if all are empty. */
static int find_list(const GPtrArray *sheets)
{
    guint most = 0;
    const char *longest = "";

    for (guint i = 0; i < sheets->len; i++) {
        const guint rows = count_rows(sheets->pdata[i]);

        longest = rows > most ? sheets->pdata[i] : longest;
        most = MAX(most, rows);
    }
    for (guint i = 0; i < sheets->len; i++)
        if (count_rows(sheets->pdata[i]) * COVER_RATIO > most ||
            skip_header_of(longest, sheets->pdata[i]) != NULL)
            return (int)i;
    return -1;
}

char *llk_sheets_read_list(const char *bytes, gsize length, char **remark, GError **error)
{
    g_autoptr(LlkWorkbook) book = llk_workbook_open(bytes, length, error);
    g_autoptr(GPtrArray) sheets = book != NULL ? read_sheets(book, error) : NULL;

    if (sheets == NULL)
        return NULL;

    const int first = find_list(sheets);

    if (first < 0) {
        llk_refuse(error, LLK_NO_LINE,
                   _("This workbook is empty. Put the words in one column, and their meanings in "
                     "the next."));
        return NULL;
    }

    GString *list = g_string_new(sheets->pdata[first]);
    int left_out = llk_workbook_count_sheets(book) - (int)sheets->len;

    /* A sheet for each unit, all under the same header, is one list. */
    for (int i = 0; i < (int)sheets->len; i++) {
        const char *text = sheets->pdata[i];
        const char *rows = skip_header_of(list->str, text);

        if (i == first || *text == '\0')
            continue;
        if (rows != NULL && count_rows(list->str) + count_rows(text) <= LLK_WORDS_MAX_PAIRS &&
            list->len + strlen(text) <= LLK_TAB_TEXT_MAX_BYTES)
            g_string_append(list, rows);
        else
            left_out++;
    }
    if (left_out > 0)
        *remark = g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE,
                        "The sheet “%s” was read, and %d other was not. To play that one, copy its "
                        "cells and paste them into the game’s window.",
                        "The sheet “%s” was read, and %d others were not. To play one of those, "
                        "copy its cells and paste them into the game’s window.",
                        (gulong)left_out),
            llk_excerpt(llk_workbook_get_sheet_name(book, first)).text, left_out);
    return g_string_free(list, FALSE);
}
