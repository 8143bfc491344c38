#include "ui/app/page-table.h"

#include "ui/play/play-page.h"
#include "ui/race/race-page.h"

GType llk_page_for_mode(const LlkMode *mode)
{
    return g_str_equal(mode->name, "race") ? LLK_TYPE_RACE_PAGE : LLK_TYPE_PLAY_PAGE;
}
