#include <stdint.h>

#include "store/tables/json-list.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *json = g_strndup((const char *)data, size);
    g_autoptr(GError) error = NULL;

    if (json == NULL || !g_utf8_validate(json, -1, NULL) || !llk_json_list_detect(json))
        return 0;

    g_autofree char *table = llk_json_list_read(json, &error);

    g_assert_true((table == NULL) == (error != NULL));
    g_assert_true(table == NULL ||
                  (g_utf8_validate(table, -1, NULL) && !llk_json_list_detect(table)));
    return 0;
}
