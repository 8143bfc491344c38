#pragma once

#include "store/player/removed.h"
#include "ui/shell/shell.h"

/* One kind of the player's own things, as the dialog that lists them needs it. */
typedef struct {
    const char *kind;        /* as in LlkThing */
    const char *title;       /* these four are untranslated */
    const char *noun;        /* for one of them */
    const char *explanation; /* one line, for someone who has none yet */
    const char *add_label;

    /* The things that come with the game, as llk_store_list_things() gives them; may be NULL. They
     * are neither renamed nor removed. */
    GPtrArray *(*list_built_in)(void);
    /* A short line such as "24 pairs", and a picture of about 48 pixels. */
    char *(*describe)(LlkShell *shell, const char *id);
    GtkWidget *(*new_thumbnail)(LlkShell *shell, const char *id);

    /* Each of these takes the place of the listing dialog. A kind that only the game makes has no
     * `add`, `edit`, `explanation` or `add_label`, and is listed once there is one. */
    void (*add)(LlkShell *shell);
    void (*play)(LlkShell *shell, const char *id);
    void (*edit)(LlkShell *shell, const char *id);
    void (*export)(LlkShell *shell, const char *id); /* may be NULL */

    /* After a thing was renamed, removed or put back; may be NULL. */
    void (*changed)(LlkShell *shell, const char *id);
    /* After an earlier version has taken its place; may be NULL. */
    void (*replaced)(LlkShell *shell, const char *id);

    /* For a kind that keeps pieces in Recently Removed. Taking one in may show another dialog. */
    char *(*describe_piece)(LlkShell *shell, const LlkRemoved *piece);
    void (*take_in)(LlkShell *shell, const LlkRemoved *piece);
} LlkOwnKind;

/* `kinds` ends with NULL, which is also the answer for an unknown name. */
const LlkOwnKind *llk_own_kinds_find(const LlkOwnKind *const *kinds, const char *name);

/* Puts back an entry of Recently Removed that is of this kind, if it is still there. */
void llk_own_kind_put_back(const LlkOwnKind *kind, LlkShell *shell, const char *entry_id);
