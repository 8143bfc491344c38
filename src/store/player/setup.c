#include "store/player/setup.h"

LlkSetup llk_setup_copy(const LlkSetup *setup)
{
    LlkSetup copy = *setup;

    copy.title = g_strdup(setup->title);
    return copy;
}

void llk_setup_clear(LlkSetup *setup)
{
    g_clear_pointer(&setup->title, g_free);
}
