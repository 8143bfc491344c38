#include "store/player/saver.h"
#include "store/player/schema.h"
#include "store/player/store-private.h"

struct _LlkStore {
    GObject parent_instance;
    LlkSaver *saver;
    /* The file; or, while the saver has changes to retry, a stand-in in memory that has them. */
    LlkDatabase *db;
    gboolean on_disk;
    gboolean is_blind; /* the stand-in began empty, because nothing could be read */
    GArray *open_changes;
    int depth; /* of llk_store_begin() */
    GData *known;
};

G_DEFINE_FINAL_TYPE(LlkStore, llk_store, G_TYPE_OBJECT)

enum {
    PROP_PROBLEM = 1
};

static GParamSpec *problem_property;
static guint notice_signal;

static void use_stand_in(LlkStore *self, LlkDatabase *stand_in)
{
    g_clear_pointer(&self->db, llk_database_free);
    self->on_disk = FALSE;
    self->is_blind = stand_in->fault != 0;
    self->db = self->is_blind ? llk_schema_new_database() : stand_in;
    if (self->is_blind)
        llk_database_free(stand_in);
}

/* The saver has nothing queued now, so the file holds exactly what came before the open changes. */
static void leave_disk(LlkStore *self)
{
    g_autoptr(GArray) none = llk_changes_new();

    if (self->db->fault != EBUSY)
        llk_saver_doubt(self->saver);
    llk_database_fail(self->db, EIO);
    llk_database_finish(self->db);
    self->db->fault = 0;
    use_stand_in(self, llk_database_copy_to_memory(self->db));
    llk_changes_apply(self->open_changes, self->db);
    if (self->open_changes->len == 0)
        llk_saver_queue(self->saver, none);
}

static void return_to_disk(LlkStore *self)
{
    LlkDatabase *connection = llk_saver_take_connection(self->saver);

    if (connection == NULL)
        return;
    g_clear_pointer(&self->db, llk_database_free);
    self->db = connection;
    self->on_disk = TRUE;
    self->is_blind = FALSE;
}

LlkDatabase *llk_store_read(LlkStore *self)
{
    const gboolean is_between = self->open_changes->len == 0;

    if (self->db == NULL) {
        LlkDatabase *stand_in = llk_saver_wait_for_start(self->saver);

        if (stand_in != NULL)
            use_stand_in(self, stand_in);
    }
    if (is_between)
        return_to_disk(self);
    g_assert(self->db != NULL);
    if (self->on_disk && (self->db->fault != 0 || (is_between && llk_database_has_moved(self->db))))
        leave_disk(self);
    if (!self->on_disk)
        self->db->fault = 0;
    return self->db;
}

void llk_store_begin(LlkStore *self)
{
    g_return_if_fail(LLK_IS_STORE(self));

    self->depth++;
}

void llk_store_commit(LlkStore *self)
{
    g_return_if_fail(LLK_IS_STORE(self) && self->depth > 0);

    if (--self->depth > 0 || self->open_changes->len == 0)
        return;
    if (self->on_disk && !llk_database_finish(self->db))
        leave_disk(self);
    if (self->on_disk) {
        g_array_set_size(self->open_changes, 0);
        llk_saver_sync_soon(self->saver);
    } else {
        llk_saver_queue(self->saver, self->open_changes);
    }
}

void llk_store_write(LlkStore *self, LlkChange change)
{
    LlkDatabase *db = llk_store_read(self);

    llk_store_begin(self);
    if (self->on_disk && self->open_changes->len == 0)
        llk_database_script(db, "BEGIN IMMEDIATE");
    g_array_append_val(self->open_changes, change);
    change.apply(db, change.data);
    llk_store_commit(self);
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

static LlkChange number_change(LlkNumberWriter write, const char *name, int number)
{
    const NumberChange change = {write, g_strdup(name), number};

    return (LlkChange){apply_number, g_memdup2(&change, sizeof change), free_number, FALSE};
}

void llk_store_write_number(LlkStore *self, LlkNumberWriter write, const char *name, int number)
{
    llk_store_write(self, number_change(write, name, number));
}

void llk_store_write_record(LlkStore *self, LlkNumberWriter write, const char *name, int number)
{
    LlkChange change = number_change(write, name, number);

    change.is_record = TRUE;
    llk_store_write(self, change);
}

void llk_store_write_clearing(LlkStore *self, LlkNumberWriter clear)
{
    LlkDatabase *db = llk_store_read(self);

    if (self->is_blind) {
        clear(db, NULL, 0);
        llk_changes_drop_records(self->open_changes);
        llk_saver_drop_records(self->saver);
    } else {
        llk_store_write_number(self, clear, NULL, 0);
    }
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

void llk_store_flush(LlkStore *self)
{
    g_return_if_fail(LLK_IS_STORE(self));

    llk_saver_flush(self->saver);
}

char *llk_store_dup_problem(LlkStore *self)
{
    g_return_val_if_fail(LLK_IS_STORE(self), NULL);

    const int fault = llk_saver_get_fault(self->saver);

    return fault != 0 ? llk_fault_describe(fault) : NULL;
}

static void on_news(gpointer data)
{
    g_autoptr(LlkStore) self = g_object_ref(data);
    char *message = NULL;

    g_object_notify_by_pspec(G_OBJECT(self), problem_property);
    while ((message = llk_saver_pop_notice(self->saver)) != NULL) {
        g_signal_emit(self, notice_signal, 0, message);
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

    g_clear_pointer(&self->db, llk_database_free);
    llk_saver_free(self->saver);
    g_array_unref(self->open_changes);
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
    self->open_changes = llk_changes_new();
}

LlkStore *llk_store_new(const char *folder)
{
    LlkStore *self = g_object_new(LLK_TYPE_STORE, NULL);

    self->saver = llk_saver_new(folder, on_news, self);
    return self;
}
