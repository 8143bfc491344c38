#include <locale.h>
#include <string.h>

#include "reading.h"
#include "store/words/built-in.h"

#define PETS "cat=猫|hot dog=热狗|"

static LlkWordFile *read_string(const char *text)
{
    return read_checked(text, strlen(text));
}

static void assert_pairs(const LlkWordFile *file, const char *expected)
{
    g_autofree char *text = llk_words_format(file->words);

    g_assert_cmpstr(file->refusal, ==, NULL);
    g_assert_cmpstr(g_strdelimit(g_strdelimit(text, "\t", '='), "\n", '|'), ==, expected);
    g_assert_true(file->looks_like_list);
}

static void test_forms(void)
{
    static const struct {
        const char *text, *pairs, *title;
    } forms[] = {
        {"cat,猫", "cat=猫|", NULL},
        {"cat,猫\r\n\r\nhot dog,热狗\r\n,\r\n", PETS, NULL},
        {"cat;猫\nhot dog;热狗", PETS, NULL},
        {"cat\t猫\t\nhot dog\t热狗\ttag", PETS, NULL},
        {"cat，猫\nhot dog, 热狗", PETS, NULL},
        {"cat - 猫\nhot dog – 热狗", PETS, NULL},
        {"cat-猫\nhot dog——热狗", PETS, NULL},
        {"cat: 猫\nhot dog：热狗", PETS, NULL},
        {"cat = 猫\nhot dog => 热狗", PETS, NULL},
        {"cat 猫\nhot dog　热狗", PETS, NULL},
        {"cat猫\nhot dog热狗", PETS, NULL},
        {"cat、猫\nhot dog、热狗", PETS, NULL},
        {"cat 猫\nhot dog,热狗", PETS, NULL},
        {"1. cat 猫\n2、hot dog 热狗", PETS, NULL},
        {"- cat: 猫\n- hot dog: 热狗", PETS, NULL},
        {"\"cat\",\"猫\"\n \"hot\ndog\" , 热狗", "cat=猫|hot dog=热狗|", NULL},
        {"\"cat,猫\"\n\"hot dog,热狗\"", PETS, NULL},
        {"sep=;\ncat;猫\nhot dog;热狗", PETS, NULL},
        {",cat,,猫\n,hot dog,,热狗", PETS, NULL},
        {"| Word | Meaning |\n|---|---|\n| cat | 猫 |\n| hot dog | 热狗 |", PETS, NULL},
        {"1,cat,/kæt/,n.,猫\n2,hot dog,[hɒt],n.,热狗", PETS, NULL},
        {"序号,单词,拼音,释义\n7,cat,māo,猫\n9,hot dog,règǒu,热狗", PETS, NULL},
        {"cat,猫;hot dog,热狗;", PETS, NULL},
        {"Pets,,\nEnglish,中文,\ncat,猫,\nhot dog,热狗,", PETS, "Pets"},
        {"Pets, week 3\nTerm,Definition\ncat,猫\nhot dog,热狗", PETS, "Pets, week 3"},
        {"My pets\ncat,猫\nhot dog,热狗", PETS, "My pets"},
        {"# Pets\ncat 猫\n# dog 狗\nhot dog 热狗", PETS, "Pets"},
        {"title: Pets\ncat 猫\nhot dog 热狗", PETS, "Pets"},
        {"Unit 1 单词\ncat 猫\nhot dog 热狗", PETS, "Unit 1 单词"},
        {"English 中文\ncat 猫\nhot dog 热狗", PETS, NULL},
        {"English,英语\ncat,猫", "English=英语|cat=猫|", NULL},
        {"猫 cat\n热狗 hot dog\nT恤 T-shirt", "猫=cat|热狗=hot dog|T恤=T-shirt|", NULL},
        {"big 大，巨大\nrun v. 跑；运行", "big=大，巨大|run=v. 跑；运行|", NULL},
        {"well, then 那么\ncat 猫\ndog 狗", "well, then=那么|cat=猫|dog=狗|", NULL},
        {"apple - a fruit, red\nT-shirt - a top", "apple=a fruit, red|T-shirt=a top|", NULL},
        {"apple,a fruit, red", "apple=a fruit, red|", NULL},
        {"\"say \"\"hi\"\"\",说“嗨”", "say \"hi\"=说“嗨”|", NULL},
        {"6 × 7,42\n6 - 2,4\n1.5+1,2.5", "6 × 7=42|6 - 2=4|1.5+1=2.5|", NULL},
        {"6 - 2 = 4\n3x4=12\n8÷2=4", "6 - 2=4|3x4=12|8÷2=4|", NULL},
        {"1,one\n2,two", "1=one|2=two|", NULL},
        {"3:00,three o'clock", "3:00=three o'clock|", NULL},
        {"hot dog хот-дог\ncat قطة", "hot dog=хот-дог|cat=قطة|", NULL},
        {"cat chat\ndog chien\nhen poule", "cat=chat|dog=chien|hen=poule|", NULL},
        {"time: 时间\nmove: 移动", "time=时间|move=移动|", NULL},
        {"<b>a</b>,%s &amp;\n#1,first", "<b>a</b>=%s &amp;|#1=first|", NULL},
        {"cafe\xCC\x81,\xE2\x80\x8B咖啡\x01", "café=咖啡|", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(LlkWordFile) file = read_string(forms[i].text);

        g_test_message("form %" G_GSIZE_FORMAT, i);
        assert_pairs(file, forms[i].pairs);
        g_assert_cmpstr(file->title, ==, forms[i].title);
        g_assert_cmpint(file->n_left_out, ==, 0);
    }
}

static void test_files(void)
{
    static const char *const files[][2] = {
        {"unit.csv",
         "apple=苹果|hot dog=热狗|big=大|large=大|rabbit=兔子|6 × 7=42|well, then=那么|"},
        {"anki.txt", "cat=猫 咪|hot dog=热狗|"},
        {"gb18030.csv", "cat=猫, 猫科|dog=狗|"},
        {"utf16.txt", "cat=قطة|dog=כלב|"},
        {"typed.txt", "apple=n. 苹果|hot dog=热狗|big=大|6 - 2=4|"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path =
            g_test_build_filename(G_TEST_DIST, "words", "corpus", files[i][0], NULL);
        g_autofree char *bytes = NULL;
        gsize length = 0;

        g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));

        g_autoptr(LlkWordFile) file = read_checked(bytes, length);

        assert_pairs(file, files[i][1]);
        g_assert_cmpuint(file->notes->len, ==, 0);
    }
}

