#include "store/player/spare.h"

#include <unistd.h>

#include "store/player/files.h"
#include "store/player/schema.h"

/* Changes come in bursts, and one at launch must not compete with the window. */
#define DELAY G_TIME_SPAN_SECOND
#define SHORTEST_REST (30 * G_TIME_SPAN_SECOND)
#define LONGEST_REST (5 * G_TIME_SPAN_MINUTE)
/* A large database is copied less often: in a 200th of the time played. */
#define REST_FACTOR 200

struct LlkSpare {
    char *folder;
    void (*wake)(gpointer data);
    gpointer data;
    gint64 outdated_at;
    gint64 rests_until;
    GThread *thread;

    /* The thread's, until it is joined. */
    int has_ended; /* atomic */
    gint64 duration;
    LlkSpareResult result;
};

static int make_copy(const char *folder, gint64 *stamp)
{
    g_autofree char *path = g_build_filename(folder, LLK_DATABASE_NAME, NULL);
    g_autofree char *copy_path = g_build_filename(folder, LLK_COPY_NAME, NULL);
    /* A connection of its own reads what the disk holds, not what the saver remembers. */
    g_autoptr(LlkDatabase) db = llk_database_open(path);
    g_autoptr(LlkDatabase) copy = llk_database_copy_to_memory(db);

    llk_schema_accept(copy, LLK_CHECK_EVERYTHING);
    *stamp = llk_schema_get_save_time(copy);
    if (copy->fault != 0)
        return copy->fault;

    const int descriptor = llk_folder_lock(folder);
    if (descriptor < 0)
        return -descriptor;

    const int fault = llk_database_has_moved(db) ? ENOENT : llk_file_save(copy, copy_path);
    close(descriptor);
    return fault;
}

static gpointer run(gpointer data)
{
    LlkSpare *spare = data;
    const gint64 began = g_get_monotonic_time();

    spare->result.fault = make_copy(spare->folder, &spare->result.stamp);
    spare->result.failures = spare->result.fault != 0 ? spare->result.failures + 1 : 0;
    spare->duration = g_get_monotonic_time() - began;
    g_atomic_int_set(&spare->has_ended, TRUE);
    spare->wake(spare->data);
    return NULL;
}

LlkSpare *llk_spare_new(const char *folder, void (*wake)(gpointer data), gpointer data)
{
    LlkSpare *spare = g_new(LlkSpare, 1);

    *spare = (LlkSpare){
        .folder = g_strdup(folder), .wake = wake, .data = data, .outdated_at = LLK_NEVER};
    return spare;
}

void llk_spare_free(LlkSpare *spare)
{
    if (spare->thread != NULL)
        g_thread_join(spare->thread);
    g_free(spare->folder);
    g_free(spare);
}

void llk_spare_outdate(LlkSpare *spare)
{
    if (spare->outdated_at == LLK_NEVER)
        spare->outdated_at = g_get_monotonic_time();
}

void llk_spare_rest(LlkSpare *spare, gboolean rests)
{
    spare->rests_until = rests ? g_get_monotonic_time() + SHORTEST_REST : 0;
}

gint64 llk_spare_get_due_time(const LlkSpare *spare)
{
    return spare->outdated_at == LLK_NEVER || spare->thread != NULL
               ? LLK_NEVER
               : MAX(spare->outdated_at + DELAY, spare->rests_until);
}

static void start(LlkSpare *spare)
{
    spare->outdated_at = LLK_NEVER;
    spare->has_ended = FALSE;
    spare->thread = g_thread_new("spare copy", run, spare);
}

static void join(LlkSpare *spare, LlkSpareResult *result)
{
    g_thread_join(g_steal_pointer(&spare->thread));
    spare->rests_until =
        g_get_monotonic_time() + CLAMP(spare->duration * REST_FACTOR, SHORTEST_REST, LONGEST_REST);
    if (spare->result.fault != 0)
        llk_spare_outdate(spare);
    *result = spare->result;
}

gboolean llk_spare_advance(LlkSpare *spare, gboolean waits, LlkSpareResult *result)
{
    gboolean has_result = spare->thread != NULL && (waits || g_atomic_int_get(&spare->has_ended));

    if (has_result)
        join(spare, result);
    if (waits && spare->outdated_at != LLK_NEVER) {
        start(spare);
        join(spare, result);
        has_result = TRUE;
    } else if (g_get_monotonic_time() >= llk_spare_get_due_time(spare)) {
        start(spare);
    }
    return has_result;
}
