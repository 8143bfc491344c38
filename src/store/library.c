#include "store/library.h"

#include <glib/gi18n-lib.h>

#include "store/boards/messages.h"

gpointer llk_library_load(const char *soname, GError **error)
{
    gpointer library = dlopen(soname, RTLD_LAZY);

    if (library == NULL)
        llk_refuse(error, LLK_NO_LINE, _("This needs the library %s, which is not installed."),
                   soname);
    return library;
}
