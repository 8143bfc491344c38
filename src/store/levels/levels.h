#pragma once

#include "core/position.h"

/* Titles and tips are English; show them through llk_level_translate(). */
typedef struct {
    const char *id; /* stable, because progress is keyed by it */
    const char *title;
    const char *tip; /* one line on the idea that the level brings in, or NULL */
    int number;      /* from 1, in playing order */
    const char *chapter_title;
    LlkPosition layout;
    int types;
    int time_limit;         /* seconds */
    int two_star_seconds;   /* a win within this time earns two stars */
    int three_star_seconds; /* and within this, three */
} LlkLevel;

/* The Journey. It is built in, read on first use, and lives as long as the process. */
int llk_levels_count(void);
const LlkLevel *llk_levels_get(int number);
const LlkLevel *llk_levels_find(const char *id); /* NULL for an unknown id */

int llk_level_get_chapter(const LlkLevel *level); /* from 1 */
gboolean llk_level_ends_chapter(const LlkLevel *level);

const char *llk_level_translate(const char *text);
