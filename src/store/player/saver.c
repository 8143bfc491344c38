#include "store/player/saver.h"

#include "store/player/folder.h"

#define SYNC_DELAY (300 * G_TIME_SPAN_MILLISECOND)
#define FIRST_RETRY_DELAY (250 * G_TIME_SPAN_MILLISECOND)
#define LAST_RETRY_DELAY (4 * G_TIME_SPAN_SECOND)
#define COPY_INTERVAL (30 * G_TIME_SPAN_SECOND)
#define LONGEST_COPY_INTERVAL (5 * G_TIME_SPAN_MINUTE)
/* A large database is copied less often: in a 200th of the time played. */
#define COPY_REST_FACTOR 200
#define NEVER G_MAXINT64
/* Until the end of the block. */
#define HOLD_LOCK(saver)                                                                           \
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&(saver)->lock)

struct LlkSaver {
    char *folder;
    void (*on_news)(gpointer data);
    gpointer data;
    GThread *thread;

    /* The thread's own. */
    LlkDatabase *db;
    GArray *taken; /* changes that came before the queued ones */
    GArray *found; /* notices */
    gboolean needs_copy;
    gint64 next_copy_at;
    gint64 retry_delay;

    GMutex lock; /* guards the rest, and is never held while waiting for the disk */
    GCond changed;
    gint64 due_at;
    GArray *queued;
    gboolean drops_records;
    gboolean needs_sync;
    gboolean needs_check;
    gboolean wants_connection;
    LlkDatabase *connection;
    LlkDatabase *stand_in;
    gboolean started;
    gboolean closing;
    guint flushes_asked;
    guint flushes_done;
    int fault;
    GArray *notices;
    guint notices_told;
    guint news_source;
};

static gboolean tell_news(gpointer data)
{
    LlkSaver *saver = data;

    g_mutex_lock(&saver->lock);
    saver->news_source = 0;
    g_mutex_unlock(&saver->lock);
    saver->on_news(saver->data);
    return G_SOURCE_REMOVE;
}

static void report_locked(LlkSaver *saver, int fault)
{
    if ((fault != saver->fault || saver->notices_told < saver->notices->len) &&
        saver->news_source == 0)
        saver->news_source = g_idle_add(tell_news, saver);
    saver->fault = fault;
}

static void wake_at_locked(LlkSaver *saver, gint64 time)
{
    if (time < saver->due_at) {
        saver->due_at = time;
        g_cond_broadcast(&saver->changed);
    }
}

/* Returns the connection's fault. Reopening is what repairs, so only a busy one is kept. */
static int take_fault(LlkSaver *saver)
{
    const int fault = saver->db->fault;

    saver->db->fault = 0;
    if (fault != 0 && fault != EBUSY) {
        if (saver->db->handle != NULL)
            sqlite3_db_config(saver->db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        g_clear_pointer(&saver->db, llk_database_free);
    }
    return fault;
}

/* This and the next three return 0 or a fault. */
static int open_database(LlkSaver *saver)
{
    if (saver->db != NULL && llk_database_has_moved(saver->db))
        g_clear_pointer(&saver->db, llk_database_free);
    if (saver->db != NULL)
        return 0;
    /* Only the launch waits. Any later opening follows a fault, and has to find its cause. */
    saver->db = llk_folder_open(
        saver->folder, saver->started ? LLK_CHECK_EVERYTHING : LLK_CHECK_QUICKLY, saver->found);
    if (!saver->started && llk_schema_is_large(saver->db))
        saver->next_copy_at = g_get_monotonic_time() + COPY_INTERVAL;

    const int fault = saver->db->fault;
    if (fault != 0)
        g_clear_pointer(&saver->db, llk_database_free);
    /* It may be another file than the main thread has open. */
    g_mutex_lock(&saver->lock);
    saver->wants_connection = TRUE;
    g_mutex_unlock(&saver->lock);
    return fault;
}

static int write_queued(LlkSaver *saver)
{
    g_mutex_lock(&saver->lock);
    if (saver->drops_records)
        llk_changes_drop_records(saver->taken);
    saver->drops_records = FALSE;
    llk_changes_move(saver->queued, saver->taken);
    saver->needs_sync |= saver->taken->len > 0;
    g_mutex_unlock(&saver->lock);

    if (saver->taken->len == 0)
        return 0;
    llk_database_script(saver->db, "BEGIN IMMEDIATE");
    llk_changes_apply(saver->taken, saver->db);
    if (llk_database_finish(saver->db))
        g_array_set_size(saver->taken, 0);
    return take_fault(saver);
}

/* Changes that come meanwhile are written first, so that the order holds. */
static int catch_up(LlkSaver *saver)
{
    g_autoptr(LlkDatabase) connection = llk_folder_open_quick(saver->folder);
    int fault = connection->fault;

    if (fault != 0)
        g_clear_pointer(&saver->db, llk_database_free);
    while (fault == 0 && connection != NULL && (fault = write_queued(saver)) == 0) {
        g_mutex_lock(&saver->lock);
        if (saver->queued->len == 0) {
            g_clear_pointer(&saver->connection, llk_database_free);
            saver->connection = g_steal_pointer(&connection);
            saver->wants_connection = FALSE;
        }
        g_mutex_unlock(&saver->lock);
    }
    return fault;
}

/* A passive checkpoint takes no lock that a writer needs. */
static int sync_log(LlkSaver *saver)
{
    sqlite3 *handle = saver->db->handle;
    sqlite3_file *log = NULL;
    int frames = 0;
    int copied = 0;
    const int result =
        sqlite3_wal_checkpoint_v2(handle, "main", SQLITE_CHECKPOINT_PASSIVE, &frames, &copied);

    if (result != SQLITE_BUSY)
        llk_database_check(saver->db, result);
    /* Another instance can hold up the checkpoint, and with it the sync. */
    if (result != SQLITE_OK || copied < frames) {
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&log);
        if (log != NULL && log->pMethods != NULL)
            llk_database_check(saver->db, log->pMethods->xSync(log, SQLITE_SYNC_NORMAL));
    }
    return take_fault(saver);
}

