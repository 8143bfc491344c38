#pragma once

#include "game/report/summary.h"

/* Whole files for a spreadsheet, in the game's language. */

/* A row for each word, the most missed first. It has no names. */
char *llk_report_csv_by_word(const LlkSummary *summary);
/* A row for each pupil, with their counts and then a column for each word. */
char *llk_report_csv_by_pupil(const LlkSummary *summary,
                              const char *(*get_name)(const LlkSeat *seat));
