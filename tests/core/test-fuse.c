/* What firecrackers pay, and for how long. */

#include "boards.h"

#include "core/log.h"

static LlkLog *new_log(const char *board, int time_limit)
{
    const LlkPosition deal = board_from_text(LLK_SLIDE_NONE, board);

    return llk_log_new(&deal, NULL, time_limit);
}

static LlkEffect play(LlkLog *log, const char *text)
{
    g_auto(LlkCommand) command = {0};
    LlkEffect effect;

    g_assert_true(llk_command_parse(text, &command));
    g_assert_true(llk_log_append(log, &command, &effect));
    return effect;
}

static void test_each_pays_points_and_time(void)
{
    g_autoptr(LlkLog) log = new_log("1f1f22f33", 10);
    g_autoptr(LlkLog) plain = new_log("112233", 10);

    g_assert_cmpint(play(log, "9000 match 1,1 1,2").points, ==,
                    play(plain, "9000 match 1,1 1,2").points + 2 * LLK_POINTS_PER_FIRECRACKER);
    g_assert_cmpint(llk_log_deadline_ms(log), ==, 30000);
    g_assert_cmpint(play(log, "29000 match 1,3 1,4").firecrackers, ==, 1);
    g_assert_cmpint(play(log, "35000 match 1,5 1,6").firecrackers, ==, 0);
    g_assert_cmpint(llk_log_score(log)->time_bonus, ==, (gint64)5 * LLK_POINTS_PER_SECOND_LEFT);
}

static void test_the_fuse_burns_by_matches(void)
{
    g_autoptr(LlkLog) log = new_log("1122334f45f5", 0);

    play(log, "1000 match 1,1 1,2");
    play(log, "2000 match 1,3 1,4");
    play(log, "900000 match 1,5 1,6");
    g_assert_cmpint(llk_log_fuse_left(log), ==, 1);
    g_assert_cmpint(play(log, "901000 match 1,7 1,8").firecrackers, ==, 1);
    g_assert_cmpint(llk_log_fuse_left(log), ==, 0);
    g_assert_cmpint(play(log, "902000 match 1,9 1,10").firecrackers, ==, 0);
    g_assert_cmpint(llk_log_deadline_ms(log), ==, G_MAXINT64);
}

static void test_undo_neither_repays_nor_relights(void)
{
    g_autoptr(LlkLog) log = new_log("1f12233", 60);

    play(log, "1000 match 1,1 1,2");
    play(log, "2000 seek 0");
    g_assert_cmpint(llk_log_fuse_left(log), ==, llk_log_fuse_length(log) - 1);
    g_assert_cmpint(play(log, "3000 match 1,1 1,2").firecrackers, ==, 0);
    g_assert_cmpint(llk_log_seconds_earned(log), ==, LLK_SECONDS_PER_FIRECRACKER);
}

static void test_auto_play_earns_nothing(void)
{
    g_autoptr(LlkLog) log = new_log("1f12233", 60);

    g_assert_cmpint(play(log, "1000 auto-match 1,1 1,2").firecrackers, ==, 0);
    g_assert_cmpint(llk_log_seconds_earned(log), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fuse/each-pays-points-and-time", test_each_pays_points_and_time);
    g_test_add_func("/fuse/burns-by-matches", test_the_fuse_burns_by_matches);
    g_test_add_func("/fuse/undo", test_undo_neither_repays_nor_relights);
    g_test_add_func("/fuse/auto-play", test_auto_play_earns_nothing);
    return g_test_run();
}
