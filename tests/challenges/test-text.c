/* The text of a challenge: what it keeps, what it survives, and what is refused. */

#include "core/deal.h"
#include "store/boards/board-file.h"
#include "store/challenges/challenge.h"

static LlkLog *new_played_log(int rows, int columns, LlkSlide slide, guint64 seed)
{
    g_autoptr(GArray) solution = NULL;
    LlkRandom random = {seed};
    LlkPosition layout;
    LlkPosition deal;
    gint64 time_ms = 0;

    llk_position_init(&layout, rows, columns, slide, LLK_CELL_UNDEALT);
    g_assert_true(
        llk_deal(&layout, llk_deal_default_types(&layout), &random, &deal, &solution, NULL));

    LlkLog *log = llk_log_new(&deal, NULL, 600);

    for (guint i = 0; i < solution->len; i++) {
        time_ms += 500 + llk_random_below(&random, 4000);
        g_assert_true(llk_log_append(log,
                                     &(LlkCommand){.kind = LLK_COMMAND_MATCH,
                                                   .time_ms = time_ms,
                                                   .pair = g_array_index(solution, LlkPair, i)},
                                     NULL));
    }
    return log;
}

static char *new_code(const LlkLog *log, const char *name)
{
    g_autoptr(LlkChallenge) challenge = llk_challenge_new(log, &(LlkSetup){0}, LLK_HELP_NONE, NULL);

    g_assert_nonnull(challenge);
    llk_challenge_set_sender(challenge, name, 3);
    return llk_challenge_format(challenge);
}

static char *new_usual_code(void)
{
    g_autoptr(LlkLog) log = new_played_log(7, 12, LLK_SLIDE_NONE, 1);

    return new_code(log, "Mei");
}

static void assert_reads_as(const char *text, gsize length, const char *code)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkChallenge) challenge = llk_challenge_parse(text, length, &error);
    /* Boards are tried first. */
    g_autoptr(LlkBoardFile) board = llk_board_file_parse(text, length, NULL);

    g_assert_no_error(error);
    g_assert_null(board);

    g_autofree char *again = llk_challenge_format(challenge);

    g_assert_cmpstr(again, ==, code);
}

static void assert_refused(const char *text, LlkChallengeError code)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkChallenge) challenge = llk_challenge_parse(text, strlen(text), &error);

    g_assert_null(challenge);
    g_assert_error(error, LLK_CHALLENGE_ERROR, (int)code);
}

static void test_every_move_comes_back(void)
{
    for (int slide = 0; slide < LLK_N_SLIDES; slide++) {
        g_autoptr(LlkLog) log = new_played_log(8, 18, (LlkSlide)slide, (guint64)slide);
        g_autofree char *code = new_code(log, "");
        g_autoptr(LlkChallenge) read = llk_challenge_parse(code, strlen(code), NULL);

        g_assert_true(
            llk_position_equal(&llk_log_deal(read->log)->position, &llk_log_deal(log)->position));
        g_assert_cmpint(llk_log_length(read->log), ==, llk_log_length(log));
        g_assert_cmpint(llk_score_total(llk_log_score(read->log)), ==,
                        llk_score_total(llk_log_score(log)));
        for (int i = 0; i < llk_log_length(log); i++) {
            g_autofree char *sent = llk_command_format(llk_log_command(log, i));
            g_autofree char *received = llk_command_format(llk_log_command(read->log, i));

            g_assert_cmpstr(sent, ==, received);
        }
    }
}

static void test_it_fits_a_chat(void)
{
    g_autofree char *code = new_usual_code();
    g_autoptr(LlkLog) large = new_played_log(8, 18, LLK_SLIDE_NONE, 1);
    g_autofree char *large_code = new_code(large, "Mei");

    g_test_message("7x12: %zu characters; 8x18: %zu", strlen(code), strlen(large_code));
    g_assert_cmpuint(strlen(code), <, 500);
    g_assert_cmpuint(strlen(large_code), <, 800);
}

