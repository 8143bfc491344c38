/* Players' names: what is kept of them, and which count as the same. */
#include <string.h>

#include "core/random.h"
#include "game/race/name.h"

#define ZWSP "\u200b"
#define ZWNJ "\u200c"
#define ZWJ "\u200d"
#define FAMILY "👨\u200d👩\u200d👧\u200d👦"
#define SCOTLAND "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
#define TWENTY "一二三四五六七八九十一二三四五六七八九十"

static void assert_cleans_to(const char *text, const char *expected)
{
    char name[LLK_PLAYER_NAME_SIZE];

    llk_name_clean(name, text);
    g_assert_cmpstr(name, ==, expected);
}

static void test_real_names_stay_whole(void)
{
    static const char *const names[] = {
        "Nguyễn Thị Hường",
        "Nguye\u0302\u0303n Thi\u0323",
        "O’Brien-Zoë",
        "น้ำผึ้ง กุ๊กกิ๊ก",
        "ตี๋ใหญ่",
        "श्रीकृष्ण सिंह",
        "फ़ूँक",
        "བསྒྲུབས་ཧཱུྃ",
        "ကျော်လျှို့",
        "ស្រ៊ុន",
        "ශ්\u200dරී",
        "র\u200d্যাব",
        "علی\u200cرضا",
        "مُحَمَّد",
        "שִׁמְעוֹן",
        "ᠰᠠᠷᠠᠨ\u180eᠠ",
        "𠮷䶮𪚥",
        "\U00031350",
        "葛\U000e0100城",
        "\uf929",
        "阿依古丽·买买提",
        "김민준",
        "\u1100\u1175\u11b7",
        "か\u3099く",
        FAMILY,
        SCOTLAND,
        "❤\ufe0f\u200d🔥",
        "👍🏽🇨🇳",
        "1\ufe0f\u20e3",
        "<b>%s</b> & \"x\"",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        assert_cleans_to(names[i], names[i]);
}

static void test_the_unseen_is_no_name(void)
{
    static const char *const blanks[] = {
        " \u00a0\u3000",
        "\u200b\u200c\u200d",
        "\u2060\ufeff\u00ad",
        "\u3164\uffa0\u115f\u1160",
        "\u2800",
        "\U000e0041\U000e007f",
        "\ufe0f\U000e0100",
        "\u0301\u0301",
        "\u034f\u17b4\u180e",
        "\u0e49",
        "\u200e\u200f\u061c",
        "\U0001d159\U0001d173",
        "\u3164\u0301",
        "\ufffc",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(blanks); i++)
        assert_cleans_to(blanks[i], "");
}

static void test_nothing_spills(void)
{
    static const char *const cases[][2] = {
        {"  小明 ", "小明"},
        {"a\nb\033[2J", "a b [2J"},
        {"a\u2028 \u3164z", "a z"},
        {"a\xff", "a\ufffd"},
        {"M" ZWSP "e" ZWJ "i\ufe0f", "Mei"},
        {"Z\u0300\u0301\u0302\u0303\u0304o", "Z\u0300\u0301o"},
        {"Z" ZWSP "\u0300" ZWSP "\u0301" ZWSP "\u0302", "Z\u0300\u0301"},
        {"ễ\u0300\u0301", "ễ"},
        {"ก\u0e49\u0e49\u0e49\u0e49\u0e4a\u0e4b", "ก\u0e49\u0e4a"},
        {"a\u0e49\u0f90\u0489\u20dd", "a"},
        {"\ufdfdA\U0001242b\u2e3b\ua9c5", "A"},
        {TWENTY "一二三四五", TWENTY "一二三四"},
        {TWENTY FAMILY, TWENTY},
        {TWENTY "一二三e\u0301", TWENTY "一二三"},
        {TWENTY "一🇨🇳🇻🇳", TWENTY "一🇨🇳"},
        {TWENTY "一二三👍🏽", TWENTY "一二三"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_cleans_to(cases[i][0], cases[i][1]);
    g_assert_false(llk_name_is_valid("a\nb"));
    g_assert_false(llk_name_is_valid("a\u2028z"));
    g_assert_false(llk_name_is_valid("a\xff"));
    g_assert_false(llk_name_is_valid(TWENTY "一二三四五"));
}

static gboolean are_alike(const char *a, const char *b)
{
    g_autofree char *first = llk_name_dup_key(a);
    g_autofree char *second = llk_name_dup_key(b);

    return g_str_equal(first, second);
}

static void test_alike(void)
{
    g_assert_true(are_alike("Mei Li", "meili"));
    g_assert_true(are_alike("Mei", "ＭＥＩ"));
    g_assert_true(are_alike("Mei", "𝐌𝐞𝐢"));
    g_assert_true(are_alike("Zoë", "ZOE\u0308"));
    g_assert_true(are_alike("小明", "小" ZWNJ " 明\ufe00"));
    g_assert_false(are_alike("Zoë", "Zoe"));
    g_assert_false(are_alike("小明", "小朋"));
}

static char *make_text(LlkRandom *random)
{
    /* Mostly from the blocks where trouble is. */
    static const gunichar blocks[] = {0x1,    0x41,   0x300,  0x320,   0xe30,   0xe40,  0xf60,
                                      0xf80,  0x640,  0x930,  0x1150,  0x1800,  0x2000, 0x2050,
                                      0x3150, 0x4e00, 0xfdf0, 0x1f1e0, 0x1f3e0, 0xe0060};
    GString *text = g_string_new(NULL);

    for (int count = llk_random_below(random, 60); count > 0; count--) {
        const int block = llk_random_below(random, G_N_ELEMENTS(blocks) + 1);

        if (block < (int)G_N_ELEMENTS(blocks))
            g_string_append_unichar(text, blocks[block] + (gunichar)llk_random_below(random, 32));
        else
            g_string_append_unichar(text, 1 + (gunichar)llk_random_below(random, 0x10ffff));
    }
    return g_string_free(text, FALSE);
}

static int measure_tallest_stack(const char *name)
{
    int tallest = 0;
    int stack = 0;

    for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        stack = g_unichar_iszerowidth(c) ? stack + (g_unichar_combining_class(c) > 0) : 0;
        tallest = MAX(tallest, stack);
    }
    return tallest;
}

static void test_any_text(void)
{
    LlkRandom random = {1};

    for (int i = 0; i < 5000; i++) {
        g_autofree char *text = make_text(&random);
        char name[LLK_PLAYER_NAME_SIZE];
        char second[LLK_PLAYER_NAME_SIZE];
        char tenth[LLK_PLAYER_NAME_SIZE];

        llk_name_clean(name, text);
        g_assert_true(llk_name_is_valid(name));
        assert_cleans_to(name, name);
        if (*name == '\0')
            continue;
        g_assert_false(g_unichar_iszerowidth(g_utf8_get_char(name)));
        g_assert_true(*name != ' ' && !g_str_has_suffix(name, " ") && strstr(name, "  ") == NULL);
        g_assert_cmpint(measure_tallest_stack(name), <=, 5);
        llk_name_number(second, name, 2);
        llk_name_number(tenth, name, 10);
        assert_cleans_to(second, second);
        assert_cleans_to(tenth, tenth);
        g_assert_true(g_str_has_suffix(tenth, " 10"));
        g_assert_false(are_alike(second, tenth));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/race/names/real-names-stay-whole", test_real_names_stay_whole);
    g_test_add_func("/race/names/the-unseen-is-no-name", test_the_unseen_is_no_name);
    g_test_add_func("/race/names/nothing-spills", test_nothing_spills);
    g_test_add_func("/race/names/alike", test_alike);
    g_test_add_func("/race/names/any-text", test_any_text);
    return g_test_run();
}
