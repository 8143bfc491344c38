#pragma once

#include "ui/board/board-view.h"
#include "ui/shell/shell.h"

/* What the window shows beneath its header bar. Only the page in view exists, and a change of
 * language makes it anew, so a page keeps nothing that must last: see llk_shell_ensure().
 *
 * Window actions such as `hint` and `new-game` (src/ui/app/page-actions.c lists them) go to the
 * page's action of the same name, and are disabled where it has none. */
#define LLK_TYPE_PAGE (llk_page_get_type())
G_DECLARE_DERIVABLE_TYPE(LlkPage, llk_page, LLK, PAGE, AdwBin)

struct _LlkPageClass {
    AdwBinClass parent_class;
    /* If it is asked for first, it stays in place of this mode's own page. May be NULL. */
    const LlkMode *stands_in_for;

    /* Once the page is in the window and has its shell. */
    void (*open)(LlkPage *self);
    /* As it leaves the window, for any reason. From here on it must react to nothing. */
    void (*close)(LlkPage *self);
    /* After that, if the player has gone elsewhere: not for a new language or a quit. May be NULL.
     */
    void (*leave)(LlkPage *self);
};

void llk_page_open(LlkPage *self, LlkShell *shell);
void llk_page_close(LlkPage *self);
void llk_page_leave(LlkPage *self);

LlkShell *llk_page_get_shell(LlkPage *self);
GActionGroup *llk_page_get_actions(LlkPage *self);

/* The handlers get the page. */
void llk_page_add_actions(LlkPage *self, const GActionEntry *entries, int count);
GSimpleAction *llk_page_find_action(LlkPage *self, const char *name);
void llk_page_enable_action(LlkPage *self, const char *name, gboolean enabled);

/* Gives the page the zoom actions for its board, and shows that board's problems. */
void llk_page_add_board_actions(LlkPage *self, LlkBoardView *view);
LlkBoardView *llk_page_get_board(LlkPage *self); /* that board, or NULL */
