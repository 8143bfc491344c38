#pragma once

#include "store/words/word-file.h"

/* Reads any bytes, and asserts what must hold of every result. */
LlkWordFile *read_checked(const char *bytes, gsize length);
