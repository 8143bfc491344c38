/* Imports the input as each kind of key file, as it is and with a right checksum. */
#include <stdint.h>

#include "store/player/schema.h"
#include "store/version-1/envelope.h"
#include "store/version-1/game-file.h"
#include "store/version-1/small-files.h"

static void import(const char *text, gsize length)
{
    static const struct {
        const char *name;
        void (*import)(LlkKeyReader *reader, LlkDatabase *db);
    } formats[] = {
        {"game", llk_version_1_import_game},
        {"records", llk_version_1_import_records},
        {"progress", llk_version_1_import_progress},
        {"mode", llk_version_1_import_mode},
    };
    static LlkDatabase *db;

    if (db == NULL)
        db = llk_schema_new_database();
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(GKeyFile) file = llk_envelope_open(formats[i].name, text, length, NULL);
        LlkKeyReader reader = {.file = file};

        if (file == NULL)
            continue;
        llk_database_script(db, "BEGIN");
        formats[i].import(&reader, db);
        llk_database_script(db, "ROLLBACK");
        llk_key_reader_finish(&reader, NULL);
        g_assert_cmpint(db->fault, ==, 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, data, size);

    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    import(text->str, text->len);
    g_string_append_printf(text, "# sha256 %s\n", sum);
    import(text->str, text->len);
    return 0;
}
