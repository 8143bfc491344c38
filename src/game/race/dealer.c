#include "game/race/dealer.h"

#include "core/deal.h"
#include "core/open-pairs.h"
#include "core/sprinkle.h"
#include "game/words/word-layout.h"
#include "store/levels/levels.h"

#define MIN_TILES 60
#define MAX_TILES 110
/* A shape with more stones than this is not itself without them. */
#define TILES_PER_STONE 5
/* A taller or wider board has small tiles in the usual window, with the rivals beside it. */
#define PREFERRED_ROWS 10
#define PREFERRED_COLUMNS 15
/* Half of the usual window gives these tiles a finger's width, and half of a phone's holds them. */
#define HALF_ROWS 6
#define HALF_COLUMNS 8

/* To its tiles, with a gap for each stone. */
static void crop(const LlkPosition *layout, LlkPosition *cropped)
{
    LlkSpot first = {layout->rows, layout->columns};
    LlkSpot last = {1, 1};

    for (int i = 0; i < llk_position_size(layout); i++) {
        const LlkSpot spot = llk_position_spot(layout, i);

        if (llk_cell_is_tile(llk_position_get(layout, spot))) {
            first = (LlkSpot){MIN(first.row, spot.row), MIN(first.column, spot.column)};
            last = (LlkSpot){MAX(last.row, spot.row), MAX(last.column, spot.column)};
        }
    }
    llk_position_init(cropped, last.row - first.row + 1, last.column - first.column + 1,
                      LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    for (int row = 1; row <= cropped->rows; row++)
        for (int column = 1; column <= cropped->columns; column++)
            if (llk_cell_is_tile(layout->cells[first.row + row - 1][first.column + column - 1]))
                cropped->cells[row][column] = LLK_CELL_UNDEALT;
}

/* Returns its number of types, or 0 when no shape is small enough. */
static int pick_journey_shape(int max_rows, int max_columns, LlkRandom *random, LlkPosition *layout)
{
    int types = 0;
    int seen = 0;

    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        const int tiles = llk_position_count_tiles(&level->layout);
        LlkPosition cropped;

        if (tiles < MIN_TILES || tiles > MAX_TILES ||
            llk_position_count(&level->layout, LLK_CELL_STONE) * TILES_PER_STONE > tiles)
            continue;
        crop(&level->layout, &cropped);
        if (cropped.rows <= max_rows && cropped.columns <= max_columns &&
            llk_random_below(random, ++seen) == 0) {
            *layout = cropped;
            types = llk_deal_default_types(layout);
        }
    }
    return types;
}

static int draw(const LlkRaceOptions *options, LlkRandom *random, LlkPosition *layout)
{
    if (options->is_custom) {
        const int most = llk_free_choice_draw(&options->board, layout);

        return MIN(options->board.types, most);
    }
    if (options->for_half) {
        llk_position_init(layout, HALF_ROWS, HALF_COLUMNS, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
        return llk_deal_default_types(layout);
    }

    const int types = pick_journey_shape(PREFERRED_ROWS, PREFERRED_COLUMNS, random, layout);
    return types > 0 ? types : pick_journey_shape(LLK_MAX_SIDE, LLK_MAX_SIDE, random, layout);
}

/* A race goes by time alone, so they would earn nothing. */
static void drop_firecrackers(LlkPosition *deal)
{
    for (int i = 0; i < llk_position_size(deal); i++) {
        const LlkSpot spot = llk_position_spot(deal, i);

        if (llk_position_get_trait(deal, spot) == LLK_TRAIT_FIRECRACKER)
            llk_position_set_trait(deal, spot, LLK_TRAIT_NONE);
    }
}

static LlkRaceSetup *deal_plan(const LlkRacePlan *plan, gboolean items, gboolean special_tiles,
                               LlkRandom *random, GError **error)
{
    g_autoptr(GArray) proof = NULL;
    LlkPosition deal;

    if (!llk_deal(&plan->layout, plan->types, random, &deal, &proof, error))
        return NULL;
    if (plan->words != NULL)
        llk_open_pairs(&deal, NULL, random, &proof);
    if (special_tiles)
        llk_sprinkle(&deal, proof, FALSE, random);
    drop_firecrackers(&deal);

    LlkRaceSetup *setup = llk_race_setup_new(&deal, proof, items, llk_random_next(random));

    if (plan->words != NULL && !llk_race_setup_set_words(setup, plan->words))
        g_warn_if_reached();
    llk_race_setup_name_list(setup, plan->list_title);
    return setup;
}

LlkRaceSetup *llk_race_dealer_deal(const LlkRaceOptions *options, guint64 seed, GError **error)
{
    LlkRandom random = {seed};
    LlkRacePlan plan = {0};

    plan.types = draw(options, &random, &plan.layout);
    return deal_plan(&plan, options->items, options->special_tiles, &random, error);
}

typedef struct {
    LlkRaceOptions options;
    LlkRacePlan *plan; /* or NULL */
    guint64 seed;
    LlkRaceDealt dealt;
    LlkRaceSetup *setup;
    GError *error;
} Dealing;

static void deal(gpointer data, const LlkJob *job)
{
    Dealing *dealing = data;

    if (dealing->plan != NULL)
        dealing->setup = deal_plan(dealing->plan, dealing->options.items, FALSE,
                                   &(LlkRandom){dealing->seed}, &dealing->error);
    else
        dealing->setup = llk_race_dealer_deal(&dealing->options, dealing->seed, &dealing->error);
}

static void on_dealt(gpointer owner, gpointer data)
{
    const Dealing *dealing = data;

    dealing->dealt(owner, dealing->setup, dealing->error);
}

static void dealing_free(gpointer data)
{
    Dealing *dealing = data;

    g_clear_pointer(&dealing->setup, llk_race_setup_free);
    g_clear_pointer(&dealing->plan, llk_race_plan_free);
    g_clear_error(&dealing->error);
    g_free(dealing);
}

void llk_race_dealer_start_plan(const LlkRaceOptions *options, LlkRacePlan *plan, guint64 seed,
                                LlkJob **slot, LlkRaceDealt dealt, gpointer owner)
{
    static const LlkJobKind kind = {deal, on_dealt, dealing_free};
    Dealing *dealing = g_new(Dealing, 1);

    if (plan != NULL && plan->words != NULL && options->for_half)
        llk_word_layout_make_narrow(plan->types, &plan->layout);
    *dealing = (Dealing){*options, plan, seed, dealt, NULL, NULL};
    llk_job_start(slot, &kind, owner, dealing);
}

void llk_race_dealer_start(const LlkRaceOptions *options, LlkStore *store, guint64 seed,
                           LlkJob **slot, LlkRaceDealt dealt, gpointer owner)
{
    llk_race_dealer_start_plan(options, llk_race_thing_plan_next(&options->thing, store), seed,
                               slot, dealt, owner);
}
