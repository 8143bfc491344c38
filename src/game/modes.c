#include "game/modes.h"

#include <glib/gi18n.h>

#include "core/deal.h"

typedef struct {
    int rows;
    int columns;
} Size;

static const Size classic_sizes[] = {{7, 12}, {8, 14}, {9, 16}, {10, 18}, {12, 18}};

/* A date's board is the same in every release: nothing here may change, nor what llk_deal() makes
 * of it. */
static const struct {
    Size size;
    int types;
    int time_limit;
    LlkSlide slide_by_weekday[7];
} daily = {
    {8, 14},
    28,
    360,
    {LLK_SLIDE_NONE, LLK_SLIDE_DOWN, LLK_SLIDE_APART_HORIZONTAL, LLK_SLIDE_TOGETHER_VERTICAL,
     LLK_SLIDE_NONE, LLK_SLIDE_SHEAR_HORIZONTAL, LLK_SLIDE_INWARD},
};

static guint64 fresh_seed(void)
{
    return (guint64)g_random_int() << 32 | g_random_int();
}

static LlkSavedGame *new_game(const LlkSetup *setup, const LlkPosition *board, GArray *proof)
{
    LlkSavedGame *game = g_new0(LlkSavedGame, 1);

    game->setup = llk_setup_copy(setup);
    game->history = llk_history_new(board, proof);
    return game;
}

static LlkSavedGame *deal(const LlkSetup *setup, const LlkPosition *layout, int types, guint64 seed,
                          GError **error)
{
    g_autoptr(GArray) proof = NULL;
    LlkPosition board;

    if (!llk_deal(layout, types, &(LlkRandom){seed}, &board, &proof, error))
        return NULL;
    return new_game(setup, &board, proof);
}

/* The game's own layouts can all be dealt, as tests show; one jammed attempt only costs another. */
static LlkSavedGame *deal_built_in(LlkSetup setup, const char *name, const LlkPosition *layout,
                                   int types, guint64 seed)
{
    g_strlcpy(setup.name, name, sizeof setup.name);
    for (guint64 attempt = 0; attempt < 100; attempt++) {
        LlkSavedGame *game = deal(&setup, layout, types, seed + attempt, NULL);

        if (game != NULL)
            return game;
    }
    g_error("The built-in layout “%s” cannot be dealt", name);
}

int llk_classic_types(int first_types, int round)
{
    return MIN(first_types + LLK_TYPES_PER_ROUND * (round - 1), LLK_N_TYPES);
}

static int count_cells(Size size)
{
    return size.rows * size.columns;
}

static Size classic_size(int types)
{
    gsize i = 0;

    while (i + 1 < G_N_ELEMENTS(classic_sizes) && count_cells(classic_sizes[i]) < 2 * types)
        i++;
    return classic_sizes[i];
}

static int scale_time(int seconds, int from_tiles, int to_tiles)
{
    return (seconds * to_tiles + from_tiles / 2) / from_tiles;
}

int llk_classic_time_limit(int first_types, int first_time_limit, int round)
{
    return scale_time(first_time_limit, count_cells(classic_size(first_types)),
                      count_cells(classic_size(llk_classic_types(first_types, round))));
}

LlkSavedGame *llk_deal_classic(int first_types, int first_time_limit, int round)
{
    const int types = llk_classic_types(first_types, round);
    const Size size = classic_size(types);
    const LlkSetup setup = {
        .mode = LLK_MODE_CLASSIC,
        .time_limit = llk_classic_time_limit(first_types, first_time_limit, round),
        .round = round,
        .first_types = first_types,
        .first_time_limit = first_time_limit,
    };
    LlkPosition layout;

    llk_position_init(&layout, size.rows, size.columns, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    return deal_built_in(setup, "", &layout, types, fresh_seed());
}

LlkSavedGame *llk_deal_level(const LlkLevel *level)
{
    return deal_built_in((LlkSetup){.mode = LLK_MODE_JOURNEY, .time_limit = level->time_limit},
                         level->id, &level->layout, level->types, fresh_seed());
}

int llk_free_choice_draw(const LlkFreeChoice *choice, LlkPosition *layout)
{
    llk_shape_draw(choice->shape, choice->rows, choice->columns, choice->slide, layout);
    return MIN(llk_position_count_tiles(layout) / 2, LLK_N_TYPES);
}

LlkSavedGame *llk_deal_free_play(const LlkFreeChoice *choice)
{
    LlkPosition layout;
    const int most_types = llk_free_choice_draw(choice, &layout);

    return deal_built_in((LlkSetup){.mode = LLK_MODE_FREE_PLAY, .time_limit = choice->time_limit},
                         llk_shape_names[choice->shape], &layout, MIN(choice->types, most_types),
                         fresh_seed());
}

LlkSavedGame *llk_deal_daily(guint32 day)
{
    g_autofree char *date = llk_day_format(day);
    LlkPosition layout;

    /* Day 1 was a Monday. */
    llk_position_init(&layout, daily.size.rows, daily.size.columns,
                      daily.slide_by_weekday[(day - 1) % 7], LLK_CELL_UNDEALT);
    return deal_built_in((LlkSetup){.mode = LLK_MODE_DAILY, .time_limit = daily.time_limit}, date,
                         &layout, daily.types, day);
}

LlkSavedGame *llk_deal_file(const LlkBoardFile *file, const char *fallback_title,
                            int preferred_time_limit, GError **error)
{
    const int tiles = llk_position_count_tiles(&file->position);
    const int usual_tiles = count_cells(classic_sizes[0]);
    const LlkSetup setup = {
        .mode = LLK_MODE_FILE,
        .time_limit = file->time_limit != LLK_TIME_UNSET
                          ? file->time_limit
                          : scale_time(preferred_time_limit, usual_tiles, MAX(tiles, usual_tiles)),
        .title = file->title != NULL ? file->title : (char *)fallback_title,
    };

    if (tiles == 0) {
        g_set_error_literal(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_INVALID,
                            _("Its move lines clear the board, so nothing is left to play."));
        return NULL;
    }
    if (llk_position_is_layout(&file->position))
        return deal(&setup, &file->position, file->types, fresh_seed(), error);
    return new_game(&setup, &file->position, NULL);
}

LlkSavedGame *llk_deal_again(const LlkSavedGame *game)
{
    const LlkStep *first = llk_history_step(game->history, 0);

    return new_game(&game->setup, &first->position, first->proof);
}

gboolean llk_classic_is_last_round(const LlkSetup *setup)
{
    return llk_classic_types(setup->first_types, setup->round) == LLK_N_TYPES;
}

const LlkLevel *llk_setup_find_level(const LlkSetup *setup)
{
    return setup->mode == LLK_MODE_JOURNEY ? llk_levels_find(setup->name) : NULL;
}
