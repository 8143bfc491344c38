#pragma once

#include <glib.h>

/* Where the meaning starts in "hot dog 热狗", "热狗 hot dog" or "run v. 跑": at the first piece in
 * another script than the line began in, no earlier than `from`. NULL if there is none. */
const char *llk_scripts_find_change(const char *line, const char *from);

/* Whether the text is only a part of speech, as dictionaries shorten it: "n.", "adj.". */
gboolean llk_is_part_of_speech(const char *text, gsize length);
