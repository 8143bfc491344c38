#pragma once

#include "store/player/records.h"

/* A category in the player's language: its mode, its level or pictures, and the rest or NULL. */
char *llk_category_dup_mode(const LlkCategory *category);
char *llk_category_dup_title(const LlkCategory *category);
char *llk_category_dup_details(const LlkCategory *category);

/* By mode, with the relaxed ones apart, and then by level or by the number of pictures. */
int llk_category_compare(const LlkCategory *first, const LlkCategory *second);
