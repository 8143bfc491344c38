#include "store/player/folder.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "store/player/files.h"
#include "store/player/merges.h"
#include "store/player/notices.h"
#include "store/recovery/image.h"
#include "store/recovery/merge.h"
#include "store/recovery/repair.h"
#include "store/version-1/import.h"

/* A database that is about to take the place of a damaged one. */
#define REPAIRED_NAME LLK_DATABASE_NAME ".repaired"
#define UNSAVED_ENDING ".unsaved-"

static char *path_of(const LlkFolder *folder, const char *name)
{
    return g_build_filename(folder->path, name, NULL);
}

static gboolean is_newer(GBytes *image)
{
    return llk_image_get_version(image) > llk_schema_get_version();
}

/* Connecting */

static gboolean is_on_network(const char *path)
{
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    g_autoptr(GFileInfo) info =
        g_file_query_filesystem_info(file, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE, NULL, NULL);

    return info != NULL &&
           g_file_info_get_attribute_boolean(info, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE);
}

/* A write-ahead log needs memory that is shared through a file. Without that, SQLite can leave the
 * log only under an exclusive lock. The file then keeps to a rollback journal. */
static LlkDatabase *open_without_log(const char *path)
{
    LlkDatabase *db = llk_database_open(path);

    llk_database_script(db, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE;"
                            "PRAGMA locking_mode = NORMAL; PRAGMA user_version");
    return db;
}

