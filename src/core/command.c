#include "core/command.h"

#include <string.h>

#include "core/packing.h"

#define MAX_WORDS 10

typedef enum {
    TAKES_NOTHING,
    TAKES_PAIR,
    TAKES_STEP,
    TAKES_CELLS,
    TAKES_SCORE,
    TAKES_TARGET,
    TAKES_ITEM, /* and then what get_arguments() says */
} Arguments;

static const struct {
    const char *name;
    Arguments arguments;
} kinds[] = {
    [LLK_COMMAND_CLOCK] = {"clock", TAKES_NOTHING},
    [LLK_COMMAND_MATCH] = {"match", TAKES_PAIR},
    [LLK_COMMAND_AUTO_MATCH] = {"auto-match", TAKES_PAIR},
    [LLK_COMMAND_HINT] = {"hint", TAKES_PAIR},
    [LLK_COMMAND_SHUFFLE] = {"shuffle", TAKES_CELLS},
    [LLK_COMMAND_FREE_SHUFFLE] = {"free-shuffle", TAKES_CELLS},
    [LLK_COMMAND_SEEK] = {"seek", TAKES_STEP},
    [LLK_COMMAND_SET_SCORE] = {"set-score", TAKES_SCORE},
    [LLK_COMMAND_KEEP_PLAYING] = {"keep-playing", TAKES_NOTHING},
    [LLK_COMMAND_MISTAKE] = {"mistake", TAKES_PAIR},
    [LLK_COMMAND_USE] = {"use", TAKES_ITEM},
    [LLK_COMMAND_HIT] = {"hit", TAKES_ITEM},
    [LLK_COMMAND_BLOCK] = {"block", TAKES_ITEM},
};

static const struct {
    Arguments use;
    Arguments hit;
} items[LLK_N_ITEMS] = {
    [LLK_ITEM_COMPASS] = {TAKES_PAIR, TAKES_NOTHING},
    [LLK_ITEM_SHUFFLE] = {TAKES_CELLS, TAKES_NOTHING},
    [LLK_ITEM_BOMB] = {TAKES_PAIR, TAKES_NOTHING},
    [LLK_ITEM_SHIELD] = {TAKES_NOTHING, TAKES_NOTHING},
    [LLK_ITEM_MIRROR] = {TAKES_TARGET, TAKES_CELLS},
    [LLK_ITEM_OBSTACLE] = {TAKES_TARGET, TAKES_CELLS},
    [LLK_ITEM_BLINDFOLD] = {TAKES_TARGET, TAKES_NOTHING},
};

static Arguments get_arguments(const LlkCommand *command)
{
    if (command->kind == LLK_COMMAND_USE)
        return items[command->item].use;
    if (command->kind == LLK_COMMAND_HIT)
        return items[command->item].hit;
    return kinds[command->kind].arguments;
}

LlkCommand llk_command_copy(const LlkCommand *command)
{
    if (command->cells != NULL)
        g_bytes_ref(command->cells);
    if (command->proof != NULL)
        g_array_ref(command->proof);
    return *command;
}

void llk_command_clear(LlkCommand *command)
{
    g_clear_pointer(&command->cells, g_bytes_unref);
    g_clear_pointer(&command->proof, g_array_unref);
}

static void append_packed(GString *text, GBytes *bytes)
{
    g_autofree char *packed = llk_pack_text(bytes);

    g_string_append_c(text, ' ');
    g_string_append(text, packed);
}

char *llk_command_format(const LlkCommand *command)
{
    GString *text = g_string_new(NULL);
    const LlkPair pair = command->pair;
    const LlkScore *score = &command->score;

    g_string_printf(text, "%" G_GINT64_FORMAT " %s", command->time_ms, kinds[command->kind].name);
    if (kinds[command->kind].arguments == TAKES_ITEM)
        g_string_append_printf(text, " %s", llk_item_name(command->item));
    if (command->kind == LLK_COMMAND_USE)
        g_string_append_printf(text, " %d", command->slot);

    switch (get_arguments(command)) {
    case TAKES_NOTHING:
    case TAKES_ITEM:
        break;
    case TAKES_TARGET:
        g_string_append_printf(text, " %d", command->target);
        break;
    case TAKES_PAIR:
        g_string_append_printf(text, " %d,%d %d,%d", pair.first.row, pair.first.column,
                               pair.second.row, pair.second.column);
        break;
    case TAKES_STEP:
        g_string_append_printf(text, " %d", command->step);
        break;
    case TAKES_CELLS:
        append_packed(text, command->cells);
        if (command->proof != NULL) {
            g_autoptr(GBytes) proof = llk_pack_pairs(command->proof);

            append_packed(text, proof);
        }
        break;
    case TAKES_SCORE:
        g_string_append_printf(text, " %d %d %d %d %d %" G_GINT64_FORMAT " %d", score->earned,
                               score->spent, score->pairs_paid, score->combo, score->best_combo,
                               score->combo_ends_ms, score->assisted != FALSE);
        break;
    }
    return g_string_free(text, FALSE);
}

