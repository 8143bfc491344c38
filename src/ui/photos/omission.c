#include "ui/photos/omission.h"

#include <glib/gi18n.h>

static void omission_free(gpointer data)
{
    LlkOmission *self = data;

    g_free(self->name);
    g_free(self->detail);
    g_free(self);
}

GPtrArray *llk_omissions_new(void)
{
    return g_ptr_array_new_with_free_func(omission_free);
}

void llk_omissions_add(GPtrArray *omissions, const char *name, LlkFileFlaw flaw, const char *detail)
{
    LlkOmission *self = g_new(LlkOmission, 1);

    *self = (LlkOmission){g_strdup(name), flaw, g_strdup(detail)};
    g_ptr_array_add(omissions, self);
}

char *llk_omission_describe(const LlkOmission *self)
{
    switch (self->flaw) {
    case LLK_FILE_FLAW_ALIKE:
        return g_strdup_printf(_("“%s” looks too much like “%s”."), self->name, self->detail);
    case LLK_FILE_FLAW_UNSUPPORTED:
        return g_strdup_printf(_("“%s” is damaged, or in a format that cannot be read."),
                               self->name);
    case LLK_FILE_FLAW_NO_LOADER:
        /* Translators: the second %s is a format, such as WebP or HEIC. */
        return g_strdup_printf(_("“%s” is in the %s format, which this system cannot read. Save it "
                                 "as JPEG or PNG, and add that."),
                               self->name, self->detail);
    case LLK_FILE_FLAW_TOO_MANY_PIXELS:
        return g_strdup_printf(_("“%s” is too large: it has too many pixels. Add a smaller copy."),
                               self->name);
    case LLK_FILE_FLAW_TOO_MANY_BYTES:
        return g_strdup_printf(_("“%s” is too large: the file is over 100 MB."), self->name);
    case LLK_FILE_FLAW_UNREADABLE:
        return g_strdup_printf(_("“%s” is missing, or you do not have permission to read it."),
                               self->name);
    case LLK_FILE_FLAW_NOT_A_FILE:
        return g_strdup_printf(_("“%s” is not an ordinary file."), self->name);
    case LLK_FILE_FLAW_TOO_DEEP:
        return g_strdup_printf(
            _("The folder “%s” is inside too many other folders. Choose it by itself."),
            self->name);
    default:
        return g_strdup_printf(_("“%s” is damaged or incomplete."), self->name);
    }
}
