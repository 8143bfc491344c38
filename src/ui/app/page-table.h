#pragma once

#include "ui/shell/page.h"

/* The LlkPage that shows a mode. */
GType llk_page_for_mode(const LlkMode *mode);
