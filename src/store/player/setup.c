#include "store/player/setup.h"

LlkSetup llk_setup_copy(const LlkSetup *setup)
{
    LlkSetup copy = *setup;

    copy.title = g_strdup(setup->title);
    copy.words = g_strdup(setup->words);
    return copy;
}

void llk_setup_clear(LlkSetup *setup)
{
    g_clear_pointer(&setup->title, g_free);
    g_clear_pointer(&setup->words, g_free);
}
