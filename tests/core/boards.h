#pragma once

#include "core/random.h"
#include "core/solver.h"

/* Rows are separated by `/`. A cell is a digit, `.`, `X` or `?`, and then perhaps a trait's letter.
 */
LlkPosition board_from_text(LlkSlide slide, const char *text);

typedef struct {
    int rows;
    int columns;
    LlkSlide slide;
    int percent_stones;
    int percent_empty;
} Shape;

/* A shape with sides of 1 to `max_side`, any rule, and often stones and gaps. */
Shape shape_at_random(LlkRandom *random, int max_side);

/* Not settled. It has an even number of tiles, perhaps none. */
LlkPosition layout_at_random(LlkRandom *random, Shape shape);

/* Settled, with the types spread evenly and shuffled uniformly: it need not be winnable. */
LlkPosition board_at_random(LlkRandom *random, Shape shape, int types);

/* Gives that share of the tiles a trait of any kind, with no thought for winning. */
void give_traits_at_random(LlkPosition *position, int percent, LlkRandom *random);

int count_tiles_beside_twin(const LlkPosition *position);

/* Spent once it has been asked `*questions` times. */
LlkBudget budget_of_questions(int *questions);
LlkBudget budget_without_end(void);

/* As `moves` prints them, joined by "; ". */
char *pairs_to_text(const GArray *pairs);
