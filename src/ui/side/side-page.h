#pragma once

#include "ui/shell/page.h"

/* The race of two players at one window, each on a half of it. As on the race page, coming into
 * view never starts a count. */
#define LLK_TYPE_SIDE_PAGE (llk_side_page_get_type())
G_DECLARE_FINAL_TYPE(LlkSidePage, llk_side_page, LLK, SIDE_PAGE, LlkPage)

/* Brings the page into view, with the race under way or else a new one. */
void llk_side_page_start(LlkShell *shell);
