#pragma once

#include "store/challenges/contents.h"

/* A challenge as bytes. Unpacking allows zeros at the end. */
LlkChallengeForm llk_payload_choose_form(const LlkChallenge *challenge);
GBytes *llk_payload_pack(const LlkChallenge *challenge);
LlkChallenge *llk_payload_unpack(GBytes *bytes, LlkChallengeForm form, GError **error);

/* The log's own moves, if they clear its deal with no shuffle; or NULL. */
GArray *llk_payload_list_own_solution(const LlkLog *log);
gboolean llk_payload_proof_clears(const GArray *proof, const LlkPosition *deal);

/* Any bytes, or NULL, as one trimmed line of plain text. */
char *llk_payload_clean_line(const char *text, int max_characters);
