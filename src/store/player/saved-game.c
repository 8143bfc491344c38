#include "store/player/saved-game.h"

#include "store/player/key-reader.h"

#define STORED_STONE (-1)
#define INTS_PER_PAIR 4
/* Far above any real game, and far below an overflow. */
#define MAX_EARNED 100000000

static const char *const step_names[] = {"deal", "match", "shuffle", "auto-shuffle", NULL};

void llk_saved_game_free(LlkSavedGame *game)
{
    llk_setup_clear(&game->setup);
    g_clear_pointer(&game->history, llk_history_free);
    g_free(game);
}

static gpointer copy_game(gconstpointer value)
{
    const LlkSavedGame *game = value;
    LlkSavedGame *copy = g_memdup2(game, sizeof *game);

    copy->setup = llk_setup_copy(&game->setup);
    copy->history = llk_history_copy(game->history);
    return copy;
}

static char *step_group(int index)
{
    return g_strdup_printf("Step %d", index);
}

static void write_pairs(GKeyFile *file, const char *group, const char *key, const LlkPair *pairs,
                        gsize count)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (gsize i = 0; i < count; i++)
        g_string_append_printf(text, "%d;%d;%d;%d;", pairs[i].first.row, pairs[i].first.column,
                               pairs[i].second.row, pairs[i].second.column);
    g_key_file_set_value(file, group, key, text->str);
}

static void write_step(GKeyFile *file, int index, const LlkStep *step)
{
    g_autofree char *group = step_group(index);
    const LlkPosition *position = &step->position;
    int cells[LLK_MAX_CELLS];

    g_key_file_set_string(file, group, "Kind", step_names[step->kind]);
    if (step->kind == LLK_STEP_MATCH) {
        write_pairs(file, group, "Pair", &step->pair, 1);
        return;
    }
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkCell cell = llk_position_get(position, llk_position_spot(position, i));

        cells[i] = cell == LLK_CELL_STONE ? STORED_STONE : cell;
    }
    g_key_file_set_integer_list(file, group, "Cells", cells, (gsize)llk_position_size(position));
    if (step->proof != NULL)
        write_pairs(file, group, "Proof", (const LlkPair *)step->proof->data, step->proof->len);
}

static int stored_ms(gint64 ms)
{
    return (int)MIN(ms, G_MAXINT);
}

static void write_game(gconstpointer value, GKeyFile *file)
{
    const LlkSavedGame *game = value;
    const LlkPosition *position = llk_history_position(game->history);

    g_key_file_set_string(file, "Game", "Mode", llk_mode_names[game->setup.mode]);
    g_key_file_set_integer(file, "Game", "TimeLimit", game->setup.time_limit);
    g_key_file_set_string(file, "Game", "Name", game->setup.name);
    if (game->setup.mode == LLK_MODE_CLASSIC) {
        g_key_file_set_integer(file, "Game", "Round", game->setup.round);
        g_key_file_set_integer(file, "Game", "FirstTypes", game->setup.first_types);
        g_key_file_set_integer(file, "Game", "FirstTimeLimit", game->setup.first_time_limit);
    }
    if (game->setup.title != NULL)
        g_key_file_set_string(file, "Game", "Title", game->setup.title);
    g_key_file_set_boolean(file, "Game", "Started", game->started);
    g_key_file_set_integer(file, "Game", "ElapsedMs", stored_ms(game->elapsed_ms));

    g_key_file_set_integer(file, "Score", "Earned", game->score.earned);
    g_key_file_set_integer(file, "Score", "Spent", game->score.spent);
    g_key_file_set_integer(file, "Score", "PairsPaid", game->score.pairs_paid);
    g_key_file_set_integer(file, "Score", "Combo", game->score.combo);
    g_key_file_set_integer(file, "Score", "BestCombo", game->score.best_combo);
    g_key_file_set_integer(file, "Score", "ComboEndsMs", stored_ms(game->score.combo_ends_ms));
    g_key_file_set_boolean(file, "Score", "Assisted", game->score.assisted);

    g_key_file_set_integer(file, "Board", "Rows", position->rows);
    g_key_file_set_integer(file, "Board", "Columns", position->columns);
    g_key_file_set_string(file, "Board", "Slide", llk_slide_name(position->slide));
    g_key_file_set_integer(file, "Board", "Steps", llk_history_length(game->history));
    g_key_file_set_integer(file, "Board", "Current", llk_history_index(game->history));
    for (int i = 0; i < llk_history_length(game->history); i++)
        write_step(file, i, llk_history_step(game->history, i));
}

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

static gboolean is_rearrangement(const LlkPosition *a, const LlkPosition *b)
{
    for (int i = 0; i < llk_position_size(a); i++) {
        const LlkSpot spot = llk_position_spot(a, i);

        if ((llk_position_get(a, spot) == LLK_CELL_STONE) !=
            (llk_position_get(b, spot) == LLK_CELL_STONE))
            return FALSE;
    }
    for (LlkCell type = 1; type <= LLK_N_TYPES; type++)
        if (llk_position_count(a, type) != llk_position_count(b, type))
            return FALSE;
    return TRUE;
}

