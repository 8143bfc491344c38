#pragma once

#include "store/boards/board-file.h"

/* Parses a copy with nothing after its last byte, so that a sanitizer sees an overrun. Whatever
 * the bytes are, asserts that every message is short and printable, and that a file that was
 * read keeps the rules and survives being written and read again. */
LlkBoardFile *read_checked(const char *bytes, gsize length, GError **error);

/* Asserts that the text is accepted. */
LlkBoardFile *read_text(const char *text);
