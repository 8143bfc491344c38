/* Which pairs go on a board, and where they lie. With `-m perf`, it measures more deals. */
#include <time.h>

#include "core/deal.h"
#include "core/move.h"
#include "core/open-pairs.h"
#include "game/words/rounds.h"
#include "game/words/turns.h"
#include "store/words/word-file.h"

#define MAX_COLUMNS 8

typedef struct {
    int pairs;
    int open;
    int adjacent;
    int in_row;
    int in_column;
} Tally;

static Tally add_up(Tally *total, const LlkPosition *board)
{
    Tally own = {0};

    for (int i = 0; i < llk_position_size(board); i++) {
        for (int j = 0; j < i; j++) {
            const LlkPair pair = {llk_position_spot(board, i), llk_position_spot(board, j)};
            const LlkCell type = llk_position_get(board, pair.first);

            if (!llk_cell_is_tile(type) || type != llk_position_get(board, pair.second))
                continue;
            own.pairs++;
            own.open += llk_path_find(board, pair, NULL);
            own.adjacent += llk_spot_distance(pair.first, pair.second) == 1;
            own.in_row += pair.first.row == pair.second.row;
            own.in_column += pair.first.column == pair.second.column;
        }
    }
    *total =
        (Tally){total->pairs + own.pairs, total->open + own.open, total->adjacent + own.adjacent,
                total->in_row + own.in_row, total->in_column + own.in_column};
    return own;
}

static void assert_clears(LlkPosition board, const GArray *solution)
{
    for (guint i = 0; i < solution->len; i++)
        g_assert_cmpint(llk_move_play(&board, g_array_index(solution, LlkPair, i), NULL), ==,
                        LLK_MOVE_LEGAL);
    g_assert_cmpint(llk_position_count_tiles(&board), ==, 0);
}

static void play_any(LlkPosition *board, LlkRandom *random)
{
    g_autoptr(GArray) moves = llk_move_list(board);

    g_assert_cmpuint(moves->len, >, 0);
    llk_move_play(board, g_array_index(moves, LlkPair, llk_random_below(random, (int)moves->len)),
                  NULL);
}

