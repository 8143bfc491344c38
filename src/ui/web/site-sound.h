#pragma once

#include <glib.h>

/* One of the game's effects in an eighth of the bytes: a µ-law WAV at 11,025 Hz. */
GBytes *llk_site_shrink_sound(GBytes *wav);
