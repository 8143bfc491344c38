#pragma once

#include "core/position.h"
#include "ui/art/tile-set.h"

/* The default set, with a picture for every type. */
#define LLK_TYPE_PICTURES (llk_pictures_get_type())
G_DECLARE_FINAL_TYPE(LlkPictures, llk_pictures, LLK, PICTURES, LlkTileSet)

const char *llk_picture_name(LlkCell type); /* translated */
char *llk_picture_path(LlkCell type);       /* for llk_svg_paint() */
