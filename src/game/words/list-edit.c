#include "game/words/list-edit.h"

#include <string.h>

#include "game/words/drafts.h"
#include "game/words/word-lists.h"
#include "store/words/built-in.h"

static char *or_empty(char *text)
{
    return text != NULL ? text : g_strdup("");
}

LlkListEdit llk_list_edit_begin(LlkStore *store, const char *id)
{
    const gboolean replaces = id != NULL && llk_built_in_words_get_title(id) == NULL;

    return (LlkListEdit){
        .store = g_object_ref(store),
        .id = replaces ? g_strdup(id) : NULL,
        .draft_id = g_strdup(id != NULL ? id : LLK_WORD_LIST_KIND),
        .stored_text = or_empty(id != NULL ? llk_word_lists_dup_source(store, id) : NULL),
        .stored_name = or_empty(replaces ? llk_word_lists_dup_title(store, id) : NULL),
    };
}

LlkListEdit llk_list_edit_begin_for_file(LlkStore *store, const char *file_name)
{
    return (LlkListEdit){
        .store = g_object_ref(store),
        .file_name = g_strdup(file_name),
        .stored_text = g_strdup(""),
        .stored_name = g_strdup(""),
    };
}

void llk_list_edit_clear(LlkListEdit *edit)
{
    g_clear_object(&edit->store);
    g_free(edit->id);
    g_free(edit->draft_id);
    g_free(edit->file_name);
    g_free(edit->stored_text);
    g_free(edit->stored_name);
    *edit = (LlkListEdit){0};
}

void llk_list_edit_claim_draft(LlkListEdit *edit)
{
    if (edit->draft_id != NULL)
        return;

    g_autofree char *text = llk_word_draft_dup_text(edit->store, LLK_WORD_LIST_KIND);
    g_autofree char *name = llk_word_draft_dup_name(edit->store, LLK_WORD_LIST_KIND);

    if (text != NULL)
        llk_word_draft_keep(edit->store, LLK_WORD_LIST_KIND, text, name);
    edit->draft_id = g_strdup(LLK_WORD_LIST_KIND);
}

gboolean llk_list_edit_keep_draft(const LlkListEdit *edit, const char *text, const char *name,
                                  const LlkWordChoices *choices)
{
    if (edit->draft_id == NULL)
        return FALSE;

    const gboolean has_new_text = !g_str_equal(text, edit->stored_text);
    const gboolean has_new_name = !g_str_equal(name, edit->stored_name);

    llk_word_draft_set(edit->store, edit->draft_id, has_new_text ? text : NULL,
                       has_new_name ? name : NULL);
    return has_new_text || has_new_name || !llk_word_choices_equal(choices, &edit->stored_choices);
}

/* What the list itself holds is kept when the edit is saved. */
void llk_list_edit_keep_before_deleting(const LlkListEdit *edit, const char *deleted,
                                        const char *text, const char *name)
{
    if (edit->draft_id != NULL && strstr(edit->stored_text, deleted) == NULL)
        llk_word_draft_keep(edit->store, edit->draft_id, text, name);
}

const char *llk_list_edit_get_own_title(const LlkListEdit *edit, const LlkWordFile *file)
{
    return file->title != NULL ? file->title : edit->file_name;
}

void llk_list_edit_restore_pairs(const LlkListEdit *edit, LlkWordFile *file, const char *text)
{
    LlkWords *stored = edit->id != NULL && g_str_equal(text, edit->stored_text)
                           ? llk_word_lists_load(edit->store, edit->id)
                           : NULL;

    if (stored != NULL) {
        llk_words_free(file->words);
        file->words = stored;
    }
}

char *llk_list_edit_save(LlkListEdit *edit, const LlkWordFile *file, const LlkWordOrigin *origin,
                         const char *name)
{
    LlkStore *store = edit->store;
    g_autofree char *typed = g_strstrip(g_strdup(name));
    const char *title = *typed != '\0' ? typed : llk_list_edit_get_own_title(edit, file);

    llk_store_begin(store);

    char *id = edit->id != NULL ? g_strdup(edit->id) : llk_word_lists_add(store, file, title);

    if (edit->id != NULL || *typed != '\0')
        llk_word_lists_replace(store, id, file, title);

    g_autofree char *source = llk_word_lists_dup_source(store, id);

    /* A list that already had these pairs keeps its own text, and the choices that go with it. */
    if (g_strcmp0(source, file->text) == 0)
        llk_word_origin_save(store, id, origin);
    if (edit->draft_id != NULL)
        llk_word_draft_set(store, edit->draft_id, NULL, NULL);
    llk_store_commit(store);
    g_clear_pointer(&edit->draft_id, g_free);
    return id;
}
