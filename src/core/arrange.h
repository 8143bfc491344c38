#pragma once

#include "core/field.h"
#include "core/random.h"

/* Rearranges the types on a settled field, of which each has an even count, so that `plan` clears
 * it. With `may_relocate`, tiles move to other cells if nothing else helps. Returns FALSE when
 * stones defeat a bounded effort. */
gboolean llk_arrange(LlkField *field, gboolean may_relocate, LlkRandom *random, LlkPlan *plan);

void llk_arrange_at_random(LlkCell *types, int count, LlkRandom *random);
