#pragma once

#include "ui/own/own-row.h"

/* The things of one kind: a row that adds one, the newest few, and more on request. It activates
 * own.add with the kind's name, and own.play with an id. */
#define LLK_TYPE_OWN_SECTION (llk_own_section_get_type())
G_DECLARE_FINAL_TYPE(LlkOwnSection, llk_own_section, LLK, OWN_SECTION, GtkBox)

LlkOwnSection *llk_own_section_new(LlkShell *shell, const LlkOwnKind *kind);

/* Lists the things whose titles hold `search`. Returns how many of the player's there are,
 * whatever the search. */
guint llk_own_section_refresh(LlkOwnSection *self, const char *search);
LlkOwnRow *llk_own_section_find(LlkOwnSection *self, const char *id); /* or NULL */
