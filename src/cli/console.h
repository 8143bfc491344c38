#pragma once

#include "store/boards/board-file.h"
#include "store/challenges/challenge.h"
#include "store/words/word-file.h"

#define LLK_CLI_NAME "lianliankan-cli"

typedef enum {
    LLK_EXIT_ANSWER = 0,
    LLK_EXIT_REFUSED = 1,
    LLK_EXIT_WRONG_CALL = 2,
} LlkExit;

void llk_console_init(void);

/* Reads a board file, or standard input for "-", and prints its warnings.
 * An error's message names the file. */
LlkBoardFile *llk_console_read(const char *path, GError **error);

/* The same for a challenge. */
LlkChallenge *llk_console_read_challenge(const char *path, GError **error);

/* The same for a word list. The warnings are what it left out, and any doubt. */
LlkWordFile *llk_console_read_words(const char *path, const LlkWordChoices *choices,
                                    GError **error);

/* How messages name a path. */
char *llk_console_display_name(const char *path);

/* One line on standard error, after the program's name. */
void llk_console_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* These write all of standard output, and complain if that fails. A result stays UTF-8, as every
 * board file is; help follows the terminal's encoding. */
LlkExit llk_console_print_result(const char *text);
LlkExit llk_console_print_help(const char *text);
