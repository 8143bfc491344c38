#pragma once

#include <glib.h>

/* Knows the ways of writing how a word sounds. */

/* Past "[ˈlædə]", "/bet/" or "英 [bet]"; NULL if no such thing starts at `at`. */
const char *llk_reading_skip_phonetics(const char *at);
gboolean llk_reading_has_ipa(const char *start, const char *end);

/* These judge a whole cell. Many a short word passes, so only a column's majority tells. */
gboolean llk_reading_is_phonetics(const char *cell);
gboolean llk_reading_is_pinyin(const char *cell);
gboolean llk_reading_is_romaji(const char *cell);

/* Past the reading of `word` that `meaning` starts with, as "ài love" does; or else `meaning`.
 * `is_plain` tells whether it had signs that only a reading has. */
const char *llk_reading_skip_leading(const char *meaning, const char *word, gboolean *is_plain);
