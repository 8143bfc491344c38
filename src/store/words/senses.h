#pragma once

#include <glib.h>

/* Divides a side such as "v. 1. 跑，奔跑；经营 n. 跑步" into its senses, without the labels,
 * numbers and punctuation between them. Nothing is divided inside brackets, or inside a number. */
typedef struct {
    const char *start;
    const char *end;
    /* A comma or a slash follows, which may as well be inside one phrase: "well, then". */
    gboolean may_go_on;
} LlkSense;

/* Start with (LlkSense){.end = text}. FALSE after the last one. */
gboolean llk_sense_next(const char *text, LlkSense *sense);

/* Where the brackets that open at `at` end, or NULL if none open there. */
const char *llk_sense_skip_brackets(const char *at);
