#pragma once

#include "core/position.h"

/* A line from one tile to another: its two ends, and up to two corners between them. */
typedef struct {
    int n_points;
    LlkSpot points[4];
} LlkPath;

/* Finds the clear line with the fewest turns, and among those the shortest. Types are not
 * compared. `path` may be NULL. */
gboolean llk_path_find(const LlkPosition *position, LlkPair pair, LlkPath *path);

/* The line of at most two turns that the fewest tiles and stones stand in, to show a player why
 * a pair fails. Returns how many do. */
int llk_path_find_least_blocked(const LlkPosition *position, LlkPair pair, LlkPath *path);

/* In cells; the spots along it are numbered from 0 to this. */
int llk_path_length(const LlkPath *path);
LlkSpot llk_path_spot(const LlkPath *path, int distance);
