#pragma once

#include "ui/shell/page.h"

/* The room of the window's LlkVisit: its lobby, its race, or a notice of why there is neither.
 * Going to another page leaves the room. */
#define LLK_TYPE_ROOM_PAGE (llk_room_page_get_type())
G_DECLARE_FINAL_TYPE(LlkRoomPage, llk_room_page, LLK, ROOM_PAGE, LlkPage)