/* Reads word after word, and remembers whether all were right. */
typedef struct {
    char **next;
    gboolean valid;
} Reader;

static char *read_word(Reader *reader)
{
    static char none[] = "";

    return *reader->next != NULL ? *reader->next++ : none;
}

static gint64 parse_number(Reader *reader, const char *word, gint64 min, gint64 max)
{
    gint64 number = min;

    reader->valid &= g_ascii_string_to_signed(word, 10, min, max, &number, NULL);
    return number;
}

static int read_int(Reader *reader, int max)
{
    return (int)parse_number(reader, read_word(reader), 0, max);
}

static LlkSpot read_spot(Reader *reader)
{
    char *row = read_word(reader);
    char *comma = strchr(row, ',');

    if (comma != NULL)
        *comma = '\0';
    return (LlkSpot){(int)parse_number(reader, row, 1, LLK_MAX_SIDE),
                     (int)parse_number(reader, comma != NULL ? comma + 1 : "", 1, LLK_MAX_SIDE)};
}

static void read_cells(Reader *reader, LlkCommand *command)
{
    command->cells = llk_unpack_text(read_word(reader));
    reader->valid &= command->cells != NULL;
    if (*reader->next != NULL) {
        g_autoptr(GBytes) proof = llk_unpack_text(read_word(reader));

        command->proof = proof != NULL ? llk_unpack_pairs(proof) : NULL;
        reader->valid &= command->proof != NULL;
    }
}

static void read_score(Reader *reader, LlkScore *score)
{
    score->earned = read_int(reader, LLK_MAX_EARNED);
    score->spent = read_int(reader, G_MAXINT);
    score->pairs_paid = read_int(reader, LLK_MAX_CELLS);
    score->combo = read_int(reader, score->pairs_paid);
    score->best_combo = read_int(reader, score->pairs_paid);
    score->combo_ends_ms = parse_number(reader, read_word(reader), 0, LLK_MAX_TIME_MS);
    score->assisted = read_int(reader, 1);
}

gboolean llk_command_parse(const char *text, LlkCommand *command)
{
    g_auto(GStrv) words = g_strsplit(text, " ", MAX_WORDS);
    Reader reader = {words, TRUE};

    *command =
        (LlkCommand){.time_ms = parse_number(&reader, read_word(&reader), 0, LLK_MAX_TIME_MS)};

    const char *name = read_word(&reader);
    while (!g_str_equal(kinds[command->kind].name, name))
        if (++command->kind == G_N_ELEMENTS(kinds))
            return FALSE;

    if (kinds[command->kind].arguments == TAKES_ITEM) {
        command->item = llk_item_parse(read_word(&reader));
        reader.valid &= command->item != LLK_ITEM_NONE;
    }
    if (command->kind == LLK_COMMAND_USE)
        command->slot = read_int(&reader, LLK_TRAY_SIZE - 1);

    switch (get_arguments(command)) {
    case TAKES_NOTHING:
    case TAKES_ITEM:
        break;
    case TAKES_TARGET:
        command->target = read_int(&reader, G_MAXINT);
        break;
    case TAKES_PAIR:
        command->pair.first = read_spot(&reader);
        command->pair.second = read_spot(&reader);
        break;
    case TAKES_STEP:
        command->step = read_int(&reader, G_MAXINT);
        break;
    case TAKES_CELLS:
        read_cells(&reader, command);
        break;
    case TAKES_SCORE:
        read_score(&reader, &command->score);
        break;
    }
    if (reader.valid && *reader.next == NULL)
        return TRUE;
    llk_command_clear(command);
    return FALSE;
}
