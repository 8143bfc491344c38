#pragma once

#include "core/position.h"

/* Titles, news and tips are English; show them through llk_level_translate(). */
typedef struct {
    const char *id; /* stable, because progress is keyed by it */
    /* Of its present form, by which games and results are keyed: the id, and from the second form
     * on its number too, as in "garden@2". */
    const char *name;
    const char *title;
    const char *news; /* a word or two for the idea that the level brings in, or NULL */
    const char *tip;  /* one line on that idea, or NULL */
    int number;       /* from 1, in playing order */
    const char *chapter_title;
    LlkPosition layout;
    int types;
    int time_limit;         /* seconds */
    int two_star_seconds;   /* a win within this time earns two stars */
    int three_star_seconds; /* and within this, three */
    int earlier_forms;
    const int *earlier_star_seconds; /* those two times for each earlier form, the first first */
} LlkLevel;

/* The Journey. It is built in, read on first use, and lives as long as the process. */
int llk_levels_count(void);
const LlkLevel *llk_levels_get(int number);
/* By its id or the name of any of its forms. NULL for an unknown one. */
const LlkLevel *llk_levels_find(const char *name);

char *llk_level_dup_form_name(const LlkLevel *level, int form); /* from 1 */
/* The time for two or three stars in the form of that name, or else in the present one. */
int llk_level_get_star_seconds(const LlkLevel *level, const char *name, int stars);

int llk_level_get_chapter(const LlkLevel *level); /* from 1 */
gboolean llk_level_ends_chapter(const LlkLevel *level);

const char *llk_level_translate(const char *text);