static LlkDatabase *connect_to(const char *path)
{
    GStatBuf status;

    /* SQLite would take an empty file for a new database, and delete its log. */
    if (g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
        return llk_database_new_failed(LLK_FAULT_DAMAGED);
    if (is_on_network(path))
        return open_without_log(path);

    g_autoptr(LlkDatabase) db = llk_database_open(path);
    llk_database_script(db, "PRAGMA user_version");
    if (db->fault == 0 || db->fault == LLK_FAULT_DAMAGED || db->fault == ENOSPC ||
        db->fault == EDQUOT)
        return g_steal_pointer(&db);

    const int fault = db->fault;
    llk_database_free(db);
    db = open_without_log(path);
    /* If that fails too, the log was not the cause. */
    if (db->fault != 0)
        db->fault = fault;
    return g_steal_pointer(&db);
}

static LlkDatabase *open_checked(const char *path, LlkCheck check)
{
    LlkDatabase *db = connect_to(path);
    g_autofree char *mode = llk_database_text(db, "PRAGMA journal_mode", "");

    /* Without spilling, a transaction stays in memory until the saver commits it. */
    llk_database_script(db, g_strcmp0(mode, "wal") == 0
                                ? "PRAGMA cache_spill = OFF; PRAGMA synchronous = NORMAL"
                                : "PRAGMA cache_spill = OFF; PRAGMA synchronous = FULL");
    llk_schema_accept(db, check);
    return db;
}

/* Repairing */

/* `image` is empty in place of a file that is missing or from a newer version. */
static LlkDatabase *rebuild(const LlkFolder *folder, GBytes *image, char **losses)
{
    g_autofree char *copy_path = path_of(folder, LLK_COPY_NAME);
    int fault = 0;
    g_autoptr(GBytes) copy = llk_image_read(copy_path, &fault);

    /* A copy that is out of reach may yet be all that there is. */
    if (copy == NULL && g_bytes_get_size(image) == 0)
        return llk_database_new_failed(fault);
    if (copy != NULL && (g_bytes_get_size(copy) == 0 || is_newer(copy)))
        g_clear_pointer(&copy, g_bytes_unref);
    return llk_repair(image, copy, folder->path, folder->history, losses);
}

/* It may be the only one of the two that a later version or a person can still read. */
static int set_odd_copy_aside(const LlkFolder *folder)
{
    g_autofree char *path = path_of(folder, LLK_COPY_NAME);
    int fault = 0;
    g_autoptr(GBytes) copy = llk_image_read(path, &fault);

    if (copy == NULL || (llk_image_get_version(copy) != 0 && !is_newer(copy)))
        return 0;

    g_autofree char *kept = llk_path_find_free(path, is_newer(copy) ? "newer" : "damaged");
    return llk_file_move(path, kept);
}

static int put_repaired_in_place(const LlkFolder *folder, const char *label)
{
    g_autofree char *path = path_of(folder, LLK_DATABASE_NAME);
    g_autofree char *repaired = path_of(folder, REPAIRED_NAME);
    g_autofree char *kept = llk_path_find_free(path, label);
    const int fault = llk_file_move(path, kept);

    return fault != 0 ? fault : llk_file_move(repaired, path);
}

/* The notice is stored, since the window may have closed by now. */
static int replace(const LlkFolder *folder, gboolean was_newer)
{
    g_autofree char *path = path_of(folder, LLK_DATABASE_NAME);
    g_autofree char *repaired = path_of(folder, REPAIRED_NAME);
    const char *label = was_newer ? "newer" : "damaged";
    g_autofree char *kept = llk_path_is_absent(path) ? NULL : llk_path_find_free(path, label);
    int fault = 0;
    g_autoptr(GBytes) image = was_newer ? g_bytes_new(NULL, 0) : llk_image_read(path, &fault);

    if (image == NULL)
        return fault;

    g_autofree char *losses = NULL;
    g_autoptr(LlkDatabase) db = rebuild(folder, image, &losses);
    g_autoptr(GPtrArray) notice = llk_notices_new();

    if (was_newer)
        llk_notices_add(notice, LLK_NOTICE_NEWER, kept);
    else
        llk_phrases_add(notice, llk_notice_describe_repair(losses, kept));
    llk_database_run(db, "INSERT INTO notices VALUES (?)", "s", notice->pdata[0]);
    fault = llk_file_save(db, repaired);
    if (fault == 0)
        fault = set_odd_copy_aside(folder);
    return fault != 0 ? fault : put_repaired_in_place(folder, label);
}

static gboolean has_no_database(const LlkFolder *folder)
{
    g_autofree char *path = path_of(folder, LLK_DATABASE_NAME);
    g_autofree char *log = path_of(folder, LLK_DATABASE_NAME "-wal");
    g_autofree char *copy = path_of(folder, LLK_COPY_NAME);

    return llk_path_is_absent(path) && llk_path_is_absent(log) && llk_path_is_absent(copy);
}

static LlkDatabase *open_locked(const LlkFolder *folder, LlkCheck check)
{
    g_autofree char *path = path_of(folder, LLK_DATABASE_NAME);
    g_autofree char *repaired = path_of(folder, REPAIRED_NAME);
    int fault = llk_path_is_absent(repaired) ? 0 : put_repaired_in_place(folder, "damaged");

    if (fault == 0 && has_no_database(folder)) {
        g_autoptr(LlkDatabase) fresh = llk_schema_new_database();

        fault = llk_file_save(fresh, path);
    }
    if (fault != 0)
        return llk_database_new_failed(fault);

    g_autoptr(LlkDatabase) db = llk_path_is_absent(path)
                                    ? llk_database_new_failed(LLK_FAULT_DAMAGED)
                                    : open_checked(path, check);
    if (db->fault != LLK_FAULT_DAMAGED && db->fault != LLK_FAULT_NEWER)
        return g_steal_pointer(&db);
    /* So that no other instance writes what the repair would miss. */
    if (db->handle != NULL)
        sqlite3_exec(db->handle, "BEGIN IMMEDIATE", NULL, NULL, NULL);
    fault = replace(folder, db->fault == LLK_FAULT_NEWER);
    g_clear_pointer(&db, llk_database_free);
    return fault == 0 ? open_checked(path, check) : llk_database_new_failed(fault);
}

/* Merging what was set aside */

static gboolean is_for_later(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GBytes) bytes = file != NULL ? g_mapped_file_get_bytes(file) : NULL;

    return bytes == NULL || is_newer(bytes);
}

/* After a kill it is merged again, which changes nothing. A failure waits for the next opening. */
static void merge_in(const LlkFolder *folder, LlkDatabase *db, const char *ending)
{
    g_autofree char *base = path_of(folder, LLK_DATABASE_NAME);
    g_autofree char *path = g_strconcat(base, ending, NULL);
    g_autofree char *copy_base = path_of(folder, LLK_COPY_NAME);
    g_autofree char *copy_path = g_strconcat(copy_base, ending, NULL);
    int fault = 0;
    g_autoptr(GBytes) image = is_for_later(path) ? NULL : llk_image_read(path, &fault);

    if (image == NULL)
        return;

    g_autofree char *losses = NULL;
    g_autoptr(GBytes) copy = llk_image_read(copy_path, &fault);
    g_autoptr(LlkDatabase) other = llk_repair(image, copy, NULL, NULL, &losses);
    g_autofree char *merged = llk_path_find_free(base, "merged");

    llk_database_attach(db, other);
    llk_database_script(db, "BEGIN IMMEDIATE");
    llk_merge(&(LlkMerge){db, NULL});
    llk_schema_stamp(db, g_get_real_time());
    if (llk_database_finish(db) && llk_database_sync_log(db) == 0 &&
        llk_file_move(path, merged) == 0) {
        if (copy != NULL && !is_newer(copy))
            g_unlink(copy_path);
        /* It is only our own database as it stood, and may be large. */
        if (g_str_has_prefix(ending, UNSAVED_ENDING))
            g_unlink(merged);
        llk_notices_add(folder->notices, LLK_NOTICE_MERGED, path);
        if (losses != NULL)
            llk_phrases_add(folder->notices, llk_notice_describe_repair(losses, merged));
    }
    llk_database_detach(db);
    db->fault = 0;
}

