#pragma once

#include "ui/shell/place.h"

/* Free Play's boards from easy to hard, and the way to its form. */
#define LLK_TYPE_PRESETS (llk_presets_get_type())
G_DECLARE_FINAL_TYPE(LlkPresets, llk_presets, LLK, PRESETS, LlkPlace)