static LlkPosition deal(int pairs, int columns, LlkRandom *random, Tally *before)
{
    const int rows = (2 * pairs + columns - 1) / columns;
    g_autoptr(GArray) solution = NULL;
    LlkPosition layout;
    LlkPosition board;

    llk_position_init(&layout, rows, columns, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    for (int i = 0; i < rows * columns - 2 * pairs; i++)
        llk_position_set(&layout, (LlkSpot){rows, columns - i}, LLK_CELL_EMPTY);
    g_assert_true(llk_deal(&layout, pairs, random, &board, &solution, NULL));

    const LlkPosition dealt = board;

    add_up(before, &dealt);
    llk_open_pairs(&board, NULL, random, &solution);
    g_assert_true(llk_position_is_rearrangement(&dealt, &board));
    assert_clears(board, solution);
    return board;
}

static void test_half_can_be_joined(void)
{
    LlkRandom random = {1};
    Tally total = {0};

    for (int pairs = 1; pairs <= LLK_WORDS_MAX_ON_BOARD; pairs++) {
        for (int columns = 2; columns <= MAX_COLUMNS; columns++) {
            for (int run = 0; run < 4 && 2 * pairs <= columns * LLK_MAX_SIDE; run++) {
                LlkPosition board = deal(pairs, columns, &random, &total);
                const Tally own = add_up(&total, &board);

                g_assert_cmpint(own.open, >=, (pairs + 1) / 2);
                if (pairs >= 4)
                    g_assert_cmpint(own.adjacent, <=, pairs / 4);
                for (int left = pairs; left > 0; left--)
                    play_any(&board, &random);
            }
        }
    }
}

static void test_a_shuffle_opens_half_and_changes_the_board(void)
{
    LlkRandom random = {2};
    Tally total = {0};

    for (int run = 0; run < 10; run++) {
        LlkPosition board = deal(LLK_WORDS_MAX_ON_BOARD, 6, &random, &total);

        for (int left = LLK_WORDS_MAX_ON_BOARD; left > 1; left--) {
            const LlkPosition before = board;
            g_autoptr(GArray) solution = NULL;

            g_assert_true(llk_shuffle(&before, &random, &board, &solution, NULL));
            llk_open_pairs(&board, &before, &random, &solution);
            g_assert_false(llk_position_equal(&board, &before));
            g_assert_cmpint(add_up(&total, &board).open, >=, (left + 1) / 2);
            assert_clears(board, solution);
            play_any(&board, &random);
        }
    }
}

static void report(const char *name, Tally tally)
{
    g_test_message("%d%% open, %d%% adjacent, %d%% in a row, %d%% in a column: %s",
                   100 * tally.open / tally.pairs, 100 * tally.adjacent / tally.pairs,
                   100 * tally.in_row / tally.pairs, 100 * tally.in_column / tally.pairs, name);
}

static void test_no_pattern_gives_partners_away(void)
{
    static const int grids[][2] = {{12, 4}, {24, 6}};
    LlkRandom random = {3};

    for (gsize i = 0; i < G_N_ELEMENTS(grids); i++) {
        Tally before = {0};
        Tally after = {0};

        for (int run = 0; run < (g_test_perf() ? 2000 : 100); run++) {
            const LlkPosition board = deal(grids[i][0], grids[i][1], &random, &before);

            g_assert_cmpint(add_up(&after, &board).open, >=, grids[i][0] / 2);
        }
        report("a plain deal", before);
        report("a word board", after);
        g_assert_cmpint(after.adjacent, <=, after.pairs / 4);
        g_assert_cmpint(after.in_row, <, after.pairs * 2 / 5);
        g_assert_cmpint(after.in_column, <, after.pairs * 2 / 5);
    }
}

/* Each meaning gets a word of its own. */
static LlkWords *list_meanings(const char *const *meanings)
{
    LlkWords *list = llk_words_new();

    for (int i = 0; meanings[i] != NULL; i++) {
        g_autofree char *word = g_strdup_printf("word%d", i);
        g_autofree char *meaning = g_strdup(meanings[i]);

        llk_words_add(list, &(LlkWordPair){{word, meaning}, 0});
    }
    return list;
}

static void assert_board_has(const char *const *meanings, int count)
{
    g_autoptr(LlkWords) list = list_meanings(meanings);
    g_autoptr(LlkWords) round = llk_rounds_pick(list, NULL, 12, &(LlkRandom){1});
    g_auto(LlkTurns) turns = llk_turns_begin(list, llk_list_part_whole(list));
    g_autoptr(LlkWords) race = llk_turns_pick(&turns);

    if (llk_words_count(round) != count || llk_words_count(race) != count)
        g_test_fail_printf("%s, %s: %d pairs", meanings[0], meanings[1], llk_words_count(round));
}

static void test_a_shared_sense_keeps_entries_apart(void)
{
    static const char *const cases[][3] = {
        {"to start; to begin", "to begin"},         {"大的；重要的", "大的；大量的"},
        {"adj. 大的，重要的", "巨大的、大的"},      {"n. 1. 梯子 2. 晋升途径", "①台阶②梯子"},
        {"v. 跑 n. 跑步", "（1）慢跑 （2）跑步"},   {"To Begin (a journey)", "to start, to begin"},
        {"【动】开始", "vt.&vi.开始（做）"},        {"start (v.)", "start (a car)"},
        {"to start/to begin", "ｔｏ　ｂｅｇｉｎ."}, {"well, then; so", "Well， then"},
        {"you (plural)", "You（plural）"},          {"大的 重要的", "重要的"},
        {"начать; Стартовать", "стартовать"},       {"كبير، عظيم", "عظيم"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_board_has(cases[i], 1);
}

static LlkWords *pick_from_file(const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "words", "corpus", name, NULL);
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

    g_autoptr(LlkWordFile) file = llk_word_file_read(text, strlen(text), NULL);

    return llk_rounds_pick(file->words, NULL, 12, &(LlkRandom){1});
}

static void test_the_first_boards_of_files(void)
{
    static const char *const cases[][2] = {
        {"unit.csv",
         "apple\t苹果\nhot dog\t热狗\nbig\t大\nrabbit\t兔子\n6 × 7\t42\nwell, then\t那么\n"},
        {"shared-sense.csv", "big\t大的；重要的\nkettle\t水壶\nladder\t梯子\n"},
        {"japanese.csv", "直す\tto mend\n骨\tbone\n海へ\tto the sea\n誤る\tto err\nlang ja und\n"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LlkWords) board = pick_from_file(cases[i][0]);
        g_autofree char *text = llk_words_format(board);

        g_assert_cmpstr(text, ==, cases[i][1]);
    }
}

static void test_a_shared_piece_does_not(void)
{
    static const char *const cases[][7] = {
        {"1,000", "2,000", "1,500", "1", "1.5", "15"},
        {"1,000 metres", "2,000 metres", "1/2 cup", "1/4 cup", "3/4 cup"},
        {"well, then", "well, yes", "well, no", "oh, well"},
        {"Yes, I do.", "Yes, I can.", "好，走吧。", "好，再见！"},
        {"Hund, der", "Tisch, der", "Baum, der", "Stuhl, der", "Katze, die"},
        {"you (singular)", "you (plural)", "you (formal)"},
        {"n. 梯子", "n. 水壶", "1. 草地", "1. 卵石", "(a)", "(b)"},
        {"(x+1)y", "(x+2)y", "(2+3)×4", "(1+5)×4", "(1, 2)", "(1, 3)"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        int count = 0;

        while (cases[i][count] != NULL)
            count++;
        assert_board_has(cases[i], count);
    }
}

/* The most work: every entry is long, and all share their last sense. */
static void test_the_longest_list_of_one_sense(void)
{
    g_autoptr(LlkWords) list = llk_words_new();

    for (int i = 0; i < LLK_WORDS_MAX_PAIRS; i++) {
        g_autofree char *word = g_strdup_printf("word%d", i);
        g_autoptr(GString) meaning = g_string_new("v. ");

        for (int sense = 0; sense < 35; sense++)
            g_string_append_printf(meaning, "义%d项，", i * 35 + sense);
        llk_words_add(list, &(LlkWordPair){{word, g_string_append(meaning, "；跑")->str}, 0});
    }

    const clock_t start = clock();
    g_autoptr(LlkWords) board = llk_rounds_pick(list, NULL, 24, &(LlkRandom){1});

    g_test_message("%ld ms of CPU", (long)((clock() - start) * 1000 / CLOCKS_PER_SEC));
    g_assert_cmpint(llk_words_count(board), ==, 1);
}

static void test_the_list_decides_the_letter_shapes(void)
{
    static const char *const cases[][2] = {
        {"骨\tbone\n直す\tto mend\n海へ\tto the sea\n", "骨\tbone\nlang ja und\n"},
        {"骨\tbone\n駅\tstation\n", "骨\tbone\nlang ja und\n"},
        {"骨\tほね\n海\tうみ\n", "骨\tほね\nlang ja ja\n"},
        {"骨\t骨头\n直す\t修理\n", "骨\t骨头\nlang ja und\n"},
        {"bone\t骨\nbridge\t橋\n", "bone\t骨\nlang und zh-TW\n"},
        {"骨\tbone\n다리\tbridge\n", "骨\tbone\nlang ko und\n"},
        {"骨\tbone\n桥\tbridge\n", "骨\tbone\n"},
        {"bone\tos\n", "bone\tos\n"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LlkWords) list = llk_words_parse(cases[i][0], LLK_WORDS_MAX_PAIRS);
        g_autoptr(LlkWords) board = llk_rounds_pick(list, NULL, 1, &(LlkRandom){1});
        g_autofree char *sent = llk_words_format(board);
        g_autoptr(LlkWords) received = llk_words_parse(sent, 1);
        g_autofree char *again = llk_words_format(received);

        g_assert_cmpstr(sent, ==, cases[i][1]);
        g_assert_cmpstr(again, ==, sent);
    }
    g_assert_null(llk_words_parse("lang ja und\n", 2));
    g_assert_null(llk_words_parse("a\tb\nlang xx und\n", 2));
    g_assert_null(llk_words_parse("a\tb\nlang ja und\nc\td\n", 2));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/half-can-be-joined", test_half_can_be_joined);
    g_test_add_func("/words/a-shuffle-opens-half-and-changes-the-board",
                    test_a_shuffle_opens_half_and_changes_the_board);
    g_test_add_func("/words/no-pattern-gives-partners-away", test_no_pattern_gives_partners_away);
    g_test_add_func("/words/a-shared-sense-keeps-entries-apart",
                    test_a_shared_sense_keeps_entries_apart);
    g_test_add_func("/words/the-first-boards-of-files", test_the_first_boards_of_files);
    g_test_add_func("/words/a-shared-piece-does-not", test_a_shared_piece_does_not);
    g_test_add_func("/words/the-longest-list-of-one-sense", test_the_longest_list_of_one_sense);
    g_test_add_func("/words/the-list-decides-the-letter-shapes",
                    test_the_list_decides_the_letter_shapes);
    return g_test_run();
}
