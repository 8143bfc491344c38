#include "game/words/word-lists.h"

#include <string.h>

#include "game/words/bookmark.h"
#include "game/words/origins.h"
#include "game/words/text-parts.h"
#include "game/words/turns.h"
#include "store/player/removed.h"
#include "store/words/built-in.h"

#define WORDS_PART "words"
#define SOURCE_PART "source"
/* Of the words, so that a list is recognised without loading every one. */
#define DIGEST_PART "digest"

/* Damage may take the pairs or their source, and either gives the other. */
static LlkWords *read_source(LlkStore *store, const char *id)
{
    g_autofree char *source = llk_text_part_dup(store, id, SOURCE_PART);

    if (source == NULL)
        return NULL;

    g_auto(LlkWordOrigin) origin = llk_word_origin_load(store, id);
    g_autoptr(LlkWordFile) file = llk_word_file_read_text(source, &origin.choices);

    return file->refusal == NULL ? g_steal_pointer(&file->words) : NULL;
}

LlkWords *llk_word_lists_load(LlkStore *store, const char *id)
{
    if (llk_built_in_words_get_title(id) != NULL)
        return llk_built_in_words_load(id);

    g_autofree char *text = llk_text_part_dup(store, id, WORDS_PART);

    return text != NULL ? llk_words_parse(text, LLK_WORDS_MAX_PAIRS) : read_source(store, id);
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
    char *source =
        llk_built_in_words_get_title(id) == NULL ? llk_text_part_dup(store, id, SOURCE_PART) : NULL;
    g_autoptr(LlkWords) words = source == NULL ? llk_word_lists_load(store, id) : NULL;

    if (words == NULL)
        return source;

    const char *divider = llk_built_in_words_get_title(id) != NULL ? ", " : "\t";
    GString *text = g_string_new(NULL);

    for (int i = 0; i < llk_words_count(words); i++)
        g_string_append_printf(
            text, "%s%s%s\n", llk_word_pair_get_text(llk_words_get(words, i), LLK_SIDE_WORD),
            divider, llk_word_pair_get_text(llk_words_get(words, i), LLK_SIDE_MEANING));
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
    g_autoptr(GBytes) source = g_bytes_new(file->text, strlen(file->text));
    g_autoptr(GBytes) words = g_bytes_new(text, strlen(text));
    g_autofree char *earlier_source = llk_text_part_dup(store, id, SOURCE_PART);
    g_autofree char *earlier_digest = llk_text_part_dup(store, id, DIGEST_PART);
    const gboolean has_same_source = g_strcmp0(earlier_source, file->text) == 0;

    if (title == NULL)
        title = made_title;
    llk_store_begin(store);
    /* The same text gives other pairs when other columns are chosen. */
    llk_store_keep_version(store, id, has_same_source ? WORDS_PART : SOURCE_PART,
                           has_same_source ? words : source);
    if (has_same_source && g_strcmp0(earlier_digest, digest) == 0)
        llk_store_rename_thing(store, id, title);
    llk_store_put_thing(store, id, LLK_WORD_LIST_KIND, title);
    llk_store_set_part(store, id, WORDS_PART, words);
    llk_store_set_part(store, id, SOURCE_PART, source);
    llk_text_part_set(store, id, DIGEST_PART, digest);
    llk_bookmark_carry_over(store, id, before, file->words);
    if (before != NULL)
        llk_turns_carry_over(store, id, before, file->words);
    llk_store_commit(store);
}

static gboolean was_corrected_from(LlkStore *store, const char *id, const char *text, GBytes *bytes)
{
    g_auto(LlkWordOrigin) origin = llk_word_origin_load(store, id);

    if (llk_word_choices_equal(&origin.choices, &(LlkWordChoices){0}))
        return FALSE;
    if (origin.bytes != NULL)
        return g_bytes_equal(origin.bytes, bytes);

    g_autofree char *source = llk_text_part_dup(store, id, SOURCE_PART);

    return g_strcmp0(source, text) == 0;
}

char *llk_word_lists_recognise(LlkStore *store, const LlkWordFile *file, GBytes *bytes)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_WORD_LIST_KIND);

    for (guint i = 0; i < things->len; i++) {
        const LlkThing *thing = g_ptr_array_index(things, i);

        if (was_corrected_from(store, thing->id, file->text, bytes))
            return g_strdup(thing->id);
    }

    g_autofree char *text = llk_words_format(file->words);
    g_autofree char *digest = make_digest(text);

    return find_by_digest(store, digest);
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
