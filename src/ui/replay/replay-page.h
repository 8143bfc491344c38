#pragma once

#include "ui/shell/page.h"

/* Shows the window's LlkViewing, and holds the game on the table meanwhile. */
#define LLK_TYPE_REPLAY_PAGE (llk_replay_page_get_type())
G_DECLARE_FINAL_TYPE(LlkReplayPage, llk_replay_page, LLK, REPLAY_PAGE, LlkPage)
