#pragma once

#include "ui/own/own-kind.h"

/* In the order in which they are listed. Ends with NULL. */
extern const LlkOwnKind *const llk_own_kinds[];

const LlkOwnKind *llk_own_kinds_find(const char *name); /* or NULL */