/* Matches are played again, so a save cannot hold a position that the rules would not reach. */
static void read_step(LlkKeyReader *reader, const LlkPosition *blank, LlkHistory **history)
{
    const LlkStepKind kind = (LlkStepKind)llk_key_reader_choice(reader, "Kind", step_names);
    LlkPosition position = *blank;

    llk_key_reader_require(reader, (kind == LLK_STEP_DEAL) == (*history == NULL), "Kind");
    if (reader->error != NULL)
        return;

    if (kind == LLK_STEP_MATCH) {
        g_autoptr(GArray) pairs = read_pairs(reader, "Pair");

        llk_key_reader_require(reader,
                               pairs->len == 1 &&
                                   llk_history_play(*history, g_array_index(pairs, LlkPair, 0),
                                                    NULL) == LLK_MOVE_LEGAL,
                               "Pair");
        return;
    }

    read_cells(reader, &position);
    g_autoptr(GArray) proof = read_proof(reader, position);
    if (kind == LLK_STEP_DEAL) {
        *history = llk_history_new(&position, proof);
    } else {
        llk_key_reader_require(reader, is_rearrangement(llk_history_position(*history), &position),
                               "Cells");
        llk_history_add_shuffle(*history, kind, &position, proof);
    }
}

static LlkHistory *read_history(LlkKeyReader *reader)
{
    LlkHistory *history = NULL;
    LlkPosition blank;

    reader->group = "Board";
    const int rows = llk_key_reader_int(reader, "Rows", 1, LLK_MAX_SIDE);
    const int columns = llk_key_reader_int(reader, "Columns", 1, LLK_MAX_SIDE);
    const int steps = llk_key_reader_int(reader, "Steps", 1, G_MAXINT);
    const int current = llk_key_reader_int(reader, "Current", 0, steps - 1);
    llk_position_init(&blank, rows, columns, llk_key_reader_slide(reader, "Slide"), LLK_CELL_EMPTY);

    for (int i = 0; i < steps && reader->error == NULL; i++) {
        g_autofree char *group = step_group(i);

        reader->group = group;
        read_step(reader, &blank, &history);
        reader->group = "Board";
    }
    if (reader->error == NULL)
        llk_history_seek(history, current);
    return history;
}

static void read_setup(LlkKeyReader *reader, LlkSetup *setup)
{
    setup->mode = (LlkMode)llk_key_reader_choice(reader, "Mode", llk_mode_names);
    setup->time_limit = llk_key_reader_int(reader, "TimeLimit", 0, LLK_MAX_TIME_LIMIT);
    if (llk_key_reader_has(reader, "Title"))
        setup->title = llk_key_reader_string(reader, "Title");
    llk_key_reader_text(reader, "Name", setup->name, sizeof setup->name);
    if (setup->mode == LLK_MODE_DAILY)
        llk_key_reader_require(reader, llk_day_parse(setup->name) != 0, "Name");
    if (setup->mode == LLK_MODE_CLASSIC) {
        setup->round = llk_key_reader_int(reader, "Round", 1, LLK_N_TYPES);
        setup->first_types = llk_key_reader_int(reader, "FirstTypes", 1, LLK_N_TYPES);
        setup->first_time_limit = llk_key_reader_int(reader, "FirstTimeLimit", 0, 86400);
    }
}

static gpointer read_game(GKeyFile *file, GError **error)
{
    g_autoptr(LlkSavedGame) game = g_new0(LlkSavedGame, 1);
    LlkKeyReader reader = {.file = file, .group = "Game"};

    read_setup(&reader, &game->setup);
    game->started = llk_key_reader_boolean(&reader, "Started");
    game->elapsed_ms = llk_key_reader_int(&reader, "ElapsedMs", 0, G_MAXINT);

    reader.group = "Score";
    game->score.earned = llk_key_reader_int(&reader, "Earned", 0, MAX_EARNED);
    game->score.spent = llk_key_reader_int(&reader, "Spent", 0, G_MAXINT);
    game->score.pairs_paid = llk_key_reader_int(&reader, "PairsPaid", 0, LLK_MAX_CELLS);
    game->score.combo = llk_key_reader_int(&reader, "Combo", 0, game->score.pairs_paid);
    game->score.best_combo = llk_key_reader_int(&reader, "BestCombo", 0, game->score.pairs_paid);
    game->score.combo_ends_ms = llk_key_reader_int(&reader, "ComboEndsMs", 0, G_MAXINT);
    game->score.assisted = llk_key_reader_boolean(&reader, "Assisted");

    game->history = read_history(&reader);
    return llk_key_reader_finish(&reader, error) ? g_steal_pointer(&game) : NULL;
}

const LlkFormat llk_saved_game_format = {
    "game", 1, write_game, read_game, copy_game, (GDestroyNotify)llk_saved_game_free,
};

static gpointer copy_mode(gconstpointer value)
{
    return g_memdup2(value, sizeof(LlkMode));
}

static void write_mode(gconstpointer value, GKeyFile *file)
{
    g_key_file_set_string(file, "Current", "Mode", llk_mode_names[*(const LlkMode *)value]);
}

static gpointer read_mode(GKeyFile *file, GError **error)
{
    LlkKeyReader reader = {.file = file, .group = "Current"};
    const LlkMode mode = (LlkMode)llk_key_reader_choice(&reader, "Mode", llk_mode_names);

    return llk_key_reader_finish(&reader, error) ? copy_mode(&mode) : NULL;
}

const LlkFormat llk_current_mode_format = {"mode", 1, write_mode, read_mode, copy_mode, g_free};