static void test_it_survives_a_chat(void)
{
    static const char *const breaks[] = {"\n",     "\r\n> > ", " ",         "\u00a0",
                                         "\u3000", "\u200b",   "`\n`",      "**",
                                         "\\\n",   "”\n“",     "<br>&gt; ", "\t"};
    g_autofree char *code = new_usual_code();

    for (gsize i = 0; i < G_N_ELEMENTS(breaks); i++) {
        for (int width = 4; width <= 76; width += 18) {
            g_autoptr(GString) text = g_string_new("[12:01] 小美: beat this, 1 2 3\n```\n");

            for (int at = 0; code[at] != '\0'; at++)
                g_string_append_printf(text, "%s%c", at % width == 0 ? breaks[i] : "", code[at]);

            const gsize start = strlen("[12:01] 小美: beat this, 1 2 3\n```\n");

            assert_reads_as(text->str + start, text->len - start, code);
            g_string_append(text, "```good luck");
            assert_reads_as(text->str, text->len, code);
        }
    }

    g_autoptr(GString) wide = g_string_new("「");
    gsize length = 0;

    for (const char *at = code; *at != '\0'; at++)
        g_string_append_unichar(wide, (gunichar)*at + 0xfee0);
    assert_reads_as(wide->str, wide->len, code);

    g_autofree char *utf16 = g_convert(code, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
    g_autofree char *reply = g_strdup_printf("> %.60s…\n\xff %s", code, code);

    assert_reads_as(utf16, length, code);
    assert_reads_as(reply, strlen(reply), code);
}

static void test_each_fault_is_named(void)
{
    g_autofree char *code = new_usual_code();
    const gsize start = strlen("LLK-GHOST-1-GO-");
    const gsize end = strlen(code) - strlen("-LLK-OVER");

    for (gsize i = start; i < end; i++) {
        g_autofree char *changed = g_strdup(code);
        g_autofree char *dropped = g_strdup_printf("%.*s%s", (int)i, code, code + i + 1);
        g_autofree char *cut = g_strdup_printf("%.*s… Read more", (int)i, code);

        changed[i] = changed[i] == 'x' ? 'y' : 'x';
        assert_refused(changed, LLK_CHALLENGE_ERROR_DAMAGED);
        assert_refused(dropped, LLK_CHALLENGE_ERROR_DAMAGED);
        assert_refused(cut, LLK_CHALLENGE_ERROR_TRUNCATED);
        assert_refused(code + i, LLK_CHALLENGE_ERROR_TRUNCATED);
    }
    assert_refused("LLK-GHOST-4-GO-anything", LLK_CHALLENGE_ERROR_NEWER);
    assert_refused("LLK-GHOST-1-GO--LLK-OVER", LLK_CHALLENGE_ERROR_DAMAGED);
    assert_refused("", LLK_CHALLENGE_ERROR_ABSENT);
    assert_refused("ghost\t幽灵\nover\t结束\n", LLK_CHALLENGE_ERROR_ABSENT);

    g_autofree char *filler = g_strnfill(LLK_CHALLENGE_MAX_TEXT_BYTES, ' ');
    g_autofree char *huge = g_strconcat(code, filler, NULL);

    assert_refused(huge, LLK_CHALLENGE_ERROR_TOO_LARGE);
}

static void test_a_name_is_one_line_of_text(void)
{
    g_autoptr(LlkLog) log = new_played_log(2, 2, LLK_SLIDE_NONE, 1);
    g_autofree char *code = new_code(log, " <b>%s\n\xe2\x80\xae"
                                          "美 and a great deal more than fits");
    g_autoptr(LlkChallenge) read = llk_challenge_parse(code, strlen(code), NULL);

    g_assert_cmpstr(read->name, ==, "<b>%s  美 and a great dea");
}

static void test_the_released_form_is_read_and_written(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "challenges", "fixtures", "version-1.llk", NULL);
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

    g_autoptr(LlkChallenge) read = llk_challenge_parse(text, strlen(text), NULL);

    g_assert_nonnull(read);
    g_assert_cmpstr(read->words, ==, "one\t一\ntwo\t二\nthree\t三\nfour\t四\n");
    g_strchomp(text);
    assert_reads_as(text, strlen(text), strstr(text, "LLK-GHOST"));
}

/* It has every trait, and a shuffle that keeps them before one that drops them. */
static void test_special_tiles_come_back(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "challenges", "fixtures", "version-2.llk", NULL);
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_strchomp(text);
    assert_reads_as(text, strlen(text), text);

    g_autoptr(LlkChallenge) read = llk_challenge_parse(text, strlen(text), NULL);

    for (LlkTrait trait = LLK_TRAIT_KEY; trait < LLK_N_TRAITS; trait++)
        g_assert_cmpint(llk_position_count_trait(&llk_log_deal(read->log)->position, trait), ==, 1);
    g_assert_true(llk_log_is_won(read->log));
    g_assert_cmpint(llk_log_seconds_earned(read->log), ==, LLK_SECONDS_PER_FIRECRACKER);
}

static void test_mistakes_and_long_sides_come_back(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "challenges", "fixtures", "version-3.llk", NULL);
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_strchomp(text);
    assert_reads_as(text, strlen(text), text);

    g_autoptr(LlkChallenge) read = llk_challenge_parse(text, strlen(text), NULL);

    g_assert_nonnull(strstr(read->words, "; to flow; to be a candidate\n"));
    g_assert_cmpint(llk_log_count_mistakes(read->log), ==, 2);
    g_assert_cmpint(llk_log_elapsed_ms(read->log), ==, 9000);
    g_assert_cmpint(llk_log_score(read->log)->best_combo, ==, 3);
}

