#pragma once

#include "ui/pages/page.h"

/* The LlkPage that shows a mode. */
GType llk_page_for_mode(const LlkMode *mode);
