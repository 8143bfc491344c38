#include <gio/gio.h>
#include <glib/gi18n.h>

#include "store/player/folder.h"
#include "store/player/store-private.h"

struct _LlkStore {
    GObject parent_instance;
    LlkSaver *saver;
    int depth; /* of llk_store_begin() */
    GData *known;
};

G_DEFINE_FINAL_TYPE(LlkStore, llk_store, G_TYPE_OBJECT)

enum {
    PROP_PROBLEM = 1
};

static GParamSpec *problem_property;
static guint notice_signal;

LlkLedger *llk_store_get_ledger(LlkStore *self)
{
    llk_saver_wait_for_start(self->saver);
    return llk_saver_get_ledger(self->saver);
}

LlkLoan *llk_store_read(LlkStore *self)
{
    return llk_ledger_borrow(llk_store_get_ledger(self));
}

void llk_store_begin(LlkStore *self)
{
    g_return_if_fail(LLK_IS_STORE(self));

    self->depth++;
}

void llk_store_commit(LlkStore *self)
{
    g_return_if_fail(LLK_IS_STORE(self) && self->depth > 0);

    if (--self->depth == 0)
        llk_ledger_close_action(llk_store_get_ledger(self));
}

void llk_store_write(LlkStore *self, LlkChange change)
{
    llk_store_begin(self);
    llk_ledger_add(llk_store_get_ledger(self), change);
    llk_store_commit(self);
}

gboolean llk_store_run(LlkStore *self, const LlkErrand *errand, GError **error)
{
    const int fault = llk_saver_run(self->saver, errand);

    if (fault != 0)
        g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(fault),
                    _("Your games and records cannot be changed: %s."),
                    llk_fault_get_reason(fault));
    return fault == 0;
}

LlkDatabase *llk_store_copy_all(LlkStore *self, gboolean doubts)
{
    return llk_saver_copy_all(self->saver, doubts);
}

LlkDatabase *llk_store_read_copy(LlkStore *self)
{
    return llk_folder_read_copy(llk_saver_get_folder(self->saver));
}

typedef struct {
    LlkNumberWriter write;
    char *name;
    int number;
} NumberChange;

static void apply_number(LlkDatabase *db, gconstpointer data)
{
    const NumberChange *change = data;

    change->write(db, change->name, change->number);
}

static void free_number(gpointer change)
{
    g_free(((NumberChange *)change)->name);
    g_free(change);
}

void llk_store_write_number(LlkStore *self, LlkStake stake, LlkNumberWriter write, const char *name,
                            int number)
{
    const NumberChange change = {write, g_strdup(name), number};

    llk_store_write(self, (LlkChange){apply_number, g_memdup2(&change, sizeof change), free_number,
                                      stake, NULL});
}

GHashTable *llk_store_get_known(LlkStore *self, const char *kind, GDestroyNotify free_value)
{
    if (g_datalist_get_data(&self->known, kind) == NULL)
        g_datalist_set_data_full(&self->known, kind,
                                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value),
                                 (GDestroyNotify)g_hash_table_unref);
    return g_datalist_get_data(&self->known, kind);
}

void llk_store_tell(LlkStore *self, LlkNoticeKind kind)
{
    llk_saver_add_notice(self->saver, kind);
}

gboolean llk_store_save(LlkStore *self)
{
    g_return_val_if_fail(LLK_IS_STORE(self), FALSE);

    return llk_store_run(self, &(LlkErrand){0}, NULL);
}

void llk_store_flush(LlkStore *self)
{
    g_return_if_fail(LLK_IS_STORE(self));

    llk_store_run(self, &(LlkErrand){.renews_copy = TRUE}, NULL);
}

void llk_store_close(LlkStore *self)
{
    g_return_if_fail(LLK_IS_STORE(self));

    llk_store_run(self, &(LlkErrand){.renews_copy = TRUE, .is_last = TRUE}, NULL);
}

const char *llk_store_get_reason(LlkStore *self)
{
    g_return_val_if_fail(LLK_IS_STORE(self), NULL);

    const int fault = llk_saver_get_fault(self->saver);

    return fault != 0 ? llk_fault_get_reason(fault) : NULL;
}

char *llk_store_dup_problem(LlkStore *self)
{
    g_return_val_if_fail(LLK_IS_STORE(self), NULL);

    const int fault = llk_saver_get_fault(self->saver);

    return fault != 0 ? llk_fault_describe(fault) : NULL;
}

static void forget_notice(LlkDatabase *db, const char *text, int unused)
{
    llk_database_run(db, "DELETE FROM notices WHERE text = ?", "s", text);
}

static void on_news(gpointer data)
{
    g_autoptr(LlkStore) self = g_object_ref(data);
    char *message = NULL;

    g_object_notify_by_pspec(G_OBJECT(self), problem_property);
    while ((message = llk_saver_pop_notice(self->saver)) != NULL) {
        g_signal_emit(self, notice_signal, 0, message);
        llk_store_write_number(self, LLK_STAKE_NOTHING, forget_notice, message, 0);
        g_free(message);
    }
}

static void llk_store_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_PROBLEM)
        g_value_take_string(value, llk_store_dup_problem(LLK_STORE(object)));
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void llk_store_finalize(GObject *object)
{
    LlkStore *self = LLK_STORE(object);

    llk_saver_free(self->saver);
    g_datalist_clear(&self->known);
    G_OBJECT_CLASS(llk_store_parent_class)->finalize(object);
}

static void llk_store_class_init(LlkStoreClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = llk_store_get_property;
    G_OBJECT_CLASS(klass)->finalize = llk_store_finalize;
    problem_property =
        g_param_spec_string("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_PROBLEM, problem_property);
    notice_signal = g_signal_new("notice", LLK_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_store_init(LlkStore *self)
{
}

LlkStore *llk_store_new(const char *folder)
{
    LlkStore *self = g_object_new(LLK_TYPE_STORE, NULL);

    self->saver = llk_saver_new(folder, on_news, self);
    return self;
}
