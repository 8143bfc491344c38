#include "ui/pages/page-table.h"

#include "ui/pages/play-page.h"

GType llk_page_for_mode(const LlkMode *mode)
{
    return LLK_TYPE_PLAY_PAGE;
}
