#include "store/challenges/payload.h"

#include <string.h>

#include "core/packing.h"
#include "store/boards/title.h"
#include "store/words/words.h"

#define MAX_TIME_MS ((gint64)LLK_CHALLENGE_MAX_HOURS * 3600 * 1000)
#define MAX_NUMBER_BITS 35
/* What the first two forms have room for. */
#define EARLY_N_KINDS 8
#define EARLY_MAX_SIDE_CHARACTERS 60

enum {
    DECLARED_ASSISTED = 1 << 0,
    DECLARED_KNOWN_DEAL = 1 << 1,
};

/* The order is released. */
static const LlkCommandKind kinds[] = {
    LLK_COMMAND_CLOCK, LLK_COMMAND_MATCH,        LLK_COMMAND_AUTO_MATCH,
    LLK_COMMAND_HINT,  LLK_COMMAND_SHUFFLE,      LLK_COMMAND_FREE_SHUFFLE,
    LLK_COMMAND_SEEK,  LLK_COMMAND_KEEP_PLAYING, LLK_COMMAND_MISTAKE,
};

static gint64 count_kinds(LlkChallengeForm form)
{
    return form >= LLK_CHALLENGE_FORM_MISTAKES ? (gint64)G_N_ELEMENTS(kinds) : EARLY_N_KINDS;
}

static gboolean takes_pair(LlkCommandKind kind)
{
    return kind == LLK_COMMAND_MATCH || kind == LLK_COMMAND_AUTO_MATCH ||
           kind == LLK_COMMAND_HINT || kind == LLK_COMMAND_MISTAKE;
}

static gboolean takes_cells(LlkCommandKind kind)
{
    return kind == LLK_COMMAND_SHUFFLE || kind == LLK_COMMAND_FREE_SHUFFLE;
}

char *llk_payload_clean_line(const char *text, int max_characters)
{
    g_autofree char *valid = g_utf8_make_valid(text != NULL ? text : "", -1);
    GString *line = g_string_new(NULL);
    int count = 0;

    for (const char *at = valid; *at != '\0' && count < max_characters; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const gboolean is_blank =
            !llk_words_allow_character(character) || g_unichar_isspace(character);

        if (is_blank && count == 0)
            continue;
        g_string_append_unichar(line, is_blank ? ' ' : character);
        count++;
    }
    return g_strchomp(g_string_free(line, FALSE));
}

GArray *llk_payload_list_own_solution(const LlkLog *log)
{
    const LlkHistory *history = llk_log_history(log);
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(LlkPair));

    for (int i = 1; i <= llk_history_index(history); i++) {
        const LlkStep *step = llk_history_step(history, i);

        if (step->kind != LLK_STEP_MATCH)
            return NULL;
        g_array_append_vals(pairs, &step->pair, 1);
    }
    return llk_log_is_won(log) ? g_steal_pointer(&pairs) : NULL;
}

gboolean llk_payload_proof_clears(const GArray *proof, const LlkPosition *deal)
{
    LlkPosition position = *deal;

    for (guint i = 0; i < proof->len; i++)
        if (llk_move_play(&position, g_array_index(proof, LlkPair, i), NULL) != LLK_MOVE_LEGAL)
            return FALSE;
    return llk_position_count_tiles(&position) == 0;
}

/* Seven bits to a byte, the lowest first. */
static void put_number(GByteArray *bytes, gint64 number)
{
    do {
        const guint8 byte = (guint8)((number & 0x7f) | (number > 0x7f ? 0x80 : 0));

        g_byte_array_append(bytes, &byte, 1);
        number >>= 7;
    } while (number > 0);
}

static void put_text(GByteArray *bytes, const char *text)
{
    put_number(bytes, (gint64)strlen(text));
    g_byte_array_append(bytes, (const guint8 *)text, (guint)strlen(text));
}

static gboolean has_long_side(const char *text)
{
    g_auto(GStrv) sides = g_strsplit_set(text != NULL ? text : "", "\t\n", -1);

    for (char **side = sides; *side != NULL; side++)
        if (g_utf8_strlen(*side, -1) > EARLY_MAX_SIDE_CHARACTERS)
            return TRUE;
    return FALSE;
}

static gboolean has_letter_shapes(const char *text)
{
    g_autoptr(LlkWords) words = llk_words_parse(text, LLK_WORDS_MAX_ON_BOARD);

    return words != NULL && llk_words_has_shapes(words);
}

LlkChallengeForm llk_payload_choose_form(const LlkChallenge *challenge)
{
    if (llk_log_has(challenge->log, LLK_COMMAND_MISTAKE) || has_long_side(challenge->words) ||
        has_letter_shapes(challenge->words))
        return LLK_CHALLENGE_FORM_MISTAKES;
    return llk_position_has_traits(&llk_log_deal(challenge->log)->position)
               ? LLK_CHALLENGE_FORM_SPECIAL_TILES
               : LLK_CHALLENGE_FORM_PLAIN;
}

