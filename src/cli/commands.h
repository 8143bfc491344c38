#pragma once

#include "cli/request.h"

/* Each returns the text for standard output, or NULL for a refused file or an impossible
 * request. */
char *llk_command_deal(const LlkRequest *request, GError **error);
char *llk_command_moves(const LlkRequest *request, GError **error);
char *llk_command_play(const LlkRequest *request, GError **error);
char *llk_command_solve(const LlkRequest *request, GError **error);
char *llk_command_shuffle(const LlkRequest *request, GError **error);
char *llk_command_check(const LlkRequest *request, GError **error);
char *llk_command_words(const LlkRequest *request, GError **error);
