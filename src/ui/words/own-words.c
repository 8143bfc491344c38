#include "ui/words/own-words.h"

#include <glib/gi18n.h>

#include "game/words/bookmark.h"
#include "game/words/drafts.h"
#include "game/words/word-lists.h"
#include "store/words/built-in.h"
#include "store/words/export.h"
#include "ui/shell/leaving.h"
#include "ui/shell/outgoing.h"
#include "ui/widgets/illustration.h"
#include "ui/words/playing.h"
#include "ui/words/words-dialog.h"

#define THUMBNAIL_SIZE 48

static void free_thing(gpointer data)
{
    LlkThing *thing = data;

    g_free(thing->kind);
    g_free(thing->title);
    g_free(thing);
}

static GPtrArray *list_built_in(void)
{
    GPtrArray *things = g_ptr_array_new_with_free_func(free_thing);

    for (int i = 0; llk_built_in_words_get_id(i) != NULL; i++) {
        LlkThing *thing = g_new0(LlkThing, 1);

        g_strlcpy(thing->id, llk_built_in_words_get_id(i), sizeof thing->id);
        thing->kind = g_strdup(LLK_WORD_LIST_KIND);
        thing->title = g_strdup(llk_built_in_words_get_title(thing->id));
        g_ptr_array_add(things, thing);
    }
    return things;
}

/* From the place, which is far shorter than the list. */
static char *describe(LlkShell *shell, const char *id)
{
    g_auto(LlkBookmark) place = llk_bookmark_load(llk_shell_get_store(shell), id);
    g_autoptr(LlkWords) built_in = llk_built_in_words_load(id);
    const int total = built_in != NULL ? llk_words_count(built_in) : (int)strlen(place.marks);
    const int done = llk_bookmark_count(&place, LLK_WORD_DONE);

    if (done > 0)
        return g_strdup_printf(_("%d of %d learned"), done, total);
    return g_strdup_printf(ngettext("%d pair", "%d pairs", (gulong)total), total);
}

static GtkWidget *new_thumbnail(LlkShell *shell, const char *id)
{
    return llk_illustration_new(llk_built_in_words_get_picture(id), THUMBNAIL_SIZE);
}

static void add(LlkShell *shell)
{
    llk_shell_present_dialog(shell, llk_words_dialog_new(shell, NULL, LLK_WORDS_PAGE_TEXT));
}

static void play(LlkShell *shell, const char *id)
{
    if (llk_may_leave_to_play(shell, llk_words_continue, id))
        llk_words_continue(shell, id);
}

static void edit(LlkShell *shell, const char *id)
{
    llk_shell_present_dialog(shell, llk_words_dialog_new(shell, id, LLK_WORDS_PAGE_TEXT));
}

static void export(LlkShell *shell, const char *id)
{
    g_autoptr(LlkWords) words = llk_word_lists_load(llk_shell_get_store(shell), id);
    g_autofree char *title = llk_word_lists_dup_title(llk_shell_get_store(shell), id);

    if (words == NULL || title == NULL) {
        llk_shell_show_error(shell, _("Cannot Export This List"),
                             _("Its stored words are damaged. Open its file again, or edit it."));
        return;
    }

    g_autofree char *name = llk_outgoing_name_file(title, ".csv");
    g_autofree char *text = llk_words_export(words);

    llk_outgoing_save(shell, _("Export Word List"), name, text);
}

static void changed(LlkShell *shell, const char *id)
{
    llk_session_renew(llk_shell_get_session(shell));
}

static char *describe_piece(LlkShell *shell, const LlkRemoved *piece)
{
    return g_strdup(_("Text that was deleted while typing a word list"));
}

static void take_in(LlkShell *shell, const LlkRemoved *piece)
{
    edit(shell, llk_word_draft_take_in(llk_shell_get_store(shell), piece));
}

const LlkOwnKind llk_own_words = {
    .kind = LLK_WORD_LIST_KIND,
    .title = N_("Word Games"),
    .noun = N_("Word list"),
    .explanation = N_("Match words with their meanings, or sums with their answers."),
    .add_label = N_("New Word List…"),
    .list_built_in = list_built_in,
    .describe = describe,
    .new_thumbnail = new_thumbnail,
    .add = add,
    .play = play,
    .edit = edit,
    .export = export,
    .changed = changed,
    .replaced = llk_words_follow_edit,
    .describe_piece = describe_piece,
    .take_in = take_in,
};
