#include "ui/photos/photo-sets.h"

#include <glib/gi18n.h>

#include "game/modes/classic.h"
#include "game/modes/free-play.h"
#include "game/preferences.h"
#include "ui/art/photo-store.h"
#include "ui/shell/leaving.h"

static gboolean is_in_use(LlkShell *shell, const char *id)
{
    g_autofree char *in_use = g_settings_get_string(llk_shell_get_settings(shell), "tile-set");

    return g_str_equal(in_use, id);
}

void llk_photos_use(LlkShell *shell, const char *id)
{
    if (!is_in_use(shell, id))
        g_settings_set_string(llk_shell_get_settings(shell), "tile-set", id);
}

void llk_photos_follow_change(LlkShell *shell, const char *id)
{
    g_autofree char *title = llk_photo_store_dup_title(llk_shell_get_store(shell), id);

    if (!is_in_use(shell, id))
        return;
    if (title != NULL)
        llk_shell_refresh_faces(shell);
    else
        g_settings_reset(llk_shell_get_settings(shell), "tile-set");
}

char *llk_photos_describe_count(guint count)
{
    return g_strdup_printf(ngettext("%u photo", "%u photos", count), count);
}

static void play_free_choice(LlkShell *shell, const char *id)
{
    LlkSession *session = llk_shell_get_session(shell);

    llk_photos_use(shell, id);
    llk_shell_close_dialog(shell);
    llk_session_play(session, llk_free_play_mode.deal_first(llk_session_get_context(session)));
}

/* Through the settings, so that Play Again and New Game deal its like. */
void llk_photos_play_alone(LlkShell *shell, const char *id, LlkPhotoBoard size)
{
    const int count = MAX((int)llk_photo_store_count(llk_shell_get_store(shell), id), 1);
    LlkFreeChoice choice = {.shape = LLK_SHAPE_RECTANGLE, .slide = LLK_SLIDE_NONE};

    if (size == LLK_PHOTO_BOARD_LARGE) {
        llk_classic_get_size(count, &choice.rows, &choice.columns);
        choice.types = count;
    } else {
        choice.rows = size == LLK_PHOTO_BOARD_SMALL ? 4 : 6;
        choice.columns = choice.rows + 2;
        choice.types = MIN(count, choice.rows * choice.columns / 2);
    }
    llk_preferences_set_free_choice(llk_shell_get_settings(shell), &choice);
    if (llk_may_leave_to_play(shell, play_free_choice, id))
        play_free_choice(shell, id);
}
