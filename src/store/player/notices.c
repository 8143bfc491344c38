#include "store/player/notices.h"

#include <errno.h>
#include <glib/gi18n.h>

/* A longer list would push the board out of a small window. */
#define MAX_PHRASES 12

GPtrArray *llk_notices_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

void llk_phrases_add(GPtrArray *phrases, char *text)
{
    if (g_ptr_array_find_with_equal_func(phrases, text, g_str_equal, NULL))
        g_free(text);
    else
        g_ptr_array_add(phrases, text);
}

char *llk_phrases_join(const GPtrArray *phrases)
{
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < MIN(phrases->len, MAX_PHRASES); i++) {
        if (i > 0)
            g_string_append(list, C_("between the items of a list", "; "));
        g_string_append(list, phrases->pdata[i]);
    }
    if (phrases->len > MAX_PHRASES)
        g_string_append_printf(list, _("; and %u more"), phrases->len - MAX_PHRASES);
    return g_string_free(list, FALSE);
}

static char *describe(LlkNoticeKind kind, const char *path)
{
    g_autofree char *shown = g_filename_display_name(path != NULL ? path : "");

    switch (kind) {
    case LLK_NOTICE_DAMAGED:
        return g_strdup_printf(
            _("A saved file is damaged or unreadable, so it was not used. It is kept as %s."),
            shown);
    case LLK_NOTICE_NEWER:
        return g_strdup_printf(_("A saved file is from a newer version of the game, so it was "
                                 "not used. It is kept as %s."),
                               shown);
    case LLK_NOTICE_MERGED:
        return g_strdup_printf(
            _("The games, records, lists, photos and boards that had been set aside in %s are "
              "back. Everything that you have done since is still here."),
            shown);
    case LLK_NOTICE_NO_ROOM_FOR_COPY:
        return g_strdup(_("Your games are saved, but the disk has no room for the spare copy that "
                          "guards them against damage. Free some space, or use Back Up in "
                          "Preferences."));
    case LLK_NOTICE_GAME_MENDED:
        return llk_notice_describe_repair(NULL, NULL);
    case LLK_NOTICE_GAME_CUT:
        return g_strdup(
            _("A saved game is damaged. It continues from the last move that could be read."));
    case LLK_NOTICE_GAME_LOST:
        return g_strdup(_("A saved game is damaged and cannot be continued."));
    }
    g_return_val_if_reached(NULL);
}

void llk_notices_add(GPtrArray *notices, LlkNoticeKind kind, const char *path)
{
    llk_phrases_add(notices, describe(kind, path));
}

char *llk_notice_describe_repair(const char *losses, const char *kept_path)
{
    GString *text = g_string_new(
        losses != NULL
            ? _("Your saved data was damaged, and has been repaired as far as possible.")
            : _("Your saved data was damaged, and has been repaired. Nothing was lost."));

    if (losses != NULL)
        g_string_append(g_string_append_c(text, '\n'), losses);
    if (kept_path != NULL) {
        g_autofree char *shown = g_filename_display_name(kept_path);

        g_string_append_printf(g_string_append_c(text, '\n'), _("The damaged file is kept as %s."),
                               shown);
    }
    return g_string_free(text, FALSE);
}

/* g_strerror() keeps its first answer, so it would not follow the language. */
const char *llk_fault_get_reason(int fault)
{
    switch (fault) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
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
                           llk_fault_get_reason(fault));
}
