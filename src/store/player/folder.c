#include "store/player/folder.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/player/notices.h"
#include "store/player/schema.h"
#include "store/version-1/import.h"

#define DATABASE_NAME "player.db"
#define COPY_NAME "last-good.db"
#define PATIENCE_MS 2000
#define QUICK_PATIENCE_US 4000
#define QUICK_PAUSE_US 200
/* Two bytes of an SQLite header that are 2 in a database with a write-ahead log. */
#define FORMAT_OFFSET 18

static LlkDatabase *new_failed(int fault)
{
    LlkDatabase *db = g_new0(LlkDatabase, 1);

    db->fault = fault;
    return db;
}

static gboolean is_unusable(const LlkDatabase *db)
{
    return db->fault == LLK_FAULT_DAMAGED || db->fault == LLK_FAULT_NEWER;
}

/* A dangling link is not absent, and neither is what cannot be looked at. */
static gboolean is_absent(const char *path)
{
    GStatBuf status;

    return g_lstat(path, &status) != 0 && errno == ENOENT;
}

/* Keeps other instances from creating or replacing files meanwhile. Returns a descriptor to close,
 * or a negative errno. */
static int lock_folder(const char *folder)
{
    if (is_absent(folder) && g_mkdir_with_parents(folder, 0700) != 0)
        return -errno;

    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return -errno;
    for (int waited = 0; flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         waited++) {
        if (waited == PATIENCE_MS) {
            close(descriptor);
            return -EBUSY;
        }
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
    return descriptor;
}

/* This and the next two return 0 or an errno. */
static int write_and_sync(const char *path, const guchar *bytes, gsize size)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    int fault = descriptor < 0 ? errno : 0;

    for (gsize done = 0; fault == 0 && done < size;) {
        const gssize written = write(descriptor, bytes + done, size - done);

        if (written >= 0)
            done += (gsize)written;
        else if (errno != EINTR)
            fault = errno;
    }
    if (fault == 0 && fsync(descriptor) != 0)
        fault = errno;
    if (descriptor >= 0)
        close(descriptor);
    return fault;
}

/* The file appears whole or not at all, so an empty or partial one is always damage. */
static int save_as(LlkDatabase *memory, const char *path, int folder_descriptor)
{
    if (memory->fault != 0)
        return memory->fault;

    g_autofree char *temporary = g_strconcat(path, ".tmp", NULL);
    sqlite3_int64 size = 0;
    guchar *bytes = sqlite3_serialize(memory->handle, "main", &size, 0);

    if (bytes == NULL)
        return ENOMEM;
    bytes[FORMAT_OFFSET] = bytes[FORMAT_OFFSET + 1] = 2;

    int fault = write_and_sync(temporary, bytes, (gsize)size);
    sqlite3_free(bytes);
    if (fault == 0 && g_rename(temporary, path) != 0)
        fault = errno;
    if (fault == 0)
        fsync(folder_descriptor);
    else
        g_unlink(temporary);
    return fault;
}

/* The log goes along, under the name where SQLite looks for it. Either file may be missing. */
static int set_aside(const char *path, int fault, GArray *notices)
{
    const gboolean is_newer = fault == LLK_FAULT_NEWER;
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    g_autofree char *index = g_strconcat(path, "-shm", NULL);

    for (int number = 1;; number++) {
        g_autofree char *kept =
            g_strdup_printf("%s.%s-%d", path, is_newer ? "newer" : "damaged", number);
        g_autofree char *kept_log = g_strconcat(kept, "-wal", NULL);
        GStatBuf status;

        if (g_lstat(kept, &status) == 0 || g_lstat(kept_log, &status) == 0)
            continue;
        if (g_rename(path, kept) == 0)
            llk_notices_add(notices, is_newer ? LLK_NOTICE_NEWER : LLK_NOTICE_DAMAGED, kept);
        else if (errno != ENOENT)
            return errno;
        g_unlink(index);
        return g_rename(log, kept_log) == 0 || errno == ENOENT ? 0 : errno;
    }
}

/* Takes no lock and makes no file, so it works on a disk that is full or read-only. */
static LlkDatabase *read_to_memory(const char *path)
{
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    g_autoptr(LlkDatabase) db =
        llk_database_open(path, is_absent(log) ? "mode=ro&immutable=1" : "mode=ro&vfs=unix-none");

    /* This keeps the log's index in memory. */
    llk_database_script(db, "PRAGMA locking_mode = EXCLUSIVE");

    LlkDatabase *memory = llk_database_copy_to_memory(db);
    llk_schema_accept(memory, LLK_CHECK_EVERYTHING);
    return memory;
}

static int create_or_restore(const char *folder, int descriptor, GArray *notices)
{
    g_autofree char *path = g_build_filename(folder, DATABASE_NAME, NULL);
    g_autofree char *copy_path = g_build_filename(folder, COPY_NAME, NULL);
    g_autoptr(LlkDatabase) copy = is_absent(copy_path) ? NULL : read_to_memory(copy_path);
    /* A log that has lost its database must not be played into another. */
    int fault = set_aside(path, LLK_FAULT_DAMAGED, notices);

    if (fault == 0 && copy != NULL && is_unusable(copy)) {
        fault = set_aside(copy_path, copy->fault, notices);
        g_clear_pointer(&copy, llk_database_free);
    }
    if (fault != 0)
        return fault;
    if (copy == NULL) {
        g_autoptr(LlkDatabase) fresh = llk_schema_new_database();

        llk_version_1_import(fresh, folder, notices);
        return save_as(fresh, path, descriptor);
    }
    fault = save_as(copy, path, descriptor);
    if (fault == 0)
        llk_notices_add(notices, LLK_NOTICE_RESTORED, NULL);
    return fault;
}

