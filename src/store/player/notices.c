#include "store/player/notices.h"

#include <errno.h>
#include <glib/gi18n.h>

static void clear_notice(gpointer notice)
{
    g_free(((LlkNotice *)notice)->path);
}

GArray *llk_notices_new(void)
{
    GArray *notices = g_array_new(FALSE, FALSE, sizeof(LlkNotice));

    g_array_set_clear_func(notices, clear_notice);
    return notices;
}

void llk_notices_add(GArray *notices, LlkNoticeKind kind, const char *path)
{
    for (guint i = 0; i < notices->len; i++) {
        const LlkNotice *known = &g_array_index(notices, LlkNotice, i);

        if (known->kind == kind && g_strcmp0(known->path, path) == 0)
            return;
    }

    const LlkNotice notice = {kind, g_strdup(path)};
    g_array_append_val(notices, notice);
}

char *llk_notice_describe(const LlkNotice *notice)
{
    g_autofree char *shown = g_filename_display_name(notice->path != NULL ? notice->path : "");

    switch (notice->kind) {
    case LLK_NOTICE_DAMAGED:
        return g_strdup_printf(
            _("A saved file is damaged or unreadable, so it was not used. It is kept as %s."),
            shown);
    case LLK_NOTICE_NEWER:
        return g_strdup_printf(_("A saved file is from a newer version of the game, so it was "
                                 "not used. It is kept as %s."),
                               shown);
    case LLK_NOTICE_RESTORED:
        return g_strdup(_("Your games and records were restored from the last good copy."));
    case LLK_NOTICE_GAME_CUT:
        return g_strdup(_("A saved game is damaged. It goes on from its last good move."));
    case LLK_NOTICE_GAME_LOST:
        return g_strdup(_("A saved game is damaged and cannot be continued."));
    }
    g_return_val_if_reached(NULL);
}

/* g_strerror() keeps its first answer, so it would not follow the language. */
static const char *reason_for(int fault)
{
    switch (fault) {
    case ENOSPC:
    case EDQUOT:
        return _("the disk is full");
    case EBUSY:
        return _("another program is using them");
    case EROFS:
    case EACCES:
    case EPERM:
        return _("their folder cannot be written to");
    case ENOENT:
    case ENOTDIR:
        return _("their folder is not there");
    default:
        return g_strerror(fault);
    }
}

char *llk_fault_describe(int fault)
{
    /* Translators: %s is the reason, such as "the disk is full". */
    return g_strdup_printf(_("Your games and records cannot be saved: %s. You can keep playing."),
                           reason_for(fault));
}
