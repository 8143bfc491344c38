#include "game/words/look-alikes.h"

#include <string.h>

#include "game/words/rounds.h"
#include "store/boards/characters.h"
#include "store/words/scripts.h"
#include "store/words/senses.h"

#define MOST_SAMPLED_PAIRS 120
/* Fewer entries that share a piece never make the boards tiny. */
#define LEAST_WITH_FILLER 4

typedef struct {
    char *text;
    char *note;        /* what tells it from the same text elsewhere: "you (plural)". Or NULL */
    gboolean is_piece; /* of a run with commas or slashes, which may be one phrase */
} Key;

struct LlkLookAlikes {
    const LlkWords *list;
    GHashTable *keys;    /* an array of Key for each index that was looked at */
    GHashTable *fillers; /* pieces too common to be senses: the article in "Hund, der" */
    GHashTable *board;   /* for each text, an array of the Key that have it */
};

static void append_folded(GString *key, gunichar c)
{
    if (c < 0x80) {
        if (g_ascii_isgraph((char)c))
            g_string_append_c(key, g_ascii_tolower((char)c));
        return;
    }

    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    const gsize count = g_unichar_fully_decompose(c, TRUE, parts, G_N_ELEMENTS(parts));

    for (gsize i = 0; i < count; i++)
        if (!g_unichar_isspace(parts[i]))
            g_string_append_unichar(key, g_unichar_tolower(g_unichar_toupper(parts[i])));
}

/* Without case, width and spaces. */
static char *fold(const char *start, const char *end)
{
    GString *key = g_string_new(NULL);

    for (; start < end; start = g_utf8_next_char(start))
        append_folded(key, g_utf8_get_char(start));
    return g_string_free(key, FALSE);
}

static gboolean has_character(const char *start, const char *end, gboolean (*test)(gunichar))
{
    for (; start < end; start = g_utf8_next_char(start))
        if (test(g_utf8_get_char(start)))
            return TRUE;
    return FALSE;
}

static gboolean is_arithmetic(gunichar c)
{
    return c != '~' && c != U'～' && g_unichar_type(c) == G_UNICODE_MATH_SYMBOL;
}

/* Without its brackets, or the marks that end a sentence. */
static char *fold_sense(const char *at, const char *end, char **last_brackets)
{
    GString *key = g_string_new(NULL);

    while (at < end) {
        const char *past = llk_sense_skip_brackets(at);
        const gunichar c = llk_folded_at(at);

        if (past == end && key->len > 0 && last_brackets != NULL)
            *last_brackets = fold(g_utf8_next_char(at), g_utf8_prev_char(end));
        if (past == NULL && c != '.' && c != '!' && c != U'…')
            append_folded(key, g_utf8_get_char(at));
        at = past != NULL ? past : g_utf8_next_char(at);
    }
    return g_string_free(key, FALSE);
}

/* Takes over the texts. */
static void add_key(GArray *keys, Key key)
{
    if (key.note != NULL && llk_is_part_of_speech(key.note, strlen(key.note)))
        g_clear_pointer(&key.note, g_free);
    g_array_append_val(keys, key);
}

static gboolean ends_a_sentence(const char *text, const char *end)
{
    const gunichar last = llk_folded_at(g_utf8_prev_char(end));

    return last == '?' || last == '!' || g_str_has_suffix(text, "。") ||
           (last == '.' && g_unichar_isupper(g_utf8_get_char(text)));
}

static void add_side(GArray *keys, const char *text)
{
    const char *end = text + strlen(text);
    const gboolean is_sentence = ends_a_sentence(text, end);
    const char *phrase = NULL; /* where the present run of pieces began */
    gboolean is_first = TRUE;

    add_key(keys, (Key){fold(text, end), NULL, FALSE});
    if (!has_character(text, end, g_unichar_isalpha))
        return;
    for (LlkSense sense = {.end = text}; llk_sense_next(text, &sense); is_first = FALSE) {
        Key key = {.is_piece = phrase != NULL || sense.may_go_on};

        if (has_character(sense.start, sense.end, is_arithmetic))
            key.text = fold(sense.start, sense.end);
        else if (!key.is_piece || !is_sentence)
            key.text =
                fold_sense(sense.start, sense.end, is_first && sense.end == end ? &key.note : NULL);
        if (key.text != NULL)
            add_key(keys, key);
        if (phrase != NULL && !sense.may_go_on)
            add_key(keys, (Key){fold_sense(phrase, sense.end, NULL), NULL, FALSE});
        if (phrase == NULL || !sense.may_go_on)
            phrase = sense.may_go_on ? sense.start : NULL;
    }
}