static void test_lines_left_out(void)
{
    g_autoptr(LlkWordFile) file =
        read_string("cat,猫\n\"hot\ndog\",热狗\nice cream,\ncat,猫\nUnit 2 单词\nox,#N/A\n");

    assert_pairs(file, PETS);
    g_assert_cmpint(file->n_left_out, ==, 4);
    g_assert_true(g_str_has_prefix(file->notes->pdata[0], "Line 4: “ice cream,” is left out"));
    g_assert_cmpstr(file->notes->pdata[1], ==,
                    "Line 5: “cat” is left out, because it repeats line 1.");
    g_assert_true(g_str_has_prefix(file->notes->pdata[2], "Line 6: “Unit 2 单词”"));
    g_assert_true(g_str_has_prefix(file->notes->pdata[3], "Line 7: "));
}

static void test_other_texts(void)
{
    static const char *const texts[] = {
        "",
        "hello",
        "hello world",
        "This is not a board.\nNor is this line.",
        "1 1\n2 3\n",
        "1,2,2,1\n1,2,3\n",
        "1,2,a,1\n1,2,2,1\n",
        "A,B,B,C\nA,C,D,E\n",
        "1-2-2-1\n1-2-2-1\n",
        "1 X 2 1\n2 X 3\n",
        "1,X,2,1\n2,X,3\n",
        "{\n\"name\": \"Mine\",\n\"board\": [[1,2],[2,3]\n}",
        "[[cat,cat],[1,1]]",
        "title: Mine\nslide: sideways\n1 1\n",
        "slide: down\ntime: 60\n",
        "我的棋盘\n1，2\n2，3\n",
        "1 1\nmove: 1,1 1,3\nmove: 1,1 1,2\n",
        "[[1,2],[2,3]]",
        "{\"board\": [[1,2],[2,3]]}",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(LlkWordFile) file = read_string(texts[i]);

        g_test_message("text %" G_GSIZE_FORMAT, i);
        g_assert_false(file->looks_like_list);
    }
}

/* These get a word list's refusal or its preview, and never a board's message. */
static void test_faulty_lists(void)
{
    static const char *const texts[] = {
        "apple\npear\nplum\n",           "Word,Meaning\n",
        "apple,\npear,\nplum,\n",        "cat,猫\ndog\nhen\nox\n",
        "cat [[kæt] 猫\ndog [dɒg] 狗\n",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(LlkWordFile) file = read_string(texts[i]);

        g_test_message("text %" G_GSIZE_FORMAT, i);
        g_assert_true(file->looks_like_list);
    }
}

