#include "game/shuffler.h"

#include "core/deal.h"
#include "core/open-pairs.h"
#include "core/packing.h"
#include "core/solver.h"
#include "game/derived.h"
#include "game/job.h"

/* About a second of the solver's work. */
#define MAX_BUDGET_CHECKS 4000

typedef struct {
    LlkPosition position;
    LlkRandom random;
    LlkCommand command;
    const LlkJob *job;
    int budget_checks;
    gboolean has_words;
} Search;

struct _LlkShuffler {
    GObject parent_instance;
    LlkGame *game;
    LlkRandom random;
    LlkJob *job;
    LlkPosition failed_on;
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkShuffler, llk_shuffler, G_TYPE_OBJECT)

static guint failed_signal;

gboolean llk_shuffler_is_busy(LlkShuffler *self)
{
    return self->job != NULL;
}

static const LlkDerived properties[] = {
    {"busy", G_TYPE_BOOLEAN, LLK_GETTER(llk_shuffler_is_busy)},
    {0},
};

static gboolean is_spent(gpointer data)
{
    Search *search = data;

    return llk_job_is_cancelled(search->job) || ++search->budget_checks > MAX_BUDGET_CHECKS;
}

/* Where stones defeat the dealer, a board that can be won still shows one way to arrange it. */
static void find_shuffle(gpointer data, const LlkJob *job)
{
    Search *search = data;
    GArray **proof = &search->command.proof;
    LlkPosition shuffled;

    search->job = job;
    if (!llk_shuffle(&search->position, &search->random, &shuffled, proof, NULL)) {
        if (llk_solve(&search->position, (LlkBudget){is_spent, search}, proof) !=
            LLK_VERDICT_WINNABLE)
            return;
        llk_shuffle_along(&search->position, *proof, &search->random, &shuffled);
    }
    if (search->has_words)
        llk_open_pairs(&shuffled, &search->position, &search->random, proof);
    search->command.cells = llk_pack_cells(&shuffled);
}

static void on_searched(gpointer owner, gpointer data)
{
    g_autoptr(LlkShuffler) self = g_object_ref(owner);
    const Search *search = data;

    if (!llk_position_equal(&search->position, llk_game_get_position(self->game))) {
        /* The player went on meanwhile, and may still want the shuffle that was asked for. */
        if (search->command.kind != LLK_COMMAND_FREE_SHUFFLE)
            llk_shuffler_shuffle(self, search->command);
    } else if (search->command.cells != NULL) {
        llk_game_play(self->game, search->command);
    } else {
        self->failed_on = search->position;
        g_signal_emit(self, failed_signal, 0);
    }
    if (!llk_position_equal(&self->failed_on, llk_game_get_position(self->game)))
        llk_shuffler_unstick(self);
    llk_derived_notify(self, properties, self->known);
}

static void search_free(gpointer data)
{
    llk_command_clear(&((Search *)data)->command);
    g_free(data);
}

void llk_shuffler_shuffle(LlkShuffler *self, LlkCommand command)
{
    g_return_if_fail(LLK_IS_SHUFFLER(self));

    static const LlkJobKind kind = {find_shuffle, on_searched, search_free};
    const LlkPosition *position = llk_game_get_position(self->game);
    g_autoptr(LlkShuffler) alive = g_object_ref(self);

    if (llk_shuffler_is_busy(alive) || llk_game_is_finished(self->game))
        return;
    if (llk_position_equal(position, &self->failed_on)) {
        g_signal_emit(self, failed_signal, 0);
        return;
    }

    Search *search = g_new(Search, 1);

    command.cells = NULL;
    command.proof = NULL;
    *search = (Search){*position, {llk_random_next(&self->random)},
                       command,   NULL,
                       0,         llk_game_get_setup(self->game)->words != NULL};
    llk_job_start(&self->job, &kind, self, search);
    llk_job_wait(&self->job, llk_game_get_clock(self->game)->patience_ms);
    llk_derived_notify(self, properties, self->known);
}

void llk_shuffler_unstick(LlkShuffler *self)
{
    g_return_if_fail(LLK_IS_SHUFFLER(self));

    if (!llk_game_is_finished(self->game) && !llk_move_exists(llk_game_get_position(self->game)))
        llk_shuffler_shuffle(self, (LlkCommand){.kind = LLK_COMMAND_FREE_SHUFFLE});
}

LlkShuffler *llk_shuffler_new(LlkGame *game, guint64 seed)
{
    LlkShuffler *self = g_object_new(LLK_TYPE_SHUFFLER, NULL);

    self->game = g_object_ref(game);
    self->random = (LlkRandom){seed};
    g_signal_connect_object(game, "moved", G_CALLBACK(llk_shuffler_unstick), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void llk_shuffler_finalize(GObject *object)
{
    LlkShuffler *self = LLK_SHUFFLER(object);

    llk_job_cancel(&self->job);
    g_object_unref(self->game);
    G_OBJECT_CLASS(llk_shuffler_parent_class)->finalize(object);
}

static void llk_shuffler_class_init(LlkShufflerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_shuffler_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
    failed_signal = g_signal_new("failed", LLK_TYPE_SHUFFLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void llk_shuffler_init(LlkShuffler *self)
{
}
