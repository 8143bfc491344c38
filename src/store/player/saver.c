#include "store/player/saver.h"

#include "store/player/files.h"
#include "store/player/folder.h"
#include "store/player/spare.h"

#define SYNC_DELAY (300 * G_TIME_SPAN_MILLISECOND)
#define FIRST_RETRY_DELAY (250 * G_TIME_SPAN_MILLISECOND)
#define LAST_RETRY_DELAY (4 * G_TIME_SPAN_SECOND)
#define REST_FACTOR 10
#define CHECKPOINT_FRAMES 1000
/* Until the end of the block. */
#define HOLD_LOCK(saver)                                                                           \
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&(saver)->lock)

typedef struct {
    const LlkErrand *errand;
    int fault;
    gboolean is_done;
} Request;

struct LlkSaver {
    void (*on_news)(gpointer data);
    gpointer data;
    LlkLedger *ledger;
    GThread *thread;

    /* The thread's own. */
    LlkFolder folder;
    LlkSpare *spare;
    LlkDatabase *db;
    gboolean is_small;
    gboolean doubts;
    gboolean stand_in_is_sound; /* it was read with a full check */
    gboolean has_left_unsaved;
    int log_frames; /* 0 while the log is empty, or there is none */
    gint64 sync_at;
    gint64 retry_delay;
    gint64 rests_until; /* after a repair that could not be saved, which is long work */

    GMutex lock; /* guards the rest, and is never held while waiting for the disk */
    GCond changed;
    gint64 due_at;
    GQueue requests;
    gboolean started;
    gboolean closing;
    int fault;
    GPtrArray *notices;
    guint notices_told;
    guint news_source;
};

static void wake(gpointer data)
{
    LlkSaver *saver = data;
    HOLD_LOCK(saver);

    saver->due_at = 0;
    g_cond_broadcast(&saver->changed);
}

/* The file */

/* This also keeps SQLite from checkpointing in the middle of a commit. */
static int on_log_grown(void *saver, sqlite3 *handle, const char *schema, int frames)
{
    ((LlkSaver *)saver)->log_frames = frames;
    return SQLITE_OK;
}

/* Returns the connection's fault. Reopening is what repairs, so only a busy one is kept. */
static int take_fault(LlkSaver *saver)
{
    const int fault = saver->db->fault;

    saver->db->fault = 0;
    saver->doubts |= fault == LLK_FAULT_DAMAGED;
    if (fault != 0 && fault != EBUSY)
        g_clear_pointer(&saver->db, llk_database_free);
    return fault;
}

/* With the view aside. This and the next functions return 0 or a fault. */
static int open_file(LlkSaver *saver)
{
    if (saver->db != NULL)
        take_fault(saver);
    if (saver->db != NULL && !saver->doubts && !llk_database_has_moved(saver->db))
        return 0;
    g_clear_pointer(&saver->db, llk_database_free);

    const gint64 began = g_get_monotonic_time();
    saver->db =
        llk_folder_open(&saver->folder, saver->doubts ? LLK_CHECK_EVERYTHING : LLK_CHECK_QUICKLY);
    saver->is_small = !llk_schema_is_large(saver->db);
    saver->log_frames = 0;

    const int fault = saver->db->fault;
    if (fault != 0) {
        if (fault != EBUSY)
            saver->rests_until = began + (g_get_monotonic_time() - began) * REST_FACTOR;
        g_clear_pointer(&saver->db, llk_database_free);
        if (!saver->stand_in_is_sound && (saver->doubts || !saver->started))
            llk_ledger_use_stand_in(saver->ledger, llk_folder_read(&saver->folder));
        saver->stand_in_is_sound |= saver->doubts || !saver->started;
        return fault;
    }
    sqlite3_wal_hook(saver->db->handle, on_log_grown, saver);
    llk_spare_rest(saver->spare, !saver->is_small && !saver->doubts);
    /* A repair, a merge or a kill may have left the copy behind. */
    if (saver->doubts || saver->folder.notices->len > 0 || !saver->is_small)
        llk_spare_outdate(saver->spare);
    saver->doubts = FALSE;
    saver->rests_until = 0;
    return 0;
}

static void note_write(LlkSaver *saver)
{
    saver->sync_at = MIN(saver->sync_at, g_get_monotonic_time() + SYNC_DELAY);
    llk_spare_outdate(saver->spare);
}

static void commit(LlkSaver *saver)
{
    if (llk_ledger_commit(saver->ledger, saver->db, saver->folder.history))
        note_write(saver);
}

static int run_work(LlkSaver *saver, const LlkErrand *errand)
{
    LlkDatabase *db = saver->db;

    if (errand->other != NULL)
        llk_database_attach(db, errand->other);
    llk_database_script(db, "BEGIN IMMEDIATE");
    errand->work(db, errand->data);
    llk_schema_stamp(db, g_get_real_time());
    if (llk_database_finish(db)) {
        /* The history cannot make up for this one. */
        llk_spare_rest(saver->spare, FALSE);
        note_write(saver);
    }
    llk_database_detach(db);
    return take_fault(saver);
}

