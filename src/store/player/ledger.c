#include "store/player/ledger.h"

#include "store/player/schema.h"

/* How long a thread that has the turn waits for another instance's write. */
#define BRIEF_PATIENCE_MS 4

#define HOLD_TURN(ledger)                                                                          \
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) turn = g_rec_mutex_locker_new(&(ledger)->turn)
#define HOLD_QUEUE(ledger)                                                                         \
    G_GNUC_UNUSED g_autoptr(GMutexLocker) queue = g_mutex_locker_new(&(ledger)->queue)

struct LlkLedger {
    void (*wake)(gpointer data);
    gpointer data;

    GRecMutex turn; /* guards these four, and the use of the view */
    LlkDatabase *view;
    gboolean is_aside; /* the view is a stand-in, and ours */
    guint n_applied;
    int loans;

    GMutex queue; /* guards these two, and is taken second */
    GArray *changes;
    guint n_closed;
};

LlkLedger *llk_ledger_new(void (*wake)(gpointer data), gpointer data)
{
    LlkLedger *ledger = g_new0(LlkLedger, 1);

    ledger->wake = wake;
    ledger->data = data;
    ledger->is_aside = TRUE;
    ledger->changes = llk_changes_new();
    g_rec_mutex_init(&ledger->turn);
    g_mutex_init(&ledger->queue);
    return ledger;
}

static void set_view(LlkLedger *ledger, LlkDatabase *view, gboolean is_aside)
{
    if (ledger->is_aside && ledger->view != NULL)
        llk_database_free(ledger->view);
    ledger->view = view;
    ledger->is_aside = is_aside;
    ledger->n_applied = 0;
    if (view != NULL)
        view->lender = ledger;
}

void llk_ledger_free(LlkLedger *ledger)
{
    set_view(ledger, NULL, TRUE);
    g_array_unref(ledger->changes);
    g_rec_mutex_clear(&ledger->turn);
    g_mutex_clear(&ledger->queue);
    g_free(ledger);
}

void llk_ledger_add(LlkLedger *ledger, LlkChange change)
{
    HOLD_QUEUE(ledger);

    g_array_append_val(ledger->changes, change);
}

void llk_ledger_close_action(LlkLedger *ledger)
{
    g_mutex_lock(&ledger->queue);
    const gboolean has_news = ledger->n_closed < ledger->changes->len;
    ledger->n_closed = ledger->changes->len;
    g_mutex_unlock(&ledger->queue);
    if (has_news)
        ledger->wake(ledger->data);
}

gboolean llk_ledger_has_closed_actions(LlkLedger *ledger)
{
    HOLD_QUEUE(ledger);

    return ledger->n_closed > 0;
}

void llk_ledger_foreach(LlkLedger *ledger, void (*visit)(const LlkChange *change, gpointer data),
                        gpointer data)
{
    HOLD_QUEUE(ledger);

    for (guint i = 0; i < ledger->changes->len; i++)
        visit(&g_array_index(ledger->changes, LlkChange, i), data);
}

static void note_stake(const LlkChange *change, gpointer has_stake)
{
    *(gboolean *)has_stake |= change->stake != LLK_STAKE_NOTHING;
}

gboolean llk_ledger_has_stake(LlkLedger *ledger)
{
    gboolean has_stake = FALSE;

    llk_ledger_foreach(ledger, note_stake, &has_stake);
    return has_stake;
}

/* An array that does not own them. Only a commit takes changes away. */
static GArray *list_changes(LlkLedger *ledger, gboolean closed_only)
{
    HOLD_QUEUE(ledger);

    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(LlkChange)), ledger->changes->data,
                               closed_only ? ledger->n_closed : ledger->changes->len);
}

static void catch_up(LlkLedger *ledger, const GArray *changes)
{
    LlkDatabase *view = ledger->view;

    if (!ledger->is_aside && ledger->n_applied == 0 && changes->len > 0) {
        sqlite3_busy_timeout(view->handle, BRIEF_PATIENCE_MS);
        llk_database_script(view, "BEGIN IMMEDIATE");
        sqlite3_busy_timeout(view->handle, LLK_PATIENCE_MS);
    }
    for (; ledger->n_applied < changes->len; ledger->n_applied++) {
        const LlkChange *change = &g_array_index(changes, LlkChange, ledger->n_applied);

        change->apply(view, change->data);
        /* A stand-in has the file's damage, which must not stop what does not touch it. */
        if (ledger->is_aside)
            view->fault = 0;
    }
}

