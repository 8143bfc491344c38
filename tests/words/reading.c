#include "reading.h"

#include <string.h>

static void check_text(const char *text)
{
    g_assert_true(text == NULL || g_utf8_validate(text, -1, NULL));
}

LlkWordFile *read_checked(const char *bytes, gsize length)
{
    LlkWordFile *file = llk_word_file_read(bytes, length, NULL);

    check_text(file->title);
    check_text(file->refusal);
    for (guint i = 0; i < file->notes->len; i++)
        check_text(g_ptr_array_index(file->notes, i));
    if (file->refusal != NULL)
        return file;

    /* What was read can be stored, and editing it without a change gives the same. */
    g_autofree char *stored = llk_words_format(file->words);
    g_autoptr(LlkWords) loaded = llk_words_parse(stored, LLK_WORDS_MAX_PAIRS);
    g_autoptr(LlkWordFile) edited = llk_word_file_read_text(file->text, &file->choices);
    g_autofree char *stored_again = llk_words_format(edited->words);

    g_assert_nonnull(loaded);
    g_assert_cmpint(llk_words_count(loaded), ==, llk_words_count(file->words));
    g_assert_cmpstr(stored_again, ==, stored);
    return file;
}
