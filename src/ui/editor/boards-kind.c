#include "ui/editor/boards-kind.h"

#include <glib/gi18n.h>

#include "game/editor/own-boards.h"
#include "game/modes/file.h"
#include "game/phrases.h"
#include "ui/editor/editor-dialog.h"
#include "ui/shell/leaving.h"
#include "ui/widgets/layout-preview.h"

#define THUMBNAIL_SIDE 48

static void play(LlkShell *shell, const char *id);

static guint64 next_seed(LlkShell *shell)
{
    return llk_random_next(llk_session_get_context(llk_shell_get_session(shell))->random);
}

static char *describe(LlkShell *shell, const char *id)
{
    LlkDesign design;

    if (!llk_own_board_load(llk_shell_get_store(shell), id, &design, NULL, NULL))
        return g_strdup(_("Damaged"));

    const int tiles = llk_position_count_tiles(&design.layout);
    GString *line = g_string_new(NULL);

    if (llk_flaw_find(&design.layout).kind != LLK_FLAW_NONE)
        llk_phrase_append(line, g_strdup(_("Unfinished")));
    llk_phrase_append(line, g_strdup_printf(ngettext("%d tile", "%d tiles", (gulong)tiles), tiles));
    if (design.layout.slide != LLK_SLIDE_NONE)
        llk_phrase_append(line, g_strdup(llk_phrase_slide(design.layout.slide)));
    return g_string_free(line, FALSE);
}

static GtkWidget *new_thumbnail(LlkShell *shell, const char *id)
{
    GtkWidget *preview = llk_layout_preview_new(THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    LlkDesign design;

    if (llk_own_board_load(llk_shell_get_store(shell), id, &design, NULL, NULL))
        llk_layout_preview_set_layout(LLK_LAYOUT_PREVIEW(preview), &design.layout);
    return preview;
}

static void edit_new(LlkShell *shell, LlkDesign design, const char *title)
{
    g_autoptr(LlkEditor) editor =
        llk_editor_new(llk_shell_get_store(shell), &design, title, next_seed(shell));

    llk_show_editor(shell, editor, play);
}

static void add(LlkShell *shell)
{
    edit_new(shell, llk_design_blank(), NULL);
}

static void edit(LlkShell *shell, const char *id)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkEditor) editor =
        llk_editor_open(llk_shell_get_store(shell), id, next_seed(shell), &error);

    if (editor != NULL)
        llk_show_editor(shell, editor, play);
    else
        llk_shell_show_error(shell, _("Could Not Open the Board"), error->message);
}

static void play(LlkShell *shell, const char *id)
{
    LlkSession *session = llk_shell_get_session(shell);
    g_autofree char *title = NULL;
    LlkDealRequest *request = NULL;
    LlkDesign design;

    if (llk_own_board_load(llk_shell_get_store(shell), id, &design, &title, NULL))
        request = llk_file_request_own(llk_session_get_context(session), id, &design, title, NULL);
    /* The editor shows what is wrong with it. */
    if (request == NULL)
        edit(shell, id);
    else if (llk_may_leave_to_play(shell, play, id))
        llk_session_play(session, request);
    else
        llk_deal_request_free(request);
}

static void changed(LlkShell *shell, const char *id)
{
    llk_own_board_follow_rename(llk_shell_get_store(shell), id);
}

void llk_edit_board_in_play(LlkShell *shell)
{
    LlkGame *game = llk_session_get_game(llk_shell_get_session(shell));
    const char *id = llk_file_get_own_id(game);
    LlkDesign design;

    /* That game is not the one in view. */
    if (llk_session_get_mode(llk_shell_get_session(shell))->has_own_page ||
        !llk_may_leave(shell, "win.edit-board"))
        return;
    if (id != NULL && llk_own_board_load(llk_shell_get_store(shell), id, &design, NULL, NULL))
        edit(shell, id);
    else
        edit_new(shell, llk_design_from_game(game), llk_game_get_setup(game)->title);
}

const LlkOwnKind llk_own_boards = {
    .kind = LLK_OWN_BOARD_KIND,
    .title = N_("Boards"),
    .noun = N_("Board"),
    .explanation = N_("Paint a shape of tiles and stones, and play it at once."),
    .add_label = N_("New Board"),
    .describe = describe,
    .new_thumbnail = new_thumbnail,
    .add = add,
    .play = play,
    .edit = edit,
    .changed = changed,
};
