#pragma once

#include "store/player/envelope.h"

/* Opens the text with a right checksum added, so that the format's own reader sees it. Whatever
 * that accepts has to be written, and read back, unchanged. Returns whether it was accepted. */
gboolean open_checked(const LlkFormat *format, const char *body, gsize length);