static void merge_leftovers(const LlkFolder *folder, LlkDatabase *db)
{
    g_autoptr(GDir) dir = g_dir_open(folder->path, 0, NULL);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
        if ((g_str_has_prefix(name, LLK_DATABASE_NAME ".newer-") ||
             g_str_has_prefix(name, LLK_DATABASE_NAME UNSAVED_ENDING)) &&
            g_ascii_isdigit(name[strlen(name) - 1]))
            merge_in(folder, db, name + strlen(LLK_DATABASE_NAME));
}

void llk_folder_leave_unsaved(const LlkFolder *folder, LlkDatabase *memory)
{
    g_autofree char *base = path_of(folder, LLK_DATABASE_NAME);
    g_autofree char *path = llk_path_find_free(base, "unsaved");

    llk_file_save(memory, path);
}

/* It can wait if the disk refuses. */
static void drop_expired(LlkDatabase *db)
{
    const gint64 limit = llk_removed_get_oldest_time();

    if (!llk_database_number(db, "SELECT 1 FROM removed WHERE removed_at < ?", "x", limit))
        return;
    llk_database_script(db, "BEGIN IMMEDIATE");
    llk_removed_drop_before(db, limit);
    llk_database_finish(db);
    db->fault = 0;
}

static void read_notices(const LlkFolder *folder, LlkDatabase *db)
{
    g_autoptr(sqlite3_stmt) query = llk_database_query(db, "SELECT text FROM notices", "");

    while (llk_database_step(db, query))
        llk_phrases_add(folder->notices, g_strdup(llk_row_text(&(LlkRow){.query = query})));
}

LlkDatabase *llk_folder_open(const LlkFolder *folder, LlkCheck check)
{
    /* SQLite would only say that it cannot find its log. */
    if (g_access(folder->path, W_OK) != 0 && (errno == EROFS || errno == EACCES))
        return llk_database_new_failed(errno);

    const int descriptor = llk_folder_lock(folder->path);

    if (descriptor < 0)
        return llk_database_new_failed(-descriptor);

    LlkDatabase *db = open_locked(folder, check);
    if (db->fault == 0 && sqlite3_db_readonly(db->handle, "main"))
        llk_database_fail(db, EROFS);
    if (db->fault == 0)
        llk_version_1_import(db, folder->path, folder->notices);
    if (db->fault == 0)
        merge_leftovers(folder, db);
    if (db->fault == 0)
        drop_expired(db);
    close(descriptor);
    read_notices(folder, db);
    return db;
}

LlkDatabase *llk_folder_read(const LlkFolder *folder)
{
    g_autofree char *path = path_of(folder, LLK_DATABASE_NAME);
    LlkDatabase *memory = NULL;

    if (!g_file_test(folder->path, G_FILE_TEST_IS_DIR))
        return llk_database_new_failed(ENOENT);
    if (has_no_database(folder)) {
        memory = llk_schema_new_database();
    } else {
        int fault = 0;
        g_autoptr(GBytes) image = llk_image_read(path, &fault);
        g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
        g_autofree char *losses = NULL;

        memory = llk_database_from_bytes(image != NULL ? image : nothing);
        llk_schema_accept(memory, LLK_CHECK_EVERYTHING);
        if (memory->fault == LLK_FAULT_NEWER)
            llk_notices_add(folder->notices, LLK_NOTICE_NEWER, path);
        if (memory->fault != 0) {
            const gboolean is_damaged = image != NULL && memory->fault != LLK_FAULT_NEWER;

            llk_database_free(memory);
            memory = rebuild(folder, is_damaged ? image : nothing, &losses);
            if (is_damaged && losses != NULL)
                llk_phrases_add(folder->notices, llk_notice_describe_repair(losses, path));
        }
    }
    if (memory->fault == 0)
        llk_version_1_import(memory, folder->path, folder->notices);
    return memory;
}

LlkDatabase *llk_folder_read_copy(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, LLK_COPY_NAME, NULL);
    int fault = 0;
    g_autoptr(GBytes) image = llk_image_read(path, &fault);

    return image != NULL ? llk_database_from_bytes(image) : llk_database_new_failed(fault);
}
