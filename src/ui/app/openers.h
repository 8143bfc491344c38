#pragma once

#include "ui/shell/opener.h"

/* In the order in which they are tried. Ends with NULL. */
extern const LlkOpener *const llk_openers[];
