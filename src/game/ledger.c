#include "game/ledger.h"

#include "game/modes.h"

#define RECORDS_FILE "records"
#define PROGRESS_FILE "progress"

struct LlkLedger {
    LlkStorage *storage;
    const LlkClock *clock;
    LlkRecords *records;
    LlkProgress *progress;
};

LlkLedger *llk_ledger_new(LlkStorage *storage, const LlkClock *clock)
{
    LlkLedger *ledger = g_new(LlkLedger, 1);
    LlkRecords *records = llk_storage_load(storage, RECORDS_FILE, &llk_records_format);
    LlkProgress *progress = llk_storage_load(storage, PROGRESS_FILE, &llk_progress_format);

    *ledger =
        (LlkLedger){g_object_ref(storage), clock, records != NULL ? records : llk_records_new(),
                    progress != NULL ? progress : llk_progress_new()};
    return ledger;
}

void llk_ledger_free(LlkLedger *ledger)
{
    llk_records_free(ledger->records);
    llk_progress_free(ledger->progress);
    g_object_unref(ledger->storage);
    g_free(ledger);
}

void llk_ledger_save_records(const LlkLedger *ledger)
{
    llk_storage_save(ledger->storage, RECORDS_FILE, &llk_records_format, ledger->records);
}

void llk_ledger_count_game(LlkLedger *ledger)
{
    ledger->records->games++;
}

static LlkCategory category_of(LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const LlkPosition *deal = llk_game_get_deal(game);
    LlkCategory category = {.mode = setup->mode};

    /* Daily Challenges compare across dates. */
    if (setup->mode != LLK_MODE_DAILY)
        g_strlcpy(category.name, setup->name, sizeof category.name);
    if (setup->mode != LLK_MODE_JOURNEY) {
        category.rows = deal->rows;
        category.columns = deal->columns;
        category.types = llk_position_count_types(deal);
        category.slide = deal->slide;
        category.time_limit = setup->time_limit;
    }
    return category;
}

static LlkRecordFlags enter_records(LlkRecords *records, LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const LlkScore *score = llk_game_get_score(game);
    const gboolean won = llk_game_get_phase(game) == LLK_PHASE_WON;

    records->wins += won;
    /* Anyone can write an easy board, so files set no records either. */
    if (score->assisted || setup->mode == LLK_MODE_FILE)
        return LLK_RECORD_NONE;

    records->best_combo = MAX(records->best_combo, score->best_combo);
    if (!won)
        return LLK_RECORD_NONE;
    records->furthest_round = MAX(records->furthest_round, setup->round);
    return llk_records_submit(records, &(LlkBest){category_of(game), llk_score_total(score),
                                                  llk_game_get_seconds_played(game)});
}

static int count_stars(const LlkLevel *level, LlkGame *game)
{
    const int seconds = llk_game_get_seconds_played(game);

    if (llk_game_get_score(game)->assisted)
        return 1;
    return 1 + (seconds <= level->two_star_seconds) + (seconds <= level->three_star_seconds);
}

static void enter_win(LlkLedger *ledger, LlkGame *game, LlkResult *result)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const LlkLevel *level = llk_setup_find_level(setup);

    if (setup->mode == LLK_MODE_CLASSIC) {
        result->completes_mode = llk_classic_is_last_round(setup);
    } else if (level != NULL) {
        result->stars = count_stars(level, game);
        result->completes_mode = level->number == llk_levels_count();
        llk_progress_add_stars(ledger->progress, level->id, result->stars);
        llk_storage_save(ledger->storage, PROGRESS_FILE, &llk_progress_format, ledger->progress);
    } else if (setup->mode == LLK_MODE_DAILY) {
        g_autoptr(GDateTime) now = ledger->clock->new_local_time(ledger->clock->data);

        llk_progress_add_daily_win(ledger->progress, llk_day_parse(setup->name), now);
        llk_storage_save(ledger->storage, PROGRESS_FILE, &llk_progress_format, ledger->progress);
    }
}

LlkResult llk_ledger_enter_result(LlkLedger *ledger, LlkGame *game)
{
    LlkResult result = {.records = enter_records(ledger->records, game)};

    if (llk_game_get_phase(game) == LLK_PHASE_WON)
        enter_win(ledger, game, &result);
    return result;
}

const LlkRecords *llk_ledger_get_records(const LlkLedger *ledger)
{
    return ledger->records;
}

void llk_ledger_clear_records(LlkLedger *ledger)
{
    llk_records_free(ledger->records);
    ledger->records = llk_records_new();
    llk_ledger_save_records(ledger);
}

gboolean llk_ledger_has_daily_win(const LlkLedger *ledger, const char *date)
{
    return llk_progress_has_daily_win(ledger->progress, llk_day_parse(date));
}

int llk_ledger_get_streak(const LlkLedger *ledger)
{
    g_autoptr(GDateTime) now = ledger->clock->new_local_time(ledger->clock->data);

    return llk_progress_get_streak(ledger->progress, now);
}

int llk_ledger_get_stars(const LlkLedger *ledger, const LlkLevel *level)
{
    return llk_progress_get_stars(ledger->progress, level->id);
}

/* Any cleared level at or after the one before counts, so that a level added in a later release
 * locks nothing that was open. */
gboolean llk_ledger_is_unlocked(const LlkLedger *ledger, const LlkLevel *level)
{
    if (level->number == 1)
        return TRUE;
    for (int number = level->number - 1; number <= llk_levels_count(); number++)
        if (llk_ledger_get_stars(ledger, llk_levels_get(number)) > 0)
            return TRUE;
    return FALSE;
}

const LlkLevel *llk_ledger_get_next_level(const LlkLedger *ledger)
{
    int number = 1;

    while (number < llk_levels_count() && llk_ledger_get_stars(ledger, llk_levels_get(number)) > 0)
        number++;
    return llk_levels_get(number);
}