static LlkDatabase *open_checked(const char *path, LlkCheck check)
{
    GStatBuf status;

    /* SQLite would take an empty file for a new database, and delete its log. */
    if (g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
        return new_failed(LLK_FAULT_DAMAGED);

    LlkDatabase *db = llk_database_open(path, "");
    if (db->fault == 0)
        sqlite3_busy_timeout(db->handle, PATIENCE_MS);
    llk_schema_accept(db, check);
    return db;
}

static gboolean can_read_whole(LlkDatabase *db, int which_file)
{
    sqlite3_file *file = NULL;
    sqlite3_int64 size = 0;
    char block[4096];

    sqlite3_file_control(db->handle, "main", which_file, (void *)&file);
    if (file == NULL || file->pMethods == NULL)
        return TRUE;

    int result = file->pMethods->xFileSize(file, &size);
    for (gint64 at = 0; result == SQLITE_OK && at < size; at += (gint64)sizeof block)
        result = file->pMethods->xRead(file, block, (int)MIN(size - at, (gint64)sizeof block), at);
    return result == SQLITE_OK;
}

/* SQLite reports a failed read as damage. It is believed if the files read well and it says so
 * again. */
static LlkDatabase *open_checked_twice(const char *path, LlkCheck check)
{
    g_autoptr(LlkDatabase) db = open_checked(path, check);

    if (db->fault != LLK_FAULT_DAMAGED || db->handle == NULL)
        return g_steal_pointer(&db);
    if (!can_read_whole(db, SQLITE_FCNTL_FILE_POINTER) ||
        !can_read_whole(db, SQLITE_FCNTL_JOURNAL_POINTER))
        return new_failed(EIO);
    g_clear_pointer(&db, llk_database_free);
    return open_checked(path, check);
}

static LlkDatabase *open_locked(const char *folder, int descriptor, LlkCheck check, GArray *notices)
{
    g_autofree char *path = g_build_filename(folder, DATABASE_NAME, NULL);
    int fault = 0;

    if (!is_absent(path)) {
        LlkDatabase *db = open_checked_twice(path, check);

        if (!is_unusable(db))
            return db;
        fault = db->fault;
        llk_database_free(db);
        fault = set_aside(path, fault, notices);
    }
    if (fault == 0)
        fault = create_or_restore(folder, descriptor, notices);
    return fault == 0 ? open_checked(path, check) : new_failed(fault);
}

LlkDatabase *llk_folder_open(const char *folder, LlkCheck check, GArray *notices)
{
    const int descriptor = lock_folder(folder);

    if (descriptor < 0)
        return new_failed(-descriptor);

    LlkDatabase *db = open_locked(folder, descriptor, check, notices);
    close(descriptor);
    llk_database_script(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    if (db->fault == 0 && sqlite3_db_readonly(db->handle, "main"))
        llk_database_fail(db, EROFS);
    if (db->fault == 0)
        llk_version_1_import(db, folder, notices);
    if (db->fault == 0)
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    return db;
}

/* SQLite's own handler counts the sleep it asked for, not the time that passed. */
static int wait_briefly(void *data, int attempts)
{
    static _Thread_local gint64 deadline;

    if (attempts == 0)
        deadline = g_get_monotonic_time() + QUICK_PATIENCE_US;
    if (g_get_monotonic_time() >= deadline)
        return FALSE;
    g_usleep(QUICK_PAUSE_US);
    return TRUE;
}

LlkDatabase *llk_folder_open_quick(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, DATABASE_NAME, NULL);
    LlkDatabase *db = llk_database_open(path, "");

    if (db->fault == 0)
        sqlite3_busy_handler(db->handle, wait_briefly, NULL);
    /* NORMAL would still sync whenever the log starts over. The query loads the schema. */
    llk_database_script(db, "PRAGMA synchronous = OFF; SELECT 1 FROM state");
    return db;
}

LlkDatabase *llk_folder_read(const char *folder, GArray *notices)
{
    static const char *const names[] = {DATABASE_NAME, COPY_NAME};
    LlkDatabase *memory = NULL;

    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return new_failed(ENOENT);
    for (gsize i = 0; memory == NULL && i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);

        if (is_absent(path))
            continue;
        memory = read_to_memory(path);
        if (is_unusable(memory)) {
            llk_notices_add(
                notices, memory->fault == LLK_FAULT_NEWER ? LLK_NOTICE_NEWER : LLK_NOTICE_DAMAGED,
                path);
            g_clear_pointer(&memory, llk_database_free);
        }
    }
    if (memory == NULL)
        memory = llk_schema_new_database();
    if (memory->fault == 0)
        llk_version_1_import(memory, folder, notices);
    return memory;
}

int llk_folder_keep_copy(const char *folder, LlkDatabase *db)
{
    g_autofree char *path = g_build_filename(folder, COPY_NAME, NULL);
    g_autoptr(LlkDatabase) copy = llk_database_copy_to_memory(db);

    llk_schema_accept(copy, LLK_CHECK_EVERYTHING);
    if (llk_database_has_moved(db))
        return ENOENT;

    const int descriptor = lock_folder(folder);
    if (descriptor < 0)
        return -descriptor;

    const int fault = save_as(copy, path, descriptor);
    close(descriptor);
    return fault;
}
