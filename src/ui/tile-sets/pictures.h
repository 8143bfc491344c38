#pragma once

#include "core/position.h"

const char *llk_picture_name(LlkCell type); /* translated */
char *llk_picture_path(LlkCell type);       /* for llk_paint_svg() */