static void put_cells(GByteArray *bytes, LlkChallengeForm form, GBytes *cells)
{
    if (form != LLK_CHALLENGE_FORM_PLAIN)
        put_number(bytes, (gint64)g_bytes_get_size(cells));
    g_byte_array_append(bytes, g_bytes_get_data(cells, NULL), (guint)g_bytes_get_size(cells));
}

static void put_pair(GByteArray *bytes, const LlkPosition *deal, LlkPair pair)
{
    put_number(bytes, llk_position_index(deal, pair.first));
    put_number(bytes, llk_position_index(deal, pair.second));
}

static void put_commands(GByteArray *bytes, LlkChallengeForm form, const LlkLog *log)
{
    const gint64 n_kinds = count_kinds(form);
    gint64 time_ms = 0;

    put_number(bytes, llk_log_length(log));
    for (int i = 0; i < llk_log_length(log); i++) {
        const LlkCommand *command = llk_log_command(log, i);
        gint64 code = 0;

        while (code < n_kinds - 1 && kinds[code] != command->kind)
            code++;
        put_number(bytes, (command->time_ms - time_ms) * n_kinds + code);
        time_ms = command->time_ms;
        if (takes_pair(command->kind))
            put_pair(bytes, &llk_log_deal(log)->position, command->pair);
        else if (takes_cells(command->kind))
            put_cells(bytes, form, command->cells);
        else if (command->kind == LLK_COMMAND_SEEK)
            put_number(bytes, command->step);
    }
}

GBytes *llk_payload_pack(const LlkChallenge *challenge)
{
    const LlkPosition *deal = &llk_log_deal(challenge->log)->position;
    g_autoptr(GBytes) cells = llk_pack_cells(deal);
    g_autoptr(GArray) own_solution = llk_payload_list_own_solution(challenge->log);
    const LlkChallengeForm form = llk_payload_choose_form(challenge);
    GByteArray *bytes = g_byte_array_new();

    put_text(bytes, challenge->name);
    put_number(bytes, challenge->picture);
    put_text(bytes, challenge->title);
    put_text(bytes, challenge->words != NULL ? challenge->words : "");
    put_number(bytes,
               (challenge->declared_help & LLK_HELP_AUTO ? DECLARED_ASSISTED : 0) |
                   (challenge->declared_help & LLK_HELP_KNOWN_DEAL ? DECLARED_KNOWN_DEAL : 0));
    put_number(bytes, llk_log_time_limit(challenge->log));
    put_number(bytes, deal->rows);
    put_number(bytes, deal->columns);
    put_number(bytes, deal->slide);
    put_cells(bytes, form, cells);
    put_commands(bytes, form, challenge->log);
    for (guint i = 0; own_solution == NULL && i < challenge->proof->len; i++)
        put_pair(bytes, deal, g_array_index(challenge->proof, LlkPair, i));
    return g_byte_array_free_to_bytes(bytes);
}

/* Reads field after field, and remembers whether all were right. A wrong one reads as its least. */
typedef struct {
    const guint8 *next;
    gsize left;
    gboolean valid;
    gboolean too_large;
    LlkChallengeForm form;
} Reader;

static const guint8 *take(Reader *reader, gsize size)
{
    reader->valid &= size <= reader->left;
    if (!reader->valid)
        return NULL;
    reader->left -= size;
    reader->next += size;
    return reader->next - size;
}

static gint64 take_number(Reader *reader, gint64 min, gint64 max)
{
    gint64 number = 0;

    for (int shift = 0; shift < MAX_NUMBER_BITS; shift += 7) {
        const guint8 *byte = take(reader, 1);

        if (byte == NULL)
            break;
        number |= (gint64)(*byte & 0x7f) << shift;
        if (*byte < 0x80 && number >= min && number <= max)
            return number;
        if (*byte < 0x80)
            break;
    }
    reader->valid = FALSE;
    return min;
}

static int take_int(Reader *reader, int min, int max)
{
    return (int)take_number(reader, min, max);
}

static char *take_text(Reader *reader)
{
    const gsize size = (gsize)take_int(reader, 0, G_MAXINT);
    const char *text = (const char *)take(reader, size);

    return text != NULL ? g_strndup(text, size) : g_strdup("");
}

static char *take_line(Reader *reader, int max_characters)
{
    g_autofree char *text = take_text(reader);

    return llk_payload_clean_line(text, max_characters);
}

static char *take_words(Reader *reader)
{
    g_autofree char *text = take_text(reader);

    if (text[0] == '\0')
        return NULL;

    g_autoptr(LlkWords) words = llk_words_parse(text, LLK_WORDS_MAX_ON_BOARD);

    reader->valid &= words != NULL;
    return g_steal_pointer(&text);
}

