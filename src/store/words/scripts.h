#pragma once

#include <glib.h>

#define LLK_NO_SCRIPT G_UNICODE_SCRIPT_COMMON

/* Kana count as Han, and only letters have a script. */
GUnicodeScript llk_script_get(gunichar c);

/* Whether the script, or the letter, is of Chinese, Japanese or Korean. */
gboolean llk_script_is_wide(GUnicodeScript script);
gboolean llk_script_is_east_asian(gunichar c);

/* What the text is written in, leaving aside brackets: its first script other than Latin, if it
 * has one. LLK_NO_SCRIPT if it has no letters. */
GUnicodeScript llk_script_of(const char *text);

/* Whether the text is only a part of speech, as dictionaries shorten it: "n.", "adj.". */
gboolean llk_is_part_of_speech(const char *text, gsize length);
gboolean llk_script_has_part_of_speech(const char *text);
/* Past "n." or "(adj)", but not the start of "a.m."; or NULL. */
const char *llk_skip_part_of_speech(const char *at);
