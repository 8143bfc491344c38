#include "game/words/drafts.h"

#include "game/words/text-parts.h"
#include "game/words/word-lists.h"

#define TEXT_PART "draft"
#define NAME_PART "draft-name"
#define TITLE_CHARACTERS 40

char *llk_word_draft_dup_text(LlkStore *store, const char *id)
{
    return llk_text_part_dup(store, id, TEXT_PART);
}

char *llk_word_draft_dup_name(LlkStore *store, const char *id)
{
    return llk_text_part_dup(store, id, NAME_PART);
}

static void set_if_changed(LlkStore *store, const char *id, const char *part, const char *text)
{
    g_autofree char *stored = llk_text_part_dup(store, id, part);

    if (g_strcmp0(stored, text) != 0)
        llk_text_part_set(store, id, part, text);
}

void llk_word_draft_set(LlkStore *store, const char *id, const char *text, const char *name)
{
    llk_store_begin(store);
    if (text == NULL || strlen(text) <= LLK_WORD_FILE_MAX_BYTES)
        set_if_changed(store, id, TEXT_PART, text);
    set_if_changed(store, id, NAME_PART, name);
    llk_store_commit(store);
}

static char *dup_start(const char *text)
{
    const char *end = text;

    for (int i = 0; i < TITLE_CHARACTERS && *end != '\0'; i++)
        end = g_utf8_next_char(end);
    return g_strstrip(g_strdelimit(g_strndup(text, (gsize)(end - text)), "\t\r\n", ' '));
}

void llk_word_draft_keep(LlkStore *store, const char *id, const char *text, const char *name)
{
    const gboolean is_named = name != NULL && *name != '\0';
    g_autofree char *title = is_named ? g_strdup(name) : dup_start(text);

    if (strlen(text) > LLK_WORD_FILE_MAX_BYTES)
        return;
    llk_store_begin(store);

    g_autofree char *entry = llk_store_keep_piece(store, id, LLK_WORD_LIST_KIND, title);
    llk_word_draft_set(store, entry, text, is_named ? name : NULL);
    llk_store_commit(store);
}

const char *llk_word_draft_take_in(LlkStore *store, const LlkRemoved *piece)
{
    g_autofree char *title = llk_word_lists_dup_title(store, piece->origin);
    const char *id = title != NULL ? piece->origin : LLK_WORD_LIST_KIND;
    g_autofree char *text = llk_word_draft_dup_text(store, piece->thing.id);
    g_autofree char *name = llk_word_draft_dup_name(store, piece->thing.id);
    g_autofree char *replaced_text = llk_word_draft_dup_text(store, id);
    g_autofree char *replaced_name = llk_word_draft_dup_name(store, id);

    llk_store_begin(store);
    if (replaced_text != NULL)
        llk_word_draft_keep(store, id, replaced_text, replaced_name);
    llk_word_draft_set(store, id, text, name);
    llk_store_forget_removed(store, piece->thing.id);
    llk_store_commit(store);
    return title != NULL ? piece->origin : NULL;
}
