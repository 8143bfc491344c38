#pragma once

#include "ui/board/trait-frames.h"

/* The overlay above the tiles. It takes no input, and only shows what has already happened. */
#define LLK_TYPE_EFFECTS (llk_effects_get_type())
G_DECLARE_FINAL_TYPE(LlkEffects, llk_effects, LLK, EFFECTS, GtkWidget)

/* `geometry` is borrowed from the parent. */
LlkEffects *llk_effects_new(LlkTileArt *art, const LlkGeometry *geometry);

/* `after` is the position once it has settled. */
void llk_effects_add_match(LlkEffects *self, const LlkOutcome *outcome, const LlkPosition *after,
                           const LlkMatchNews *news);

/* Shows what stands between two equal tiles, for a moment or until dismissed. */
void llk_effects_show_blocked(LlkEffects *self, const LlkPosition *position, LlkPair pair);
/* Likewise for the tiles that would free a held one. */
void llk_effects_show_held(LlkEffects *self, const LlkPosition *position, LlkSpot spot);
void llk_effects_dismiss_blocked(LlkEffects *self);

void llk_effects_set_hint(LlkEffects *self, const LlkPath *path); /* or NULL */
/* Rings close in on its two tiles, to catch the eye on a large board. */
void llk_effects_point_out_hint(LlkEffects *self);

/* More lines like the hint's. Takes over an array of LlkPath, or NULL. */
void llk_effects_set_lines(LlkEffects *self, GArray *paths);

void llk_effects_clear(LlkEffects *self);
