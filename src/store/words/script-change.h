#pragma once

#include <glib.h>

/* Where the meaning starts in "hot dog 热狗", "热狗 hot dog", "run v. to hurry" or "run [rʌn] to
 * hurry": at another script than the line began in, at a part of speech, or after phonetics. It is
 * no earlier than `from`. NULL if there is no such place, or a divider marks it. */
const char *llk_scripts_find_change(const char *line, const char *from);

/* Where "你好 nǐ hǎo" goes on in Latin letters; NULL if it starts in them, or never does. */
const char *llk_scripts_find_return(const char *text);
