#include <glib/gi18n.h>

#include "store/language.h"
#include "ui/kit/language.h"

static void test_choice(void)
{
    static const char *const cases[][2] = {
        {"zh", "zh_CN"},
        {"zh-CN", "zh_CN"},
        {"zh-SG", "zh_CN"},
        {"zh-Hans-CN", "zh_CN"},
        {"zh-Hans-HK", "zh_CN"},
        {"zh-Hant", "zh_TW"},
        {"zh-Hant-HK", "zh_TW"},
        {"zh-Hant-CN", "zh_TW"},
        {"ZH-tw", "zh_TW"},
        {"zh-MO", "zh_TW"},
        {"en-GB,zh", "en"},
        {"fr,zh-HK,en", "zh_TW"},
        {"zhx", "en"},
        {"fr", "en"},
        {"*", "en"},
        {"", "en"},
        {",,zh", "zh_CN"},
        {"-", "en"},
        {"../x", "en"},
        {"../zh_CN", "en"},
        {"zh_TW/../x", "zh_CN"},
        {"fr:zh_CN", "en"},
        {"\xff\xfe", "en"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) tags = g_strsplit(cases[i][0], ",", -1);

        g_test_message("%s", g_utf8_validate(cases[i][0], -1, NULL) ? cases[i][0] : "not UTF-8");
        g_assert_cmpstr(llk_language_choose((const char *const *)tags), ==, cases[i][1]);
    }
}

static void expect_within(const char *language, const char *expected)
{
    LLK_IN_LANGUAGE(language);

    g_assert_cmpstr(_("Join by Address"), ==, expected);
}

static void test_scope(void)
{
    g_autofree char *before = g_strdup(g_getenv("LANGUAGE"));

    g_assert_cmpstr(_("Join by Address"), ==, "Join by Address");
    {
        LLK_IN_LANGUAGE("zh_CN");

        expect_within("zh_TW", "用位址加入");
        expect_within("en", "Join by Address");
        expect_within("zh_CN", "按地址加入");
        expect_within(NULL, "按地址加入");
        g_assert_cmpstr(_("Join by Address"), ==, "按地址加入");
    }
    g_assert_cmpstr(_("Join by Address"), ==, "Join by Address");
    g_assert_cmpstr(g_getenv("LANGUAGE"), ==, before);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    llk_language_init();
    g_test_add_func("/language/choice", test_choice);
    g_test_add_func("/language/scope", test_scope);
    return g_test_run();
}
