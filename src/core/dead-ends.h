#pragma once

#include <glib.h>

/* A set of positions known to be lost. It holds whole keys, so it never mistakes one position for
 * another. It grows with use, and forgets everything when it reaches LLK_DEAD_ENDS_MAX_BYTES. */
typedef struct LlkDeadEnds LlkDeadEnds;

#define LLK_DEAD_ENDS_MAX_BYTES (16 << 20)

LlkDeadEnds *llk_dead_ends_new(int key_words);
void llk_dead_ends_free(LlkDeadEnds *set);

void llk_dead_ends_add(LlkDeadEnds *set, const guint64 *key);
gboolean llk_dead_ends_contain(const LlkDeadEnds *set, const guint64 *key);
