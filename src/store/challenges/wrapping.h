#pragma once

#include "store/challenges/contents.h"

/* Bytes as a code that survives a chat. Only its letters and digits count, so whatever spaces,
 * line breaks, quote marks or Markdown get among them do no harm. */

char *llk_wrapping_wrap(GBytes *payload, LlkChallengeForm form);

/* The payload of the first whole code, with up to seven zeros after it. Otherwise the fault of the
 * first code, as an LLK_CHALLENGE_ERROR. */
GBytes *llk_wrapping_unwrap(const char *bytes, gsize length, LlkChallengeForm *form,
                            GError **error);