/* An older release then asks for an update, where it would call the challenge invalid. */
static void test_a_long_side_takes_the_newer_form(void)
{
    g_autoptr(LlkLog) log = new_played_log(1, 2, LLK_SLIDE_NONE, 1);

    for (gsize length = 60; length <= 61; length++) {
        g_autofree char *side = g_strnfill(length, 'a');
        g_autofree char *words = g_strconcat("跑\t", side, "\n", NULL);
        g_autoptr(LlkChallenge) challenge =
            llk_challenge_new(log, &(LlkSetup){.words = words}, LLK_HELP_NONE, NULL);
        g_autofree char *code = llk_challenge_format(challenge);

        g_assert_true(g_str_has_prefix(code, length > 60 ? "LLK-GHOST-3-" : "LLK-GHOST-1-"));
        assert_reads_as(code, strlen(code), code);
    }
}

static void test_letter_shapes_take_the_newer_form(void)
{
    g_autoptr(LlkLog) log = new_played_log(1, 2, LLK_SLIDE_NONE, 1);
    char words[] = "骨\tbone\nlang ja und\n";
    g_autoptr(LlkChallenge) challenge =
        llk_challenge_new(log, &(LlkSetup){.words = words}, LLK_HELP_NONE, NULL);
    g_autofree char *code = llk_challenge_format(challenge);
    g_autoptr(LlkChallenge) read = llk_challenge_parse(code, strlen(code), NULL);

    g_assert_true(g_str_has_prefix(code, "LLK-GHOST-3-"));
    g_assert_cmpstr(read->words, ==, words);
}

/* Each command is a line of the log's text. */
static void assert_made(const char *board, int time_limit, const char *commands, int fault)
{
    g_autoptr(LlkBoardFile) file = llk_board_file_parse(board, strlen(board), NULL);
    g_autoptr(LlkLog) log = llk_log_new(&file->position, NULL, time_limit);
    g_auto(GStrv) lines = g_strsplit(commands, "\n", -1);
    g_autoptr(GError) error = NULL;

    for (char **line = lines; *line != NULL; line++) {
        g_auto(LlkCommand) command = {0};

        g_assert_true(llk_command_parse(*line, &command) && llk_log_append(log, &command, NULL));
    }

    g_autoptr(LlkChallenge) challenge =
        llk_challenge_new(log, &(LlkSetup){0}, LLK_HELP_NONE, &error);

    if (fault >= 0)
        g_assert_error(error, LLK_CHALLENGE_ERROR, fault);
    else
        g_assert_cmpuint(challenge->proof->len, ==,
                         (guint)llk_position_count_tiles(&file->position) / 2);
}

static void test_which_games_can_be_ghosts(void)
{
    assert_made("1 1\n2 2\n", 0, "5 shuffle AgIBAQ==\n6 match 1,1 1,2\n7 match 2,1 2,2", -1);
    assert_made("1 1\n2 2\n", 9, "6 match 1,1 1,2\n9000 clock", -1);
    assert_made("1 1\n2 2\n", 0, "6 match 1,1 1,2", LLK_CHALLENGE_ERROR_UNFINISHED);
    assert_made("1 1\n2 2\n", 0, "0 match 1,1 1,2\n0 set-score 100 0 1 0 0 0 0\n7 match 2,1 2,2",
                LLK_CHALLENGE_ERROR_UNTIMED);
    assert_made("1 1\n2 2\n", 0, "6 match 1,1 1,2\n86400001 match 2,1 2,2",
                LLK_CHALLENGE_ERROR_TOO_LARGE);
    assert_made("1 2\n2 1\n", 0, "0 free-shuffle AgIBAQ==\n6 match 1,1 1,2\n7 match 2,1 2,2",
                LLK_CHALLENGE_ERROR_NO_SOLUTION);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/every-move-comes-back", test_every_move_comes_back);
    g_test_add_func("/text/it-fits-a-chat", test_it_fits_a_chat);
    g_test_add_func("/text/it-survives-a-chat", test_it_survives_a_chat);
    g_test_add_func("/text/each-fault-is-named", test_each_fault_is_named);
    g_test_add_func("/text/a-name-is-one-line-of-text", test_a_name_is_one_line_of_text);
    g_test_add_func("/text/the-released-form", test_the_released_form_is_read_and_written);
    g_test_add_func("/text/special-tiles", test_special_tiles_come_back);
    g_test_add_func("/text/mistakes-and-long-sides", test_mistakes_and_long_sides_come_back);
    g_test_add_func("/text/a-long-side", test_a_long_side_takes_the_newer_form);
    g_test_add_func("/text/letter-shapes", test_letter_shapes_take_the_newer_form);
    g_test_add_func("/text/which-games-can-be-ghosts", test_which_games_can_be_ghosts);
    return g_test_run();
}
