/* Opens the input as the player's database, reads all of it, and plays on. */
#include <stdint.h>
#include <string.h>

#include "describe.h"
#include "support.h"

#define MAGIC "SQLite format 3"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < sizeof MAGIC || memcmp(data, MAGIC, sizeof MAGIC) != 0)
        return -1;

    Desk *desk = desk_new();

    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    desk_write(desk, "player.db", data, (gssize)size);

    g_autofree char *description = describe_store(desk_open(desk));
    g_assert_true(g_utf8_validate(description, -1, NULL));
    llk_store_count_win(desk->store, "new");
    llk_store_append_to_journal(desk->store, "sample", "more");
    desk_settle(desk);
    desk_free(desk);
    return 0;
}
