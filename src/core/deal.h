#pragma once

#include "core/position.h"
#include "core/random.h"

#define LLK_DEAL_ERROR (llk_deal_error_quark())
GQuark llk_deal_error_quark(void);

typedef enum {
    LLK_DEAL_ERROR_TILE_COUNT,
    LLK_DEAL_ERROR_TYPE_COUNT,
    LLK_DEAL_ERROR_BLOCKED,
} LlkDealError;

/* One type for every four tiles, within 1 to LLK_N_TYPES. */
int llk_deal_default_types(const LlkPosition *layout);

/* Settles the layout and deals a winnable board on it, with exactly `types` types, picked from
 * all and spread evenly. `solution`, if not NULL, gets a new array of LlkPair that clears it.
 * Each trait stays on its cell. The work is bounded, and the result depends on the arguments alone.
 */
gboolean llk_deal(const LlkPosition *layout, int types, LlkRandom *random, LlkPosition *board,
                  GArray **solution, GError **error);

/* Rearranges a settled position into a winnable one with the same tiles on the same cells, or on
 * other free cells when stones leave no choice. The traits stay on their cells, or all go when no
 * arrangement is found that way. `solution` is as for llk_deal(). */
gboolean llk_shuffle(const LlkPosition *position, LlkRandom *random, LlkPosition *shuffled,
                     GArray **solution, GError **error);

/* A shuffle that cannot fail: the pairs of `solution` trade types, so it clears the result too. */
void llk_shuffle_along(const LlkPosition *position, const GArray *solution, LlkRandom *random,
                       LlkPosition *shuffled);
