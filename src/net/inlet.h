#pragma once

#include <gio/gio.h>

/* A pollable stream over an array that its owner fills. It takes what is read out of the array, a
 * line at most, so that a reader's buffer never holds the start of the next request. */
#define LLK_TYPE_INLET (llk_inlet_get_type())
G_DECLARE_FINAL_TYPE(LlkInlet, llk_inlet, LLK, INLET, GInputStream)

LlkInlet *llk_inlet_new(GByteArray *bytes);
/* Reading fails after so many more bytes, or LLK_MAX_REQUEST_LINES more lines. */
void llk_inlet_allow(LlkInlet *self, gsize length);
/* Call it after adding bytes, or allowing none. */
void llk_inlet_wake(LlkInlet *self);