/* Only damage matters here: without room for a copy, the game is still saved. */
static int keep_copy(LlkSaver *saver)
{
    const gint64 began = g_get_monotonic_time();
    const int fault = llk_folder_keep_copy(saver->folder, saver->db);
    const gint64 now = g_get_monotonic_time();

    saver->needs_copy = fault != 0;
    saver->next_copy_at =
        now + CLAMP((now - began) * COPY_REST_FACTOR, COPY_INTERVAL, LONGEST_COPY_INTERVAL);
    if (fault == LLK_FAULT_DAMAGED)
        llk_database_fail(saver->db, fault);
    return take_fault(saver);
}

static gboolean read_flag(LlkSaver *saver, gboolean *flag, gboolean clear)
{
    g_mutex_lock(&saver->lock);
    const gboolean value = *flag;
    *flag = value && !clear;
    g_mutex_unlock(&saver->lock);
    return value;
}

static int work(LlkSaver *saver, gboolean is_flush)
{
    if (read_flag(saver, &saver->needs_check, TRUE) && saver->db != NULL) {
        llk_database_fail(saver->db, EIO);
        take_fault(saver);
    }

    int fault = open_database(saver);
    if (fault == 0 && read_flag(saver, &saver->wants_connection, FALSE))
        fault = catch_up(saver);
    if (fault == 0 && read_flag(saver, &saver->needs_sync, TRUE)) {
        saver->needs_copy = TRUE;
        fault = sync_log(saver);
    }
    if (fault == 0 && saver->needs_copy &&
        (is_flush || g_get_monotonic_time() >= saver->next_copy_at))
        fault = keep_copy(saver);
    return fault;
}

static void finish_round_locked(LlkSaver *saver, int fault)
{
    for (guint i = 0; i < saver->found->len; i++) {
        const LlkNotice *notice = &g_array_index(saver->found, LlkNotice, i);

        llk_notices_add(saver->notices, notice->kind, notice->path);
    }
    report_locked(saver, fault);
    if (fault != 0) {
        saver->needs_sync = TRUE;
        wake_at_locked(saver, g_get_monotonic_time() + saver->retry_delay);
    }
    saver->retry_delay =
        fault != 0 ? MIN(saver->retry_delay * 2, LAST_RETRY_DELAY) : FIRST_RETRY_DELAY;
    saver->started = TRUE;
    g_cond_broadcast(&saver->changed);
}