static void test_limits(void)
{
    g_autoptr(GString) side = g_string_new("cat,猫\nlong,");
    g_autoptr(GString) list = g_string_new(NULL);

    for (int i = 0; i < LLK_WORDS_MAX_CHARACTERS; i++)
        g_string_append(side, "长");
    for (int i = 0; i < LLK_WORDS_MAX_PAIRS; i++)
        g_string_append_printf(list, "w%d,词%d\n", i, i);

    g_autoptr(LlkWordFile) longest = read_string(side->str);
    g_autoptr(LlkWordFile) too_long = read_string(g_string_append(side, "长")->str);
    g_autoptr(LlkWordFile) most = llk_word_file_read_text(list->str, NULL);
    g_autoptr(LlkWordFile) too_many = read_string(g_string_append(list, "cat,猫")->str);

    g_assert_null(longest->refusal);
    g_assert_true(g_str_has_suffix(llk_words_get(longest->words, 1)->sides[1], "长"));
    g_assert_null(too_long->refusal);
    g_assert_true(g_str_has_suffix(llk_words_get(too_long->words, 1)->sides[1], "长…"));
    g_assert_null(most->refusal);
    g_assert_cmpint(llk_words_count(most->words), ==, LLK_WORDS_MAX_PAIRS);
    g_assert_true(too_many->looks_like_list);
    g_assert_nonnull(strstr(too_many->refusal, "10,000"));
    while (list->len <= LLK_WORD_FILE_MAX_BYTES)
        g_string_append(list, "\ncat,猫");

    g_autoptr(LlkWordFile) too_large = read_string(list->str);

    g_assert_true(too_large->looks_like_list);
    g_assert_nonnull(strstr(too_large->refusal, "8 MiB"));
}

static void test_text_form_is_checked(void)
{
    static const char *const faulty[] = {
        "",         "a\tb",      "a\n",         "a\t\n",
        "\tb\n",    "a\tb\t0\n", "a\tb\t106\n", "a\tb\t1\tx\n",
        "a\r\tb\n", "a\t\xFF\n", "a\tb\n\n",    "a\tb\nc\td\ne\tf\n",
    };
    g_autoptr(LlkWords) words = llk_words_parse("a\tb\ncat\tCat\t14\n", 2);

    g_assert_cmpint(llk_words_get(words, 1)->picture, ==, 14);
    for (gsize i = 0; i < G_N_ELEMENTS(faulty); i++)
        g_assert_null(llk_words_parse(faulty[i], 2));
}

static void test_built_in(void)
{
    static const struct {
        const char *file;
        int count;
    } lists[] = {
        {"pictures-english", 105},
        {"pictures-chinese", 105},
        {"pictures-chinese-traditional", 105},
        {"first-words", 36},
        {"first-words-traditional", 36},
        {"times-tables", 36},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autofree char *path =
            g_strdup_printf("%s/../data/words/%s.tsv", g_test_get_dir(G_TEST_DIST), lists[i].file);
        g_autofree char *text = NULL;

        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

        g_autoptr(LlkWords) words = llk_words_parse(text, LLK_WORDS_MAX_PAIRS);

        g_assert_cmpint(llk_words_count(words), ==, lists[i].count);
        for (int pair = 0; pair < lists[i].count; pair++)
            g_assert_cmpint(llk_words_get(words, pair)->picture, ==,
                            g_str_has_prefix(lists[i].file, "pictures") ? pair + 1 : 0);
    }
    for (int i = 0; llk_built_in_words_get_id(i) != NULL; i++) {
        g_autoptr(LlkWords) words = llk_built_in_words_load(llk_built_in_words_get_id(i));

        g_assert_nonnull(words);
    }
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/forms", test_forms);
    g_test_add_func("/words/files", test_files);
    g_test_add_func("/words/lines-left-out", test_lines_left_out);
    g_test_add_func("/words/other-texts", test_other_texts);
    g_test_add_func("/words/faulty-lists", test_faulty_lists);
    g_test_add_func("/words/limits", test_limits);
    g_test_add_func("/words/text-form-is-checked", test_text_form_is_checked);
    g_test_add_func("/words/built-in", test_built_in);
    return g_test_run();
}
