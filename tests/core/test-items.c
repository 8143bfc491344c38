#include "core/deal.h"
#include "core/item-effects.h"
#include "core/log.h"
#include "core/packing.h"
#include "core/sprinkle.h"

#define BOARDS_PER_SLIDE 60

typedef struct {
    LlkPosition deal;
    GArray *proof;
    LlkRandom random;
} Board;

/* Up to a third stones, placed with no regard for symmetry or for pockets. */
static void deal_among_stones(Board *board, LlkSlide slide, gboolean is_special)
{
    LlkRandom *random = &board->random;
    LlkPosition layout;

    do {
        const int stones = llk_random_below(random, 35);
        const int rows = 2 + llk_random_below(random, 5);

        llk_position_init(&layout, rows, 3 + llk_random_below(random, 6), slide, LLK_CELL_UNDEALT);
        for (int i = 0; i < llk_position_size(&layout); i++) {
            const int percent = llk_random_below(random, 100);

            if (percent < stones + 10)
                llk_position_set(&layout, llk_position_spot(&layout, i),
                                 percent < stones ? LLK_CELL_STONE : LLK_CELL_EMPTY);
        }
    } while (!llk_deal(&layout, llk_position_count_tiles(&layout) / 3 + 1, random, &board->deal,
                       &board->proof, NULL));
    if (is_special)
        llk_sprinkle(&board->deal, board->proof, TRUE, random);
}

static void assert_cleared_by(const LlkPosition *start, const GArray *proof, guint first)
{
    LlkPosition position = *start;

    for (guint i = first; i < proof->len; i++)
        g_assert_cmpint(llk_move_play(&position, g_array_index(proof, LlkPair, i), NULL), ==,
                        LLK_MOVE_LEGAL);
    g_assert_cmpint(llk_position_count_tiles(&position), ==, 0);
}

/* It is a board in play, and the shuffle of last resort makes it winnable. */
static void assert_finishable(Board *board, const LlkPosition *position)
{
    g_autoptr(GBytes) cells = llk_pack_cells(position);
    LlkPosition arranged = *position;

    g_assert_true(llk_unpack_cells(cells, &arranged));
    llk_item_arrange_as_dealt(&arranged, &board->deal, board->proof, &board->random);
    g_assert_true(llk_position_is_rearrangement(position, &arranged));
    assert_cleared_by(&arranged, board->proof,
                      board->proof->len - (guint)llk_position_count_tiles(position) / 2);
}

static void match_or_shuffle(Board *board, LlkPosition *position)
{
    g_autoptr(GArray) pairs = llk_move_list(position);
    const LlkPosition before = *position;

    if (pairs->len > 0) {
        const int index = llk_random_below(&board->random, (int)pairs->len);

        llk_move_play(position, g_array_index(pairs, LlkPair, index), NULL);
    } else {
        llk_item_shuffle(position, &board->deal, board->proof, &board->random);
        g_assert_true(llk_position_is_rearrangement(&before, position));
        g_assert_true(llk_move_exists(position));
    }
}

/* Wherever they lie, and each with its trait. */
static void assert_same_tiles(const LlkPosition *a, const LlkPosition *b)
{
    int counts[G_MAXUINT8 + 1][LLK_N_TRAITS] = {{0}};

    for (int i = 0; i < llk_position_size(a); i++) {
        const LlkSpot spot = llk_position_spot(a, i);

        counts[llk_position_get(a, spot)][llk_position_get_trait(a, spot)]++;
        counts[llk_position_get(b, spot)][llk_position_get_trait(b, spot)]--;
        g_assert_cmpint(llk_position_get(a, spot) == LLK_CELL_STONE, ==,
                        llk_position_get(b, spot) == LLK_CELL_STONE);
    }
    for (int cell = 0; cell <= G_MAXUINT8; cell++)
        for (LlkTrait trait = 0; trait < LLK_N_TRAITS; trait++)
            g_assert_cmpint(counts[cell][trait], ==, 0);
}

static void take_a_step(Board *board, LlkPosition *position)
{
    const LlkPosition before = *position;

    switch (llk_random_below(&board->random, 10)) {
    case 0:
        llk_item_mirror(position);
        assert_same_tiles(&before, position);
        break;
    case 1:
        llk_item_obstruct(position, &board->deal, &board->random);
        g_assert_true(llk_item_is_obstruction(&before, position, &board->deal));
        break;
    case 2:
        g_assert_true(
            llk_item_bomb(position, llk_item_aim_bomb(position, &(LlkItemMarks){{0}}, NULL)));
        break;
    default:
        match_or_shuffle(board, position);
    }
}

