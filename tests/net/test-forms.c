/* What is read from outside, with no connection: addresses, names, JSON and datagrams. */
#include "net/allowance.h"
#include "net/beacon.h"
#include "net/error.h"
#include "net/message.h"
#include "net/network.h"
#include "net/secret.h"

static void test_addresses(void)
{
    static const char *const cases[][2] = {
        {"192.168.1.20", "192.168.1.20"},
        {" 10.0.0.7:21105\n", "10.0.0.7"},
        {"10.0.0.7:65535", "10.0.0.7:65535"},
        {"LocalHost:1", "127.0.0.1:1"},
        {"１９２。１６８。１．２：４０００", "192.168.1.2:4000"},
        {"http://192.168.1.20:21106", "192.168.1.20"},
        {"HTTP://192.168.1.20:21106/", "192.168.1.20"},
        {"ｈｔｔｐ：／／１０。０。０。７：２１１０６", "10.0.0.7"},
        {"192.168.1.20:21106", "192.168.1.20"},
        {"http://192.168.1.20", "192.168.1.20"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        LlkAddress address;
        g_autofree char *text = NULL;

        g_assert_true(llk_address_parse(cases[i][0], &address, NULL));
        text = llk_address_format(address);
        g_assert_cmpstr(text, ==, cases[i][1]);
    }
}

static void test_bad_addresses(void)
{
    static const char *const cases[][2] = {
        {"", "four numbers"},
        {"192.168.1", "four numbers"},
        {"1.2.3.256", "four numbers"},
        {"kitchen.invalid", "four numbers"},
        {"::1", "four numbers"},
        {"\xff\xfe", "four numbers"},
        {":21105", "four numbers"},
        {"0.0.0.0", "No single"},
        {"224.0.0.1", "No single"},
        {"255.255.255.255", "No single"},
        {"10.0.0.1:", "port"},
        {"10.0.0.1:0", "port"},
        {"10.0.0.1:65536", "port"},
        {"10.0.0.1:-1", "port"},
        {"10.0.0.1:80:80", "port"},
        {"http://", "four numbers"},
        {"http://10.0.0.1:40123/", "for a browser"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        LlkAddress address;

        g_assert_false(llk_address_parse(cases[i][0], &address, &error));
        g_assert_error(error, LLK_NET_ERROR, LLK_NET_ERROR_ADDRESS);
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

static void test_secrets(void)
{
    g_autofree char *a = llk_secret_new(LLK_TOKEN_LENGTH);
    g_autofree char *b = llk_secret_new(LLK_TOKEN_LENGTH);

    g_assert_true(llk_secret_is_valid(a, LLK_TOKEN_LENGTH));
    g_assert_true(llk_secret_equal(a, a));
    g_assert_false(llk_secret_equal(a, b));
    g_assert_false(llk_secret_equal(a, ""));
    g_assert_false(llk_secret_equal("", a));
}

static gboolean parses(const char *value)
{
    g_autofree char *text = g_strdup_printf("{\"type\":\"x\",\"v\":%s}", value);
    g_autoptr(JsonObject) message = llk_message_parse(text, strlen(text));

    return message != NULL;
}

static void test_json(void)
{
    static const char *const good[] = {
        "-0.5e+3",
        "[ ]",
        "{\"a\": [true, false, null]}",
        "\"\\ud83d\\ude00\\n\\/\"",
        "[[[[[[[1]]]]]]]",
        "\"[[[[[[[[[[[[\"",
    };
    static const char *const bad[] = {
        "[[[[[[[[1]]]]]]]]",
        "'a'",
        "/**/1",
        "01",
        "0x10",
        "1.",
        "[1,]",
        "{1:2}",
        "tru",
        "",
        "\"\\ud83d\"",
        "\"\\ude00\"",
        "\"\\ud83d\\u0041\"",
        "\"\\u0000\"",
        "\"\\101\"",
        "\"\xff\"",
        "\"\t\"",
        "1} {",
        "12345678901234567890",
    };
    static const char *const no_messages[] = {"", "[]", "{}", "{\"type\":1}", "{\"type\":null}"};

    for (gsize i = 0; i < G_N_ELEMENTS(good); i++)
        g_assert_true(parses(good[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(parses(bad[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(no_messages); i++)
        g_assert_null(llk_message_parse(no_messages[i], strlen(no_messages[i])));
    g_assert_null(llk_message_parse("{\"type\":\"x\"}\0", 13));
}

static void test_allowance(void)
{
    LlkAllowance allowance = {.burst = 3, .per_second = 2};
    int taken = 0;

    for (int ms = 1000; ms <= 11000; ms++)
        taken += llk_allowance_take(&allowance, ms);
    g_assert_cmpint(taken, ==, 3 + 2 * 10);
}

static void test_largest_answer(void)
{
    LlkBeacon beacon = {LLK_PROTOCOL_VERSION,
                        "0123456789abcdef",
                        65535,
                        "",
                        105,
                        LLK_MAX_MEMBERS,
                        TRUE,
                        TRUE,
                        TRUE};
    LlkBeacon heard;
    g_autofree char *query = llk_beacon_format_query();
    g_autofree char *answer = NULL;

    for (int i = 0; i < LLK_MAX_PLAYER_NAME; i++)
        g_strlcat(beacon.name, "😀", sizeof beacon.name);
    answer = llk_beacon_format(&beacon);
    g_assert_cmpuint(strlen(answer), <=, strlen(query));
    g_assert_true(llk_beacon_parse(answer, strlen(answer), &heard));
    g_assert_cmpstr(heard.name, ==, beacon.name);
    g_assert_true(heard.racing && heard.locked && heard.full);

    g_assert_true(llk_beacon_is_query(query, strlen(query)));
    g_assert_false(llk_beacon_is_query(query, strlen(query) - 1));
    g_assert_false(llk_beacon_parse(query, strlen(query), &heard));
}

static void test_answer_of_another_version(void)
{
    static const char answer[] = "{\"type\":\"lianliankan-room\",\"version\":1,\"port\":7,"
                                 "\"room\":\"0123456789abcdef\",\"name\":\"Mei\",\"players\":[]}";
    LlkBeacon heard;

    g_assert_true(llk_beacon_parse(answer, strlen(answer), &heard));
    g_assert_cmpint(heard.version, ==, 1);
    g_assert_cmpstr(heard.name, ==, "Mei");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/forms/addresses", test_addresses);
    g_test_add_func("/net/forms/bad-addresses", test_bad_addresses);
    g_test_add_func("/net/forms/secrets", test_secrets);
    g_test_add_func("/net/forms/json", test_json);
    g_test_add_func("/net/forms/allowance", test_allowance);
    g_test_add_func("/net/forms/largest-answer", test_largest_answer);
    g_test_add_func("/net/forms/answer-of-another-version", test_answer_of_another_version);
    return g_test_run();
}
