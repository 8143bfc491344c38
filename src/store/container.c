#define _GNU_SOURCE /* memmem() */

#include "store/container.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/messages.h"

#define ZIP "PK\x03\x04"
#define OLD_OFFICE "\xD0\xCF\x11\xE0"
#define PART(name) name, sizeof(name) - 1

static const char workbook[] = N_(
    "This is a workbook. To open a board from it, use Save As in the spreadsheet and choose CSV.");
static const char other_workbook[] =
    N_("This kind of workbook cannot be read. In the spreadsheet, use Save As and choose CSV, or "
       ".xlsx for a word list.");
static const char old_workbook[] =
    N_("This workbook is of the older kind (.xls). In the spreadsheet, use Save As and choose CSV, "
       "or .xlsx for a word list.");
static const char open_workbook[] =
    N_("This is an OpenDocument spreadsheet (.ods). In the spreadsheet, use Save As and choose "
       "CSV, or .xlsx for a word list.");
static const char pdf[] =
    N_("This is a PDF. Select the words and their meanings in a PDF viewer, copy them, and paste "
       "them into the game’s window.");
static const char locked[] =
    N_("This file is locked with a password. Save a copy without one, and open that.");
static const char document[] =
    N_("This is a document. Open it, copy the words with their meanings, and paste them into the "
       "game’s window.");
static const char deck[] =
    N_("This is an Anki deck. In Anki, choose File, Export and “Notes in Plain Text”, and open the "
       "file that it saves.");
static const char archive[] = N_("This is an archive. Unpack it, and open the file that is in it.");

/* Both containers keep their parts' names unpacked, the older one in UTF-16. The first match
 * counts, as a document may have a workbook in it. */
static const struct {
    const char *start;
    const char *part;
    gsize part_length;
    const char *advice;
} kinds[] = {
    {ZIP, PART("word/document"), document},
    {ZIP, PART("ppt/presentation"), document},
    {ZIP, PART("opendocument.spreadsheet"), open_workbook},
    {ZIP, PART("vnd.oasis.opendocument"), document},
    {ZIP, PART("collection.anki"), deck},
    {ZIP, PART("xl/workbook.bin"), other_workbook},
    {ZIP, PART("xl/workbook"), workbook},
    {ZIP, PART("xl/worksheets/"), workbook},
    {ZIP, PART(""), archive},
    {OLD_OFFICE, PART("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"), locked},
    {OLD_OFFICE, PART("W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t"), document},
    {OLD_OFFICE, PART("P\0o\0w\0e\0r\0P\0o\0i\0n\0t"), document},
    {OLD_OFFICE, PART(""), old_workbook},
    {"%PDF-", PART(""), pdf},
    {"{\\rtf", PART(""), document},
    {"Rar!\x1A", PART(""), archive},
    {"7z\xBC\xAF", PART(""), archive},
    {"\x1F\x8B", PART(""), archive},
};

static const char *find_advice(const char *bytes, gsize length)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (length >= strlen(kinds[i].start) &&
            memcmp(bytes, kinds[i].start, strlen(kinds[i].start)) == 0 &&
            memmem(bytes, length, kinds[i].part, kinds[i].part_length) != NULL)
            return kinds[i].advice;
    return NULL;
}

gboolean llk_container_is_workbook(const char *bytes, gsize length)
{
    return find_advice(bytes, length) == workbook;
}

gboolean llk_container_check_is_text(const char *bytes, gsize length, GError **error)
{
    const char *advice = find_advice(bytes, length);

    return advice == NULL || llk_refuse(error, LLK_NO_LINE, "%s", _(advice));
}
