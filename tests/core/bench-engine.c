#include "boards.h"
#include "naive.h"

#include "core/deal.h"
#include "core/move.h"

#include <time.h>

/* Usage: bench-engine [SEED]. All times are the thread's CPU time. */

#define BUDGET_MS 100

typedef struct {
    int rows;
    int columns;
    int types;
    int samples;
} Size;

typedef enum {
    TASK_LIST,
    TASK_DEAL,
    TASK_SHUFFLE,
    TASK_SOLVE,
    N_TASKS,
} Task;

static double now_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static gboolean is_past(gpointer deadline)
{
    return now_ms() >= *(double *)deadline;
}

static GArray *times_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

static void add_time_since(GArray *times, double start)
{
    const double time = now_ms() - start;

    g_array_append_val(times, time);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(GArray *times)
{
    g_array_sort(times, compare_times);
    g_print(" %9.3f %9.3f", g_array_index(times, double, times->len / 2),
            g_array_index(times, double, (times->len * 99 - 1) / 100));
}

static LlkPosition deal(Size size, LlkSlide slide, LlkRandom *random, GArray **solution)
{
    LlkPosition board;

    llk_position_init(&board, size.rows, size.columns, slide, LLK_CELL_UNDEALT);
    if (!llk_deal(&board, size.types, random, &board, solution, NULL))
        g_error("A board without stones was refused");
    return board;
}

/* Returns whether it got an answer. */
static gboolean run_engine(Task task, Size size, const LlkPosition *board, LlkRandom *random)
{
    double deadline = now_ms() + BUDGET_MS;
    g_autoptr(GArray) pairs = NULL;
    LlkPosition result;

    if (task == TASK_LIST)
        pairs = llk_move_list(board);
    else if (task == TASK_DEAL)
        deal(size, board->slide, random, &pairs);
    else if (task == TASK_SHUFFLE)
        llk_shuffle(board, random, &result, &pairs, NULL);
    else
        llk_solve(board, (LlkBudget){is_past, &deadline}, &pairs);
    return pairs != NULL;
}

static gboolean run_naive(Task task, Size size, const LlkPosition *board, GRand *rand)
{
    double deadline = now_ms() + BUDGET_MS;
    LlkPosition result;

    if (task == TASK_DEAL)
        return naive_deal(board, size.types, rand, &result);
    if (task == TASK_SHUFFLE)
        return naive_shuffle(board, rand, &result);
    if (task == TASK_SOLVE)
        return naive_solve(board, (LlkBudget){is_past, &deadline}) != LLK_VERDICT_UNKNOWN;
    g_array_unref(naive_moves(board));
    return TRUE;
}

static void compare(Task task, Size size, LlkRandom *random)
{
    static const char *const names[] = {"list moves", "deal", "shuffle", "solve a deal"};
    g_autoptr(GRand) rand = g_rand_new_with_seed((guint32)random->state);
    g_autoptr(GArray) engine_times = times_new();
    g_autoptr(GArray) naive_times = times_new();
    int engine_answers = 0;
    int naive_answers = 0;

    for (int i = 0; i < size.samples; i++) {
        const LlkPosition board = deal(size, (LlkSlide)(i % LLK_N_SLIDES), random, NULL);
        double start = now_ms();

        engine_answers += run_engine(task, size, &board, random);
        add_time_since(engine_times, start);
        start = now_ms();
        naive_answers += run_naive(task, size, &board, rand);
        add_time_since(naive_times, start);
    }
    g_print("%2dx%-2d %5d %7d  %-12s", size.rows, size.columns, size.types, size.samples,
            names[task]);
    print_times(engine_times);
    g_print(" %7.1f%%", 100.0 * engine_answers / size.samples);
    print_times(naive_times);
    g_print(" %7.1f%%\n", 100.0 * naive_answers / size.samples);
}

static void print_verdicts(const int verdicts[3], GArray *times)
{
    g_print(" %8d %10d %7d %7.2f%%", verdicts[LLK_VERDICT_WINNABLE],
            verdicts[LLK_VERDICT_UNWINNABLE], verdicts[LLK_VERDICT_UNKNOWN],
            100 - 100.0 * verdicts[LLK_VERDICT_UNKNOWN] / times->len);
    print_times(times);
    g_print("\n");
}

static void decide_uniform_boards(LlkSlide slide, LlkRandom *random)
{
    g_autoptr(GArray) times = times_new();
    int verdicts[3] = {0};

    for (int i = 0; i < 4000; i++) {
        const LlkPosition board = board_at_random(random, (Shape){8, 18, slide, 0, 0}, 36);
        const double start = now_ms();
        double deadline = start + BUDGET_MS;

        verdicts[llk_solve(&board, (LlkBudget){is_past, &deadline}, NULL)]++;
        add_time_since(times, start);
    }
    g_print("%-16s", llk_slide_name(slide));
    print_verdicts(verdicts, times);
}

/* Plays at random until no pair is left, and times the free shuffles on the way to the end. */
static void time_free_shuffles(LlkPosition board, LlkRandom *random, GArray *times)
{
    while (llk_position_count_tiles(&board) > 0) {
        g_autoptr(GArray) moves = llk_move_list(&board);
        const LlkPosition stuck = board;
        const double start = now_ms();

        if (moves->len > 0) {
            llk_move_play(&board,
                          g_array_index(moves, LlkPair, llk_random_below(random, (int)moves->len)),
                          NULL);
        } else {
            if (!llk_shuffle(&stuck, random, &board, NULL, NULL))
                g_error("A board without stones could not be shuffled");
            add_time_since(times, start);
        }
    }
}

static void deal_special_tiles(LlkSlide slide, LlkRandom *random)
{
    const int samples = 500;
    g_autoptr(GArray) deal_times = times_new();
    g_autoptr(GArray) solve_times = times_new();
    g_autoptr(GArray) shuffle_times = times_new();
    int decided = 0;

    for (int i = 0; i < samples; i++) {
        LlkPosition board;

        llk_position_init(&board, 8, 18, slide, LLK_CELL_UNDEALT);
        give_traits_at_random(&board, 33, random);

        double start = now_ms();
        const gboolean is_dealt = llk_deal(&board, 36, random, &board, NULL, NULL);
        add_time_since(deal_times, start);
        if (!is_dealt)
            continue;

        start = now_ms();
        double deadline = start + BUDGET_MS;
        decided += llk_solve(&board, (LlkBudget){is_past, &deadline}, NULL) != LLK_VERDICT_UNKNOWN;
        add_time_since(solve_times, start);
        if (i % 4 == 0)
            time_free_shuffles(board, random, shuffle_times);
    }
    g_print("%-20s %7.1f%%", llk_slide_name(slide), 100.0 * solve_times->len / samples);
    print_times(deal_times);
    g_print(" %7.1f%%", 100.0 * decided / samples);
    print_times(solve_times);
    g_print(" %8u", shuffle_times->len);
    print_times(shuffle_times);
    g_print("\n");
}

/* Plays at random, asking after each move, until the first answer that is not "winnable". */
static LlkVerdict follow_game(Size size, LlkSlide slide, LlkRandom *random, GArray *times)
{
    g_autoptr(GArray) solution = NULL;
    LlkPosition board = deal(size, slide, random, &solution);
    LlkVerdict verdict = LLK_VERDICT_WINNABLE;

    while (verdict == LLK_VERDICT_WINNABLE && solution->len > 0) {
        g_autoptr(GArray) moves = llk_move_list(&board);
        g_autoptr(GArray) known_solution = g_steal_pointer(&solution);
        const LlkPair move =
            g_array_index(moves, LlkPair, llk_random_below(random, (int)moves->len));

        g_array_set_size(moves, 0);
        g_array_append_val(moves, move);

        const double start = now_ms();
        double deadline = start + BUDGET_MS;
        verdict = llk_solve_following(&board, known_solution, moves,
                                      (LlkBudget){is_past, &deadline}, &solution);
        add_time_since(times, start);
        llk_move_play(&board, move, NULL);
    }
    return verdict;
}

static void follow_games(Size size, LlkRandom *random)
{
    g_autoptr(GArray) times = times_new();
    int endings[3] = {0};

    for (int i = 0; i < size.samples; i++)
        endings[follow_game(size, (LlkSlide)(i % LLK_N_SLIDES), random, times)]++;
    g_print("%2dx%-2d %3d %6u", size.rows, size.columns, size.types, times->len);
    print_verdicts(endings, times);
}

int main(int argc, char **argv)
{
    static const Size sizes[] = {
        {7, 12, 20, 260}, {7, 12, 42, 260}, {8, 18, 36, 260}, {24, 36, 105, 104}};
    static const Size games[] = {
        {7, 12, 20, 260}, {8, 18, 36, 130}, {24, 36, 105, 26}, {40, 40, 20, 13}, {40, 40, 105, 13}};
    static const char verdict_heads[] = " winnable unwinnable unknown  decided    median       p99";
    LlkRandom random = {argc > 1 ? g_ascii_strtoull(argv[1], NULL, 10) : 2025};

    g_print("Milliseconds, all slide rules in turn; solving stops after %d.\n", BUDGET_MS);
    g_print("%34s%29s%29s\n", "", "engine", "naive");
    g_print("size  types samples  task         %s %s\n", "   median       p99 answered",
            "   median       p99 answered");
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        for (Task task = 0; task < N_TASKS; task++)
            compare(task, sizes[i], &random);

    g_print("\nUniformly shuffled 8x18 boards of 36 types.\n%-16s%s\n", "slide", verdict_heads);
    decide_uniform_boards(LLK_SLIDE_NONE, &random);
    decide_uniform_boards(LLK_SLIDE_DOWN, &random);

    g_print(
        "\n8x18 layouts of 36 types with a third of their tiles special: the deal, the solver,\n"
        "and the free shuffles of random play.\n%-20s%s\n",
        "slide",
        "    dealt    median       p99  decided    median       p99 shuffles    median       p99");
    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++)
        deal_special_tiles(slide, &random);

    g_print("\nRandom play, followed to the first answer that is not winnable: games by their\n"
            "last answer, then the share and times of all moves.\n%-16s%s\n",
            "size types moves", verdict_heads);
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++)
        follow_games(games[i], &random);
    return 0;
}