/* This kind takes the writer's lock, and so races no other instance's write. */
static int checkpoint(LlkSaver *saver)
{
    const int result = sqlite3_wal_checkpoint_v2(saver->db->handle, "main",
                                                 SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);

    if (result == SQLITE_OK)
        saver->log_frames = 0;
    else if (result != SQLITE_BUSY)
        llk_database_check(saver->db, result);
    return take_fault(saver);
}

static int save_aside(LlkSaver *saver, const LlkErrand *errand, gboolean checkpoints)
{
    int fault = open_file(saver);

    if (fault == 0) {
        commit(saver);
        fault = take_fault(saver);
    }
    if (fault == 0 && errand->work != NULL)
        fault = run_work(saver, errand);
    /* The work is saved, whatever becomes of this. */
    if (fault == 0 && checkpoints && saver->log_frames >= CHECKPOINT_FRAMES &&
        checkpoint(saver) != 0)
        fault = open_file(saver);
    if (fault == 0) {
        saver->is_small = !llk_schema_is_large(saver->db);
        saver->stand_in_is_sound = FALSE;
        llk_ledger_lend(saver->ledger, saver->db);
    }
    return fault;
}

/* Through a connection of its own, so that no reader waits for it. */
static LlkDatabase *copy_file(const LlkSaver *saver)
{
    g_autofree char *path = g_build_filename(saver->folder.path, LLK_DATABASE_NAME, NULL);
    g_autoptr(LlkDatabase) db = llk_database_open(path);

    return llk_database_copy_to_memory(db);
}

static int save(LlkSaver *saver, const LlkErrand *errand, gboolean syncs)
{
    /* The first commit to an empty log syncs. Readers need not wait, where a stand-in is cheap. */
    const gboolean commit_syncs =
        saver->log_frames == 0 && saver->is_small && llk_ledger_has_closed_actions(saver->ledger);
    const gboolean takes_long = commit_syncs || saver->doubts || errand->work != NULL ||
                                (syncs && saver->log_frames >= CHECKPOINT_FRAMES);

    if (takes_long && !llk_ledger_is_aside(saver->ledger))
        llk_ledger_step_aside(saver->ledger, saver->is_small ? NULL : copy_file(saver));
    if (!llk_ledger_is_aside(saver->ledger))
        commit(saver);

    int fault = llk_ledger_is_aside(saver->ledger) ? save_aside(saver, errand, syncs) : 0;
    if (fault == LLK_FAULT_DAMAGED)
        fault = save_aside(saver, errand, syncs);
    if (fault == 0 && syncs && saver->sync_at != LLK_NEVER) {
        fault = saver->log_frames > 0 ? llk_database_sync_log(saver->db) : 0;
        saver->sync_at = fault == 0 ? LLK_NEVER : 0;
    }
    /* The check has just found nothing, so it was the reading that failed. */
    return fault == LLK_FAULT_DAMAGED ? EIO : fault;
}

/* Returns whether it found damage. Without room for a copy, the game is still saved. */
static gboolean keep_copy(LlkSaver *saver, gboolean waits)
{
    GArray *history = saver->folder.history;
    LlkSpareResult result;
    guint copied = 0;

    if (!llk_spare_advance(saver->spare, waits, &result))
        return FALSE;
    while (result.fault == 0 && copied < history->len &&
           g_array_index(history, LlkSaved, copied).stamp <= result.stamp)
        copied++;
    g_array_remove_range(history, 0, copied);
    if ((result.fault == ENOSPC || result.fault == EDQUOT) && result.failures > 1)
        llk_notices_add(saver->folder.notices, LLK_NOTICE_NO_ROOM_FOR_COPY, NULL);
    saver->doubts |= result.fault == LLK_FAULT_DAMAGED;
    return saver->doubts;
}

static void leave_unsaved(LlkSaver *saver)
{
    if (!llk_ledger_has_stake(saver->ledger) || saver->has_left_unsaved)
        return;
    saver->has_left_unsaved = TRUE;

    g_autoptr(LlkDatabase) all = llk_ledger_copy_view(saver->ledger);
    llk_folder_leave_unsaved(&saver->folder, all);
}

static int work(LlkSaver *saver, const LlkErrand *asked)
{
    const LlkErrand *errand = asked != NULL ? asked : &(const LlkErrand){0};

    saver->doubts |= errand->doubts;

    int fault = save(saver, errand, asked != NULL || g_get_monotonic_time() >= saver->sync_at);
    if (fault == 0 && keep_copy(saver, errand->renews_copy)) {
        fault = save(saver, &(const LlkErrand){0}, TRUE);
        if (fault == 0)
            keep_copy(saver, errand->renews_copy);
    }
    if (fault != 0 && errand->is_last)
        leave_unsaved(saver);
    return fault;
}

