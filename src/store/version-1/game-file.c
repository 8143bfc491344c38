#include "store/version-1/game-file.h"

#include "core/packing.h"
#include "store/player/days.h"
#include "store/player/game-rows.h"
#include "store/player/merges.h"

#define STORED_STONE (-1)
#define INTS_PER_PAIR 4

const char *const llk_version_1_modes[] = {"classic", "journey", "free-play",
                                           "daily",   "file",    NULL};

static const char *const step_names[] = {"deal", "match", "shuffle", "auto-shuffle", NULL};

static GArray *read_pairs(LlkKeyReader *reader, const char *key)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    g_autoptr(GArray) list = llk_key_reader_ints(reader, key, 1, LLK_MAX_SIDE);
    const int *numbers = (const int *)list->data;
    const gsize count = list->len;

    llk_key_reader_require(reader, count % INTS_PER_PAIR == 0, key);
    for (gsize i = 0; i + INTS_PER_PAIR <= count; i += INTS_PER_PAIR) {
        const LlkPair pair = {{numbers[i], numbers[i + 1]}, {numbers[i + 2], numbers[i + 3]}};

        g_array_append_val(pairs, pair);
    }
    return pairs;
}

static GArray *read_proof(LlkKeyReader *reader, LlkPosition position)
{
    if (!llk_key_reader_has(reader, "Proof"))
        return NULL;

    GArray *proof = read_pairs(reader, "Proof");
    for (guint i = 0; i < proof->len; i++) {
        const LlkPair pair = g_array_index(proof, LlkPair, i);

        llk_key_reader_require(reader, llk_move_play(&position, pair, NULL) == LLK_MOVE_LEGAL,
                               "Proof");
    }
    llk_key_reader_require(reader, llk_position_count_tiles(&position) == 0, "Proof");
    return proof;
}

static void read_cells(LlkKeyReader *reader, LlkPosition *position)
{
    g_autoptr(GArray) cells = llk_key_reader_ints(reader, "Cells", STORED_STONE, LLK_N_TYPES);
    gboolean valid = cells->len == (guint)llk_position_size(position);

    for (int i = 0; valid && i < (int)cells->len; i++) {
        const int cell = g_array_index(cells, int, i);

        llk_position_set(position, llk_position_spot(position, i),
                         cell == STORED_STONE ? LLK_CELL_STONE : (LlkCell)cell);
    }
    for (LlkCell type = 1; valid && type <= LLK_N_TYPES; type++)
        valid = llk_position_count(position, type) % 2 == 0;

    LlkPosition settled = *position;
    llk_slide_settle(&settled, NULL);
    llk_key_reader_require(reader,
                           valid && llk_position_equal(&settled, position) &&
                               llk_position_count_tiles(position) > 0,
                           "Cells");
}

/* Each step is played again, so a file cannot hold a position that the rules would not reach. */
static void read_step(LlkKeyReader *reader, LlkStepKind kind, LlkLog *log)
{
    g_auto(LlkCommand) command = {.kind = LLK_COMMAND_MATCH};

    if (kind == LLK_STEP_MATCH) {
        g_autoptr(GArray) pairs = read_pairs(reader, "Pair");

        if (pairs->len == 1)
            command.pair = g_array_index(pairs, LlkPair, 0);
    } else {
        LlkPosition position = *llk_log_position(log);
        const gboolean is_free = kind == LLK_STEP_AUTO_SHUFFLE && !llk_move_exists(&position);

        read_cells(reader, &position);
        command.kind = is_free ? LLK_COMMAND_FREE_SHUFFLE : LLK_COMMAND_SHUFFLE;
        command.cells = llk_pack_cells(&position);
        command.proof = read_proof(reader, position);
    }
    llk_key_reader_require(reader, llk_log_append(log, &command, NULL), "Kind");
}

static LlkLog *read_history(LlkKeyReader *reader, int time_limit)
{
    LlkLog *log = NULL;
    LlkPosition deal;

    reader->group = "Board";
    const int rows = llk_key_reader_int(reader, "Rows", 1, LLK_MAX_SIDE);
    const int columns = llk_key_reader_int(reader, "Columns", 1, LLK_MAX_SIDE);
    const int steps = llk_key_reader_int(reader, "Steps", 1, G_MAXINT);
    const int current = llk_key_reader_int(reader, "Current", 0, steps - 1);
    llk_position_init(&deal, rows, columns, llk_key_reader_slide(reader, "Slide"), LLK_CELL_EMPTY);

    for (int i = 0; i < steps && reader->error == NULL; i++) {
        g_autofree char *group = g_strdup_printf("Step %d", i);

        reader->group = group;

        const LlkStepKind kind = (LlkStepKind)llk_key_reader_choice(reader, "Kind", step_names);
        llk_key_reader_require(reader, (kind == LLK_STEP_DEAL) == (i == 0), "Kind");
        if (i == 0) {
            read_cells(reader, &deal);

            g_autoptr(GArray) proof = read_proof(reader, deal);
            log = llk_log_new(&deal, proof, time_limit);
        } else if (i <= current || kind != LLK_STEP_MATCH || llk_log_pairs_left(log) > 1) {
            /* A win that is still to be redone is left out, as nothing can follow a win. */
            read_step(reader, kind, log);
        }
        reader->group = "Board";
    }
    if (reader->error == NULL && current < llk_history_index(llk_log_history(log)))
        llk_log_append(log, &(LlkCommand){.kind = LLK_COMMAND_SEEK, .step = current}, NULL);
    return log;
}

