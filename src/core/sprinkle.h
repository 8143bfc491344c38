#pragma once

#include "core/position.h"
#include "core/random.h"

/* Makes about a quarter of a plain board's tiles special, in such a way that `proof`, an array of
 * LlkPair that clears the board, still does. So it cannot fail, but a tiny board gets few. Without
 * a proof, it only shows what such a board looks like. Firecrackers come only where they can pay.
 */
void llk_sprinkle(LlkPosition *board, const GArray *proof, gboolean with_firecrackers,
                  LlkRandom *random);
