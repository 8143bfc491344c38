#pragma once

#include <glib.h>

#define LLK_NO_SCRIPT G_UNICODE_SCRIPT_COMMON

/* Whether it is a letter of Chinese, Japanese or Korean. */
gboolean llk_script_is_east_asian(gunichar c);

/* What the text is written in, leaving aside brackets: its first script other than Latin, if it
 * has one. Kana count as Han. LLK_NO_SCRIPT if it has no letters. */
GUnicodeScript llk_script_of(const char *text);

/* Where the meaning starts in "hot dog 热狗", "热狗 hot dog", "run v. to hurry" or "run [rʌn] to
 * hurry": at another script than the line began in, at a part of speech, or after phonetics. It is
 * no earlier than `from`. NULL if there is no such place, or a divider marks it. */
const char *llk_scripts_find_change(const char *line, const char *from);

/* Where "你好 nǐ hǎo" goes on in Latin letters; NULL if it starts in them, or never does. */
const char *llk_scripts_find_return(const char *text);

/* Whether the text is only a part of speech, as dictionaries shorten it: "n.", "adj.". */
gboolean llk_is_part_of_speech(const char *text, gsize length);
gboolean llk_script_has_part_of_speech(const char *text);
