#pragma once

#include "ui/art/paint-trait.h"
#include "ui/board/paint-tile.h"

/* A position to look at, with pairs pointed out on it. It borrows all that it points to. */
typedef struct {
    const LlkPosition *position;
    const LlkPair *pairs; /* legal ones, shown as hints are */
    int n_pairs;
    LlkPair selected; /* or zeros */
    LlkPair wrong;    /* likewise */
    int fuse_left;
} LlkStill;

LlkLook llk_still_get_look(const LlkStill *still, LlkSpot spot);

/* A new array of LlkPath for the first few pairs, as they are on the screen; NULL for none. */
GArray *llk_still_find_lines(const LlkStill *still, gboolean turned);
