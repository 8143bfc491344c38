#include "game/saved-games.h"

typedef struct {
    LlkGameEntry entry;
    LlkGame *game;     /* NULL until it is needed */
    gboolean is_spare; /* kept only because it was lost, and could go on without the clock */
} Saved;

struct LlkSavedGames {
    LlkStore *store;
    const LlkClock *clock;
    GPtrArray *all;
};

static void saved_free(gpointer data)
{
    g_clear_object(&((Saved *)data)->game);
    g_free(data);
}

static Saved *saved_at(const LlkSavedGames *games, guint index)
{
    return g_ptr_array_index(games->all, index);
}

static GPtrArray *list_saved(LlkStore *store)
{
    g_autoptr(GArray) entries = llk_store_list_games(store);
    GPtrArray *all = g_ptr_array_new_with_free_func(saved_free);

    for (guint i = 0; i < entries->len; i++) {
        const Saved saved = {.entry = g_array_index(entries, LlkGameEntry, i)};
        const LlkMode *mode = llk_modes_find(saved.entry.mode);

        if (mode != NULL && !mode->has_own_page)
            g_ptr_array_add(all, g_memdup2(&saved, sizeof saved));
    }
    return all;
}

LlkSavedGames *llk_saved_games_new(LlkStore *store, const LlkClock *clock)
{
    LlkSavedGames *games = g_new(LlkSavedGames, 1);

    *games = (LlkSavedGames){store, clock, list_saved(store)};
    return games;
}

void llk_saved_games_free(LlkSavedGames *games)
{
    g_ptr_array_unref(games->all);
    g_free(games);
}

static gboolean has_moves(LlkGame *game)
{
    const LlkLog *log = llk_game_get_log(game);

    return llk_log_has(log, LLK_COMMAND_MATCH) || llk_log_has(log, LLK_COMMAND_AUTO_MATCH);
}

static gboolean has_moves_in_progress(LlkGame *game)
{
    return !llk_game_is_finished(game) && has_moves(game);
}

gboolean llk_game_is_worth_keeping(LlkGame *game)
{
    return has_moves_in_progress(game) || llk_mode_count_rounds_won(game) > 0;
}

/* Forgets a game that cannot be loaded; the store has told the player, and keeps what is left. */
static LlkGame *load(LlkSavedGames *games, Saved *saved)
{
    LlkSetup setup;

    if (saved == NULL || saved->game != NULL)
        return saved != NULL ? saved->game : NULL;

    LlkLog *log = llk_store_load_game(games->store, saved->entry.id, &setup);
    if (log == NULL) {
        g_ptr_array_remove(games->all, saved);
        return NULL;
    }
    saved->game = llk_game_new(&setup, log, games->clock);
    llk_setup_clear(&setup);
    return saved->game;
}

static Saved *find_current(const LlkSavedGames *games, const LlkMode *mode)
{
    for (guint i = 0; i < games->all->len; i++)
        if (saved_at(games, i)->entry.is_current &&
            g_str_equal(saved_at(games, i)->entry.mode, mode->name))
            return saved_at(games, i);
    return NULL;
}

static Saved *find_game(const LlkSavedGames *games, LlkGame *game)
{
    for (guint i = 0; i < games->all->len; i++)
        if (saved_at(games, i)->game == game)
            return saved_at(games, i);
    return NULL;
}

void llk_saved_games_reload(LlkSavedGames *games, LlkGame *in_use, gboolean may_replace)
{
    const LlkGameEntry entry = find_game(games, in_use)->entry;
    Saved *saved = NULL;

    g_ptr_array_unref(games->all);
    games->all = list_saved(games->store);
    for (guint i = 0; i < games->all->len; i++)
        if (g_str_equal(saved_at(games, i)->entry.id, entry.id))
            saved = saved_at(games, i);
    if (may_replace && llk_saved_games_get_current(games, llk_mode_of(in_use)) != NULL)
        return;
    /* A game that could not be loaded has just left the list. */
    if (saved == NULL || !g_ptr_array_find(games->all, saved, NULL)) {
        saved = g_memdup2(&(Saved){.entry = entry}, sizeof *saved);
        g_ptr_array_add(games->all, saved);
    }
    saved->game = g_object_ref(in_use);
}

/* A game that another instance displaced has no place in line, and comes last. */
static gboolean is_in_line(const Saved *saved)
{
    return saved->entry.queued != 0 || !saved->entry.is_current;
}

static Saved *find_first_in_line(const LlkSavedGames *games)
{
    Saved *first = NULL;

    for (guint i = 0; i < games->all->len; i++) {
        Saved *saved = saved_at(games, i);

        if (is_in_line(saved) && (first == NULL || saved->entry.queued > first->entry.queued))
            first = saved;
    }
    return first;
}

LlkGame *llk_saved_games_get_current(LlkSavedGames *games, const LlkMode *mode)
{
    return load(games, find_current(games, mode));
}

gboolean llk_saved_games_has_previous(const LlkSavedGames *games)
{
    return find_first_in_line(games) != NULL;
}