static GBytes *take_cells(Reader *reader, const LlkPosition *deal)
{
    const int size = reader->form == LLK_CHALLENGE_FORM_PLAIN ? llk_position_size(deal)
                                                              : take_int(reader, 0, G_MAXINT);
    const guint8 *cells = take(reader, (gsize)size);

    return g_bytes_new(cells, cells != NULL ? (gsize)size : 0);
}

static LlkPair take_pair(Reader *reader, const LlkPosition *deal)
{
    const int first = take_int(reader, 0, llk_position_size(deal) - 1);
    const int second = take_int(reader, 0, llk_position_size(deal) - 1);

    return (LlkPair){llk_position_spot(deal, first), llk_position_spot(deal, second)};
}

static void take_deal(Reader *reader, LlkPosition *deal)
{
    const int rows = take_int(reader, 1, LLK_MAX_SIDE);
    const int columns = take_int(reader, 1, LLK_MAX_SIDE);
    const LlkSlide slide = (LlkSlide)take_int(reader, 0, LLK_N_SLIDES - 1);

    llk_position_init(deal, rows, columns, slide, LLK_CELL_EMPTY);

    g_autoptr(GBytes) cells = take_cells(reader, deal);

    reader->valid &= llk_unpack_cells(cells, deal) && llk_position_count_tiles(deal) > 0;
}

static void take_command(Reader *reader, LlkLog *log)
{
    const LlkPosition *deal = &llk_log_deal(log)->position;
    const gint64 n_kinds = count_kinds(reader->form);
    const gint64 head = take_number(reader, 0, G_MAXINT64);
    g_auto(LlkCommand) command = {.kind = kinds[head % n_kinds],
                                  .time_ms = llk_log_elapsed_ms(log) + head / n_kinds};

    if (takes_pair(command.kind))
        command.pair = take_pair(reader, deal);
    else if (takes_cells(command.kind))
        command.cells = take_cells(reader, deal);
    else if (command.kind == LLK_COMMAND_SEEK)
        command.step = take_int(reader, 0, LLK_CHALLENGE_MAX_COMMANDS);
    reader->too_large = command.time_ms > MAX_TIME_MS;
    reader->valid = reader->valid && !reader->too_large &&
                    llk_log_penalty_owed_ms(log, &command) == 0 &&
                    llk_log_append(log, &command, NULL);
}

static void take_game(Reader *reader, LlkChallenge *challenge)
{
    const int time_limit = take_int(reader, 0, LLK_MAX_TIME_LIMIT);
    LlkPosition deal;

    take_deal(reader, &deal);

    const int count = take_int(reader, 1, G_MAXINT);

    reader->too_large = count > LLK_CHALLENGE_MAX_COMMANDS;
    reader->valid &= !reader->too_large;
    if (!reader->valid)
        return;
    challenge->log = llk_log_new(&deal, NULL, time_limit);
    for (int i = 0; i < count && reader->valid; i++)
        take_command(reader, challenge->log);
    reader->valid &= llk_log_is_won(challenge->log) || llk_log_is_lost(challenge->log);
    reader->valid &= challenge->words != NULL || !llk_log_has(challenge->log, LLK_COMMAND_MISTAKE);

    challenge->proof = llk_payload_list_own_solution(challenge->log);
    if (challenge->proof != NULL)
        return;
    challenge->proof = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    for (int left = llk_position_count_tiles(&deal) / 2; left > 0; left--) {
        const LlkPair pair = take_pair(reader, &deal);

        g_array_append_val(challenge->proof, pair);
    }
    reader->valid &= llk_payload_proof_clears(challenge->proof, &deal);
}

/* NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not see automatic cleanup. */
LlkChallenge *llk_payload_unpack(GBytes *bytes, LlkChallengeForm form, GError **error)
{
    Reader reader = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), TRUE, FALSE, form};
    g_autoptr(LlkChallenge) challenge = g_new0(LlkChallenge, 1);

    challenge->name = take_line(&reader, LLK_CHALLENGE_MAX_NAME_CHARS);
    challenge->picture = take_int(&reader, 1, LLK_N_TYPES);
    challenge->title = take_line(&reader, LLK_MAX_TITLE_CHARACTERS);
    challenge->words = take_words(&reader);

    const int declared = take_int(&reader, 0, DECLARED_ASSISTED | DECLARED_KNOWN_DEAL);

    challenge->declared_help = (declared & DECLARED_ASSISTED ? LLK_HELP_AUTO : 0) |
                               (declared & DECLARED_KNOWN_DEAL ? LLK_HELP_KNOWN_DEAL : 0);
    take_game(&reader, challenge);
    while (reader.valid && reader.left > 0)
        take_int(&reader, 0, 0);
    if (!reader.valid)
        return llk_challenge_fail(error, reader.too_large ? LLK_CHALLENGE_ERROR_TOO_LARGE
                                                          : LLK_CHALLENGE_ERROR_ILLEGAL);
    return g_steal_pointer(&challenge);
}
/* NOLINTEND(clang-analyzer-unix.Malloc) */