static void read_setup(LlkKeyReader *reader, LlkSetup *setup)
{
    reader->group = "Game";
    g_strlcpy(setup->mode,
              llk_version_1_modes[llk_key_reader_choice(reader, "Mode", llk_version_1_modes)],
              sizeof setup->mode);
    setup->time_limit = llk_key_reader_int(reader, "TimeLimit", 0, LLK_MAX_TIME_LIMIT);
    if (llk_key_reader_has(reader, "Title"))
        setup->title = llk_key_reader_string(reader, "Title");
    llk_key_reader_text(reader, "Name", setup->name, sizeof setup->name);
    if (g_str_equal(setup->mode, "daily"))
        llk_key_reader_require(reader, llk_day_parse(setup->name) != 0, "Name");
    if (g_str_equal(setup->mode, "classic")) {
        setup->round = llk_key_reader_int(reader, "Round", 1, LLK_N_TYPES);
        setup->first_types = llk_key_reader_int(reader, "FirstTypes", 1, LLK_N_TYPES);
        setup->first_time_limit = llk_key_reader_int(reader, "FirstTimeLimit", 0, 86400);
    }
}

static LlkScore read_score(LlkKeyReader *reader)
{
    LlkScore score;

    reader->group = "Score";
    score.earned = llk_key_reader_int(reader, "Earned", 0, LLK_MAX_EARNED);
    score.spent = llk_key_reader_int(reader, "Spent", 0, G_MAXINT);
    score.pairs_paid = llk_key_reader_int(reader, "PairsPaid", 0, LLK_MAX_CELLS);
    score.combo = llk_key_reader_int(reader, "Combo", 0, score.pairs_paid);
    score.best_combo = llk_key_reader_int(reader, "BestCombo", 0, score.pairs_paid);
    score.combo_ends_ms = llk_key_reader_int(reader, "ComboEndsMs", 0, G_MAXINT);
    score.assisted = llk_key_reader_boolean(reader, "Assisted");
    return score;
}

static void add_game(LlkDatabase *db, const LlkSetup *setup, const LlkLog *log)
{
    g_autofree char *seed = g_strconcat("version 1 ", setup->mode, NULL);
    LlkGameEntry entry = {
        .is_current = !llk_database_number(db, "SELECT 1 FROM games WHERE mode = ? AND is_current",
                                           "s", setup->mode),
        .rounds_won = setup->round > 0 ? setup->round - 1 + llk_log_is_won(log) : 0,
    };

    /* The id and the revision follow from the mode, so that play on a stand-in in memory continues
     * the same game once the folder can be written. */
    llk_game_id_derive(entry.id, seed);
    g_strlcpy(entry.mode, setup->mode, sizeof entry.mode);

    LlkStoredGame *game = llk_stored_game_new(&entry, setup, log);
    game->revision = g_str_hash(seed);
    llk_game_rows_add(db, game);
    llk_stored_game_unref(game);
    if (llk_log_is_started(log)) {
        llk_merge_counted(db, entry.id);
        llk_merge_marks(db, &llk_log_deal(log)->position, entry.id,
                        LLK_DEAL_PLAYED | (llk_log_score(log)->assisted ? LLK_DEAL_ASSISTED : 0));
    }
}

void llk_version_1_import_game(LlkKeyReader *reader, LlkDatabase *db)
{
    LlkSetup setup = {0};
    LlkCommand last = {.kind = LLK_COMMAND_SET_SCORE};

    read_setup(reader, &setup);

    const gboolean started = llk_key_reader_boolean(reader, "Started");
    const gint64 elapsed_ms = llk_key_reader_int(reader, "ElapsedMs", 0, G_MAXINT);
    last.score = read_score(reader);

    g_autoptr(LlkLog) log = read_history(reader, setup.time_limit);
    if (reader->error == NULL && (started || llk_log_is_started(log))) {
        last.time_ms = MIN(elapsed_ms, llk_log_deadline_ms(log));
        llk_key_reader_require(reader, llk_log_append(log, &last, NULL), "ElapsedMs");
    }
    if (reader->error == NULL)
        add_game(db, &setup, log);
    llk_setup_clear(&setup);
}
