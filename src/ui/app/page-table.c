#include "ui/app/page-table.h"

#include "game/modes/race.h"
#include "ui/play/play-page.h"
#include "ui/race/race-page.h"
#include "ui/side/side-page.h"

GType llk_page_for_mode(const LlkMode *mode)
{
    if (mode == &llk_side_by_side_mode)
        return LLK_TYPE_SIDE_PAGE;
    return llk_mode_get_tab(mode) == &llk_race_mode ? LLK_TYPE_RACE_PAGE : LLK_TYPE_PLAY_PAGE;
}
