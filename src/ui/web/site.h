#pragma once

#include <json-glib/json-glib.h>

/* The LlkSiteFunc of net/network.h, for the requests in docs/maintaining/page.md. Each file is made
 * from the game's resources when it is first asked for. For the main thread. */
GBytes *llk_site_look_up(const char *path, const char *language, const char **type);

/* Adds each _("…") of a script, with its translation in the language now spoken. */
void llk_site_translate_script(const char *script, JsonObject *strings);
