/* A backup is the pages of a database, and then a mark and their CRC-32. */
#include "store/player/backup.h"

#include <glib/gi18n.h>
#include <string.h>

#include "store/player/schema.h"
#include "store/player/store-private.h"
#include "store/recovery/image.h"
#include "store/recovery/merge.h"
#include "store/recovery/salvage.h"

#define MARK "LLKB"
#define MARK_SIZE 4
#define TRAILER_SIZE 8
#define PAGE_COUNT_OFFSET 28
#define CHUNK_BYTES ((gsize)1024 * 1024)
#define MAX_BYTES (1000 * CHUNK_BYTES)
/* Far above any list or photo. Cleared records may be larger, and the window never reads those. */
#define MAX_PART_BYTES (16 * 1024 * 1024)
#define MAX_SETTINGS_BYTES 65536

static void advance(int *progress, int from, int to, gsize done, gsize total)
{
    g_atomic_int_set(progress, from + (int)((gsize)(to - from) * MIN(done, total) / MAX(total, 1)));
}

static LlkDatabase *copy_checked(LlkStore *store, gboolean doubts)
{
    LlkDatabase *copy = llk_store_copy_all(store, doubts);

    llk_schema_accept(copy, LLK_CHECK_EVERYTHING);
    return copy;
}

static GBytes *pack(LlkStore *store, const char *settings, int *progress, GError **error)
{
    g_autoptr(LlkDatabase) db = copy_checked(store, FALSE);

    if (db->fault == LLK_FAULT_DAMAGED) {
        llk_database_free(db);
        db = copy_checked(store, TRUE);
    }
    g_atomic_int_set(progress, 300);
    llk_database_run(db, "REPLACE INTO state VALUES ('settings', ?)", "s", settings);
    llk_database_script(db, "DELETE FROM notices");
    if (llk_database_number(db, "PRAGMA freelist_count", "") > 0)
        llk_database_script(db, "VACUUM");

    GBytes *bytes = llk_database_to_bytes(db, "main");
    if (bytes == NULL)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("Your games and records cannot be read: %s."),
                    llk_fault_get_reason(db->fault));
    return bytes;
}

static gboolean write_all(GOutputStream *stream, GBytes *image, int *progress,
                          GCancellable *cancellable, GError **error)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(image, &size);
    const guint32 sum = GUINT32_TO_BE(llk_checksum(bytes, size));

    for (gsize at = 0; at < size; at += CHUNK_BYTES) {
        advance(progress, 500, LLK_PROGRESS_END, at, size);
        if (!g_output_stream_write_all(stream, bytes + at, MIN(CHUNK_BYTES, size - at), NULL,
                                       cancellable, error))
            return FALSE;
    }
    return g_output_stream_write_all(stream, MARK, MARK_SIZE, NULL, cancellable, error) &&
           g_output_stream_write_all(stream, &sum, sizeof sum, NULL, cancellable, error) &&
           g_output_stream_close(stream, NULL, error);
}

gboolean llk_store_back_up(LlkStore *store, const char *settings, GFile *file, int *progress,
                           GCancellable *cancellable, GError **error)
{
    g_autoptr(GBytes) image = pack(store, settings, progress, error);
    const gboolean existed = g_file_query_exists(file, NULL);
    g_autoptr(GFileOutputStream) stream =
        image != NULL ? g_file_replace(file, NULL, FALSE, G_FILE_CREATE_PRIVATE, cancellable, error)
                      : NULL;

    if (stream == NULL)
        return FALSE;
    if (write_all(G_OUTPUT_STREAM(stream), image, progress, cancellable, error)) {
        g_atomic_int_set(progress, LLK_PROGRESS_END);
        return TRUE;
    }

    /* A close that is cancelled leaves the earlier file in place. */
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    g_output_stream_close(G_OUTPUT_STREAM(stream), cancelled, NULL);
    if (!existed)
        g_file_delete(file, NULL, NULL);
    return FALSE;
}

static gpointer refuse(GError **error, const char *message)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
    return NULL;
}

static gpointer refuse_as_damaged(GError **error)
{
    return refuse(error, _("This backup is damaged or incomplete. If it is a copy, try the file "
                           "that it was copied from."));
}

