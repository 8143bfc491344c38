#include <stdint.h>

#include "opening.h"
#include "store/player/progress.h"
#include "store/player/records.h"
#include "store/player/saved-game.h"

#ifndef FUZZED_FORMATS
#define FUZZED_FORMATS &llk_saved_game_format
#endif

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const LlkFormat *const formats[] = {FUZZED_FORMATS};

    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        gpointer value = llk_envelope_open(formats[i], (const char *)data, size, NULL);

        g_clear_pointer(&value, formats[i]->free);
        open_checked(formats[i], (const char *)data, size);
    }
    return 0;
}