static void clear_key(gpointer key)
{
    g_free(((Key *)key)->text);
    g_free(((Key *)key)->note);
}

static const GArray *get_keys(LlkLookAlikes *self, int index)
{
    GArray *keys = g_hash_table_lookup(self->keys, GINT_TO_POINTER(index));

    if (keys == NULL) {
        keys = g_array_new(FALSE, FALSE, sizeof(Key));
        g_array_set_clear_func(keys, clear_key);
        for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
            add_side(keys, llk_words_get(self->list, index)->sides[side]);
        g_hash_table_insert(self->keys, GINT_TO_POINTER(index), keys);
    }
    return keys;
}

/* A piece is a filler if keeping its entries apart would take more boards than the list has. */
static void find_fillers(LlkLookAlikes *self)
{
    const int count = llk_words_count(self->list);
    const int step = count / MOST_SAMPLED_PAIRS + 1;
    const int least = MAX(count / step / LLK_WORDS_USUAL_ON_BOARD + 1, LEAST_WITH_FILLER);
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);

    for (int index = 0; index < count; index += step) {
        const GArray *keys = get_keys(self, index);
        g_autoptr(GHashTable) own = g_hash_table_new(g_str_hash, g_str_equal);

        for (guint i = 0; i < keys->len; i++) {
            const Key *key = &g_array_index(keys, Key, i);

            if (!key->is_piece || !g_hash_table_add(own, key->text))
                continue;

            const int seen = GPOINTER_TO_INT(g_hash_table_lookup(counts, key->text)) + 1;

            g_hash_table_insert(counts, key->text, GINT_TO_POINTER(seen));
            if (seen == least)
                g_hash_table_add(self->fillers, key->text);
        }
    }
}

LlkLookAlikes *llk_look_alikes_new(const LlkWords *list)
{
    LlkLookAlikes *self = g_new(LlkLookAlikes, 1);

    *self = (LlkLookAlikes){
        list,
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        g_hash_table_new(g_str_hash, g_str_equal),
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref),
    };
    find_fillers(self);
    return self;
}

void llk_look_alikes_free(LlkLookAlikes *self)
{
    g_hash_table_unref(self->board);
    g_hash_table_unref(self->fillers);
    g_hash_table_unref(self->keys);
    g_free(self);
}

static gboolean counts(const LlkLookAlikes *self, const Key *key)
{
    return *key->text != '\0' &&
           !(key->is_piece && g_hash_table_contains(self->fillers, key->text));
}

static gboolean is_on_board(const LlkLookAlikes *self, const Key *key)
{
    const GPtrArray *others = g_hash_table_lookup(self->board, key->text);

    for (guint i = 0; others != NULL && i < others->len; i++) {
        const Key *other = g_ptr_array_index(others, i);

        if (key->note == NULL || other->note == NULL || g_str_equal(key->note, other->note))
            return TRUE;
    }
    return FALSE;
}

gboolean llk_look_alikes_admit(LlkLookAlikes *self, int index)
{
    const GArray *keys = get_keys(self, index);

    for (guint i = 0; i < keys->len; i++) {
        const Key *key = &g_array_index(keys, Key, i);

        if (counts(self, key) && is_on_board(self, key))
            return FALSE;
    }
    for (guint i = 0; i < keys->len; i++) {
        Key *key = &g_array_index(keys, Key, i);

        if (!counts(self, key))
            continue;
        if (!g_hash_table_contains(self->board, key->text))
            g_hash_table_insert(self->board, key->text, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(self->board, key->text), key);
    }
    return TRUE;
}

void llk_look_alikes_clear_board(LlkLookAlikes *self)
{
    g_hash_table_remove_all(self->board);
}
