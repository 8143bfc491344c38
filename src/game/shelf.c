#include "game/shelf.h"

#define MODE_FILE "mode"

struct LlkShelf {
    LlkStorage *storage;
    const LlkClock *clock;
    LlkGame *games[LLK_N_MODES];
    gboolean loaded[LLK_N_MODES];
    LlkMode last_mode;
    gboolean has_mode_file;
};

LlkShelf *llk_shelf_new(LlkStorage *storage, const LlkClock *clock)
{
    g_autofree LlkMode *last = llk_storage_load(storage, MODE_FILE, &llk_current_mode_format);
    LlkShelf *shelf = g_new0(LlkShelf, 1);

    shelf->storage = g_object_ref(storage);
    shelf->clock = clock;
    shelf->last_mode = last != NULL ? *last : LLK_MODE_CLASSIC;
    shelf->has_mode_file = last != NULL;
    return shelf;
}

void llk_shelf_free(LlkShelf *shelf)
{
    for (int mode = 0; mode < LLK_N_MODES; mode++)
        g_clear_object(&shelf->games[mode]);
    g_object_unref(shelf->storage);
    g_free(shelf);
}

static char *file_name(LlkMode mode)
{
    return g_strconcat(llk_mode_names[mode], ".game", NULL);
}

static void ensure_loaded(LlkShelf *shelf, LlkMode mode)
{
    if (shelf->loaded[mode])
        return;

    g_autofree char *name = file_name(mode);
    g_autoptr(LlkSavedGame) saved = llk_storage_load(shelf->storage, name, &llk_saved_game_format);

    shelf->loaded[mode] = TRUE;
    if (saved != NULL && saved->setup.mode != mode)
        llk_storage_reject(shelf->storage, name);
    else if (saved != NULL)
        shelf->games[mode] = llk_game_new(saved, shelf->clock);
}

LlkGame *llk_shelf_get(LlkShelf *shelf, LlkMode mode)
{
    ensure_loaded(shelf, mode);
    return shelf->games[mode];
}

void llk_shelf_put(LlkShelf *shelf, LlkGame *game)
{
    const LlkSavedGame saved = llk_game_peek(game);
    const LlkMode mode = saved.setup.mode;
    g_autofree char *name = file_name(mode);

    /* So that a file of no use is kept aside, not overwritten. */
    ensure_loaded(shelf, mode);
    g_set_object(&shelf->games[mode], game);
    llk_storage_save(shelf->storage, name, &llk_saved_game_format, &saved);
    if (!shelf->has_mode_file || shelf->last_mode != mode)
        llk_storage_save(shelf->storage, MODE_FILE, &llk_current_mode_format, &mode);
    shelf->last_mode = mode;
    shelf->has_mode_file = TRUE;
}

LlkMode llk_shelf_get_last_mode(const LlkShelf *shelf)
{
    return shelf->last_mode;
}
