#include <string.h>

#include "reading.h"
#include "store/encoding.h"

static LlkWordFile *read_encoded(const char *text, const char *encoding, const char *chosen)
{
    LlkWordChoices choices = {0};
    gsize length = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &length, NULL);

    g_assert_nonnull(bytes);
    g_strlcpy(choices.encoding, chosen, sizeof choices.encoding);
    return llk_word_file_read(bytes, length, &choices);
}

static void test_detection(void)
{
    static const struct {
        const char *text;
        const char *written_in;
        const char *read_in;
        gboolean has_doubt;
    } cases[] = {
        {"friend,朋友\nmorning,早上\nevening,晚上\nfamily,家庭\nsummer,夏天\nwinter,冬天\n", "BIG5",
         "Big5", FALSE},
        {"we,我们\ntime,时间\nwork,工作\ncountry,国家\nproblem,问题\nstudent,学生\n", "GB18030",
         "GB18030", FALSE},
        {"school,학교\nperson,사람\ntime,시간\ntree,나무\nsea,바다\nsky,하늘\n", "EUC-KR", "CP949",
         FALSE},
        {"thanks,ありがとう\nhello,こんにちは\ncat,ねこ\n", "SHIFT_JIS", "CP932", FALSE},
        {"cat,猫\ndog,狗\n", "UTF-16", "", FALSE},
        {"cat,猫\ndog,狗\n", "UTF-16LE", "UTF-16LE", FALSE},
        {"cat,猫\ndog,狗\n", "GB18030", "GB18030", TRUE},
        /* ICU is sure that the first is Korean, and that the second is Western. */
        {"panda,熊猫\nrabbit,兔子\ncat,猫\ndog,狗\npig,猪\nfrog,青蛙\nfox,狐狸\ntiger,老虎\n",
         "GB18030", "GB18030", TRUE},
        {"the dog,狗\nthe cat and the hat,猫\nin the morning,早上\nat the station,车站\n",
         "GB18030", "GB18030", TRUE},
        {"café,coffee\nété,summer\nécole,school\nla maison,the house\n", "CP1252", "Windows-1252",
         TRUE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LlkWordFile) file = read_encoded(cases[i].text, cases[i].written_in, "");

        g_test_message("case %" G_GSIZE_FORMAT, i);
        g_assert_cmpstr(file->choices.encoding, ==, cases[i].read_in);
        g_assert_cmpstr(file->text, ==, cases[i].text);
        g_assert_cmpint(file->doubt != NULL, ==, cases[i].has_doubt);
    }
}

#define RUSSIAN                                                                                    \
    "friend,друг\nmorning,утро\nevening,вечер\nfamily,семья\nsummer,лето\n"  \
    "winter,зима\nriver,река\nbridge,мост\nflower,цветок\nchair,стул\n"

static void test_unsure_text_is_still_shown(void)
{
    g_autoptr(LlkWordFile) file = read_encoded(RUSSIAN, "CP1251", "");

    g_assert_null(file->refusal);
    g_assert_cmpstr(file->choices.encoding, ==, "GB18030");
    g_assert_nonnull(strstr(file->doubt, "GB18030"));
    g_assert_nonnull(strstr(file->text, "\uFFFD\n"));
}

static void test_choice(void)
{
    g_autoptr(LlkWordFile) file = read_encoded(RUSSIAN, "CP1251", "windows-1251");
    g_autoptr(LlkWordFile) typed = llk_word_file_read_text(file->text, &file->choices);
    /* Valid UTF-8 by chance. */
    g_autoptr(LlkWordFile) kitten = read_encoded("kitten,小猫", "GB18030", "GB18030");
    g_autoptr(LlkWordFile) hebrew = read_encoded("dog,כלב", "CP1255", "Windows-1255");
    g_autoptr(LlkWordFile) unknown = read_encoded(RUSSIAN, "CP1251", "klingon");

    g_assert_cmpstr(file->text, ==, RUSSIAN);
    g_assert_null(file->doubt);
    g_assert_cmpstr(llk_encoding_get_label(llk_encoding_find(file->choices.encoding)), ==,
                    "Cyrillic (Windows-1251)");
    g_assert_cmpstr(typed->text, ==, RUSSIAN);
    g_assert_cmpstr(typed->choices.encoding, ==, "");
    g_assert_cmpstr(kitten->text, ==, "kitten,小猫");
    g_assert_cmpstr(hebrew->text, ==, "dog,כלב");
    g_assert_nonnull(strstr(unknown->refusal, "no encoding named “klingon”"));
}

static void test_every_offered_encoding_converts(void)
{
    for (int i = 0; i < llk_encoding_count(); i++) {
        const char *name = llk_encoding_get_name(i);
        g_autoptr(LlkWordFile) file = read_encoded("big,large\n", name, name);

        g_assert_cmpstr(file->text, ==, "big,large\n");
        g_assert_cmpint(llk_encoding_find(file->choices.encoding), ==, i);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/encodings/detection", test_detection);
    g_test_add_func("/words/encodings/unsure", test_unsure_text_is_still_shown);
    g_test_add_func("/words/encodings/choice", test_choice);
    g_test_add_func("/words/encodings/offered", test_every_offered_encoding_converts);
    return g_test_run();
}
