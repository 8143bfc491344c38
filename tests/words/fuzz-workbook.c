/* Checksums would stop nearly every change to a packed file. An input that is not one is therefore
 * taken as a workbook's parts, and packed here: each is its name on a line, and its text up to a
 * form feed. */
#include <archive.h>
#include <archive_entry.h>
#include <stdint.h>
#include <string.h>

#include "store/tables/sheets.h"

#define MAX_PARTS 12
#define MAX_PACKED_BYTES ((gsize)256 * 1024)

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

static void check(const char *bytes, gsize length)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *remark = NULL;
    g_autofree char *table = llk_sheets_read_list(bytes, length, &remark, &error);

    g_assert_true((table == NULL) == (error != NULL));
    g_assert_true(table == NULL || g_utf8_validate(table, -1, NULL));
    g_assert_true(remark == NULL || g_utf8_validate(remark, -1, NULL));
}

static void add_part(struct archive *zip, const char *part)
{
    g_autofree char *name = g_strndup(part, strcspn(part, "\n"));
    const char *text = part + strlen(name);
    struct archive_entry *entry = archive_entry_new();

    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    if (*name != '\0' && archive_write_header(zip, entry) == ARCHIVE_OK)
        archive_write_data(zip, text, strlen(text));
    archive_entry_free(entry);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char packed[MAX_PACKED_BYTES];
    g_autofree char *text = g_strndup(size > 0 ? (const char *)data : "", size);

    if (g_str_has_prefix(text, "PK")) {
        check((const char *)data, size);
        return 0;
    }

    g_auto(GStrv) parts = g_strsplit(text, "\f", MAX_PARTS);
    struct archive *zip = archive_write_new();
    size_t length = 0;

    archive_write_set_format_zip(zip);
    archive_write_zip_set_compression_store(zip);
    archive_write_open_memory(zip, packed, sizeof packed, &length);
    for (char **part = parts; *part != NULL; part++)
        add_part(zip, *part);
    archive_write_free(zip);
    check(packed, length);
    return 0;
}