LlkGame *llk_saved_games_get_previous(LlkSavedGames *games)
{
    LlkGame *game = NULL;

    while (game == NULL && llk_saved_games_has_previous(games))
        game = load(games, find_first_in_line(games));
    return game;
}

const char *llk_saved_games_get_id(const LlkSavedGames *games, LlkGame *game)
{
    return find_game(games, game)->entry.id;
}

static void enqueue(LlkSavedGames *games, Saved *saved, gboolean goes_last)
{
    gint64 first = 0;
    gint64 last = 0;
    gint64 latest = 0;

    for (guint i = 0; i < games->all->len; i++) {
        first = MAX(first, saved_at(games, i)->entry.queued);
        last = MIN(last, saved_at(games, i)->entry.queued);
        latest = MAX(latest, saved_at(games, i)->entry.left);
    }
    saved->entry.queued = goes_last ? last - 1 : first + 1;
    saved->entry.left = latest + 1;
    saved->entry.rounds_won = llk_mode_count_rounds_won(saved->game);
    llk_store_update_game(games->store, &saved->entry);
}

void llk_saved_games_queue(LlkSavedGames *games, LlkGame *game)
{
    enqueue(games, find_game(games, game), FALSE);
}

static void drop(LlkSavedGames *games, Saved *saved)
{
    llk_store_remove_game(games->store, saved->entry.id);
    g_ptr_array_remove(games->all, saved);
}

static int compare_left(gconstpointer a, gconstpointer b)
{
    const gint64 first = (*(Saved *const *)a)->entry.left;
    const gint64 second = (*(Saved *const *)b)->entry.left;

    return (first > second) - (first < second);
}

static guint count_previous(const LlkSavedGames *games)
{
    guint count = 0;

    for (guint i = 0; i < games->all->len; i++)
        count += !saved_at(games, i)->entry.is_current;
    return count;
}

/* The oldest make room, but never the one with the most rounds won. */
static void shorten_line(LlkSavedGames *games, guint limit)
{
    g_autoptr(GPtrArray) previous = g_ptr_array_new();
    const Saved *furthest = NULL;
    int rounds = 1;

    for (guint i = 0; i < games->all->len; i++)
        if (!saved_at(games, i)->entry.is_current)
            g_ptr_array_add(previous, saved_at(games, i));
    g_ptr_array_sort(previous, compare_left);
    for (guint i = 0; i < previous->len; i++) {
        const Saved *saved = previous->pdata[i];

        if (saved->entry.rounds_won >= rounds) {
            furthest = saved;
            rounds = saved->entry.rounds_won;
        }
    }
    while (previous->len > limit)
        drop(games, g_ptr_array_steal_index(previous, previous->pdata[0] == furthest));
}

/* Only the latest, so that a row of losses pushes no other game out. */
static void make_spare(LlkSavedGames *games, Saved *saved)
{
    for (guint i = games->all->len; i-- > 0;)
        if (saved_at(games, i)->is_spare)
            drop(games, saved_at(games, i));
    saved->is_spare = TRUE;
}

static void add(LlkSavedGames *games, LlkGame *game)
{
    g_autofree char *id = g_uuid_string_random();
    Saved *saved = g_new0(Saved, 1);

    saved->game = g_object_ref(game);
    saved->entry.is_current = TRUE;
    g_strlcpy(saved->entry.id, id, sizeof saved->entry.id);
    g_strlcpy(saved->entry.mode, llk_game_get_setup(game)->mode, sizeof saved->entry.mode);
    g_ptr_array_add(games->all, saved);
    llk_store_add_game(games->store, &saved->entry, llk_game_get_setup(game),
                       llk_game_get_log(game));
}

gboolean llk_saved_games_make_current(LlkSavedGames *games, LlkGame *game, LlkDisplaced displaced)
{
    LlkGame *old = llk_saved_games_get_current(games, llk_mode_of(game));
    Saved *saved = find_game(games, game);
    /* A backup may have made the line longer. */
    const guint limit = MAX(count_previous(games), LLK_MAX_PREVIOUS_GAMES);
    const gboolean displaces = old != NULL && old != game;
    const gboolean is_worth_keeping =
        displaces && (displaced == LLK_DISPLACED_IS_CONTINUED ? has_moves_in_progress(old)
                                                              : llk_game_is_worth_keeping(old));
    const gboolean keeps_old =
        is_worth_keeping ||
        (displaces && llk_game_get_phase(old) == LLK_PHASE_LOST && has_moves(old));

    llk_store_begin(games->store);
    if (saved != NULL)
        saved->is_spare = FALSE;
    if (keeps_old && !is_worth_keeping)
        make_spare(games, find_game(games, old));
    if (keeps_old) {
        find_game(games, old)->entry.is_current = FALSE;
        enqueue(games, find_game(games, old), displaced == LLK_DISPLACED_GOES_LAST);
    } else if (displaces) {
        drop(games, find_game(games, old));
    }
    if (saved == NULL) {
        add(games, game);
    } else if (is_in_line(saved)) {
        saved->entry.is_current = TRUE;
        saved->entry.queued = 0;
        llk_store_update_game(games->store, &saved->entry);
    }
    shorten_line(games, limit);
    llk_store_commit(games->store);
    return keeps_old;
}
