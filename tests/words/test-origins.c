#include "game/words/origins.h"
#include "game/words/word-lists.h"
#include "store/player/removed.h"
#include "table.h"

#define TEXT "Hund,dog,chien\nKatze,cat,chat\n"
#define RUSSIAN "bridge,\xEC\xEE\xF1\xF2\nriver,\xF0\xE5\xEA\xE0\n"

static const LlkWordOrigin french = {.choices = {.columns = {1, 3}}};

static void keep(Table *table, const LlkWordFile *file, const LlkWordOrigin *origin)
{
    llk_word_lists_replace(table->store, "list", file, "Mine");
    llk_word_origin_save(table->store, "list", origin);
}

static void keep_text(Table *table, const LlkWordOrigin *origin)
{
    g_autoptr(LlkWordFile) file = llk_word_file_read_text(TEXT, &origin->choices);

    keep(table, file, origin);
}

static void assert_first_meaning(Table *table, const char *meaning)
{
    g_autoptr(LlkWords) words = llk_word_lists_load(table->store, "list");

    g_assert_cmpstr(llk_words_get(words, 0)->sides[LLK_SIDE_MEANING], ==, meaning);
}

static void assert_recognised(Table *table, const char *content, const char *expected)
{
    g_autoptr(GBytes) bytes = g_bytes_new(content, strlen(content));
    g_autoptr(LlkWordFile) file = llk_word_file_read(content, strlen(content), NULL);
    g_autofree char *id = llk_word_lists_recognise(table->store, file, bytes);

    g_assert_cmpstr(id, ==, expected);
}

static void test_every_choice_is_kept(Table *table)
{
    for (LlkDivider divider = 0; divider < LLK_N_DIVIDERS; divider++) {
        const LlkWordOrigin origin = {
            .choices = {"BIG5", divider, divider % 3, {LLK_MAX_COLUMNS, (int)divider}}};

        llk_word_origin_save(table->store, "list", &origin);

        g_auto(LlkWordOrigin) loaded = llk_word_origin_load(table->store, "list");

        g_assert_cmpstr(loaded.choices.encoding, ==, "BIG5");
        g_assert_cmpint(loaded.choices.divider, ==, divider);
        g_assert_cmpint(loaded.choices.header, ==, origin.choices.header);
        g_assert_cmpint(loaded.choices.columns[0], ==, LLK_MAX_COLUMNS);
        g_assert_cmpint(loaded.choices.columns[1], ==, divider);
    }
}

static void test_damaged_choices_are_guessed(Table *table)
{
    static const char *const damaged[] = {"x", "\n\n", "\nnothing\nmaybe\n-1\n999", "\xFF"};

    for (gsize i = 0; i < G_N_ELEMENTS(damaged); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new(damaged[i], strlen(damaged[i]));

        llk_store_set_part(table->store, "list", "choices", bytes);

        g_auto(LlkWordOrigin) loaded = llk_word_origin_load(table->store, "list");

        g_assert_true(llk_word_choices_equal(&loaded.choices, &(LlkWordChoices){0}));
    }
}

static void test_lost_pairs_are_read_again_as_chosen(Table *table)
{
    keep_text(table, &french);
    llk_store_set_part(table->store, "list", "words", NULL);
    assert_first_meaning(table, "chien");
}

static void test_other_columns_keep_the_earlier_version(Table *table)
{
    keep_text(table, &french);
    keep_text(table, &french);
    keep_text(table, &(LlkWordOrigin){.choices = {.columns = {1, 2}}});
    assert_first_meaning(table, "dog");

    g_autoptr(GPtrArray) removed = llk_store_list_removed(table->store);

    g_assert_cmpuint(removed->len, ==, 1);
    llk_store_put_back(table->store, ((LlkRemoved *)removed->pdata[0])->thing.id);
    assert_first_meaning(table, "chien");

    g_auto(LlkWordOrigin) origin = llk_word_origin_load(table->store, "list");

    g_assert_true(llk_word_choices_equal(&origin.choices, &french.choices));
}

static void test_a_corrected_file_is_recognised(Table *table)
{
    g_auto(LlkWordOrigin) cyrillic = {g_bytes_new(RUSSIAN, strlen(RUSSIAN)),
                                      {.encoding = "WINDOWS-1251"}};
    g_autoptr(LlkWordFile) file = llk_word_file_read(RUSSIAN, strlen(RUSSIAN), &cyrillic.choices);

    assert_recognised(table, TEXT, NULL);
    keep_text(table, &french);
    assert_recognised(table, TEXT, "list");
    assert_recognised(table, "Hund\tchien\nKatze\tchat\n", "list");
    assert_recognised(table, TEXT "Maus,mouse,souris\n", NULL);

    keep(table, file, &cyrillic);
    assert_first_meaning(table, "мост");
    assert_recognised(table, RUSSIAN, "list");
    assert_recognised(table, TEXT, NULL);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/origins/every-choice-is-kept", test_every_choice_is_kept);
    table_add("/origins/damaged-choices-are-guessed", test_damaged_choices_are_guessed);
    table_add("/origins/lost-pairs-are-read-again", test_lost_pairs_are_read_again_as_chosen);
    table_add("/origins/other-columns-keep-a-version", test_other_columns_keep_the_earlier_version);
    table_add("/origins/a-corrected-file-is-recognised", test_a_corrected_file_is_recognised);
    return g_test_run();
}
