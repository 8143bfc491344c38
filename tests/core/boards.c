#include "boards.h"

#include "naive.h"

#include <string.h>

LlkPosition board_from_text(LlkSlide slide, const char *text)
{
    g_auto(GStrv) rows = g_strsplit(text, "/", -1);
    LlkPosition position;

    llk_position_init(&position, (int)g_strv_length(rows), (int)strlen(rows[0]), slide,
                      LLK_CELL_EMPTY);
    for (int row = 0; row < position.rows; row++) {
        g_assert_cmpuint(strlen(rows[row]), ==, strlen(rows[0]));
        for (int column = 0; column < position.columns; column++) {
            const char letter = rows[row][column];

            position.cells[row + 1][column + 1] = letter == '.'   ? LLK_CELL_EMPTY
                                                  : letter == 'X' ? LLK_CELL_STONE
                                                  : letter == '?' ? LLK_CELL_UNDEALT
                                                                  : (LlkCell)(letter - '0');
        }
    }
    return position;
}

Shape shape_at_random(LlkRandom *random, int max_side)
{
    Shape shape;

    shape.rows = 1 + llk_random_below(random, max_side);
    shape.columns = 1 + llk_random_below(random, max_side);
    shape.slide = (LlkSlide)llk_random_below(random, LLK_N_SLIDES);
    shape.percent_stones = 10 * llk_random_below(random, 4);
    shape.percent_empty = 20 * llk_random_below(random, 4);
    return shape;
}

LlkPosition layout_at_random(LlkRandom *random, Shape shape)
{
    LlkPosition layout;
    LlkSpot last_tile = {0};

    llk_position_init(&layout, shape.rows, shape.columns, shape.slide, LLK_CELL_EMPTY);
    for (int i = 0; i < llk_position_size(&layout); i++) {
        const LlkSpot spot = llk_position_spot(&layout, i);
        const int roll = llk_random_below(random, 100);

        if (roll < shape.percent_stones) {
            llk_position_set(&layout, spot, LLK_CELL_STONE);
        } else if (roll >= shape.percent_stones + shape.percent_empty) {
            llk_position_set(&layout, spot, LLK_CELL_UNDEALT);
            last_tile = spot;
        }
    }
    if (llk_position_count_tiles(&layout) % 2 != 0)
        llk_position_set(&layout, last_tile, LLK_CELL_EMPTY);
    return layout;
}

LlkPosition board_at_random(LlkRandom *random, Shape shape, int types)
{
    LlkPosition board = layout_at_random(random, shape);
    LlkCell bag[LLK_MAX_CELLS] = {0};
    int count = llk_position_count_tiles(&board);

    for (int i = 0; i < count; i++)
        bag[i] = (LlkCell)(i / 2 % types + 1);
    for (int i = 0; i < llk_position_size(&board) && count > 0; i++) {
        const LlkSpot spot = llk_position_spot(&board, i);

        if (llk_position_get(&board, spot) == LLK_CELL_UNDEALT) {
            const int pick = llk_random_below(random, count);

            llk_position_set(&board, spot, bag[pick]);
            bag[pick] = bag[--count];
        }
    }
    naive_settle(&board);
    return board;
}

int count_tiles_beside_twin(const LlkPosition *position)
{
    int count = 0;

    for (int row = 1; row <= position->rows; row++) {
        for (int column = 1; column <= position->columns; column++) {
            const LlkCell cell = position->cells[row][column];

            count += llk_cell_is_tile(cell) && (cell == position->cells[row - 1][column] ||
                                                cell == position->cells[row + 1][column] ||
                                                cell == position->cells[row][column - 1] ||
                                                cell == position->cells[row][column + 1]);
        }
    }
    return count;
}

static gboolean has_no_question_left(gpointer data)
{
    int *questions = data;

    return questions != NULL && (*questions)-- <= 0;
}

LlkBudget budget_of_questions(int *questions)
{
    return (LlkBudget){has_no_question_left, questions};
}

LlkBudget budget_without_end(void)
{
    return budget_of_questions(NULL);
}

char *pairs_to_text(const GArray *pairs)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < pairs->len; i++) {
        const LlkPair pair = g_array_index(pairs, LlkPair, i);

        g_string_append_printf(text, "%s%d,%d %d,%d", i > 0 ? "; " : "", pair.first.row,
                               pair.first.column, pair.second.row, pair.second.column);
    }
    return g_string_free(text, FALSE);
}
