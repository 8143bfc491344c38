#include "store/words/export.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/csv.h"

#define WORD "Word"
#define MEANING "Meaning"
#define HEADER "\"" WORD "\",\"" MEANING "\""

char *llk_words_export(const LlkWords *words)
{
    GString *text = g_string_new(LLK_CSV_MARK HEADER "\r\n");

    for (int i = 0; i < llk_words_count(words); i++) {
        for (LlkWordSide side = 0; side < LLK_N_SIDES; side++) {
            g_autofree char *cell =
                llk_csv_guard(llk_word_pair_get_text(llk_words_get(words, i), side));

            llk_csv_append_quoted(text, cell);
            g_string_append(text, side == LLK_SIDE_WORD ? "," : "\r\n");
        }
    }
    return g_string_free(text, FALSE);
}

gboolean llk_words_is_export(const char *bytes, gsize length)
{
    return length >= strlen(LLK_CSV_MARK HEADER) &&
           memcmp(bytes, LLK_CSV_MARK HEADER, strlen(LLK_CSV_MARK HEADER)) == 0;
}

/* Moves past a quoted cell and the `ending` after it. NULL for anything else. */
static char *take_cell(const char **text, char ending)
{
    const char *end = **text == '"' ? llk_skip_quoted(*text) : NULL;

    if (end == NULL || *end != ending)
        return NULL;

    g_autofree char *cell = llk_unquote(*text, end);

    *text = end + 1;
    return strpbrk(cell, "\t\n") == NULL ? llk_csv_unguard(cell) : NULL;
}

/* By way of the stored form, whose reader checks each side. NULL also if a pair is repeated. */
static LlkWords *read_pairs(const char *text, gboolean is_swapped)
{
    g_autoptr(GString) stored = g_string_new(NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    while (*text != '\0') {
        g_autofree char *first = take_cell(&text, ',');
        g_autofree char *second = first != NULL ? take_cell(&text, '\n') : NULL;

        if (second == NULL || g_hash_table_size(seen) == LLK_WORDS_MAX_PAIRS)
            return NULL;

        char *line =
            g_strconcat(is_swapped ? second : first, "\t", is_swapped ? first : second, "\n", NULL);

        g_string_append(stored, line);
        if (!g_hash_table_add(seen, line))
            return NULL;
    }
    return llk_words_parse(stored->str, LLK_WORDS_MAX_PAIRS);
}

static GStrv new_row(const char *first, const char *second)
{
    return g_strdupv((char *[]){(char *)first, (char *)second, NULL});
}

gboolean llk_words_read_export(LlkWordFile *file)
{
    LlkWordChoices *choices = &file->choices;
    const gboolean is_swapped =
        choices->columns[LLK_SIDE_WORD] == 2 || choices->columns[LLK_SIDE_MEANING] == 1;
    const int columns[LLK_N_SIDES] = {is_swapped ? 2 : 1, is_swapped ? 1 : 2};

    if (!g_str_has_prefix(file->text, HEADER "\n") || choices->header == LLK_HEADER_NONE ||
        (choices->divider != LLK_DIVIDER_NONE && choices->divider != LLK_DIVIDER_COMMA))
        return FALSE;
    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
        if (choices->columns[side] != 0 && choices->columns[side] != columns[side])
            return FALSE;

    LlkWords *words = read_pairs(file->text + strlen(HEADER "\n"), is_swapped);

    if (words == NULL)
        return FALSE;
    llk_words_free(file->words);
    file->words = words;
    for (int i = 0; i < MIN(llk_words_count(words), LLK_WORD_FILE_MAX_ROWS); i++) {
        char *const *sides = llk_words_get(words, i)->sides;

        g_ptr_array_add(file->rows, new_row(sides[columns[0] - 1], sides[columns[1] - 1]));
    }
    file->header = new_row(WORD, MEANING);
    file->n_columns = LLK_N_SIDES;
    file->looks_like_list = TRUE;
    choices->divider = LLK_DIVIDER_COMMA;
    choices->header = LLK_HEADER_FIRST_ROW;
    memcpy(choices->columns, columns, sizeof columns);
    return TRUE;
}

void llk_words_unguard_edited_export(LlkWordFile *file)
{
    if (file->header == NULL || g_strv_length(file->header) < LLK_N_SIDES ||
        !g_str_equal(file->header[0], WORD) || !g_str_equal(file->header[1], MEANING))
        return;

    g_autoptr(LlkWords) guarded = file->words;

    file->words = llk_words_new();
    for (int i = 0; i < llk_words_count(guarded); i++) {
        char *const *sides = llk_words_get(guarded, i)->sides;
        g_autofree char *word = llk_csv_unguard(sides[LLK_SIDE_WORD]);
        g_autofree char *meaning = llk_csv_unguard(sides[LLK_SIDE_MEANING]);

        llk_words_add(file->words, &(LlkWordPair){.sides = {word, meaning}});
    }
}