static gboolean is_ours(const GByteArray *bytes)
{
    g_autoptr(GBytes) start = g_bytes_new_static(bytes->data, bytes->len);

    return llk_image_get_version(start) != 0;
}

static GBytes *read_all(GFile *file, int *progress, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    g_autoptr(GByteArray) bytes = g_byte_array_new();

    if (stream == NULL)
        return NULL;
    for (gsize count = CHUNK_BYTES; count == CHUNK_BYTES;) {
        const guint start = bytes->len;

        g_byte_array_set_size(bytes, start + CHUNK_BYTES);
        if (!g_input_stream_read_all(G_INPUT_STREAM(stream), bytes->data + start, CHUNK_BYTES,
                                     &count, cancellable, error))
            return NULL;
        g_byte_array_set_size(bytes, start + (guint)count);
        if (!is_ours(bytes))
            return refuse(error, _("This file is not a backup of Lianliankan. Choose one that Back "
                                   "Up has made."));
        if (bytes->len > MAX_BYTES)
            return refuse(error,
                          _("This backup is larger than 1 GB, the most that can be restored."));
        advance(progress, 0, 400, bytes->len,
                (gsize)llk_image_number(bytes->data + PAGE_COUNT_OFFSET) * LLK_PAGE_SIZE);
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

/* A player.db or its copy has no trailer, and will do as well. */
static gboolean is_whole(GBytes *image)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(image, &size);
    const gsize end = (gsize)llk_image_number(bytes + PAGE_COUNT_OFFSET) * LLK_PAGE_SIZE;

    return size == end ||
           (size == end + TRAILER_SIZE && memcmp(bytes + end, MARK, MARK_SIZE) == 0 &&
            llk_image_number(bytes + end + MARK_SIZE) == llk_checksum(bytes, end));
}

static LlkDatabase *unpack(GFile *file, int *progress, GCancellable *cancellable, GError **error)
{
    g_autoptr(GBytes) image = read_all(file, progress, cancellable, error);

    if (image == NULL)
        return NULL;
    if (!is_whole(image))
        return refuse_as_damaged(error);

    g_auto(LlkSalvage) salvage = llk_salvage(image);
    if (salvage.db->fault == LLK_FAULT_NEWER)
        return refuse(error, _("This backup was made by a newer version of the game. Update the "
                               "game, and then restore it."));
    if (salvage.db->fault != 0 || g_hash_table_size(salvage.gaps) > 0 ||
        llk_database_number(salvage.db,
                            "SELECT 1 FROM parts WHERE name != 'records' AND length(bytes) > ?",
                            "i", MAX_PART_BYTES))
        return refuse_as_damaged(error);
    return g_steal_pointer(&salvage.db);
}

static LlkRestored count_rows(LlkDatabase *db)
{
    return (LlkRestored){
        .games = (int)llk_database_number(db, "SELECT count(*) FROM main.games", ""),
        .results = (int)llk_database_number(
            db, "SELECT (SELECT count(*) FROM main.results) + (SELECT count(*) FROM main.races)",
            ""),
        .things = (int)llk_database_number(db, "SELECT count(*) FROM main.things", ""),
    };
}

static void merge_in(LlkDatabase *db, gpointer data)
{
    LlkRestored *restored = data;
    const LlkRestored before = count_rows(db);

    llk_merge(&(LlkMerge){db, NULL});
    *restored = count_rows(db);
    restored->games -= before.games;
    restored->results -= before.results;
    restored->things -= before.things;
}

gboolean llk_store_restore(LlkStore *store, GFile *file, LlkRestored *restored, int *progress,
                           GCancellable *cancellable, GError **error)
{
    g_autoptr(LlkDatabase) backup = unpack(file, progress, cancellable, error);

    *restored = (LlkRestored){0};
    if (backup == NULL || g_cancellable_set_error_if_cancelled(cancellable, error))
        return FALSE;
    g_atomic_int_set(progress, 600);
    if (!llk_store_run(store, &(LlkErrand){.work = merge_in, .data = restored, .other = backup},
                       error))
        return FALSE;
    restored->settings = llk_database_text(
        backup, "SELECT value FROM state WHERE name = 'settings' AND length(value) < ?", "i",
        MAX_SETTINGS_BYTES);
    g_atomic_int_set(progress, LLK_PROGRESS_END);
    return TRUE;
}
