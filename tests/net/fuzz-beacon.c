#include "fuzzing.h"
#include "game/race/name.h"
#include "net/beacon.h"
#include "net/found-room.h"

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    LlkBeacon beacon;

    if (llk_beacon_is_query((const char *)data, size))
        g_assert_cmpuint(size, >=, LLK_QUERY_SIZE);
    if (llk_beacon_parse((const char *)data, size, &beacon)) {
        g_autoptr(LlkFoundRoom) room = llk_found_room_new(&beacon, LLK_LOOPBACK);
        g_autofree char *answer = llk_beacon_format(&beacon);
        LlkAddress address;
        LlkBeacon again;

        g_assert_true(llk_name_is_valid(llk_found_room_get_name(room)));
        g_assert_true(llk_address_parse(llk_found_room_get_address(room), &address, NULL));
        g_assert_true(llk_beacon_parse(answer, strlen(answer), &again));
        g_assert_cmpstr(again.name, ==, beacon.name);
    }
    return 0;
}