/* The thread */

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

static void finish_round_locked(LlkSaver *saver, int fault)
{
    const gint64 next = fault != 0 ? g_get_monotonic_time() + saver->retry_delay
                                   : MIN(saver->sync_at, llk_spare_get_due_time(saver->spare));

    while (saver->folder.notices->len > 0)
        llk_phrases_add(saver->notices, g_ptr_array_steal_index(saver->folder.notices, 0));
    report_locked(saver, fault);
    saver->due_at = MIN(saver->due_at, next);
    saver->retry_delay =
        fault != 0 ? MIN(saver->retry_delay * 2, LAST_RETRY_DELAY) : FIRST_RETRY_DELAY;
    saver->started = TRUE;
    g_cond_broadcast(&saver->changed);
}

static gpointer run(gpointer data)
{
    LlkSaver *saver = data;

    g_mutex_lock(&saver->lock);
    while (!saver->closing) {
        const gint64 due_at = MAX(saver->due_at, saver->rests_until);

        if (g_queue_is_empty(&saver->requests) && g_get_monotonic_time() < due_at) {
            if (due_at == LLK_NEVER)
                g_cond_wait(&saver->changed, &saver->lock);
            else
                g_cond_wait_until(&saver->changed, &saver->lock, due_at);
            continue;
        }

        Request *request = g_queue_pop_head(&saver->requests);
        saver->due_at = LLK_NEVER;
        g_mutex_unlock(&saver->lock);

        const int fault = work(saver, request != NULL ? request->errand : NULL);
        g_mutex_lock(&saver->lock);
        if (request != NULL)
            *request = (Request){NULL, fault, TRUE};
        finish_round_locked(saver, fault);
    }
    g_mutex_unlock(&saver->lock);
    return NULL;
}

LlkSaver *llk_saver_new(const char *folder, void (*on_news)(gpointer data), gpointer data)
{
    LlkSaver *saver = g_new0(LlkSaver, 1);

    saver->on_news = on_news;
    saver->data = data;
    saver->ledger = llk_ledger_new(wake, saver);
    saver->folder = (LlkFolder){g_strdup(folder), llk_history_of_saves_new(), llk_notices_new()};
    saver->spare = llk_spare_new(folder, wake, saver);
    saver->sync_at = LLK_NEVER;
    saver->retry_delay = FIRST_RETRY_DELAY;
    saver->notices = llk_notices_new();
    g_mutex_init(&saver->lock);
    g_cond_init(&saver->changed);
    saver->thread = g_thread_new("saver", run, saver);
    return saver;
}

void llk_saver_free(LlkSaver *saver)
{
    llk_saver_run(saver, &(LlkErrand){.renews_copy = TRUE, .is_last = TRUE});
    g_mutex_lock(&saver->lock);
    saver->closing = TRUE;
    g_cond_broadcast(&saver->changed);
    g_mutex_unlock(&saver->lock);
    g_thread_join(saver->thread);

    llk_spare_free(saver->spare);
    llk_ledger_free(saver->ledger);
    /* The last to close folds the log into the database. */
    if (saver->db != NULL && saver->db->fault == 0)
        sqlite3_db_config(saver->db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    g_clear_pointer(&saver->db, llk_database_free);
    g_clear_handle_id(&saver->news_source, g_source_remove);
    g_free(saver->folder.path);
    g_array_unref(saver->folder.history);
    g_ptr_array_unref(saver->folder.notices);
    g_ptr_array_unref(saver->notices);
    g_mutex_clear(&saver->lock);
    g_cond_clear(&saver->changed);
    g_free(saver);
}

const char *llk_saver_get_folder(LlkSaver *saver)
{
    return saver->folder.path;
}

LlkLedger *llk_saver_get_ledger(LlkSaver *saver)
{
    return saver->ledger;
}

void llk_saver_wait_for_start(LlkSaver *saver)
{
    HOLD_LOCK(saver);

    while (!saver->started)
        g_cond_wait(&saver->changed, &saver->lock);
}

int llk_saver_run(LlkSaver *saver, const LlkErrand *errand)
{
    Request request = {.errand = errand};
    HOLD_LOCK(saver);

    g_queue_push_tail(&saver->requests, &request);
    g_cond_broadcast(&saver->changed);
    while (!request.is_done)
        g_cond_wait(&saver->changed, &saver->lock);
    return request.fault;
}

LlkDatabase *llk_saver_copy_all(LlkSaver *saver, gboolean doubts)
{
    return llk_saver_run(saver, &(LlkErrand){.doubts = doubts}) == 0
               ? copy_file(saver)
               : llk_ledger_copy_view(saver->ledger);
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

    return saver->notices_told < saver->notices->len
               ? g_strdup(saver->notices->pdata[saver->notices_told++])
               : NULL;
}
