#pragma once

#include "game/words/origins.h"

/* A word list while it is edited: how it is stored, and where its draft is kept. */
typedef struct {
    LlkStore *store;
    char *id;       /* of the list to replace, or NULL */
    char *draft_id; /* the drafts' place in the store; NULL while there is nothing to keep */
    char *file_name;

    /* These three are the list's own, or empty for a new one. */
    char *stored_text;
    char *stored_name;
    LlkWordChoices stored_choices;
} LlkListEdit;

/* `id` is NULL for a new list. A built-in one is saved as a new one. */
LlkListEdit llk_list_edit_begin(LlkStore *store, const char *id);
LlkListEdit llk_list_edit_begin_for_file(LlkStore *store, const char *file_name);
void llk_list_edit_clear(LlkListEdit *edit);

/* An opened file is safe where it lies. Once it is typed in, it is the new list's draft. */
void llk_list_edit_claim_draft(LlkListEdit *edit);
/* Returns whether anything differs from the stored list. */
gboolean llk_list_edit_keep_draft(const LlkListEdit *edit, const char *text, const char *name,
                                  const LlkWordChoices *choices);
/* Puts `text` in Recently Removed, unless the stored list has the part that is being deleted. */
void llk_list_edit_keep_before_deleting(const LlkListEdit *edit, const char *deleted,
                                        const char *text, const char *name);

/* For a list that the player does not name; or NULL. */
const char *llk_list_edit_get_own_title(const LlkListEdit *edit, const LlkWordFile *file);

/* Gives `file` the stored list's pairs, if it has that list's text. */
void llk_list_edit_restore_pairs(const LlkListEdit *edit, LlkWordFile *file, const char *text);
/* Ends the draft, and returns the list's id. */
char *llk_list_edit_save(LlkListEdit *edit, const LlkWordFile *file, const LlkWordOrigin *origin,
                         const char *name);
