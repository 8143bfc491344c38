#include "store/container.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/messages.h"

gboolean llk_container_check_is_text(const char *bytes, gsize length, GError **error)
{
    if (length < 4 ||
        (memcmp(bytes, "PK\x03\x04", 4) != 0 && memcmp(bytes, "\xD0\xCF\x11\xE0", 4) != 0))
        return TRUE;
    return llk_refuse(
        error, LLK_NO_LINE,
        _("This is a workbook or an archive, not a text file. In the spreadsheet, use "
          "Save As and choose CSV."));
}
