#pragma once

#include "ui/shell/page.h"

/* Shows whichever single-player game is on the session's table. */
#define LLK_TYPE_PLAY_PAGE (llk_play_page_get_type())
G_DECLARE_FINAL_TYPE(LlkPlayPage, llk_play_page, LLK, PLAY_PAGE, LlkPage)
