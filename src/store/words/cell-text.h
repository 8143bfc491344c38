#pragma once

#include <glib.h>

/* A cell of a list as one line for a tile: composed, with single spaces and no padding, and
 * without Anki's sound tags and cloze marks. It is empty if nothing in it can be seen. */
char *llk_cell_text_clean(const char *text, gboolean is_html);

/* Past the HTML entity that starts at `text`, or NULL. */
const char *llk_cell_text_skip_entity(const char *text);

/* If `*front` has a cloze mark, replaces it with the answer, and `*back` with the text around. */
void llk_cell_text_part_cloze(char **front, char **back);