void llk_ledger_use_stand_in(LlkLedger *ledger, LlkDatabase *memory)
{
    HOLD_TURN(ledger);

    if (memory->fault != 0) {
        llk_database_free(memory);
        memory = ledger->view != NULL && ledger->is_aside ? NULL : llk_schema_new_database();
    }
    if (memory != NULL)
        set_view(ledger, memory, TRUE);
}

void llk_ledger_step_aside(LlkLedger *ledger, LlkDatabase *copy)
{
    g_autoptr(LlkDatabase) offered = copy;
    HOLD_TURN(ledger);

    if (ledger->is_aside)
        return;

    LlkDatabase *file = ledger->view;
    const int fault = file->fault;

    llk_database_roll_back(file);
    file->fault = 0;
    llk_ledger_use_stand_in(ledger, offered != NULL && offered->fault == 0
                                        ? g_steal_pointer(&offered)
                                        : llk_database_copy_to_memory(file));
    file->fault = fault;
}

gboolean llk_ledger_is_aside(LlkLedger *ledger)
{
    HOLD_TURN(ledger);

    return ledger->is_aside;
}

void llk_ledger_lend(LlkLedger *ledger, LlkDatabase *file)
{
    HOLD_TURN(ledger);

    set_view(ledger, file, FALSE);
}

static gboolean leave_faulty_file(LlkLedger *ledger)
{
    if (ledger->is_aside || ledger->view->fault == 0)
        return FALSE;
    llk_ledger_step_aside(ledger, NULL);
    ledger->wake(ledger->data);
    return TRUE;
}

LlkLoan *llk_ledger_borrow(LlkLedger *ledger)
{
    g_rec_mutex_lock(&ledger->turn);
    ledger->loans++;

    g_autoptr(GArray) changes = list_changes(ledger, FALSE);
    catch_up(ledger, changes);
    if (leave_faulty_file(ledger))
        catch_up(ledger, changes);
    return ledger->view;
}

void llk_ledger_return(LlkLoan *loan)
{
    LlkLedger *ledger = loan->lender;

    if (--ledger->loans == 0) {
        leave_faulty_file(ledger);
        ledger->view->fault = 0;
    }
    g_rec_mutex_unlock(&ledger->turn);
}

LlkDatabase *llk_ledger_copy_view(LlkLedger *ledger)
{
    HOLD_TURN(ledger);

    llk_ledger_step_aside(ledger, NULL);

    LlkDatabase *copy = llk_database_copy_to_memory(ledger->view);
    g_autoptr(GArray) changes = list_changes(ledger, TRUE);

    g_array_remove_range(changes, 0, MIN(ledger->n_applied, changes->len));
    llk_changes_apply(changes, copy);
    return copy;
}

static gboolean finish(LlkDatabase *file, LlkSaved *saved)
{
    /* Another instance replaces a damaged file while it holds the lock that we now have. */
    if (file->fault == 0 && llk_database_has_moved(file))
        llk_database_fail(file, ENOENT);
    saved->earlier_stamp = llk_schema_get_save_time(file);
    saved->stamp = llk_schema_stamp(file, g_get_real_time());
    return llk_database_finish(file);
}

/* With the turn. The changes pass to `saved`. */
static void strike_off(LlkLedger *ledger, const GArray *changes, LlkSaved *saved)
{
    catch_up(ledger, changes);
    ledger->n_applied -= changes->len;

    HOLD_QUEUE(ledger);
    gsize count = 0;
    g_autofree LlkChange *all = g_array_steal(ledger->changes, &count);

    saved->changes = g_array_append_vals(llk_changes_new(), all, changes->len);
    g_array_append_vals(ledger->changes, all + changes->len, (guint)count - changes->len);
    ledger->n_closed -= changes->len;
}

gboolean llk_ledger_commit(LlkLedger *ledger, LlkDatabase *file, GArray *history)
{
    HOLD_TURN(ledger);
    g_autoptr(GArray) changes = list_changes(ledger, TRUE);
    LlkSaved saved = {0};
    gboolean is_saved = FALSE;

    /* If the file's transaction holds part of an open action, closing that brings us back. */
    if (changes->len == 0 || (!ledger->is_aside && ledger->n_applied > changes->len))
        return FALSE;
    if (ledger->is_aside) {
        g_rec_mutex_unlock(&ledger->turn);
        llk_database_script(file, "BEGIN IMMEDIATE");
        llk_changes_apply(changes, file);
        is_saved = finish(file, &saved);
        g_rec_mutex_lock(&ledger->turn);
    } else {
        catch_up(ledger, changes);
        is_saved = finish(file, &saved);
    }
    if (!is_saved) {
        llk_ledger_step_aside(ledger, NULL);
        return FALSE;
    }
    strike_off(ledger, changes, &saved);
    g_array_append_val(history, saved);
    return TRUE;
}
