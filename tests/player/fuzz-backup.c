/* Offers the input to Restore, and merges whatever a repair would make of it. Neither may take
 * anything from the database. */
#include <stdint.h>

#include "describe.h"
#include "store/player/backup.h"
#include "store/player/schema.h"
#include "store/recovery/merge.h"
#include "store/recovery/repair.h"
#include "support.h"

#define WINDOW 24

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

/* Most of a page is unused, and a shift would spoil every page after it. So this changes a few
 * bytes in place, where there are some. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);

    for (int tries = 0; size > WINDOW && tries < 1000; tries++) {
        uint8_t *window = data + g_rand_int_range(random, 0, (int)(size - WINDOW));

        if (window[WINDOW / 2] != 0) {
            LLVMFuzzerMutate(window, WINDOW, WINDOW);
            return size;
        }
    }
    return LLVMFuzzerMutate(data, size, max_size);
}

/* Most inputs fail Restore's checks, and this takes them further. */
static void repair_and_merge(GBytes *image)
{
    g_autofree char *losses = NULL;
    g_autoptr(LlkDatabase) repaired = llk_repair(image, NULL, NULL, NULL, &losses);
    g_autoptr(LlkDatabase) db = llk_schema_new_database();

    if (repaired->fault == LLK_FAULT_NEWER)
        return;
    llk_schema_accept(repaired, LLK_CHECK_EVERYTHING);
    g_assert_cmpint(repaired->fault, ==, 0);
    llk_database_attach(db, repaired);
    llk_merge(&(LlkMerge){db, NULL});
    g_assert_cmpint(db->fault, ==, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < LLK_PAGE_SIZE)
        return -1;

    g_autoptr(GBytes) image = g_bytes_new(data, size);
    Desk *desk = desk_new();
    g_autofree char *path = desk_path(desk, "offered");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    LlkRestored restored;

    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    repair_and_merge(image);
    desk_write(desk, "offered", data, (gssize)size);
    llk_store_add_stars(desk_open(desk), "garden", 3);
    if (llk_store_restore(desk->store, file, &restored, &(int){0}, NULL, NULL)) {
        g_autofree char *description = describe_store(desk->store);

        g_assert_true(g_utf8_validate(description, -1, NULL));
        g_ptr_array_unref(llk_store_list_removed(desk->store));
        g_free(restored.settings);
    }
    g_assert_cmpint(llk_store_get_stars(desk->store, "garden"), ==, 3);
    desk_free(desk);
    return 0;
}
