#pragma once

#include "store/player/database.h"

/* A sound database in memory, with all that can be read from the damaged image. What cannot comes
 * from the image of the last good copy, brought up to date by `history` (see change.h).
 * `copy` is NULL if there is none, and then the files of version 1 in `folder` stand in.
 *
 * `losses` gets what could not be recovered in the player's words, or NULL. */
LlkDatabase *llk_repair(GBytes *damaged, GBytes *copy, const char *folder, const GArray *history,
                        char **losses);