static gpointer run(gpointer data)
{
    LlkSaver *saver = data;
    gboolean is_last = FALSE;

    g_mutex_lock(&saver->lock);
    while (!is_last) {
        while (g_get_monotonic_time() < saver->due_at) {
            if (saver->due_at == NEVER)
                g_cond_wait(&saver->changed, &saver->lock);
            else
                g_cond_wait_until(&saver->changed, &saver->lock, saver->due_at);
        }

        const guint flushes = saver->flushes_asked;
        is_last = saver->closing;
        saver->due_at = NEVER;
        g_mutex_unlock(&saver->lock);

        int fault = work(saver, is_last || flushes != saver->flushes_done);
        if (fault == LLK_FAULT_DAMAGED)
            fault = work(saver, FALSE);
        /* SQLite reports a failed read as damage; opening has just told the two apart. */
        if (fault == LLK_FAULT_DAMAGED)
            fault = EIO;
        if (fault != 0 && !saver->started)
            saver->stand_in = llk_folder_read(saver->folder, saver->found);

        g_mutex_lock(&saver->lock);
        saver->flushes_done = flushes;
        finish_round_locked(saver, fault);
    }
    g_mutex_unlock(&saver->lock);
    /* The last to close folds the log into the database. */
    g_clear_pointer(&saver->connection, llk_database_free);
    g_clear_pointer(&saver->db, llk_database_free);
    return NULL;
}

LlkSaver *llk_saver_new(const char *folder, void (*on_news)(gpointer data), gpointer data)
{
    LlkSaver *saver = g_new0(LlkSaver, 1);

    saver->folder = g_strdup(folder);
    saver->on_news = on_news;
    saver->data = data;
    saver->taken = llk_changes_new();
    saver->queued = llk_changes_new();
    saver->found = llk_notices_new();
    saver->notices = llk_notices_new();
    saver->retry_delay = FIRST_RETRY_DELAY;
    g_mutex_init(&saver->lock);
    g_cond_init(&saver->changed);
    saver->thread = g_thread_new("saver", run, saver);
    return saver;
}

void llk_saver_free(LlkSaver *saver)
{
    g_mutex_lock(&saver->lock);
    saver->closing = TRUE;
    wake_at_locked(saver, 0);
    g_mutex_unlock(&saver->lock);
    g_thread_join(saver->thread);

    g_clear_handle_id(&saver->news_source, g_source_remove);
    g_clear_pointer(&saver->stand_in, llk_database_free);
    g_array_unref(saver->taken);
    g_array_unref(saver->queued);
    g_array_unref(saver->found);
    g_array_unref(saver->notices);
    g_mutex_clear(&saver->lock);
    g_cond_clear(&saver->changed);
    g_free(saver->folder);
    g_free(saver);
}

LlkDatabase *llk_saver_wait_for_start(LlkSaver *saver)
{
    HOLD_LOCK(saver);

    while (!saver->started)
        g_cond_wait(&saver->changed, &saver->lock);
    return g_steal_pointer(&saver->stand_in);
}

LlkDatabase *llk_saver_take_connection(LlkSaver *saver)
{
    HOLD_LOCK(saver);

    return saver->wants_connection ? NULL : g_steal_pointer(&saver->connection);
}

void llk_saver_sync_soon(LlkSaver *saver)
{
    HOLD_LOCK(saver);

    saver->needs_sync = TRUE;
    wake_at_locked(saver, g_get_monotonic_time() + SYNC_DELAY);
}

void llk_saver_queue(LlkSaver *saver, GArray *changes)
{
    HOLD_LOCK(saver);

    llk_changes_move(changes, saver->queued);
    saver->wants_connection = TRUE;
    wake_at_locked(saver, 0);
}

void llk_saver_doubt(LlkSaver *saver)
{
    HOLD_LOCK(saver);

    saver->needs_check = TRUE;
}

void llk_saver_drop_records(LlkSaver *saver)
{
    HOLD_LOCK(saver);

    llk_changes_drop_records(saver->queued);
    saver->drops_records = TRUE;
}

void llk_saver_flush(LlkSaver *saver)
{
    HOLD_LOCK(saver);

    saver->flushes_asked++;
    wake_at_locked(saver, 0);
    while (saver->flushes_done != saver->flushes_asked)
        g_cond_wait(&saver->changed, &saver->lock);
}

int llk_saver_get_fault(LlkSaver *saver)
{
    HOLD_LOCK(saver);

    return saver->fault;
}

void llk_saver_add_notice(LlkSaver *saver, LlkNoticeKind kind)
{
    HOLD_LOCK(saver);

    llk_notices_add(saver->notices, kind, NULL);
    report_locked(saver, saver->fault);
}

char *llk_saver_pop_notice(LlkSaver *saver)
{
    HOLD_LOCK(saver);

    if (saver->notices_told == saver->notices->len)
        return NULL;
    return llk_notice_describe(&g_array_index(saver->notices, LlkNotice, saver->notices_told++));
}