static void test_always_finishable(void)
{
    for (guint64 seed = 0; seed < (guint64)BOARDS_PER_SLIDE * LLK_N_SLIDES; seed++) {
        Board board = {.random = {seed}};

        deal_among_stones(&board, (LlkSlide)(seed % LLK_N_SLIDES), seed % 2 != 0);
        for (LlkPosition position = board.deal; llk_position_count_tiles(&position) > 0;) {
            assert_finishable(&board, &position);
            take_a_step(&board, &position);
        }
        g_array_unref(board.proof);
    }
}

/* Digits are types, '#' is a stone and '.' is empty. */
static LlkPosition row_of(const char *cells)
{
    LlkPosition position;

    llk_position_init(&position, 1, (int)g_utf8_strlen(cells, -1), LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    for (int i = 0; cells[i] != '\0'; i++)
        if (cells[i] != '.')
            position.cells[1][i + 1] = cells[i] == '#' ? LLK_CELL_STONE : (LlkCell)(cells[i] - '0');
    return position;
}

static void assert_mirrors(const char *from, const char *to)
{
    LlkPosition position = row_of(from);
    const LlkPosition expected = row_of(to);

    llk_item_mirror(&position);
    g_assert_true(llk_position_equal(&position, &expected));
}

static void test_mirror(void)
{
    assert_mirrors("112#2..", "..2#211");
    assert_mirrors("1#12.2.", "2#21.1.");
}

static gboolean is_obstruction(const char *after)
{
    const LlkPosition deal = row_of("11223344");
    const LlkPosition from = row_of("......44");
    const LlkPosition to = row_of(after);

    return llk_item_is_obstruction(&from, &to, &deal);
}

static void test_obstacle_is_checked(void)
{
    g_assert_true(is_obstruction("1.2.1244"));
    g_assert_false(is_obstruction("1...1.44"));
    g_assert_false(is_obstruction("1.2.1424"));
    g_assert_false(is_obstruction("9.2.9244"));
    g_assert_false(is_obstruction("#.2.#244"));
}

static gboolean append(LlkLog *log, const char *text)
{
    g_auto(LlkCommand) command = {0};

    g_assert_true(llk_command_parse(text, &command));
    return llk_log_append(log, &command, NULL);
}

static void test_marks_pay_once_and_wait(void)
{
    const LlkPosition deal = row_of("1111223344555566");
    const LlkItemMarks marks = {
        {0, LLK_ITEM_SHIELD, LLK_ITEM_BOMB, LLK_ITEM_BOMB, LLK_ITEM_BOMB, LLK_ITEM_MIRROR}};
    g_autoptr(LlkLog) log = llk_log_new_for_race(&deal, NULL, &marks);

    for (int column = 1; column <= 11; column += 2) {
        const LlkCommand match = {.kind = LLK_COMMAND_MATCH,
                                  .pair = {{1, column}, {1, column + 1}}};

        g_assert_true(llk_log_append(log, &match, NULL));
    }
    g_assert_cmpint(llk_log_items(log)->tray[1], ==, LLK_ITEM_BOMB);
    g_assert_cmpint(llk_log_items(log)->marks.of_type[5], ==, LLK_ITEM_MIRROR);
    g_assert_false(append(log, "0 use bomb 1 1,14 1,15"));
    g_assert_true(append(log, "0 use shield 0"));
    g_assert_true(append(log, "0 match 1,13 1,14"));

    g_autoptr(LlkLog) replayed = llk_log_replay(log, llk_log_length(log));

    g_assert_cmpint(llk_log_items(replayed)->tray[0], ==, LLK_ITEM_MIRROR);
    g_assert_true(append(log, "0 use bomb 1 1,15 1,16"));
    g_assert_true(llk_log_is_won(log));
}

static void test_solo_refuses_items(void)
{
    const LlkPosition deal = row_of("1122");
    g_autoptr(LlkLog) solo = llk_log_new(&deal, NULL, 0);
    g_autoptr(LlkLog) racer = llk_log_new_for_race(&deal, NULL, &(LlkItemMarks){{0}});

    g_assert_false(append(solo, "0 hit mirror AgIBAQ=="));
    g_assert_true(append(racer, "0 hit mirror AgIBAQ=="));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/items/always-finishable", test_always_finishable);
    g_test_add_func("/items/mirror", test_mirror);
    g_test_add_func("/items/obstacle-is-checked", test_obstacle_is_checked);
    g_test_add_func("/items/marks-pay-once-and-wait", test_marks_pay_once_and_wait);
    g_test_add_func("/items/solo-refuses-items", test_solo_refuses_items);
    return g_test_run();
}
