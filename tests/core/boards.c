#include "boards.h"

#include "naive.h"

static int count_cells(const char *row)
{
    int count = 0;

    for (; *row != '\0'; row++)
        count += !g_ascii_islower(*row);
    return count;
}

LlkPosition board_from_text(LlkSlide slide, const char *text)
{
    g_auto(GStrv) rows = g_strsplit(text, "/", -1);
    LlkPosition position;

    llk_position_init(&position, (int)g_strv_length(rows), count_cells(rows[0]), slide,
                      LLK_CELL_EMPTY);
    for (int row = 1; row <= position.rows; row++) {
        int column = 0;

        g_assert_cmpint(count_cells(rows[row - 1]), ==, position.columns);
        for (const char *letter = rows[row - 1]; *letter != '\0'; letter++) {
            if (g_ascii_islower(*letter))
                position.traits[row][column] = llk_trait_parse_letter(*letter);
            else
                position.cells[row][++column] = *letter == '.'   ? LLK_CELL_EMPTY
                                                : *letter == 'X' ? LLK_CELL_STONE
                                                : *letter == '?' ? LLK_CELL_UNDEALT
                                                                 : (LlkCell)(*letter - '0');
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

void give_traits_at_random(LlkPosition *position, int percent, LlkRandom *random)
{
    static const char letters[] = "iiiiiiiiccccppppkkff";
    int tiles = llk_position_count_tiles(position);
    int wanted = (tiles * percent + 50) / 100;
    LlkSpot last = {0};

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        if (llk_cell_is_tile(llk_position_get(position, spot)) &&
            llk_random_below(random, tiles--) < wanted) {
            const char letter = letters[llk_random_below(random, sizeof letters - 1)];

            llk_position_set_trait(position, spot, llk_trait_parse_letter(letter));
            last = spot;
            wanted--;
        }
    }
    if (llk_position_lacks_key(position))
        llk_position_set_trait(position, last, LLK_TRAIT_KEY);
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
