#include "game/words/word-lists.h"

#include <string.h>

#include "game/words/place.h"
#include "game/words/text-parts.h"
#include "store/words/built-in.h"

#define WORDS_PART "words"
#define SOURCE_PART "source"
/* Of the words, so that a list is recognised without loading every one. */
#define DIGEST_PART "digest"

LlkWords *llk_word_lists_load(LlkStore *store, const char *id)
{
    if (llk_built_in_words_get_title(id) != NULL)
        return llk_built_in_words_load(id);

    g_autofree char *text = llk_text_part_dup(store, id, WORDS_PART);

    return llk_words_parse(text, LLK_WORDS_MAX_PAIRS);
}

char *llk_word_lists_dup_title(LlkStore *store, const char *id)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_WORD_LIST_KIND);

    for (guint i = 0; i < things->len; i++) {
        const LlkThing *thing = g_ptr_array_index(things, i);

        if (g_str_equal(thing->id, id))
            return g_strdup(thing->title);
    }
    return g_strdup(llk_built_in_words_get_title(id));
}

char *llk_word_lists_dup_source(LlkStore *store, const char *id)
{
    g_autoptr(LlkWords) built_in = llk_built_in_words_load(id);

    if (built_in == NULL)
        return llk_text_part_dup(store, id, SOURCE_PART);

    GString *text = g_string_new(NULL);

    for (int i = 0; i < llk_words_count(built_in); i++)
        g_string_append_printf(
            text, "%s, %s\n", llk_word_pair_get_text(llk_words_get(built_in, i), LLK_SIDE_WORD),
            llk_word_pair_get_text(llk_words_get(built_in, i), LLK_SIDE_MEANING));
    return g_string_free(text, FALSE);
}

static char *find_by_digest(LlkStore *store, const char *digest)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_WORD_LIST_KIND);

    for (guint i = 0; i < things->len; i++) {
        const LlkThing *thing = g_ptr_array_index(things, i);
        g_autofree char *other = llk_text_part_dup(store, thing->id, DIGEST_PART);

        if (g_strcmp0(other, digest) == 0)
            return g_strdup(thing->id);
    }
    return NULL;
}

static char *make_digest(const char *text)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

static char *make_title(const LlkWords *words)
{
    const char *first = llk_words_get(words, 0)->sides[LLK_SIDE_WORD];

    if (llk_words_count(words) == 1)
        return g_strdup(first);
    return g_strconcat(first, ", ", llk_words_get(words, 1)->sides[LLK_SIDE_WORD], "…", NULL);
}

void llk_word_lists_replace(LlkStore *store, const char *id, const LlkWordFile *file,
                            const char *title)
{
    g_return_if_fail(file->refusal == NULL);

    g_autofree char *made_title = make_title(file->words);
    g_autoptr(LlkWords) before = llk_word_lists_load(store, id);
    g_autofree char *text = llk_words_format(file->words);
    g_autofree char *digest = make_digest(text);

    llk_store_begin(store);
    llk_store_put_thing(store, id, LLK_WORD_LIST_KIND, title != NULL ? title : made_title);
    llk_text_part_set(store, id, WORDS_PART, text);
    llk_text_part_set(store, id, SOURCE_PART, file->text);
    llk_text_part_set(store, id, DIGEST_PART, digest);
    llk_place_carry_over(store, id, before, file->words);
    llk_store_commit(store);
}

char *llk_word_lists_add(LlkStore *store, const LlkWordFile *file, const char *title)
{
    g_autofree char *text = llk_words_format(file->words);
    g_autofree char *digest = make_digest(text);
    char *id = find_by_digest(store, digest);

    if (id == NULL) {
        id = g_uuid_string_random();
        llk_word_lists_replace(store, id, file, title);
    }
    return id;
}
