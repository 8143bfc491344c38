#pragma once

#include "ui/shell/own-kind.h"

/* In the order in which they are listed. Ends with NULL. */
extern const LlkOwnKind *const llk_own_kinds[];
